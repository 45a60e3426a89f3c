//! One contender's figures.

use std::time::Duration;

use super::timing::{Estimate, Slowest, Timing};
use crate::{Solution, Verdict};

/// What one contender of a [`Comparison`](crate::Comparison) made of all the positions.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ComparisonRow {
    /// The contender.
    pub name: String,
    /// The positions won.
    pub wins: u64,
    /// The positions proved lost.
    pub losses: u64,
    /// The positions left unknown.
    pub unknown: u64,
    /// The mean length of its lines for the [shared wins](crate::Comparison::shared_wins), if it
    /// has any.
    pub mean_moves: Option<f64>,
    /// The states visited in one run over the positions.
    pub states: u64,
    /// The most memory that any one search held, in bytes.
    pub peak_memory: u64,
    /// The time of one run over the positions.
    pub seconds: Estimate,
    /// The number of runs that the time rests on.
    pub runs: u64,
    /// The time over that of the fastest row. Giving up is not speed, so the fastest is chosen
    /// among those that left the fewest positions unknown.
    pub ratio: Estimate,
    /// The index of the position that took longest.
    pub slowest_position: usize,
    /// Its best time in any run.
    pub slowest_time: Duration,
}

impl ComparisonRow {
    /// A row that has no rival yet.
    pub(super) fn new(name: &str, tally: Tally, timing: Timing, slowest: Slowest) -> ComparisonRow {
        let Tally { wins, losses, unknown, states, peak_memory } = tally;
        ComparisonRow {
            name: name.to_owned(),
            wins,
            losses,
            unknown,
            mean_moves: None,
            states,
            peak_memory,
            seconds: timing.seconds,
            runs: timing.runs,
            ratio: Estimate::ONE,
            slowest_position: slowest.index,
            slowest_time: slowest.time,
        }
    }

    /// The states visited in a second.
    pub fn states_per_second(&self) -> f64 {
        self.states as f64 / self.seconds.mean
    }
}

/// The totals of one run over the positions.
#[derive(Default)]
pub(super) struct Tally {
    wins: u64,
    losses: u64,
    unknown: u64,
    states: u64,
    peak_memory: u64,
}

impl Tally {
    pub(super) fn add(&mut self, solution: &Solution) {
        match &solution.verdict {
            Verdict::Win(_) => self.wins += 1,
            Verdict::Loss => self.losses += 1,
            Verdict::Unknown(_) => self.unknown += 1,
        }
        self.states += solution.states;
        self.peak_memory = self.peak_memory.max(solution.peak_memory);
    }
}
