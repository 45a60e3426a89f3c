//! What `auto` does under which rules.
//!
//! `dfs` is the fastest wherever its traps say all that matters. In the general model they know nothing
//! of how a stock falls, and a verdict that hangs on that may take a visit to every state, which
//! `best-first` makes only once. So there, while there is a stock or no trap, the two take turns.

use scorpion_best_first::BestFirst;
use scorpion_core::Rules;
use scorpion_dfs::Dfs;
use scorpion_search::{Halt, Job, Meter, Model, Outcome, Search};

use crate::{Options, Strategy};

/// The states of the first turn.
const FIRST_BUDGET: u64 = 2_000;

/// Each turn starts afresh, so it must be much longer than the last for little to be done twice.
const GROWTH: u64 = 3;

#[inline]
pub(super) fn takes_turns(rules: Rules, has_blind_spot: bool) -> bool {
    has_blind_spot && Model::of(rules) == Model::General
}

impl Options {
    /// Whether `auto`, with this [`prune`](Self::prune), is just `dfs` on every position of a game.
    pub fn auto_is_dfs(&self, rules: Rules) -> bool {
        !takes_turns(rules, rules.stock_size() > 0 || !self.prune)
    }
}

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
        let mut budget = FIRST_BUDGET;
        loop {
            let search: &mut dyn Search =
                if self.is_best_first { &mut BestFirst } else { &mut self.dfs };
            // Running out of memory ends it too: a batch tries again with more, and must get the
            // answer that it would have had with more from the start.
            if let Some(outcome) = meter.within(budget, |meter| search.decide(job, meter))? {
                return Ok(outcome);
            }
            self.is_best_first = !self.is_best_first;
            budget = budget.saturating_mul(GROWTH);
        }
    }
}

impl Search for Auto {
    #[inline]
    fn decide(&mut self, job: &Job<'_>, meter: &mut Meter<'_>) -> Result<Outcome, Halt> {
        self.is_best_first = false;
        if takes_turns(job.position.rules(), job.position.has_stock() || !job.pruning.traps) {
            self.take_turns(job, meter)
        } else {
            self.dfs.decide(job, meter)
        }
    }
}
