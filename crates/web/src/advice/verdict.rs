//! Whether the game can still be won. Its words spoil nothing; its line and its reason may.

use scorpion_core::{Move, View};
use scorpion_front::game::{GameInProgress, Outlook};
use scorpion_front::words;
use scorpion_solver::{Solver, Verdict};
use serde::Serialize;

use super::Mood::{Bad, Good, Unsure};
use super::reason::{Why, why};
use super::{Finding, Ruling};
use crate::board::known_hidden;
use crate::fault::Fault;
use crate::wording::{Page, Step, sentence};

/// The states that may go into shortening a line: about a tenth of a second.
const MOMENT: u64 = 10_000;

/// A line, and the fewest moves that a win needs.
type Bounded = (Vec<Move>, Option<usize>);

#[derive(Serialize)]
#[cfg_attr(feature = "generator", derive(ts_rs::TS), ts(rename = "Verdict"))]
pub(crate) struct Reply {
    #[serde(flatten)]
    finding: Finding,
    verdict: Ruling,
    line: Option<Vec<Step>>,
    reason: Option<Why>,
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
            let (line, bound) = shortened(known, line)?;
            let length = format!("A winning line has {}.", words::length(line.len(), bound));
            let finding = Finding::new(Good, "Yes, it can be won").with(Some(length)).with(caveat);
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

/// Where finding any line takes more than a moment, this one stays, with no bound.
fn shortened(known: &View, line: Vec<Move>) -> Result<Bounded, Fault> {
    let Some(position) = known.position() else { return Ok((line, None)) };
    let mut options = super::options();
    (options.shortest, options.node_limit) = (true, Some(MOMENT));
    let solution = Solver::new(options).solve(position)?;
    Ok(match solution.verdict {
        Verdict::Win(shorter) if shorter.len() <= line.len() => (shorter, solution.lower_bound),
        _ => (line, solution.lower_bound),
    })
}
