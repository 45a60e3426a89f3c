//! One strategy's part in a comparison. The page keeps the time.

use scorpion_front::game::GameInProgress;
use scorpion_front::words;
use scorpion_solver::{Solver, Strategy, Verdict};
use serde::Serialize;

use super::Ruling;
use crate::fault::Fault;
use crate::wording::Page;

#[derive(Serialize)]
#[cfg_attr(feature = "generator", derive(ts_rs::TS), ts(rename = "Trial"))]
pub(crate) struct Reply {
    /// None if the strategy does not serve the game.
    verdict: Option<Ruling>,
    text: String,
    states: u64,
}

/// Solves the position so many times, because a browser's clock is too coarse for one short solve.
pub(crate) fn trial(
    game: &GameInProgress,
    strategy: Strategy,
    repeats: u32,
) -> Result<Reply, Fault> {
    let position = game.known().position().ok_or_else(|| {
        let unknown = game.unseen().len();
        Fault::new(format!("{unknown} cards are unknown, and a comparison needs them all"))
    })?;
    if !strategy.serves(game.rules()) {
        return Ok(Reply { verdict: None, text: "not for this game".to_owned(), states: 0 });
    }
    let mut options = super::options();
    options.strategy = strategy;
    let mut solver = Solver::new(options);
    let mut solution = solver.solve(position)?;
    for _ in 1..repeats {
        solution = solver.solve(position)?;
    }
    let (verdict, text) = match &solution.verdict {
        Verdict::Win(line) => (Ruling::Win, format!("win in {}", line.len())),
        Verdict::Loss => (Ruling::Loss, "loss".to_owned()),
        Verdict::Unknown(limit) => {
            (Ruling::Unknown, format!("unknown: {}", words::limit(&Page, *limit)))
        }
    };
    Ok(Reply { verdict: Some(verdict), text, states: solution.states })
}
