//! One thread's solver, which asks for more memory when a position needs it.

use std::num::NonZeroUsize;

use scorpion_core::Position;

use super::shares::{Held, Shares};
use crate::{Error, Limit, Options, Proving, Solution, Solver, Verdict};

/// How much more memory each further try gets. Going straight to all of it would stop every
/// other thread for a position that needs only a little more.
const GROWTH: usize = 4;

/// The solver of one thread of a [`batch`](crate::batch).
pub struct Worker<'a> {
    options: Options,
    solver: Solver,
    shares: &'a Shares,
    held: Option<Held<'a>>,
}

impl<'a> Worker<'a> {
    pub(crate) fn new(options: &Options, shares: &'a Shares) -> Worker<'a> {
        let options = Options {
            threads: Some(NonZeroUsize::MIN),
            memory_limit: shares.bytes(1),
            ..options.clone()
        };
        Worker { solver: Solver::new(options.clone()), options, shares, held: None }
    }

    /// Decides a position within this thread's share of the memory. If it outgrows that, it is
    /// tried again with more, and at last with all, while other threads wait. So the verdict
    /// does not depend on the number of threads. Each try has the whole time limit.
    #[inline]
    pub fn solve(&mut self, position: &Position) -> Result<Solution, Error> {
        let is_race = self.options.is_race();
        let outgrew = |solution: &Solution| match solution.verdict {
            Verdict::Unknown(Limit::Memory) => true,
            // A race names one entrant's limit, and another may have run out of memory.
            Verdict::Unknown(Limit::Nodes | Limit::Beam | Limit::GaveUp) => is_race,
            _ => solution.shortening_limit == Some(Limit::Memory),
        };
        self.with_growing_memory(|solver| solver.solve(position), outgrew)
    }

    /// As [`Solver::prove`], with memory as in [`solve`](Worker::solve).
    pub fn prove(&mut self, position: &Position) -> Result<Proving, Error> {
        let outgrew = |proving: &Proving| matches!(proving, Proving::Unproved(Limit::Memory));
        self.with_growing_memory(|solver| solver.prove(position), outgrew)
    }

    #[inline]
    fn with_growing_memory<T>(
        &mut self,
        job: impl Fn(&mut Solver) -> Result<T, Error>,
        outgrew: impl Fn(&T) -> bool,
    ) -> Result<T, Error> {
        if self.held.is_none() {
            self.held = Some(self.shares.take(1));
        }
        let (mut result, mut count) = (job(&mut self.solver)?, 1);
        while outgrew(&result) && count < self.shares.total() {
            count = (count * GROWTH).min(self.shares.total());
            self.rest();
            let _held = self.shares.take(count);
            let memory_limit = self.shares.bytes(count);
            result = job(&mut Solver::new(Options { memory_limit, ..self.options.clone() }))?;
        }
        Ok(result)
    }

    /// Runs a job that needs a set amount of memory, or else all there is, once that is free.
    /// But for the memory and the monitor, it is given the default options.
    pub(crate) fn with_memory<T>(&mut self, bytes: u64, job: impl FnOnce(&Options) -> T) -> T {
        let total = self.shares.total();
        let count = (1..total).find(|&count| self.shares.bytes(count) >= bytes).unwrap_or(total);
        self.rest();
        let _held = self.shares.take(count);
        job(&Options {
            memory_limit: bytes.min(self.shares.bytes(count)),
            monitor: self.options.monitor.clone(),
            ..Options::default()
        })
    }

    /// Gives up this thread's share, before it waits for anything else.
    pub(crate) fn rest(&mut self) {
        self.held = None;
    }

    #[inline]
    pub(crate) fn is_cancelled(&self) -> bool {
        self.options.monitor.is_cancelled()
    }
}
