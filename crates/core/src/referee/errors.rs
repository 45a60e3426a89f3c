//! Why a move or a line is refused.

use crate::{Card, Column, Move};

/// Why a move cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The card is face down, in the stock or home.
    #[error("{0} is not face up on the table")]
    NotFaceUp(Card),
    /// The card that the moved one needs is not exposed.
    #[error("{0} is not exposed")]
    TargetNotExposed(Card),
    /// The card would stay in its own column.
    #[error("{0} cannot move within its own column")]
    OwnColumn(Card),
    /// A king has nowhere to go.
    #[error("no column is empty")]
    NoEmptyColumn,
    /// The game has fewer columns.
    #[error("there is no column {0}")]
    NoSuchColumn(Column),
    /// The first card may not be put on the second.
    #[error("{0} cannot be put on {1}")]
    Mismatch(Card, Card),
    /// In this game an empty column takes only a king.
    #[error("only a king may move to an empty column")]
    OnlyKings,
    /// In this game a base does not move to another empty column.
    #[error("{0} is already a base")]
    AlreadyBase(Card),
    /// These rules remove nothing.
    #[error("suits stay on the table in this game")]
    NoRemoval,
    /// The card is no king, or does not head a face-up run with its ace exposed.
    #[error("{0} does not head a face-up run from a king down to an exposed ace")]
    Unfinished(Card),
    /// Only an exposed card goes to a cell or a foundation.
    #[error("{0} is not exposed")]
    Covered(Card),
    /// The first card goes home only after the second.
    #[error("{0} must wait until {1} is home")]
    TooEarly(Card, Card),
    /// The card is in a cell or home already.
    #[error("{0} is there already")]
    AlreadyThere(Card),
    /// Every cell is taken, or the game has none.
    #[error("no cell is free")]
    NoFreeCell,
    /// A card was named alone, and has no move.
    #[error("{0} has nowhere to go")]
    NoPlace(Card),
    /// A card was named alone, and may mean either of these moves.
    #[error("that could be {0} or {1}; write which")]
    Ambiguous(Move, Move),
    /// The stock falls only into columns that a move empties.
    #[error("the stock is not dealt: it fills the columns that become empty")]
    NoDeal,
    /// The stock has been dealt, or the game has none.
    #[error("there is no stock to deal")]
    NoStock,
    /// The stock must wait until no card can move onto a target, and this one can.
    #[error("the stock must wait until no card can move, and {0} can")]
    NotStuck(Card),
}

/// Why a line is not a winning line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LineError {
    /// One of its moves is illegal.
    #[error("move {number}, {played}, is illegal: {cause}")]
    #[non_exhaustive]
    Illegal {
        /// The move's number, from 1.
        number: usize,
        /// The move.
        played: Move,
        /// What forbids it.
        cause: IllegalMove,
    },
    /// Its moves are legal, but the game is not won after them.
    #[error("the moves are legal, but they do not win the game")]
    NotWon,
}
