//! What a player does to a game, and why a card or the stock will not go.

use scorpion_core::{Card, IllegalMove, Move, Slot, Turn, TurnError, View};
use scorpion_front::game::GameInProgress;
use serde::Serialize;

use crate::board::{self, Place};
use crate::fault::Fault;
use crate::spelt::{self, Spelt};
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
    /// The face-up cards that are waited for: a card's targets, or one that keeps the stock waiting.
    needs: Vec<Spelt<Card>>,
}

/// Why a card cannot move to a place, or anywhere.
pub(crate) fn refusal(game: &GameInProgress, card: Card, to: Option<Place>) -> Refusal {
    let (seen, rules) = (game.seen(), game.rules());
    let (setup, home) = (seen.setup(), board::home(&seen));
    if home.contains(card) && !rules.description().back_from_home {
        return Refusal {
            text: sentence(&format!("{card} is home, and stays there")),
            needs: vec![],
        };
    }
    let targets = Vec::from_iter((rules.targets(card) - home).iter());
    let is_face_up = |&card: &Card| {
        setup.columns.concat().contains(&Slot::Up(card))
            || setup.reserves.contains(&card)
            || setup.cells.contains(&Some(card))
    };
    let tried = to.and_then(|to| match to {
        Place::Column(column) => Some(Move::PlayTo(card, column)),
        Place::Cell(_) => Some(Move::Cell(card)),
        Place::Home(_) => Some(Move::Home(card)),
        Place::Stock => None,
    });
    let text = match (to, tried.and_then(|tried| objection(&seen, tried))) {
        (_, Some(cause)) => sentence(&cause.to_string()),
        (Some(_), None) => sentence(&format!("{card} cannot go there")),
        (None, None) => sentence(&lack(&seen, card, &targets)) + &way_home(&seen, card),
    };
    Refusal { text, needs: spelt::all(targets.into_iter().filter(is_face_up)) }
}

/// What a card with no move would need on the table.
fn lack(seen: &View, card: Card, targets: &[Card]) -> String {
    let columns = seen.setup().columns;
    let is_base = columns.iter().any(|slots| slots.first() == Some(&Slot::Up(card)));
    match targets {
        [] if card.is_king() && is_base => IllegalMove::AlreadyBase(card).to_string(),
        [] if card.is_king() => format!("{card} needs an empty column"),
        [] => format!("every card that {card} could be put on is home"),
        [only] => format!("{card} needs {only} at the end of another column"),
        [others @ .., last] => {
            let others = Vec::from_iter(others.iter().map(Card::to_string)).join(", ");
            format!("{card} needs {others} or {last} at the end of another column")
        }
    }
}

/// A further sentence for a card that only others keep from its foundation.
fn way_home(seen: &View, card: Card) -> String {
    match objection(seen, Move::Home(card)) {
        Some(IllegalMove::Covered(_)) => " It can go home once it is exposed.".to_owned(),
        _ => String::new(),
    }
}

/// The referee's reason against dealing.
pub(crate) fn stock_refusal(game: &GameInProgress) -> Refusal {
    let cause = objection(&game.seen(), Move::Deal);
    let text = cause.map_or("the stock can be dealt".to_owned(), |cause| cause.to_string());
    let needs = match cause {
        Some(IllegalMove::NotStuck(card)) => vec![Spelt(card)],
        _ => Vec::new(),
    };
    Refusal { text: sentence(&text), needs }
}

fn objection(seen: &View, tried: Move) -> Option<IllegalMove> {
    match seen.clone().play(&tried.into()) {
        Err(TurnError::Illegal(cause)) => Some(cause),
        _ => None,
    }
}
