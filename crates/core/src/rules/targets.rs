//! Which cards may be put on which.

use super::Rules;
use super::description::{Build, Direction};
use crate::{Card, CardSet};

/// From the aces' bits to the kings'.
const ACE_TO_KING: usize = Card::COUNT - 4;

impl Rules {
    /// The cards that a card may be put on.
    #[inline]
    pub fn targets(self, card: Card) -> CardSet {
        self.neighbours(CardSet::of(card), true, self.builds_upward_too())
    }

    /// Whether a card may be put on another.
    #[inline(always)]
    pub fn may_lie_on(self, card: Card, under: Card) -> bool {
        // Most moves are checked on the way to a verdict in a game with one target.
        card.target() == Some(under) && self.description().build == Build::Suit
            || self.targets(card).contains(under)
    }

    /// The cards that may be put on a card.
    #[inline]
    pub fn followers(self, card: Card) -> CardSet {
        self.followers_of(CardSet::of(card))
    }

    /// The cards that may be put on any of these.
    #[inline]
    pub fn followers_of(self, cards: CardSet) -> CardSet {
        self.neighbours(cards, self.builds_upward_too(), true)
    }

    /// The cards that a card may lie on in a finished run, which goes down from a king.
    #[inline]
    pub fn in_run_on(self, card: Card) -> CardSet {
        self.neighbours(CardSet::of(card), !card.is_king(), false)
    }

    /// Whether no card has several targets.
    #[inline]
    pub fn has_one_target(self) -> bool {
        (self.description().build, self.description().direction) == (Build::Suit, Direction::Down)
    }

    #[inline]
    fn builds_upward_too(self) -> bool {
        self.description().direction == Direction::UpOrDown
    }

    /// A rank has four bits: clubs, diamonds, hearts, spades. Swapping the neighbours among them, or
    /// the halves, changes the colour. Swapping both gives the twin.
    #[inline]
    fn neighbours(self, cards: CardSet, higher: bool, lower: bool) -> CardSet {
        let swap = |bits: u64, low: u64, by: u32| (bits & low) << by | bits >> by & low;
        let own = cards.bits();
        let (next, across) = (swap(own, u64::MAX / 3, 1), swap(own, u64::MAX / 5, 2));
        let twin = swap(across, u64::MAX / 3, 1);
        let suits = match self.description().build {
            Build::Suit => own,
            Build::AlternateColour => next | across,
            Build::OtherSuit => next | across | twin,
            Build::AnySuit => next | across | twin | own,
        };
        let wrapped = if self.description().wrap { suits } else { 0 };
        let above = if higher { suits << 4 | wrapped >> ACE_TO_KING } else { 0 };
        let below = if lower { suits >> 4 | wrapped << ACE_TO_KING } else { 0 };
        CardSet::from_bits(above | below)
    }
}
