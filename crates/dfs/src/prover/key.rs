//! A state in a few words, and which of their bits a trap depends on.

use scorpion_core::Column;
use scorpion_search::Key;
use scorpion_search::bits::{Id, Mask};

/// How many stock cards have their fields in a key's first word.
pub(super) const SHORT_STOCK: usize = 3;
/// Enough for any stock.
pub(super) const LONG: usize = 6;

/// Equal keys are equal states. As a pattern, a set bit is one that counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct StateKey<const N: usize = LONG> {
    /// The cards that have moved for good.
    pub(super) moved: Mask,
    /// From the lowest bit: a field for each card of a short stock, the cards left in the stock, the
    /// suits that are home, and the columns whose first base is pinned there. The later words have
    /// the fields of a longer stock.
    rest: [u64; N],
}

const FIELD: u64 = 63;
const FIELDS_IN_A_WORD: usize = 10;
const LEFT_AT: usize = 18;
const HOME_AT: usize = 24;
const PINS_AT: usize = 28;

impl<const N: usize> Default for StateKey<N> {
    fn default() -> StateKey<N> {
        StateKey { moved: Mask::EMPTY, rest: [0; N] }
    }
}

impl<const N: usize> Key for StateKey<N> {
    const WORDS: usize = 1 + N;

    #[inline]
    fn words(self) -> impl Iterator<Item = u64> {
        std::iter::once(self.moved.bits()).chain(self.rest)
    }
}

impl<const N: usize> StateKey<N> {
    /// The same key with more words, or without some that are not in use.
    #[inline]
    pub(super) fn resized<const M: usize>(self) -> StateKey<M> {
        let rest = std::array::from_fn(|at| self.rest.get(at).copied().unwrap_or(0));
        StateKey { moved: self.moved, rest }
    }

    /// Whether this state is in a trap that was learnt at `other`.
    #[inline]
    pub(super) fn agrees(self, other: StateKey<N>, pattern: StateKey<N>) -> bool {
        !(self.moved ^ other.moved).meets(pattern.moved)
            && (0..N).all(|at| (self.rest[at] ^ other.rest[at]) & pattern.rest[at] == 0)
    }
}

impl StateKey {
    /// What a stock card fell on, if it lies there and has yet to move.
    #[inline]
    pub(super) fn fall(self, slot: usize) -> Option<Id> {
        let (word, shift) = field_of(slot);
        match (self.rest[word] >> shift & FIELD) as usize {
            0 => None,
            63 => Some(Id::GROUND),
            field => Some(Id::new(field - 1)),
        }
    }

    /// In a pattern, `Id::GROUND` makes the whole field count.
    #[inline]
    pub(super) fn set_fall(&mut self, slot: usize, support: Option<Id>) {
        let field = support.map_or(0, |support| (support.index() as u64 + 1).min(FIELD));
        let (word, shift) = field_of(slot);
        self.rest[word] = self.rest[word] & !(FIELD << shift) | field << shift;
    }

    /// How many of the stock's cards have yet to fall.
    #[inline]
    pub(super) fn left(self) -> usize {
        (self.rest[0] >> LEFT_AT & FIELD) as usize
    }

    /// In a pattern, `usize::MAX` makes the whole field count.
    #[inline]
    pub(super) fn set_left(&mut self, left: usize) {
        self.rest[0] = self.rest[0] & !(FIELD << LEFT_AT) | (left as u64 & FIELD) << LEFT_AT;
    }

    #[inline]
    pub(super) fn is_home(self, card: Id) -> bool {
        self.rest[0] >> (HOME_AT + card.ace().index()) & 1 == 1
    }

    /// Marks the suits of these cards as home.
    #[inline]
    pub(super) fn set_home(&mut self, cards: Mask) {
        for ace in Mask::ACES.iter() {
            self.rest[0] |= u64::from(cards.meets(ace.suit())) << (HOME_AT + ace.index());
        }
    }

    #[inline]
    pub(super) fn flip_pin(&mut self, column: Option<Column>) {
        self.rest[0] ^= column.map_or(0, |column| 1 << (PINS_AT + column.index()));
    }
}

/// The word that has a stock card's field, and its place there.
#[inline]
fn field_of(slot: usize) -> (usize, usize) {
    match slot.checked_sub(SHORT_STOCK) {
        None => (0, 6 * slot),
        Some(later) => (1 + later / FIELDS_IN_A_WORD, 6 * (later % FIELDS_IN_A_WORD)),
    }
}
