//! From a save's contents to its board and its moves.

use scorpion_core::{Game, Move, Position};

use super::contents::{self, Contents, Origin};
use super::error::{Fault, HistoryError};
use super::{History, Save};

/// Reads a whole save.
pub(super) fn read(bytes: &[u8]) -> Result<Save, Fault> {
    if bytes.len() > Save::MAX_BYTES {
        return Err(Fault::TooLarge);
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
