//! Moves, and the columns that they name.

use std::fmt;
use std::str::FromStr;

use crate::Card;
use crate::rules::MOST_COLUMNS;

/// A column of the table. It is displayed as players count, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Column(pub(crate) u8);

impl Column {
    /// The most columns that any game has.
    pub(crate) const MOST: usize = MOST_COLUMNS as usize;

    /// The column with this index, from 0, if any game has so many.
    #[inline]
    pub const fn from_index(index: usize) -> Option<Column> {
        if index < Column::MOST { Some(Column(index as u8)) } else { None }
    }

    /// The column's index, from 0.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&(self.0 + 1), f)
    }
}

/// A move. A card takes along everything that lies on it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Move {
    /// `5H`: the card onto its one target, a king to the leftmost empty column, or else the only move
    /// that the card has.
    Play(Card),
    /// `KS@4`: the card onto this column.
    PlayTo(Card, Column),
    /// `AH@home`: the card to its foundation. `KS@home`: the finished run that this king heads.
    Home(Card),
    /// `5H@cell`: the card to the first free cell.
    Cell(Card),
    /// `deal`: deal the stock.
    Deal,
}

impl Move {
    /// The card at the head of the group that moves. Dealing has none.
    #[inline]
    pub const fn card(self) -> Option<Card> {
        match self {
            Move::Play(card) | Move::PlayTo(card, _) | Move::Home(card) | Move::Cell(card) => {
                Some(card)
            }
            Move::Deal => None,
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Move::Play(card) => write!(f, "{card}"),
            Move::PlayTo(card, column) => write!(f, "{card}@{column}"),
            Move::Home(card) => write!(f, "{card}@home"),
            Move::Cell(card) => write!(f, "{card}@cell"),
            Move::Deal => f.write_str("deal"),
        }
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// The text is not a move in the spelling that results use.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a move is written like 5H, KS@4, AH@home, 5H@cell or deal")]
#[non_exhaustive]
pub struct ParseMoveError;

/// Reads exactly what `Display` writes.
impl FromStr for Move {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Move, ParseMoveError> {
        if text == "deal" {
            return Ok(Move::Deal);
        }
        let Some((card, place)) = text.split_once('@') else {
            return text.parse().map(Move::Play).map_err(|_| ParseMoveError);
        };
        let card: Card = card.parse().map_err(|_| ParseMoveError)?;
        match place {
            "home" => return Ok(Move::Home(card)),
            "cell" => return Ok(Move::Cell(card)),
            _ => {}
        }
        (0..Column::MOST)
            .filter_map(Column::from_index)
            .find(|column| column.to_string() == place)
            .map(|column| Move::PlayTo(card, column))
            .ok_or(ParseMoveError)
    }
}
