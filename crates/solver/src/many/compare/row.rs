//! One contender's figures.

use std::fmt;
use std::time::Duration;

use super::timing::{Estimate, Timing};
use super::trial::{Claim, Trial};
use crate::{Options, TunedStrategy};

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
    /// The positions that it decided, and no other row did. A race that it runs in does not count.
    pub only: u64,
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
    /// The least time for a position within which half of all the positions were decided. `None`
    /// if fewer were decided at all.
    pub median: Option<Duration>,
    /// As the median, for 90% of the positions.
    pub p90: Option<Duration>,
    /// As the median, for 99% of the positions.
    pub p99: Option<Duration>,
    /// The mean time for a position, where an unknown one counts as twice the time limit. `None` if
    /// there is an unknown one and no time limit, or no position.
    pub par2: Option<Duration>,
    /// The index of the position that took longest.
    pub slowest_position: usize,
    /// Its best time in any run.
    pub slowest_time: Duration,
    pub(super) entry: Entry,
    marks: Marks,
}

/// What a row keeps of its options.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Entry {
    /// The canonical name of its strategy, or of each one in its race.
    pub(super) strategies: Vec<String>,
    pub(super) time_limit: Option<Duration>,
}

impl Entry {
    pub(super) fn of(options: &Options) -> Entry {
        let mut strategies =
            Vec::from_iter(options.tuned_race().iter().map(TunedStrategy::canonical_name));
        strategies.extend(options.own.iter().map(|own| own.name().to_owned()));
        if strategies.is_empty() {
            strategies.push(options.tuned_strategy().canonical_name());
        }
        Entry { strategies, time_limit: options.time_limit }
    }

    /// Whether this is one strategy, and the other is a race of it and more.
    pub(super) fn runs_in(&self, other: &Entry) -> bool {
        matches!(&self.strategies[..], [one] if other.strategies.len() > 1 && other.strategies.contains(one))
    }
}

/// All that a row keeps of a trial, since there may be millions.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Mark {
    claim: Claim,
    nanoseconds: u64,
}

#[derive(Clone, PartialEq)]
struct Marks(Vec<Mark>);

impl fmt::Debug for Marks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().finish_non_exhaustive()
    }
}

impl ComparisonRow {
    /// A row that has no rival yet.
    pub(super) fn new(name: &str, trials: &[Trial], timing: Timing, entry: Entry) -> ComparisonRow {
        let count = |name| trials.iter().filter(|it| it.claim.name() == name).count() as u64;
        let slowest = trials.iter().max_by_key(|trial| trial.time);
        let mark = |it: &Trial| Mark { claim: it.claim, nanoseconds: it.time.as_nanos() as u64 };
        let marks = Marks(trials.iter().map(mark).collect());
        let decided = marks.decided_times();
        // The nearest rank, so that a percentile is a time which was measured.
        let percentile = |percent: usize| {
            decided.get((trials.len() * percent).div_ceil(100).checked_sub(1)?).copied()
        };
        ComparisonRow {
            name: name.to_owned(),
            wins: count("win"),
            losses: count("loss"),
            unknown: count("unknown"),
            only: 0,
            mean_moves: None,
            states: trials.iter().map(|trial| trial.states).fold(0, u64::saturating_add),
            peak_memory: trials.iter().map(|trial| trial.peak_memory).max().unwrap_or(0),
            seconds: timing.seconds,
            runs: timing.runs,
            ratio: Estimate::ONE,
            median: percentile(50),
            p90: percentile(90),
            p99: percentile(99),
            par2: par2(&decided, trials.len(), entry.time_limit),
            slowest_position: slowest.map_or(0, |trial| trial.position),
            slowest_time: slowest.map_or(Duration::ZERO, |trial| trial.time),
            entry,
            marks,
        }
    }

    /// The states visited in a second.
    pub fn states_per_second(&self) -> f64 {
        self.states as f64 / self.seconds.mean
    }

    /// The times of the decided positions, shortest first: the row's curve in a cactus plot.
    pub fn decided_times(&self) -> Vec<Duration> {
        self.marks.decided_times()
    }

    pub(super) fn total_of_best_times(&self) -> Duration {
        self.marks.0.iter().map(|mark| Duration::from_nanos(mark.nanoseconds)).sum()
    }

    pub(super) fn claim(&self, position: usize) -> Claim {
        self.marks.0[position].claim
    }
}

impl Marks {
    fn decided_times(&self) -> Vec<Duration> {
        let decided = self.0.iter().filter(|mark| mark.claim.is_decided());
        let mut times = Vec::from_iter(decided.map(|mark| Duration::from_nanos(mark.nanoseconds)));
        times.sort_unstable();
        times
    }
}

fn par2(decided: &[Duration], positions: usize, limit: Option<Duration>) -> Option<Duration> {
    let penalty = match positions - decided.len() {
        0 => 0.0,
        unknown => 2.0 * limit?.as_secs_f64() * unknown as f64,
    };
    let total = decided.iter().sum::<Duration>().as_secs_f64() + penalty;
    Duration::try_from_secs_f64(total / positions as f64).ok()
}
