//! Several strategies at once: the first verdict stops the rest.

use std::sync::OnceLock;

use rayon::ThreadPool;
use scorpion_search::{Halt, Job, Report, Stop};

use super::pools;
use super::strategy::Entrant;
use crate::{Error, Options, Strategy};

pub(super) struct Race {
    /// Each entrant, with the threads that it may expand layers on.
    lanes: Vec<(Entrant, Option<ThreadPool>)>,
    /// A thread for each entrant, however few the cores: one that had to wait for another to finish
    /// would not be racing.
    pool: ThreadPool,
}

/// The job's own signal, and the finishing line.
struct Finish<'a> {
    outer: &'a dyn Stop,
    winner: OnceLock<usize>,
}

impl Stop for Finish<'_> {
    fn should_stop(&self, states: u64) -> bool {
        self.outer.should_stop(states) || self.winner.get().is_some()
    }
}

impl Race {
    pub(super) fn new(options: &Options) -> Result<Race, Error> {
        let entrants = Entrant::racing(options)?;
        let parallel = entrants.iter().filter(|entrant| entrant.strategy.is_parallel()).count();
        let allowed = pools::threads(options);
        let spare = allowed.saturating_sub(entrants.len());
        let lane = |entrant: Entrant| {
            // With pruning, depth-first search nearly always wins, and should lose no time to the
            // rest. Without, a layered search on two threads often does.
            let prunes = entrant.parameters.prune.unwrap_or(options.prune);
            let fewest = if prunes { 1 } else { allowed.min(2) };
            let is_parallel = entrant.strategy.is_parallel();
            let threads = if is_parallel { fewest.max(1 + spare / parallel) } else { 1 };
            Ok((entrant, pools::for_layers(threads)?))
        };
        let lanes: Vec<_> = entrants.into_iter().map(lane).collect::<Result<_, Error>>()?;
        Ok(Race { pool: pools::with_threads(lanes.len())?, lanes })
    }

    /// The winner's report, with everyone's states. If nobody wins, the first entrant's.
    pub(super) fn run(&mut self, job: &Job<'_>) -> Result<(&Entrant, Report), Error> {
        let rules = job.position.rules();
        let first = self.lanes.first().map_or(Strategy::Auto, |(entrant, _)| entrant.strategy);
        let mut lanes: Vec<_> =
            self.lanes.iter_mut().filter(|(entrant, _)| entrant.strategy.serves(rules)).collect();
        let finish = &Finish { outer: job.stop, winner: OnceLock::new() };
        let mut reports = vec![Report { outcome: Err(Halt::Stopped), states: 0 }; lanes.len()];
        self.pool.in_place_scope(|scope| {
            for (at, ((entrant, pool), report)) in lanes.iter_mut().zip(&mut reports).enumerate() {
                scope.spawn(move |_| {
                    *report = entrant.run(&Job { stop: finish, pool: pool.as_ref(), ..*job });
                    if report.outcome.is_ok() {
                        finish.winner.get_or_init(|| at);
                    }
                });
            }
        });
        let states: u64 = reports.iter().map(|report| report.states).sum();
        let (has_rivals, at) = (lanes.len() > 1, finish.winner.get().copied().unwrap_or(0));
        let Some(((entrant, pool), report)) = lanes.into_iter().zip(reports).nth(at) else {
            return Err(Error::Unsupported(first, rules));
        };
        // Its rivals may have held the memory that it needed, and they have let go of it now.
        let report = if has_rivals && report.outcome == Err(Halt::Memory) {
            let again = entrant.run(&Job { pool: pool.as_ref(), ..*job });
            Report { states: states + again.states, ..again }
        } else {
            Report { states, ..report }
        };
        Ok((entrant, report))
    }
}
