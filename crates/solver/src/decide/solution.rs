//! What a search comes to.

use std::fmt;
use std::sync::Arc;

use scorpion_core::{LineError, Move, Rules};

use crate::{NoProofs, Rejection, Strategy};

/// Whether a position can be won by a player who knows every card.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// This line wins: the referee has replayed it.
    Win(Vec<Move>),
    /// No line wins: that is proved.
    Loss,
    /// The search met a limit first.
    Unknown(Limit),
}

impl Verdict {
    /// `win`, `loss` or `unknown`.
    pub fn name(&self) -> &'static str {
        match self {
            Verdict::Win(_) => "win",
            Verdict::Loss => "loss",
            Verdict::Unknown(_) => "unknown",
        }
    }
}

/// The verdict's [name](Verdict::name).
impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// What kept a search from a verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Limit {
    /// The time limit.
    Time,
    /// The memory limit, or [the system's](crate::Monitor::was_denied_memory).
    Memory,
    /// The limit on states.
    Nodes,
    /// The beam dropped states, and found no win among the rest.
    Beam,
    /// The search was cancelled through its [`Monitor`](crate::Monitor).
    Cancelled,
    /// An [`OwnStrategy`](crate::OwnStrategy) returned with states still to expand, or there is
    /// [no proof to find](crate::Proving::Unproved).
    GaveUp,
}

/// `time`, `memory`, `nodes`, `beam`, `cancelled` or `gave-up`.
impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Limit::Time => "time",
            Limit::Memory => "memory",
            Limit::Nodes => "nodes",
            Limit::Beam => "beam",
            Limit::Cancelled => "cancelled",
            Limit::GaveUp => "gave-up",
        })
    }
}

/// A verdict, and what it took.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The verdict.
    pub verdict: Verdict,
    /// The strategy that gave it: the one that `auto` chose, or the winner of a race.
    pub strategy: Strategy,
    /// The states visited; in a race, by all the entrants.
    pub states: u64,
    /// The most memory that the search's tables held at once, in bytes.
    pub peak_memory: u64,
    /// For a win under [`Options::shortest`](crate::Options::shortest): no win has fewer moves.
    pub lower_bound: Option<usize>,
    /// If the line has more: the limit that ended the work.
    pub shortening_limit: Option<Limit>,
    pub(crate) name: Option<Arc<str>>,
}

impl Solution {
    /// Whether the line has just as many moves as the [lower bound](Self::lower_bound), if there is one.
    pub fn is_shortest(&self) -> Option<bool> {
        let Verdict::Win(line) = &self.verdict else { return None };
        Some(line.len() == self.lower_bound?)
    }

    /// The name of the strategy that gave the verdict, be it built in or your own. It has the
    /// [parameters](crate::TunedStrategy) as they were spelt, except for a choice of `auto`.
    pub fn strategy_name(&self) -> &str {
        self.name.as_deref().unwrap_or(self.strategy.name())
    }
}

/// Why there is no [`Solution`].
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The strategy cannot play this game.
    #[error("{0} cannot search {1}, which has no sound backward search; use {others}", others = Strategy::names_serving(*.1))]
    Unsupported(Strategy, Rules),
    /// A proof was asked for in a game that has none.
    #[error(transparent)]
    NoProofs(#[from] NoProofs),
    /// A strategy's line failed the referee. This is a bug in the solver.
    #[error("bug: the line from {0} failed the referee ({1}); please report this position")]
    BadLine(Strategy, LineError),
    /// A proof that was just made failed the checker. This is a bug in the solver.
    #[error("bug: a proof failed the checker ({0}); please report this position")]
    BadProof(Rejection),
    /// The system would not start the threads.
    #[error("the system would not start the threads: {0}")]
    Threads(String),
    /// The options ask for [`Strategy::Own`], and hold no strategy of your own.
    #[error("there is no strategy of your own to run; add one to `Options::own`")]
    NoOwnStrategy,
}
