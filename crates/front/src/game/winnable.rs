//! Finding a deal that can be won.

use std::num::NonZeroUsize;

use scorpion_core::{DealNumber, Position, Rules};
use scorpion_solver::{Monitor, Options, Solver, Verdict};

use super::GameInProgress;

/// A deal that takes more states is passed over: another is always at hand.
const MOST_STATES: u64 = 20_000;
/// The work, in states, after which the search ends. It reads no clock.
const MOST_WORK: u64 = 10_000_000;
/// What it is worth to lay a deal out, so that deals which are lost at sight count too.
const DEALING: u64 = 50;
/// Likewise to turn a winnable deal down, which may take a grade.
const JUDGING: u64 = 5_000;

/// Why no deal was found.
#[derive(Debug, thiserror::Error)]
pub enum NoDeal {
    /// None of so many deals was proved a win.
    #[error("no win was found in {0} deals: these rules are hardly ever won, or too hard to solve")]
    HardlyWon(u32),
    /// So many deals could be won, and none of them was wanted.
    #[error("none of {0} winnable deals was of the kind that was asked for")]
    Unwanted(u32),
    /// The monitor cancelled the search.
    #[error("the search for a winnable deal was stopped")]
    Cancelled,
    /// The solver failed.
    #[error(transparent)]
    Solver(#[from] scorpion_solver::Error),
}

impl GameInProgress {
    /// A numbered deal with no moves yet.
    pub fn dealt(rules: Rules, number: DealNumber) -> GameInProgress {
        GameInProgress::new(Position::deal(rules, number).into(), Some(number))
    }

    /// The first deal from this number on that is soon proved a win, and is wanted.
    pub fn winnable(
        rules: Rules,
        from: u32,
        is_wanted: impl Fn(&Position) -> bool,
        monitor: &Monitor,
    ) -> Result<GameInProgress, NoDeal> {
        let mut options = Options::default();
        (options.node_limit, options.shorten) = (Some(MOST_STATES), false);
        (options.threads, options.monitor) = (Some(NonZeroUsize::MIN), monitor.clone());
        let mut solver = Solver::new(options);
        let (mut deals, mut wins, mut work) = (0, 0, 0);
        while work < MOST_WORK
            && let Some(number) = DealNumber::new(u128::from(from) + u128::from(deals))
        {
            let position = Position::deal(rules, number);
            let solution = solver.solve(&position)?;
            match solution.verdict {
                Verdict::Win(_) if is_wanted(&position) => return Ok(Self::dealt(rules, number)),
                Verdict::Win(_) => (wins, work) = (wins + 1, work + JUDGING),
                _ if monitor.is_cancelled() => return Err(NoDeal::Cancelled),
                _ => {}
            }
            (deals, work) = (deals + 1, work + DEALING + solution.states);
        }
        Err(if wins == 0 { NoDeal::HardlyWon(deals) } else { NoDeal::Unwanted(wins) })
    }
}
