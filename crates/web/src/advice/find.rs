//! A deal that can be won.

use scorpion_core::{DealNumber, Position, Rules};
use scorpion_front::game::GameInProgress;
use scorpion_solver::{Solver, Verdict, grade};
use serde::Deserialize;

use crate::fault::Fault;
use crate::opening;

/// A deal that takes more states is passed over: another is always at hand.
const MOST_STATES: u64 = 20_000;
const MOST_DEALS: u128 = 1_000_000;
/// The simple player wins at least this share of its games on an easy deal, and none on a hard one.
const EASY_GRADE: f64 = 0.5;

#[derive(Clone, Copy, Deserialize)]
#[cfg_attr(feature = "generator", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Difficulty {
    Easy,
    Hard,
    Any,
}

impl Difficulty {
    fn fits(self, position: &Position) -> Result<bool, Fault> {
        Ok(match self {
            Difficulty::Easy => grade(position) >= EASY_GRADE,
            Difficulty::Hard => grade(position) == 0.0,
            Difficulty::Any => true,
        })
    }
}

/// The first deal from this number on that is proved a win, and is as hard as was asked.
pub(crate) fn find(rules: Rules, wanted: Difficulty, from: u32) -> Result<GameInProgress, Fault> {
    let mut options = super::options();
    (options.node_limit, options.shorten) = (Some(MOST_STATES), false);
    let mut solver = Solver::new(options);
    for number in (0..MOST_DEALS).filter_map(|offset| DealNumber::new(u128::from(from) + offset)) {
        let position = Position::deal(rules, number);
        if matches!(solver.solve(&position)?.verdict, Verdict::Win(_)) && wanted.fits(&position)? {
            return opening::deal(rules, number);
        }
    }
    Err(Fault::new("no such deal was found").with_help("try again, or choose another difficulty"))
}
