//! PySolFC's saved games.

use scorpion_core::{DealNumber, Move, Position};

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
pub struct Save(scorpion_pysol::Save);

/// Why a save, or only its history, cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct SaveError(String);

impl Save {
    /// Reads a whole file. It is taken as inert data: nothing in it is run.
    pub fn read(bytes: &[u8]) -> Result<Save, SaveError> {
        scorpion_pysol::read(bytes).map(Save).map_err(|cause| SaveError(cause.to_string()))
    }

    /// The board as it was saved, with every exposed card turned up.
    pub fn position(&self) -> &Position {
        &self.0.position
    }

    /// The deal's number, unless the deal is a custom one or the board does not come from it.
    pub fn deal(&self) -> Option<DealNumber> {
        self.0.deal
    }

    /// The position before the first move, and the legal moves from there to the saved one. This
    /// can fail though the board is sound.
    pub fn history(&self) -> Result<(&Position, &[Move]), SaveError> {
        match &self.0.history {
            Ok(history) => Ok((&history.start, &history.moves)),
            Err(cause) => Err(SaveError(cause.to_string())),
        }
    }
}
