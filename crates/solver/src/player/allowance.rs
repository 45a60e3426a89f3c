//! A bound on the hard solves of a hint, all together.
//!
//! A hint makes thousands of solves, so where most are hard, a limit on each bounds nothing.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::Error;

/// So many states of each solve of a sample are free: most need no more, and cost next to nothing.
pub(super) const FREE_STATES: u64 = 200;
/// What starting a solve counts for, so that a tiny node limit does not allow millions of them.
pub(super) const STATES_TO_START: u64 = 200;

/// An ordinary hint's allowance is as much as so many solves may visit, or the least.
const HARD_SOLVES: u64 = 6;
const LEAST_ALLOWANCE: u64 = 300_000;
/// Each time that it is overdrawn, the limit and the allowance are divided by so much.
const LIMIT_DIVISOR: u64 = 32;
const ALLOWANCE_DIVISOR: u64 = 2;

/// States that solves on any number of threads draw on. Whether some solves overdraw it depends
/// only on their sum, so not on the threads.
pub(super) struct Allowance {
    states: u64,
    drawn: AtomicU64,
    /// No further solve of a sample starts once its solves have visited so many states.
    pub(super) per_sample: u64,
}

impl Allowance {
    pub(super) fn of(states: u64) -> Allowance {
        Allowance { states, drawn: AtomicU64::new(0), per_sample: u64::MAX }
    }

    /// So many states for each sample, whatever the others take. That bounds even the solves that
    /// are free, but slights the last moves of a sample that is hard.
    pub(super) fn for_each_sample(states: u64) -> Allowance {
        Allowance { per_sample: states, ..Allowance::of(u64::MAX) }
    }

    pub(super) fn draw(&self, states: u64) {
        self.drawn.fetch_add(states, Relaxed);
    }

    pub(super) fn is_overdrawn(&self) -> bool {
        self.drawn.load(Relaxed) > self.states
    }
}

/// Weighs the samples under the limit for each solve or, where that overdraws the allowance, under
/// a lower one. Also gives an allowance for the rest of the hint. `size` is in ordinary hints.
pub(super) fn within_allowance<T>(
    mut limit: u64,
    size: u32,
    weigh: impl Fn(u64, &Allowance) -> Result<T, Error>,
) -> Result<(T, Allowance), Error> {
    let solves = HARD_SOLVES * u64::from(size);
    let mut states = limit.saturating_mul(solves).max(LEAST_ALLOWANCE);
    loop {
        let allowance = Allowance::of(if limit > FREE_STATES { states } else { u64::MAX });
        let weighed = weigh(limit, &allowance)?;
        if !allowance.is_overdrawn() {
            return Ok((weighed, Allowance::of(states)));
        }
        (limit, states) = ((limit / LIMIT_DIVISOR).max(FREE_STATES), states / ALLOWANCE_DIVISOR);
    }
}
