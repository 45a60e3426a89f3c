//! What `auto` does under which rules.
//!
//! In the games of Scorpion's kind no state recurs for long, and `dfs` is fastest by far. In the others
//! `best-first` wins the ordinary deal soonest and by the shortest line, and `dfs` has the traps that
//! decide the hard ones. Its traps know nothing of how a stock falls, though, and a loss that hangs on
//! that takes a visit to every state, which `best-first` makes only once. So while there is a stock the
//! two take turns.

use scorpion_best_first::BestFirst;
use scorpion_dfs::Dfs;
use scorpion_search::{Halt, Job, Meter, Model, Outcome, Search};

use crate::Strategy;

/// The states of the first turn.
const FIRST_BUDGET: u64 = 1_000;

/// Each turn starts afresh, so it must be much longer than the last for little to be done twice.
const GROWTH: u64 = 4;

#[derive(Default)]
pub(super) struct Auto {
    dfs: Dfs,
    is_best_first: bool,
}

impl Auto {
    /// The strategy that ended the last job.
    pub(super) fn last_used(&self) -> Strategy {
        if self.is_best_first { Strategy::BestFirst } else { Strategy::Dfs }
    }

    fn take_turns(&mut self, job: &Job<'_>, meter: &mut Meter<'_>) -> Result<Outcome, Halt> {
        let is_dfs_enough = job.pruning.traps && !job.position.has_stock();
        let mut budget = FIRST_BUDGET;
        loop {
            self.is_best_first = !self.is_best_first;
            let search: &mut dyn Search =
                if self.is_best_first { &mut BestFirst } else { &mut self.dfs };
            match meter.within(budget, |meter| search.decide(job, meter)) {
                Ok(Some(outcome)) => return Ok(outcome),
                Ok(None) if !is_dfs_enough => budget = budget.saturating_mul(GROWTH),
                // Depth-first search needs less memory.
                Ok(None) | Err(Halt::Memory) if self.is_best_first => {
                    self.is_best_first = false;
                    return self.dfs.decide(job, meter);
                }
                Ok(None) => {}
                Err(halt) => return Err(halt),
            }
        }
    }
}

impl Search for Auto {
    #[inline]
    fn decide(&mut self, job: &Job<'_>, meter: &mut Meter<'_>) -> Result<Outcome, Halt> {
        self.is_best_first = false;
        match Model::of(job.position.rules()) {
            Model::Chains | Model::Table => self.dfs.decide(job, meter),
            Model::General => self.take_turns(job, meter),
        }
    }
}
