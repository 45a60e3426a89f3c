//! A verdict for a person with cards in hand.

use std::time::Duration;

use indicatif::HumanCount;
use scorpion_core::{Card, CardSet, Position};
use scorpion_solver::{Reason, Solution, Verdict, explain};

use super::board::board;
use super::style::{self, BAD, GOOD, UNSURE};
use super::words;

/// The board, and then the numbered moves or the reason that there are none.
pub(crate) fn steps(position: &Position, verdict: &Verdict) -> String {
    let hides_cards = !position.hidden().is_empty();
    let mut marked = CardSet::EMPTY;
    let body = match verdict {
        Verdict::Win(line) if line.is_empty() => {
            format!("{GOOD}YES{GOOD:#}: the game is already won.\n")
        }
        Verdict::Win(line) => {
            let length = words::count(line.len(), "move");
            let caveat = "\nThis verdict assumes that you know the hidden cards.\n\
                          To play without seeing them, try `scorpion hint`.\n";
            format!(
                "{GOOD}YES{GOOD:#}: the game can be won in {length}. \
                 A card takes along all that lies on it.\n\n{}{}",
                words::numbered(position, line),
                if hides_cards { caveat } else { "" }
            )
        }
        Verdict::Loss => {
            let reason = explain(position);
            marked = reason.stuck();
            let caveat = if hides_cards { ", even if you know the hidden cards" } else { "" };
            format!("{BAD}NO{BAD:#}: the game cannot be won{caveat}.\n\n{}", why(&reason))
        }
        Verdict::Unknown(limit) => {
            format!("{UNSURE}UNKNOWN{UNSURE:#}: {}.\n", words::limit(*limit))
        }
    };
    let board = board(&position.clone().into(), marked);
    format!("{board}\n{body}")
}

/// Who won a race, and what it took.
pub(crate) fn race(solution: &Solution, time: Duration) -> String {
    let Solution { verdict, strategy, states, .. } = solution;
    let time = words::time(time.as_secs_f64());
    let states = format!("{} state{}", HumanCount(*states), if *states == 1 { "" } else { "s" });
    match verdict {
        Verdict::Unknown(_) => format!("Nobody won the race in {time}, with {states} in all.\n"),
        _ => format!("{strategy} won the race in {time}, with {states} in all.\n"),
    }
}

/// The reason with a line for each clause, and its cards spelt as on the board.
pub(super) fn why(reason: &Reason) -> String {
    let spelt = |piece: &str| {
        let word = piece.trim_end_matches(|c: char| !c.is_alphanumeric());
        let card = word.parse::<Card>().map(style::card);
        card.map_or_else(|_| piece.to_owned(), |card| card + &piece[word.len()..])
    };
    let text: String = reason.to_string().split_inclusive(' ').map(spelt).collect();
    let text = text.replace("; ", ";\n  ");
    if reason.cards().is_empty() {
        return format!("Why: {}.\n", text.replacen(": ", ":\n  ", 1));
    }
    format!("Why: the cards marked * wait for each other.\n  {text}.\n")
}
