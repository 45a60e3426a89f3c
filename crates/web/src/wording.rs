//! The page's voice: plain text, with cards spelt as they are drawn.

use scorpion_core::{Card, Column, Move, Slot, View};
use scorpion_front::words::{self, Tone, Topic, Voice};
use serde::Serialize;

use crate::board::Place;
use crate::spelt::Spelt;

pub(crate) struct Page;

impl Voice for Page {
    fn paint(&self, tone: Tone, text: &str) -> String {
        match tone {
            Tone::Suit(_) => text.replace('T', "10"),
            _ => text.to_owned(),
        }
    }

    /// The page has no setting for a limit, and its controls stand beside the words.
    fn advice(&self, _: Topic) -> String {
        String::new()
    }
}

/// The cards that a library's message names, as in `5H is not exposed`.
pub(crate) fn cards_in(text: &str) -> impl Iterator<Item = Card> {
    text.split(|letter: char| !letter.is_alphanumeric()).filter_map(|word| word.parse().ok())
}

/// A library's message as a sentence, with its cards spelt as on the board.
pub(crate) fn sentence(text: &str) -> String {
    let spelt = |piece: &str| {
        let word = piece.trim_end_matches(|letter: char| !letter.is_alphanumeric());
        match word.parse::<Card>() {
            Ok(card) => words::card(&Page, card) + &piece[word.len()..],
            Err(_) => piece.to_owned(),
        }
    };
    let mut text: String = text.split_inclusive(' ').map(spelt).collect();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text + "."
}

/// A legal move, to draw and to tell.
#[derive(Serialize)]
#[cfg_attr(feature = "generator", derive(ts_rs::TS))]
pub(crate) struct Step {
    r#move: Spelt<Move>,
    card: Option<Spelt<Card>>,
    pub(crate) to: Spelt<Place>,
    text: String,
    /// For a list: `7♦ onto 8♦`.
    brief: String,
}

impl Step {
    /// The move as it is made from `view`. It names no hidden card.
    pub(crate) fn of(view: &View, played: Move) -> Step {
        let to = destination(view, played).unwrap_or(Place::Stock);
        Step {
            r#move: Spelt(played),
            card: played.card().map(Spelt),
            to: Spelt(to),
            text: words::action(&Page, view, played),
            brief: brief(view, played, to),
        }
    }

    /// Each move of a line from `view`, which must know the cards that they turn up.
    pub(crate) fn line(view: &View, line: &[Move]) -> Vec<Step> {
        let mut view = view.clone();
        let step = |&played: &Move| {
            let step = Step::of(&view, played);
            view.play(&played.into()).ok().map(|()| step)
        };
        line.iter().map_while(step).collect()
    }
}

fn brief(view: &View, played: Move, to: Place) -> String {
    let face = |card| words::card(&Page, card);
    let Some(card) = played.card().map(face) else { return words::action(&Page, view, played) };
    match to {
        Place::Column(column) => match view.setup().columns[column.index()].last() {
            Some(&Slot::Up(exposed)) => format!("{card} onto {}", face(exposed)),
            _ if view.rules().names_empty_columns() => format!("{card} to column {column}"),
            _ => format!("{card} to an empty column"),
        },
        Place::Cell(_) => format!("{card} to a cell"),
        _ if view.rules().builds_on_aces() => format!("{card} home"),
        _ => format!("{card} and its run home"),
    }
}

fn destination(view: &View, played: Move) -> Option<Place> {
    match played {
        Move::Home(card) => Some(Place::Home(card.suit())),
        Move::Cell(_) => {
            let cells = view.setup().cells;
            Some(Place::Cell(cells.iter().take_while(|cell| cell.is_some()).count()))
        }
        Move::PlayTo(_, column) => Some(Place::Column(column)),
        Move::Play(card) => {
            let wanted = card.target().map(Slot::Up);
            let at =
                view.setup().columns.iter().position(|slots| slots.last() == wanted.as_ref())?;
            Column::from_index(at).map(Place::Column)
        }
        _ => None,
    }
}
