//! Depth-first search with restarts: the fast strategy.
//!
//! This crate is internal to Scorpion, and may change in any release. Programs use
//! `scorpion-solver`.
//!
//! A *walk* offers a model's moves, best first, and a *run* follows one until its budget is spent.
//! `restarts` says which runs are made. At each dead end a run learns a *trap*, which tells it the
//! moves that are worth taking back: start reading at `prune/traps.rs`. Each walk has its own
//! `traps.rs`, since a trap decides which step it offers next. In the general model the walk
//! plays a simpler game than the real one: see `general/`.
//!
//! The [`Prover`] is a search apart, which writes down why a position is lost. [`Thrift`] is another,
//! for wins of at most some length.

mod chains;
mod dead_end;
mod general;
mod known;
mod prover;
mod prune;
mod restarts;
mod run;
mod table;
#[cfg(test)]
mod tests;
mod walk;

use scorpion_search::{Halt, Job, Meter, Model, Outcome, Search};

pub use general::is_loosely_lost;
pub use prover::Prover;
use restarts::{BothWays, VariedOrders};
pub use table::Thrift;

/// Follows the most promising line, and learns from each dead end which moves are worth taking back.
#[derive(Default)]
pub struct Dfs {
    chains: BothWays,
    table: VariedOrders,
}

impl Search for Dfs {
    #[inline]
    fn decide(&mut self, job: &Job<'_>, meter: &mut Meter<'_>) -> Result<Outcome, Halt> {
        match Model::of(job.position.rules()) {
            Model::Chains => {
                let outcome = self.chains.decide(job, meter);
                self.chains.reset();
                outcome
            }
            Model::Table => {
                let outcome = self.table.decide(job, meter);
                self.table.reset();
                outcome
            }
            Model::General => general::decide(job, meter),
        }
    }
}
