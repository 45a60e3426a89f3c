//! What one contender made of one position.

use std::time::Duration;

use crate::{Limit, Solution, Verdict};

/// One position of one row of a [`Comparison`](crate::Comparison).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Trial {
    /// The index of the position.
    pub position: usize,
    /// The verdict of the first run.
    pub claim: Claim,
    /// The states visited in the first run.
    pub states: u64,
    /// The most memory that the first run's tables held, in bytes.
    pub peak_memory: u64,
    /// The best time among the runs that gave this verdict. A stall only ever adds time, so the
    /// best is free of stalls, where the worst of thousands of runs would be nothing else.
    pub time: Duration,
}

impl Trial {
    pub(super) fn new(position: usize, solution: &Solution, time: Duration) -> Trial {
        let claim = match solution.verdict {
            Verdict::Win(ref line) => Claim::Win(line.len() as u32),
            Verdict::Loss => Claim::Loss,
            Verdict::Unknown(limit) => Claim::Unknown(limit),
        };
        Trial { position, claim, states: solution.states, peak_memory: solution.peak_memory, time }
    }

    /// Takes in another run on the same position.
    pub(super) fn repeat(&mut self, again: Trial) {
        if again.claim.name() == self.claim.name() {
            self.time = self.time.min(again.time);
        }
    }

    /// A verdict beats none, and otherwise the shorter time wins.
    pub(super) fn beats(&self, other: &Trial) -> bool {
        (!self.claim.is_decided(), self.time) < (!other.claim.is_decided(), other.time)
    }
}

/// A [`Verdict`] without its line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    /// A win, by a line of this many moves.
    Win(u32),
    /// A proved loss.
    Loss,
    /// The search met this limit first.
    Unknown(Limit),
}

impl Claim {
    /// `win`, `loss` or `unknown`.
    pub fn name(self) -> &'static str {
        match self {
            Claim::Win(_) => "win",
            Claim::Loss => "loss",
            Claim::Unknown(_) => "unknown",
        }
    }

    /// The number of moves, for a win.
    pub fn length(self) -> Option<u32> {
        if let Claim::Win(length) = self { Some(length) } else { None }
    }

    /// Whether it is a win or a loss.
    pub fn is_decided(self) -> bool {
        self.limit().is_none()
    }

    pub(super) fn limit(self) -> Option<Limit> {
        if let Claim::Unknown(limit) = self { Some(limit) } else { None }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn neither_a_stall_nor_a_run_that_gives_up_sets_the_time() {
        let run = |claim, micros| {
            let time = Duration::from_micros(micros);
            Trial { position: 0, claim, states: micros, peak_memory: 0, time }
        };
        let mut trial = run(Claim::Win(50), 900);
        let later =
            [(Claim::Win(52), 30), (Claim::Unknown(Limit::Memory), 5), (Claim::Win(50), 700)];
        later.into_iter().for_each(|(claim, micros)| trial.repeat(run(claim, micros)));
        assert_eq!(trial, Trial { states: 900, ..run(Claim::Win(50), 30) });
    }
}
