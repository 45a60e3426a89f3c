//! Suits, ranks and cards.

use std::fmt;
use std::num::NonZeroU8;
use std::str::FromStr;

/// One of the four suits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Suit {
    /// `C`
    Clubs,
    /// `D`
    Diamonds,
    /// `H`
    Hearts,
    /// `S`
    Spades,
}

impl Suit {
    /// The suits in alphabetical order.
    pub const ALL: [Suit; 4] = [Suit::Clubs, Suit::Diamonds, Suit::Hearts, Suit::Spades];

    /// The capital letter that stands for the suit.
    pub const fn letter(self) -> char {
        b"CDHS"[self as usize] as char
    }

    /// The suit with this capital letter.
    pub fn from_letter(letter: char) -> Option<Suit> {
        Suit::ALL.into_iter().find(|suit| suit.letter() == letter)
    }

    /// Whether the suit is diamonds or hearts.
    #[inline]
    pub const fn is_red(self) -> bool {
        matches!(self, Suit::Diamonds | Suit::Hearts)
    }

    /// The king of the suit.
    #[inline]
    pub const fn king(self) -> Card {
        Card::new(Rank::KING, self)
    }
}

impl fmt::Display for Suit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.letter())
    }
}

/// A rank, from the ace (lowest) to the king.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rank(u8);

impl Rank {
    /// The lowest rank.
    pub const ACE: Rank = Rank(0);
    /// The highest rank.
    pub const KING: Rank = Rank(12);

    /// The ranks from ace to king.
    pub fn all() -> impl DoubleEndedIterator<Item = Rank> + Clone {
        (0..13).map(Rank)
    }

    /// The rank's character in `A23456789TJQK`.
    pub const fn letter(self) -> char {
        b"A23456789TJQK"[self.0 as usize] as char
    }

    /// The rank with this character in `A23456789TJQK`.
    pub fn from_letter(letter: char) -> Option<Rank> {
        Rank::all().find(|rank| rank.letter() == letter)
    }
}

/// One of the 52 cards. Written as rank and suit: `TH` is the ten of hearts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card(
    // The index plus one, so that `Option<Card>` is one byte.
    NonZeroU8,
);

impl Card {
    /// The number of cards in the deck.
    pub const COUNT: usize = 52;

    /// The card of this rank and suit.
    #[inline]
    pub const fn new(rank: Rank, suit: Suit) -> Card {
        Card(NonZeroU8::MIN.saturating_add(rank.0 * 4 + suit as u8))
    }

    /// The card with this [`index`](Card::index).
    #[inline]
    pub const fn from_index(index: usize) -> Option<Card> {
        if index < Card::COUNT {
            Some(Card(NonZeroU8::MIN.saturating_add(index as u8)))
        } else {
            None
        }
    }

    /// The deck in the order of [`index`](Card::index).
    #[inline]
    pub fn all() -> impl DoubleEndedIterator<Item = Card> + Clone {
        (0..Card::COUNT as u8).map(|index| Card(NonZeroU8::MIN.saturating_add(index)))
    }

    /// The card's place, from 0, in the order `AC AD AH AS 2C … KS`.
    #[inline]
    pub const fn index(self) -> usize {
        // The mask changes nothing, and spares tables of 64 their bounds check.
        (self.0.get() as usize - 1) & 63
    }

    /// The card's rank.
    #[inline]
    pub const fn rank(self) -> Rank {
        Rank(self.index() as u8 / 4)
    }

    /// The card's suit.
    #[inline]
    pub const fn suit(self) -> Suit {
        Suit::ALL[self.index() % 4]
    }

    /// Whether the card is a king.
    #[inline]
    pub const fn is_king(self) -> bool {
        self.rank().0 == Rank::KING.0
    }

    /// The next higher card of its suit, which is its target in Scorpion. A king has none.
    #[inline]
    pub const fn target(self) -> Option<Card> {
        Card::from_index(self.index() + 4)
    }

    /// The next lower card of its suit. An ace has none.
    #[inline]
    pub const fn next_lower(self) -> Option<Card> {
        Card::from_index(self.index().wrapping_sub(4))
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.rank().letter(), self.suit().letter())
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// The text is not a card in the contest's spelling.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a card is a rank from A23456789TJQK and a suit from CDHS")]
#[non_exhaustive]
pub struct ParseCardError;

/// Reads exactly what `Display` writes.
impl FromStr for Card {
    type Err = ParseCardError;

    fn from_str(text: &str) -> Result<Card, ParseCardError> {
        let &[rank, suit] = text.as_bytes() else { return Err(ParseCardError) };
        let rank = Rank::from_letter(rank.into()).ok_or(ParseCardError)?;
        let suit = Suit::from_letter(suit.into()).ok_or(ParseCardError)?;
        Ok(Card::new(rank, suit))
    }
}
