//! PySolFC's saved games.
//!
//! A save is a run of Python pickles. They are read as inert data: no name in them is looked up,
//! and nothing is called.

mod contents;
mod error;
mod opcode;
mod order;
mod pickle;
mod read;
mod table;
#[cfg(test)]
mod tests;

use scorpion_core::{DealNumber, Move, Position};

use error::HistoryError;

/// A game that PySolFC has saved, as a `.pso` file.
///
/// ```
/// use scorpion_solver::{Options, Save, review, solve};
///
/// # let path = "../../fixtures/saves/scorpion-5-before-deal.pso";
/// let save = Save::read(&std::fs::read(path)?)?;
/// let verdict = solve(save.position())?.verdict;
/// let (start, moves) = save.history()?;
/// assert_eq!(review(start, moves, &Options::default())?.end.name(), verdict.name());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Save {
    position: Position,
    deal: Option<DealNumber>,
    history: Result<History, HistoryError>,
}

/// The moves that are on the board, without those that were undone. Each names its column.
#[derive(Clone, Debug, PartialEq, Eq)]
struct History {
    start: Position,
    moves: Vec<Move>,
    undos: Vec<usize>,
}

/// Why a save, or only its history, cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct SaveError(String);

impl Save {
    /// The most bytes that a save may have.
    #[doc(hidden)]
    pub const MAX_BYTES: usize = 16 << 20;

    /// Whether the bytes start as a pickle does, which no text can.
    #[doc(hidden)]
    pub fn is_save(bytes: &[u8]) -> bool {
        matches!(bytes, [opcode::PROTO, 2..=5, ..])
    }

    /// Reads a whole file. It is taken as inert data: nothing in it is run.
    pub fn read(bytes: &[u8]) -> Result<Save, SaveError> {
        read::read(bytes).map_err(|cause| SaveError(cause.to_string()))
    }

    /// The board as it was saved, with every exposed card turned up.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The deal's number, unless the deal is a custom one or the board does not come from it.
    pub fn deal(&self) -> Option<DealNumber> {
        self.deal
    }

    /// The position before the first move, and the legal moves from there to the saved one, but
    /// for the order of its cells. This can fail though the board is sound.
    pub fn history(&self) -> Result<(&Position, &[Move]), SaveError> {
        match &self.history {
            Ok(history) => Ok((&history.start, &history.moves)),
            Err(cause) => Err(SaveError(cause.to_string())),
        }
    }

    /// For each move of the history, how many times to press Undo to take it back. A card that was
    /// turned up by hand, or moved between cells, takes an Undo of its own.
    #[doc(hidden)]
    pub fn undos(&self) -> &[usize] {
        self.history.as_ref().map_or(&[], |history| &history.undos)
    }
}
