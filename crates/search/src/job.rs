//! What a strategy is asked, and what it answers.

use std::num::NonZeroUsize;

use rayon::ThreadPool;
use scorpion_core::{Move, Position};

use crate::{Halt, Memory, Meter, Pruning, Stop};

/// How many states are worked on between two polls.
pub(crate) const POLL_EVERY: usize = 64;

/// A strategy. It may keep scratch space from one job to the next, but no job's result may depend
/// on the jobs before it.
pub trait Search: Send {
    /// Decides the job's position, counting each state on the meter.
    fn decide(&mut self, job: &Job<'_>, meter: &mut Meter<'_>) -> Result<Outcome, Halt>;

    /// Runs a job under its limits.
    #[inline]
    fn run(&mut self, job: &Job<'_>) -> Report {
        let mut meter = Meter::new(job.node_limit, job.stop);
        Report { outcome: self.decide(job, &mut meter), states: meter.states() }
    }
}

/// A position to decide, and the means to do it with.
#[derive(Clone, Copy)]
pub struct Job<'a> {
    /// The position.
    pub position: &'a Position,
    /// The pruning rules that are on.
    pub pruning: Pruning,
    /// The most states that a beam keeps in a layer.
    pub beam_width: NonZeroUsize,
    /// The most states to visit.
    pub node_limit: u64,
    /// The signal to poll.
    pub stop: &'a dyn Stop,
    /// What the tables draw on.
    pub memory: &'a Memory,
    /// Threads that belong to this job alone, if it has more than its own.
    pub pool: Option<&'a ThreadPool>,
}

impl Job<'_> {
    /// Polls the signal, from a thread that does not have the meter.
    pub fn poll(&self) -> Result<(), Halt> {
        if self.stop.should_stop(0) { Err(Halt::Stopped) } else { Ok(()) }
    }

    /// Polls now and then, in a loop over states that has come to the one numbered `at`.
    #[inline]
    pub fn poll_at(&self, at: usize) -> Result<(), Halt> {
        if (at + 1).is_multiple_of(POLL_EVERY) { self.poll() } else { Ok(()) }
    }
}

/// A verdict. The line has not been before the referee yet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// This line wins.
    Win(Vec<Move>),
    /// No line wins.
    Loss,
}

/// How a job ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    /// The verdict, or why there is none.
    pub outcome: Result<Outcome, Halt>,
    /// The states visited.
    pub states: u64,
}
