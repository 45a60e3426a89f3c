//! A hint, with each move's chances.

use scorpion_core::Move;
use scorpion_front::game::GameInProgress;
use scorpion_front::record::HintRecord;
use scorpion_front::words;
use scorpion_solver::{Hint, HintOptions, RankedMove};
use serde::Serialize;

use crate::fault::Fault;
use crate::spelt::Spelt;
use crate::wording::{Page, Step};

#[derive(Serialize)]
#[cfg_attr(feature = "generator", derive(ts_rs::TS), ts(rename = "Hint"))]
pub(crate) struct Reply {
    warning: &'static str,
    best: Option<Spelt<Move>>,
    moves: Vec<Row>,
    /// Why the best move was chosen, if a plan chose it and not the samples.
    plan: String,
    method: String,
    /// As the command line gives it. The page does not read this; its tests do.
    #[cfg_attr(feature = "generator", ts(skip))]
    record: HintRecord,
}

#[derive(Serialize)]
#[cfg_attr(feature = "generator", derive(ts_rs::TS))]
struct Row {
    #[serde(flatten)]
    step: Step,
    share: f64,
    chance: String,
    count: String,
}

pub(crate) fn hint(game: &GameInProgress) -> Result<Reply, Fault> {
    let (hint, seen) = (game.hint(&HintOptions::default(), &super::options())?, game.seen());
    let matters = |ranked: &&RankedMove| !ranked.reversible || Some(ranked.played) == hint.best;
    let row = |ranked: &RankedMove| Row {
        step: Step::of(&seen, ranked.played),
        share: f64::from(ranked.wins) / f64::from(hint.samples),
        chance: chance(&hint, ranked),
        count: count(&hint, ranked),
    };
    Ok(Reply {
        warning: words::warning(&seen, &hint).trim_end(),
        best: hint.best.map(Spelt),
        moves: words::distinct(&hint.moves).filter(matters).map(row).collect(),
        plan: words::plan(&hint).trim_end().to_owned(),
        method: words::method(&Page, &seen, &hint).trim_end().replace('\n', " "),
        record: HintRecord::of(&hint),
    })
}

fn chance(hint: &Hint, ranked: &RankedMove) -> String {
    match (hint.samples, ranked.wins, ranked.unknown) {
        (_, 0, 1..) => "unknown".to_owned(),
        (1, 1, _) => "wins".to_owned(),
        (1, ..) => "loses".to_owned(),
        (samples, wins, _) => words::percent(wins, samples),
    }
}

fn count(hint: &Hint, ranked: &RankedMove) -> String {
    match (hint.samples, ranked.wins, ranked.unknown) {
        (1, ..) => String::new(),
        (samples, wins, 0) => format!("{wins} of {samples}"),
        (samples, wins, unknown) => format!("{wins} of {samples}, {unknown} unknown"),
    }
}
