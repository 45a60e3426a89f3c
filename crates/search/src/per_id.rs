//! Tables with a value for each card, and the operations that work on all the cards at once.

use std::marker::PhantomData;
use std::ops::{Index, IndexMut};

use scorpion_core::Card;

use crate::bits::{Id, Mask};
use crate::set::Member;

/// A value for each [`Member`] of one kind, with no bounds to check.
#[derive(Clone, Copy, Debug)]
pub struct Per<M, T>(pub(crate) [T; 64], PhantomData<M>);

/// A value for each [`Id`].
pub type PerId<T> = Per<Id, T>;

impl<M, T: Copy> Per<M, T> {
    /// The same value for all.
    #[inline]
    pub const fn filled(value: T) -> Per<M, T> {
        Per([value; 64], PhantomData)
    }

    #[inline]
    pub(crate) fn map<U>(&self, change: impl FnMut(T) -> U) -> Per<M, U> {
        Per(self.0.map(change), PhantomData)
    }
}

impl<T: Copy> PerId<T> {
    /// `value` for each card, and `rest` for the stand-ins.
    #[inline]
    pub fn of_cards(rest: T, value: impl Fn(Card) -> T) -> PerId<T> {
        let mut table = PerId::filled(rest);
        for index in 0..Card::COUNT {
            table.0[index] = Card::from_index(index).map_or(rest, &value);
        }
        table
    }
}

impl PerId<Id> {
    /// A card, the card that the table gives for it, and so on as far as `GROUND`.
    #[inline]
    pub fn trail_from(&self, first: Id) -> impl Iterator<Item = Id> {
        let card = |id: Id| (id != Id::GROUND).then_some(id);
        std::iter::successors(card(first), move |&last| card(self[last]))
    }

    /// Eight entries at once.
    #[inline]
    fn word(&self, at: usize) -> u64 {
        u64::from_le_bytes(std::array::from_fn(|byte| self.0[8 * at + byte].byte()))
    }

    /// This table's entries for the cards in `chosen`, and the other's for the rest.
    #[inline]
    pub(crate) fn blend(&self, other: &PerId<Id>, chosen: Mask) -> PerId<Id> {
        let mut blend = PerId::filled(Id::GROUND);
        for (at, byte) in chosen.bits().to_le_bytes().into_iter().enumerate().take(7) {
            let mine = BITS_AS_BYTES[usize::from(byte)];
            let word = self.word(at) & mine | other.word(at) & !mine;
            blend.0[8 * at..][..8].copy_from_slice(&word.to_le_bytes().map(Id::from_byte));
        }
        blend
    }

    /// The cards for which two tables agree.
    #[inline]
    pub(crate) fn agreement(&self, other: &PerId<Id>) -> Mask {
        let mut agreed = 0;
        for at in 0..7 {
            // Ids are below 64, so the subtraction leaves bit 6 set in just the bytes that are zero.
            let equal = (0x4040_4040_4040_4040 - (self.word(at) ^ other.word(at))) >> 6;
            let gathered = (equal & 0x0101_0101_0101_0101).wrapping_mul(0x0102_0408_1020_4080);
            agreed |= gathered >> 56 << (8 * at);
        }
        Mask::from_bits(agreed) & Mask::CARDS
    }

    /// From each card's support to the card that lies on it.
    #[inline]
    pub(crate) fn inverse(&self) -> PerId<Id> {
        let mut inverse = PerId::filled(Id::GROUND);
        for card in (0..Card::COUNT).map(Id::new) {
            inverse[self[card]] = card;
        }
        inverse[Id::GROUND] = Id::GROUND;
        inverse
    }
}

/// Each bit of a byte, widened to a whole byte.
static BITS_AS_BYTES: [u64; 256] = {
    let mut table = [0; 256];
    let mut byte = 1usize;
    while byte < 256 {
        table[byte] = table[byte & (byte - 1)] | 0xFF << (8 * byte.trailing_zeros());
        byte += 1;
    }
    table
};

/// Each card's [`target`](Id::target).
pub(crate) const TARGETS: PerId<Id> = {
    let mut targets = PerId::filled(Id::GROUND);
    let mut index = 0;
    while index < Card::COUNT {
        targets.0[index] = Id::new(index).target();
        index += 1;
    }
    targets
};

impl<M: Member, T> Index<M> for Per<M, T> {
    type Output = T;

    #[inline]
    fn index(&self, member: M) -> &T {
        &self.0[member.index()]
    }
}

impl<M: Member, T> IndexMut<M> for Per<M, T> {
    #[inline]
    fn index_mut(&mut self, member: M) -> &mut T {
        &mut self.0[member.index()]
    }
}
