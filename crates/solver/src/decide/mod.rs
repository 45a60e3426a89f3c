//! Deciding positions, alone or in a batch: the strategy, the limits, and the referee's check.

mod auto;
pub(crate) mod batch;
mod monitor;
mod options;
mod own;
pub(crate) mod pools;
mod prove;
mod race;
mod shorten;
mod shortest;
mod signal;
mod solution;
mod solver;
mod strategy;
mod tuned;

pub use batch::{Answers, Worker, batch};
pub use monitor::Monitor;
pub use options::Options;
pub use own::{Graph, Node, OwnStrategy, SearchOver};
pub use prove::{NoProofs, Proving};
pub use scorpion_best_first::Weight;
pub use solution::{Error, Limit, Solution, Verdict};
pub use solver::{Solver, solve};
pub use strategy::{ParseStrategyError, Strategy};
pub use tuned::{ParseTunedStrategyError, TunedStrategy};
