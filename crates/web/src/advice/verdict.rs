//! Whether the game can still be won. Its words spoil nothing; its line and its reason may.

use scorpion_core::{Card, CardSet, View};
use scorpion_front::game::{GameInProgress, Outlook};
use scorpion_front::words;
use scorpion_solver::Reason;
use serde::Serialize;

use super::Mood::{Bad, Good, Unsure};
use super::{Finding, Ruling};
use crate::board::{Board, known_hidden};
use crate::fault::Fault;
use crate::spelt::{self, Spelt};
use crate::wording::{Page, Step, cards_in, sentence};

#[derive(Serialize)]
#[cfg_attr(feature = "generator", derive(ts_rs::TS), ts(rename = "Verdict"))]
pub(crate) struct Reply {
    #[serde(flatten)]
    finding: Finding,
    verdict: Ruling,
    line: Option<Vec<Step>>,
    reason: Option<Why>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "generator", derive(ts_rs::TS), ts(rename = "Reason"))]
struct Why {
    lead: String,
    clauses: Vec<String>,
    marked: Vec<Spelt<Card>>,
    board: Board,
    spoils: bool,
}

pub(crate) fn verdict(game: &GameInProgress) -> Result<Reply, Fault> {
    let (known, unknown) = (game.known(), game.unseen().len());
    let if_hidden = |text: &'static str| (!known_hidden(known).is_empty()).then_some(text);
    let reply = |verdict, finding| Reply { finding, verdict, line: None, reason: None };
    Ok(match game.outlook(&super::options())? {
        Outlook::Win(line) if line.is_empty() => {
            reply(Ruling::Win, Finding::new(Good, "The game is won"))
        }
        Outlook::Win(line) => {
            let caveat = if_hidden("That is for a player who knows the hidden cards.");
            let finding = Finding::new(Good, "Yes, it can be won").with(caveat);
            Reply { line: Some(Step::line(known, &line)), ..reply(Ruling::Win, finding) }
        }
        Outlook::Loss(reason) => {
            let caveat = if_hidden("Not even by a player who knows the hidden cards.");
            let finding = Finding::new(Bad, "No, it cannot be won").with(caveat);
            Reply { reason: Some(why(known, &reason)), ..reply(Ruling::Loss, finding) }
        }
        Outlook::SomeArrangement => {
            let detail = format!(
                "It depends on the {unknown} unknown cards: at least one arrangement of them can \
                 be won. A hint tells the chances."
            );
            reply(Ruling::Win, Finding::new(Good, "There is still a chance").with(Some(detail)))
        }
        Outlook::NoArrangement => {
            let detail = format!("That holds however the {unknown} unknown cards lie.");
            reply(Ruling::Loss, Finding::new(Bad, "No, it cannot be won").with(Some(detail)))
        }
        Outlook::Unknown(limit) => {
            let cause = sentence(&words::limit(&Page, limit));
            reply(Ruling::Unknown, Finding::new(Unsure, "Unknown").with(Some(cause)))
        }
    })
}

fn why(known: &View, reason: &Reason) -> Why {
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
