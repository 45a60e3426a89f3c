//! Which cards may be put on which.

use super::Rules;
use super::description::{Build, Direction};
use crate::{Card, CardSet};

const RANKS: usize = 13;

impl Rules {
    /// The cards that a card may be put on.
    #[inline]
    pub fn targets(self, card: Card) -> CardSet {
        self.neighbours(card, true, self.description().direction == Direction::UpOrDown)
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
        self.neighbours(card, self.description().direction == Direction::UpOrDown, true)
    }

    /// The cards that a card may lie on in a finished run, which goes down from a king.
    #[inline]
    pub fn in_run_on(self, card: Card) -> CardSet {
        self.neighbours(card, !card.is_king(), false)
    }

    /// Whether no card has several targets.
    #[inline]
    pub fn has_one_target(self) -> bool {
        (self.description().build, self.description().direction) == (Build::Suit, Direction::Down)
    }

    #[inline]
    fn neighbours(self, card: Card, higher: bool, lower: bool) -> CardSet {
        let (rank, own) = (card.index() / 4, 1_u64 << (card.index() % 4));
        let suits = match self.description().build {
            Build::Suit => own,
            Build::AlternateColour if card.suit().is_red() => 0b1001,
            Build::AlternateColour => 0b0110,
            Build::OtherSuit => 0b1111 ^ own,
            Build::AnySuit => 0b1111,
        };
        let of_rank =
            |rank: usize, is_wanted: bool| if is_wanted { suits << (4 * rank) } else { 0 };
        let wraps = self.description().wrap;
        let is_top = rank == RANKS - 1;
        let above = of_rank(if is_top { 0 } else { rank + 1 }, higher && (wraps || !is_top));
        let below = of_rank(rank.checked_sub(1).unwrap_or(RANKS - 1), lower && (wraps || rank > 0));
        CardSet::from_bits(above | below)
    }
}
