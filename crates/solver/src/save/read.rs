//! From a save's contents to its board and its moves.

use scorpion_core::{Game, Move, Position, View};

use super::contents::{Contents, Origin};
use super::error::{Fault, HistoryError};
use super::{History, Save};

/// Reads a whole save.
pub(super) fn read(bytes: &[u8]) -> Result<Save, Fault> {
    if bytes.len() > Save::MAX_BYTES {
        return Err(Fault::TooLarge);
    }
    interpret(Contents::read(bytes)?)
}

pub(super) fn interpret(contents: Contents) -> Result<Save, Fault> {
    let Contents { mut game, version, origin, table, turns } = contents;
    let rewound = table.rewound(&turns, game);
    if game == Game::Wasp {
        // Until version 3.4 its layout was that of today's Wasp II. A game begun in an old version
        // and saved again by a new one keeps its layout.
        let is_dealt = |&game: &Game| rewound.as_ref().is_some_and(|it| it.0.is_dealt_as(game));
        let by_version = if version < (3, 4) { Game::WaspII } else { Game::Wasp };
        game = [Game::Wasp, Game::WaspII].into_iter().find(is_dealt).unwrap_or(by_version);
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
    // The referee fills the leftmost free cell, and PySolFC's player any.
    let without_cell_order = |position: &Position| {
        let mut setup = View::from(position.clone()).setup();
        setup.cells.sort_by_key(|cell| cell.map(|card| card.index()));
        setup
    };
    if without_cell_order(&position) == without_cell_order(end) {
        Ok(History { start, moves, undos })
    } else {
        Err(HistoryError::LeftFaceDown)
    }
}
