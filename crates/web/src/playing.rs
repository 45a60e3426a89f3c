//! What a player does to a game, and why a card or the stock will not go.

use scorpion_core::{Card, IllegalMove, Move, Slot, Turn, TurnError};
use scorpion_front::game::GameInProgress;
use serde::Serialize;

use crate::board::Place;
use crate::fault::Fault;
use crate::spelt::Spelt;
use crate::table::Table;
use crate::wording::sentence;

/// Plays moves. The unknown cards that they turn up take their names from `named`, in order.
pub(crate) fn play(
    mut game: GameInProgress,
    moves: &[Spelt<Move>],
    named: &[Spelt<Card>],
) -> Result<GameInProgress, Fault> {
    let mut named = named.iter().map(|card| card.0);
    for &Spelt(played) in moves {
        let shown =
            game.to_name(played).into_iter().filter_map(|card| card.or_else(|| named.next()));
        game.play(&Turn::new(played, shown.collect()))?;
    }
    Ok(game)
}

pub(crate) fn go(mut game: GameInProgress, played: usize) -> Result<GameInProgress, Fault> {
    if game.go_to(played) { Ok(game) } else { Err(Fault::new("the game has no such move")) }
}

#[derive(Serialize)]
#[cfg_attr(feature = "generator", derive(ts_rs::TS))]
pub(crate) struct Renamed {
    table: Table,
    /// Which moves the new table lacks, and why. The player must agree to that.
    loss: Option<String>,
}

pub(crate) fn rename(game: &GameInProgress, wrong: Card, right: Card) -> Result<Renamed, Fault> {
    let renamed = game.exchanged(wrong, right);
    let renamed = renamed.map_err(|_| Fault::new(sentence(&format!("{right} is not in play"))))?;
    let line = [game.moves(), game.undone()].concat();
    let kept = renamed.moves().len() + renamed.undone().len();
    let loss = line.get(kept).map(|failed| {
        let dropped = match line.len() - kept - 1 {
            0 => "that move".to_owned(),
            later => format!("that move and the {later} after it"),
        };
        let undone = if kept < game.moves().len() { "" } else { " which you have undone," };
        let number = kept + 1;
        sentence(&format!(
            "move {number}, {failed},{undone} would fail. Correcting drops {dropped}"
        ))
    });
    Ok(Renamed { table: Table::of(&renamed)?, loss })
}

#[derive(Serialize)]
#[cfg_attr(feature = "generator", derive(ts_rs::TS))]
pub(crate) struct Refusal {
    text: String,
    /// The face-up card that is waited for: a card's target, or one that keeps the stock waiting.
    needs: Option<Spelt<Card>>,
}

/// The referee's reason against moving a card to a place, or anywhere.
pub(crate) fn refusal(game: &GameInProgress, card: Card, to: Option<Place>) -> Refusal {
    let mut seen = game.seen();
    let is_face_up = |&card: &Card| {
        let setup = seen.setup();
        setup.columns.concat().contains(&Slot::Up(card)) || setup.reserves.contains(&card)
    };
    let needs = card.target().filter(is_face_up).map(Spelt);
    let tried = match to {
        Some(Place::Column(column)) => Move::PlayTo(card, column),
        Some(Place::Home(_)) => Move::Home(card),
        _ => Move::Play(card),
    };
    let text = match seen.play(&tried.into()) {
        Err(TurnError::Illegal(IllegalMove::TargetNotExposed(target))) => {
            format!("{card} needs {target}, which is not at the end of a column")
        }
        Err(TurnError::Illegal(IllegalMove::NoEmptyColumn)) => {
            format!("{card} needs an empty column")
        }
        Err(TurnError::Illegal(cause)) => cause.to_string(),
        _ => format!("{card} cannot go there"),
    };
    Refusal { text: sentence(&text), needs }
}

/// The referee's reason against dealing.
pub(crate) fn stock_refusal(game: &GameInProgress) -> Refusal {
    let (text, needs) = match game.seen().play(&Move::Deal.into()) {
        Err(TurnError::Illegal(cause @ IllegalMove::NotStuck(card))) => {
            (cause.to_string(), Some(Spelt(card)))
        }
        Err(TurnError::Illegal(cause)) => (cause.to_string(), None),
        _ => ("the stock can be dealt".to_owned(), None),
    };
    Refusal { text: sentence(&text), needs }
}
