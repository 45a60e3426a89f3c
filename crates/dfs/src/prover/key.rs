//! A state in two words, and which of their bits a trap depends on.

use scorpion_core::Column;
use scorpion_search::Key;
use scorpion_search::bits::{Id, Mask};

/// Equal keys are equal states. As a pattern, a set bit is one that counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct StateKey {
    /// The cards that have moved for good.
    pub(super) moved: Mask,
    /// From the lowest bit: a field for each stock card, the cards left in the stock, the suits
    /// that are home, and the columns whose first base is pinned there.
    rest: u64,
}

const FIELD: u64 = 63;
const LEFT_AT: usize = 18;
const HOME_AT: usize = 20;
const PINS_AT: usize = 24;

impl Key for StateKey {
    const WORDS: usize = 2;

    #[inline]
    fn words(self) -> impl Iterator<Item = u64> {
        [self.moved.bits(), self.rest].into_iter()
    }
}

impl StateKey {
    /// Whether this state is in a trap that was learnt at `other`.
    #[inline]
    pub(super) fn agrees(self, other: StateKey, pattern: StateKey) -> bool {
        !(self.moved ^ other.moved).meets(pattern.moved)
            && (self.rest ^ other.rest) & pattern.rest == 0
    }

    /// What a stock card fell on, if it lies there and has yet to move.
    #[inline]
    pub(super) fn fall(self, slot: usize) -> Option<Id> {
        match (self.rest >> (6 * slot) & FIELD) as usize {
            0 => None,
            63 => Some(Id::GROUND),
            field => Some(Id::new(field - 1)),
        }
    }

    /// In a pattern, `Id::GROUND` makes the whole field count.
    #[inline]
    pub(super) fn set_fall(&mut self, slot: usize, support: Option<Id>) {
        let field = support.map_or(0, |support| (support.index() as u64 + 1).min(FIELD));
        self.rest = self.rest & !(FIELD << (6 * slot)) | field << (6 * slot);
    }

    /// How many of the stock's cards have yet to fall.
    #[inline]
    pub(super) fn left(self) -> usize {
        (self.rest >> LEFT_AT & 3) as usize
    }

    #[inline]
    pub(super) fn set_left(&mut self, left: usize) {
        self.rest = self.rest & !(3 << LEFT_AT) | (left as u64) << LEFT_AT;
    }

    #[inline]
    pub(super) fn is_home(self, card: Id) -> bool {
        self.rest >> (HOME_AT + card.ace().index()) & 1 == 1
    }

    /// Marks the suits of these cards as home.
    #[inline]
    pub(super) fn set_home(&mut self, cards: Mask) {
        for ace in Mask::ACES.iter() {
            self.rest |= u64::from(cards.meets(ace.suit())) << (HOME_AT + ace.index());
        }
    }

    #[inline]
    pub(super) fn flip_pin(&mut self, column: Option<Column>) {
        self.rest ^= column.map_or(0, |column| 1 << (PINS_AT + column.index()));
    }
}
