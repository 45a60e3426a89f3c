//! Whether a stock that must wait is all that loses a game.

use scorpion_core::{Position, View};

use crate::{Options, Solver, Verdict};

/// A reason must come at once, and fit beside the tables of a batch. Few wins take more states.
const MOST_STATES: u64 = 20_000;

/// Whether the stock is waiting, and a brief search wins once it may be dealt at any time.
pub(super) fn wins_with_early_deal(position: &Position) -> bool {
    if !(position.has_stock() && position.rules().deal_when_stuck()) {
        return false;
    }
    let mut setup = View::from(position.clone()).setup();
    setup.rules = setup.rules.with_free_deal();
    let options = Options { node_limit: Some(MOST_STATES), shorten: false, ..Options::default() };
    let solution =
        setup.validate().ok().and_then(|free| Solver::new(options).solve(free.position()?).ok());
    solution.is_some_and(|solution| matches!(solution.verdict, Verdict::Win(_)))
}
