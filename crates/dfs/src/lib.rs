//! Depth-first search with restarts: the fast strategy.
//!
//! This crate is internal to Scorpion, and may change in any release. Programs use
//! `scorpion-solver`.
//!
//! Most positions fall to the first line tried. Of the rest, one that is hard in one direction or
//! order is often easy in another, so runs take turns, with growing budgets.

mod known;
mod run;
mod trap_store;

use scorpion_search::chains::{ChainWalk, Plan};
use scorpion_search::table::{Table, TableWalk};
use scorpion_search::{Halt, Job, Meter, Outcome, Search, Walk};

use known::Known;
use run::{Frames, KEPT_FRAMES, Run};

/// The states that the first run may visit.
const FIRST_BUDGET: u64 = 200;

/// Follows the most promising line, and learns from each dead end which moves are worth taking back.
#[derive(Default)]
pub struct Dfs {
    chain_frames: Frames<ChainWalk<'static>>,
    forward: Known<<ChainWalk<'static> as Walk>::Key>,
    backward: Known<<ChainWalk<'static> as Walk>::Key>,
    table_frames: Frames<TableWalk<'static>>,
    table: Known<<TableWalk<'static> as Walk>::Key>,
}

impl Search for Dfs {
    #[inline]
    fn decide(&mut self, job: &Job<'_>, meter: &mut Meter<'_>) -> Result<Outcome, Halt> {
        if Plan::fits(job.position.rules()) {
            let outcome = self.both_ways(job, meter);
            self.forward.reset();
            self.backward.reset();
            outcome
        } else {
            let outcome = self.in_varied_orders(job, meter);
            self.table.reset();
            self.table_frames.truncate(KEPT_FRAMES);
            self.table_frames.shrink_to_fit();
            outcome
        }
    }
}

impl Dfs {
    fn both_ways(&mut self, job: &Job<'_>, meter: &mut Meter<'_>) -> Result<Outcome, Halt> {
        let (frames, lease) = (&mut self.chain_frames, &mut job.memory.lease());
        let plan = Plan::new(job.position);
        let Some(ahead) = ChainWalk::new(&plan, job.position, job.pruning) else {
            return Ok(Outcome::Loss);
        };
        let mut run = |walk: &ChainWalk<'_>, known: &mut Known<_>, budget| {
            Run { walk, frames, known, lease }.search(budget, meter)
        };
        if let Some(outcome) = run(&ahead, &mut self.forward, FIRST_BUDGET)? {
            return Ok(outcome);
        }
        let reversed = plan.reversed();
        let Some(behind) = ChainWalk::new(&reversed, job.position, job.pruning) else {
            return Ok(Outcome::Loss);
        };
        let mut budget = FIRST_BUDGET;
        loop {
            if let Some(outcome) = run(&behind, &mut self.backward, budget)? {
                return Ok(outcome);
            }
            budget = budget.saturating_mul(2);
            if let Some(outcome) = run(&ahead, &mut self.forward, budget)? {
                return Ok(outcome);
            }
        }
    }

    fn in_varied_orders(&mut self, job: &Job<'_>, meter: &mut Meter<'_>) -> Result<Outcome, Halt> {
        let (frames, known) = (&mut self.table_frames, &mut self.table);
        let lease = &mut job.memory.lease();
        let table = Table::new(job.position, job.pruning);
        if table.is_plainly_lost() {
            return Ok(Outcome::Loss);
        }
        let (mut variant, mut budget) = (0, FIRST_BUDGET);
        loop {
            let walk = &TableWalk::new(&table, variant);
            if let Some(outcome) = (Run { walk, frames, known, lease }).search(budget, meter)? {
                return Ok(outcome);
            }
            if variant == 0 && table.lacks_columns_within(meter)? {
                return Ok(Outcome::Loss);
            }
            (variant, budget) = (variant + 1, budget.saturating_add(budget / 4));
        }
    }
}
