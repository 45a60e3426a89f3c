//! Moves and limits in words, for a person with cards in hand.

use scorpion_core::{Card, Move, Position, Slot, View};
use scorpion_solver::Limit;

use super::style::{self, STRONG};
use crate::resources;

/// A line as numbered steps, each with the cards that it turns up.
pub(crate) fn numbered(start: &Position, line: &[Move]) -> String {
    let digits = line.len().to_string().len();
    let mut position = start.clone();
    let mut text = String::new();
    for (&played, number) in line.iter().zip(1..) {
        text += &format!("{number:>digits$}. {}\n", step(&position, played));
        if position.play(played).is_err() {
            break;
        }
    }
    text
}

/// A legal move, and the cards that it turns up.
pub(crate) fn step(position: &Position, played: Move) -> String {
    let action = action(&position.clone().into(), played);
    let mut next = position.clone();
    if next.play(played).is_err() {
        return action;
    }
    if played == Move::Deal {
        return format!("{action}: {}", list(position.stock().map(style::card)));
    }
    match (position.face_down() - next.face_down()).iter().next() {
        Some(card) => format!("{action}; {} turns up", style::card(card)),
        None => action,
    }
}

/// A legal move, told without naming any hidden card: `Move 5♥ from column 2 onto 6♥ in column 4`.
pub(crate) fn action(view: &View, played: Move) -> String {
    let setup = view.setup();
    let columns = &setup.columns;
    let column_of = |card| columns.iter().position(|column| column.contains(&Slot::Up(card)));
    let source = |card| match column_of(card) {
        Some(index) => format!("column {}", index + 1),
        None => "the reserve".to_owned(),
    };
    let carry = |card: Card, to: Option<usize>| {
        let destination = match to.and_then(|index| Some((index + 1, columns.get(index)?.last()))) {
            Some((number, Some(&Slot::Up(exposed)))) => {
                format!("onto {} in column {number}", style::card(exposed))
            }
            Some((number, _)) => format!("to empty column {number}"),
            None => "to another column".to_owned(),
        };
        format!("Move {} from {} {destination}", style::card(card), source(card))
    };
    match played {
        Move::Play(card) => match card.target() {
            Some(target) => carry(card, column_of(target)),
            None => carry(card, columns.iter().position(Vec::is_empty)),
        },
        Move::PlayTo(card, column) => carry(card, Some(column.index())),
        Move::Home(suit) => format!(
            "{STRONG}Take home{STRONG:#} the finished suit, from {} in {}",
            style::card(suit.king()),
            source(suit.king())
        ),
        Move::Deal => format!("{STRONG}Deal{STRONG:#} the stock"),
        other => format!("Play {other}"),
    }
}

/// What stopped a search, and the option that lets it go further.
pub(crate) fn limit(limit: Limit) -> &'static str {
    match limit {
        Limit::Time => "the search ran out of time; raise --time-limit",
        Limit::Memory if resources::was_denied_memory() => "the system denied the search memory",
        Limit::Memory => "the search ran out of memory; raise --memory-limit",
        Limit::Nodes => "the search met its limit on states; raise --node-limit",
        Limit::Beam => "the beam dropped states and found no win in the rest; raise --beam-width",
        _ => "the search was stopped",
    }
}

/// A line as results write it: `QH 6C KS@4`.
pub(crate) fn spaced(line: &[Move]) -> String {
    line.iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
}

/// `a`, `a and b`, or `a, b and c`.
pub(crate) fn list(items: impl IntoIterator<Item = impl ToString>) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// `1 move` or `2 moves`.
pub(crate) fn count(number: usize, thing: &str) -> String {
    format!("{number} {thing}{}", if number == 1 { "" } else { "s" })
}

/// Seconds to three digits, in a unit that suits them: `12.3 µs`.
pub(crate) fn time(seconds: f64) -> String {
    let (value, unit) = match seconds {
        1.0.. => (seconds, "s"),
        1e-3.. => (seconds * 1e3, "ms"),
        _ => (seconds * 1e6, "µs"),
    };
    format!("{value:.*} {unit}", decimals(value))
}

/// The decimals that show a number to about three digits.
pub(crate) fn decimals(value: f64) -> usize {
    match value {
        100.0.. => 0,
        10.0.. => 1,
        _ => 2,
    }
}
