//! A verdict: the moves that win, why none do, or what stopped the search.

use scorpion_core::{Card, CardSet, Position};
use scorpion_solver::{Limit, Reason, Verdict, explain};

use super::Tone::{Bad, Good, Unsure};
use super::moves::numbered;
use super::{Part, Topic, Voice, card, count};

/// A line's length, and how near that is to the fewest moves that a win needs, if that was sought.
pub fn length(moves: usize, lower_bound: Option<usize>) -> String {
    let length = count(moves, "move");
    match lower_bound {
        None => length,
        Some(fewest) if fewest < moves => format!("{length}; none has fewer than {fewest}"),
        Some(_) => format!("{length}, the shortest"),
    }
}

/// The board, and then the numbered moves or the reason that there are none.
pub fn verdict(
    voice: &dyn Voice,
    position: &Position,
    verdict: &Verdict,
    lower_bound: Option<usize>,
) -> Vec<Part> {
    let hides_cards = !position.hidden().is_empty();
    let mut marked = CardSet::EMPTY;
    let body = match verdict {
        Verdict::Win(line) if line.is_empty() => {
            format!("{}: the game is already won.\n", voice.paint(Good, "YES"))
        }
        Verdict::Win(line) => {
            let advice = voice.advice(Topic::Peeking);
            let caveat =
                format!("\nThis verdict assumes that you know the hidden cards.{advice}\n");
            format!(
                "{}: the game can be won in {}.{}A card takes along all that lies on it.\n\n{}{}",
                voice.paint(Good, "YES"),
                length(line.len(), lower_bound),
                if lower_bound.is_some() { "\n" } else { " " },
                numbered(voice, position, line),
                if hides_cards { &caveat } else { "" }
            )
        }
        Verdict::Loss => {
            let (no, reason) = (voice.paint(Bad, "NO"), explain(position));
            marked = reason.stuck();
            let caveat = if hides_cards { ", even if you know the hidden cards" } else { "" };
            format!("{no}: the game cannot be won{caveat}.\n\n{}", why(voice, &reason))
        }
        Verdict::Unknown(met) => {
            format!("{}: {}.\n", voice.paint(Unsure, "UNKNOWN"), limit(voice, *met))
        }
    };
    vec![marked_board(position, marked), Part::Text(body)]
}

/// What stopped a search, and how to let it go further.
pub fn limit(voice: &dyn Voice, limit: Limit) -> String {
    let cause = match limit {
        Limit::Time => "the search ran out of time",
        Limit::Memory if voice.was_denied_memory() => {
            return "the system denied the search memory".to_owned();
        }
        Limit::Memory => "the search ran out of memory",
        Limit::Nodes => "the search met its limit on states",
        Limit::Beam => "the beam dropped states and found no win in the rest",
        _ => "the search was stopped",
    };
    format!("{cause}{}", voice.advice(Topic::Limit(limit)))
}

pub(super) fn marked_board(position: &Position, marked: CardSet) -> Part {
    Part::Board(Box::new(position.clone().into()), marked)
}

/// The reason with a line for each clause, and its cards spelt as on the board.
pub(super) fn why(voice: &dyn Voice, reason: &Reason) -> String {
    let spelt = |piece: &str| {
        let word = piece.trim_end_matches(|c: char| !c.is_alphanumeric());
        match word.parse::<Card>() {
            Ok(named) => card(voice, named) + &piece[word.len()..],
            Err(_) => piece.to_owned(),
        }
    };
    let text: String = reason.to_string().split_inclusive(' ').map(spelt).collect();
    let text = text.replace("; ", ";\n  ");
    if reason.cards().is_empty() {
        return format!("Why: {}.\n", text.replacen(": ", ":\n  ", 1));
    }
    format!("Why: the cards marked * wait for each other.\n  {text}.\n")
}
