//! A whole state in two words.

use crate::Key;
use crate::bits::{Id, Mask};

/// The encoding that the [module](super) draws. The fields sit above the 52 cards: two in the first
/// word, one in the second.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TableKey {
    /// The first word.
    pub on_target: Mask,
    /// The second word.
    pub on_ground: Mask,
}

impl Key for TableKey {
    const WORDS: usize = 2;

    #[inline]
    fn words(self) -> impl Iterator<Item = u64> {
        [self.on_target.bits(), self.on_ground.bits()].into_iter()
    }
}

/// The two bits of a card.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Place {
    Target,
    Ground,
    HomeOrFallen,
}

impl TableKey {
    /// Set in the second word by the deal. The stock's cards tell as much, but a trap may need to
    /// say so without saying where they are.
    pub const DEALT: Mask = Id::DEALT.bit();

    /// The cards that are on their targets.
    #[inline]
    pub fn built(self) -> Mask {
        (self.on_target - self.on_ground) & Mask::CARDS
    }

    /// The cards that are bases.
    #[inline]
    pub fn bases(self) -> Mask {
        (self.on_ground - self.on_target) & Mask::CARDS
    }

    #[inline]
    pub(crate) fn home_or_fallen(self) -> Mask {
        self.on_target & self.on_ground & Mask::CARDS
    }

    /// The cards that are where they started.
    #[inline]
    pub fn unmoved(self) -> Mask {
        Mask::CARDS - self.on_target - self.on_ground
    }

    #[inline]
    pub(crate) fn set_place(&mut self, card: Id, place: Place) {
        self.on_target = (self.on_target - card.bit()) | card.bit().when(place != Place::Ground);
        self.on_ground = (self.on_ground - card.bit()) | card.bit().when(place != Place::Target);
    }

    /// The card in a stock card's field, or `GROUND` for none.
    #[inline]
    pub fn field(self, slot: usize) -> Id {
        let word = if slot < 2 { self.on_target } else { self.on_ground };
        Id::new(!(word.bits() >> field_shift(slot)) as usize)
    }

    /// Fields are stored inverted, so that `GROUND` is all zeros.
    #[inline]
    pub fn set_field(&mut self, slot: usize, card: Id) {
        let word = if slot < 2 { &mut self.on_target } else { &mut self.on_ground };
        let shift = field_shift(slot);
        *word = Mask::from_bits(word.bits() & !(63 << shift) | (63 - card.index() as u64) << shift);
    }
}

#[inline]
fn field_shift(slot: usize) -> usize {
    52 + 6 * (slot % 2)
}
