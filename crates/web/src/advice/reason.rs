//! Why a position is lost, with the board on which to mark it.

use scorpion_core::{Card, CardSet, View};
use scorpion_solver::Reason;
use serde::Serialize;

use crate::board::{Board, known_hidden};
use crate::spelt::{self, Spelt};
use crate::wording::{cards_in, sentence};

#[derive(Serialize)]
#[cfg_attr(feature = "generator", derive(ts_rs::TS), ts(rename = "Reason"))]
pub(super) struct Why {
    lead: String,
    clauses: Vec<String>,
    marked: Vec<Spelt<Card>>,
    board: Board,
    spoils: bool,
}

pub(super) fn why(known: &View, reason: &Reason) -> Why {
    let text = reason.to_string();
    let (lead, clauses) = match text.split_once(": ") {
        Some(parts) => parts,
        None if reason.cards().is_empty() => (&*text, ""),
        None => ("the marked cards wait for each other", &*text),
    };
    let revealed = known_hidden(known) & (cards_in(&text).collect::<CardSet>() | reason.stuck());
    Why {
        lead: sentence(lead),
        clauses: clauses.split_terminator("; ").map(sentence).collect(),
        marked: spelt::all(reason.stuck().iter()),
        board: Board::showing(known, revealed),
        spoils: !revealed.is_empty(),
    }
}
