//! PySolFC's saved games (`.pso`). Internal: nothing here is a promise.
//!
//! A save is a run of Python pickles. They are read as inert data: no name in them is looked up,
//! and nothing is called.
//!
//! ```
//! let bytes = b"\x80\x05\x8c\x07PySolFC\x94.";
//! assert!(scorpion_pysol::is_save(bytes));
//! assert_eq!(scorpion_pysol::read(bytes), Err(scorpion_pysol::SaveError::CutShort));
//! ```

mod contents;
mod error;
mod opcode;
mod pickle;
mod table;

use scorpion_core::{DealNumber, Game, Move, Position};

use contents::{Contents, Origin};
pub use error::{HistoryError, SaveError};

/// The most bytes that a save may have.
pub const MAX_BYTES: usize = 16 << 20;

/// A game in progress.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Save {
    /// The board as it was saved, with every exposed card turned up.
    pub position: Position,
    /// The deal's number, unless the deal is a custom one or the board does not come from it.
    pub deal: Option<DealNumber>,
    /// How the game came to `position`.
    pub history: Result<History, HistoryError>,
}

/// The moves that are on the board, without those that were undone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    /// The position before the first move.
    pub start: Position,
    /// Legal moves that lead from `start` to the saved position. Each names its column.
    pub moves: Vec<Move>,
    /// For each move, how many times to press Undo to take it back. A card that was turned up by
    /// hand takes an Undo of its own.
    pub undos: Vec<usize>,
}

/// Whether the bytes start as a pickle does, which no text can.
pub fn is_save(bytes: &[u8]) -> bool {
    matches!(bytes, [opcode::PROTO, 2..=5, ..])
}

/// Reads a whole save.
pub fn read(bytes: &[u8]) -> Result<Save, SaveError> {
    if bytes.len() > MAX_BYTES {
        return Err(SaveError::TooLarge);
    }
    let Contents { mut game, game_id, origin, table, turns } = Contents::read(bytes)?;
    let rewound = table.rewound(&turns, game);
    if game_id == contents::WASP_OF_EITHER_LAYOUT
        && let Some((start, _)) = &rewound
        && let Some(dealt) =
            [Game::Wasp, Game::WaspII].into_iter().find(|&game| start.is_dealt_as(game))
    {
        // A game begun in an old version and saved again by a new one keeps its layout.
        game = dealt;
    }
    let position = table.position(game)?;
    let start = rewound.and_then(|(table, moves)| Some((table.position(game).ok()?, moves)));
    let (deal, history) = match (origin, start) {
        (Origin::Custom, Some((start, moves))) => (None, replayed(start, moves, &position)),
        (Origin::Numbered(number), Some((start, moves)))
            if start == Position::deal(game, number) =>
        {
            (Some(number), replayed(start, moves, &position))
        }
        (Origin::Numbered(number), Some(_)) => (None, Err(HistoryError::OtherDeal(number))),
        (_, None) => (None, Err(HistoryError::Broken)),
    };
    Ok(Save { position, deal, history })
}

fn replayed(
    start: Position,
    moves: Vec<(Move, usize)>,
    end: &Position,
) -> Result<History, HistoryError> {
    let (moves, undos): (Vec<_>, _) = moves.into_iter().unzip();
    let mut position = start.clone();
    position.play_all(&moves).map_err(|_| HistoryError::Broken)?;
    if position == *end {
        Ok(History { start, moves, undos })
    } else {
        Err(HistoryError::LeftFaceDown)
    }
}
