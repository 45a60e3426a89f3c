//! What `auto` does under which rules: `dfs`, which is the fastest wherever its traps say all that matters,
//! and by turns a *partner* where they may not.
//!
//! - In the chains model a rare position needs tens of thousands of traps. A sweep does not mind those: its
//!   time goes with the size of the lattice.
//! - In the general model traps know nothing of how a stock falls, and a verdict that hangs on that may take a
//!   visit to every state, which `best-first` makes only once. It helps while there is a stock, or no trap.

use scorpion_best_first::BestFirst;
use scorpion_bfs::Bfs;
use scorpion_bfs::lattice::BLOCK_STATES;
use scorpion_core::Rules;
use scorpion_dfs::Dfs;
use scorpion_search::{Halt, Job, Meter, Model, Outcome, Search};

use crate::{Options, Strategy};

/// The states of the first turn, before `best-first` and before a sweep. The second turn then has room for
/// nearly any sweep, which would otherwise begin again.
const BEFORE_BEST_FIRST: u64 = 2_000;
const BEFORE_SWEEP: u64 = 5_000;

/// Each turn starts afresh, so it must be much longer than the last for little to be done twice.
const GROWTH: u64 = 3;

/// Whether `best-first` is the partner. A sweep is too, but hardly any deal comes to its turn.
#[inline]
pub(super) fn needs_best_first(rules: Rules, has_blind_spot: bool) -> bool {
    has_blind_spot && Model::of(rules) == Model::General
}

impl Options {
    /// Whether `auto`, with this [`prune`](Self::prune), is just `dfs` on the ordinary positions of a game.
    pub fn auto_is_dfs(&self, rules: Rules) -> bool {
        let needs_sweep = !self.prune && Model::of(rules) == Model::Chains;
        !needs_sweep && !needs_best_first(rules, rules.stock_size() > 0 || !self.prune)
    }
}

/// A sweep that counts a block's worth of states as one. That takes about as long as a state of `dfs`, so
/// one limit suits both.
struct SweepByBlocks;

impl Search for SweepByBlocks {
    fn decide(&mut self, job: &Job<'_>, meter: &mut Meter<'_>) -> Result<Outcome, Halt> {
        meter.in_units_of(BLOCK_STATES as u64, |meter| Bfs.decide(job, meter))
    }
}

#[derive(Default)]
pub(super) struct Auto {
    dfs: Dfs,
    /// If it ended the last job.
    partner: Option<Strategy>,
}

impl Auto {
    /// The strategy that ended the last job.
    pub(super) fn last_used(&self) -> Strategy {
        self.partner.unwrap_or(Strategy::Dfs)
    }

    #[inline]
    fn take_turns(
        &mut self,
        (name, mut partner): (Strategy, impl Search),
        mut budget: u64,
        job: &Job<'_>,
        meter: &mut Meter<'_>,
    ) -> Result<Outcome, Halt> {
        loop {
            let turn = |meter: &mut Meter<'_>| match self.partner {
                None => self.dfs.decide(job, meter),
                Some(_) => partner.decide(job, meter),
            };
            // Running out of memory ends it too: a batch tries again with more, and must get the
            // answer that it would have had with more from the start.
            if let Some(outcome) = meter.within(budget, turn)? {
                return Ok(outcome);
            }
            self.partner = self.partner.xor(Some(name));
            budget = budget.saturating_mul(GROWTH);
        }
    }
}

impl Search for Auto {
    #[inline]
    fn decide(&mut self, job: &Job<'_>, meter: &mut Meter<'_>) -> Result<Outcome, Halt> {
        let rules = job.position.rules();
        self.partner = None;
        if Model::of(rules) == Model::Chains {
            self.take_turns((Strategy::Bfs, SweepByBlocks), BEFORE_SWEEP, job, meter)
        } else if needs_best_first(rules, job.position.has_stock() || !job.pruning.traps) {
            self.take_turns((Strategy::BestFirst, BestFirst), BEFORE_BEST_FIRST, job, meter)
        } else {
            self.dfs.decide(job, meter)
        }
    }
}
