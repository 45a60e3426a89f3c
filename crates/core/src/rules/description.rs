//! All that tells one game from another.
//!
//! The build script reads `games.toml` with this file, `layout.rs` and `file.rs`, so those three use
//! nothing else of the crate.

use serde::{Deserialize, Serialize};

use super::layout::Layout;

/// The most cells that a game may have.
pub(crate) const MOST_CELLS: usize = 8;

/// A game's rules, as data.
///
/// Code that is sound only for some rules takes this apart without `..`, so that a new field stops
/// the build until someone has thought about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Description {
    /// The columns, and the order in which they are dealt.
    pub layout: &'static Layout,
    /// The suits of a card's targets.
    pub build: Build,
    /// The ranks of a card's targets.
    pub direction: Direction,
    /// Whether a king and an ace are neighbours in rank.
    pub wrap: bool,
    /// What an empty column takes.
    pub empty_column: EmptyColumn,
    /// Whether a base may move to another empty column.
    pub bases_shift: bool,
    /// The number of cells, each of which holds any one exposed card.
    pub cells: u8,
    /// How many of the cells are dealt a card, after the columns.
    pub filled_cells: u8,
    /// The number of reserves, which are dealt next and never refilled.
    pub reserves: u8,
    /// How the cards that are left over come into play.
    pub stock: Stock,
    /// What wins.
    pub goal: Goal,
    /// Whether the top card of a foundation may come back.
    pub back_from_home: bool,
}

/// The suits on which a card may be put.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Build {
    /// Its own.
    Suit,
    /// Those of the other colour.
    #[serde(alias = "alternate-color")]
    AlternateColour,
    /// Any but its own.
    OtherSuit,
    /// Any.
    #[serde(rename = "any")]
    AnySuit,
}

/// The ranks on which a card may be put.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Direction {
    /// The next higher.
    Down,
    /// The next higher or the next lower.
    UpOrDown,
}

/// What an empty column takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum EmptyColumn {
    /// A king.
    King,
    /// Any card.
    #[serde(rename = "any")]
    AnyCard,
}

/// When the stock falls. A game with no stock has [`AnyTime`](Stock::AnyTime).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stock {
    /// A row from the left, whenever the player likes.
    AnyTime,
    /// A row from the left, while no card can move onto a target.
    WhenStuck,
    /// Three cards into each column that a move empties.
    IntoSpaces,
}

/// What wins a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Goal {
    /// Four runs from king to ace have gone home, each in one move.
    WholeSuits,
    /// Four such runs lie on the table, each a column of its own.
    InPlace,
    /// Every card has gone home, one at a time, by suit and from the ace up.
    Aces,
}

impl Description {
    /// The number of cards in the stock at the start.
    #[inline]
    pub const fn stock_size(&self) -> usize {
        let dealt = self.layout.order.len() + self.filled_cells as usize + self.reserves as usize;
        52_usize.saturating_sub(dealt)
    }
}
