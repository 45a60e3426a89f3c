//! Runs a search and has the referee check its line.

use std::time::Duration;

use rayon::ThreadPool;
use scorpion_core::Position;
use scorpion_dfs::Prover;
use scorpion_search::{Halt, Job, Memory, Meter, Outcome, Pruning, Report};

use super::race::Race;
use super::signal::Signal;
use super::strategy::Entrant;
use super::{pools, shorten, shortest};
use crate::{Error, Limit, Options, Solution, Strategy, Verdict};

/// Decides a position with the default [`Options`].
pub fn solve(position: &Position) -> Result<Solution, Error> {
    Solver::new(Options::default()).solve(position)
}

/// Decides one position after another, reusing its threads and scratch space.
///
/// ```
/// use scorpion_solver::{Game, Options, Position, Solver, Strategy};
///
/// let mut options = Options::default();
/// options.race = Strategy::ENTRANTS.to_vec();
/// let solution = Solver::new(options).solve(&Position::deal(Game::Open, "1".parse()?))?;
/// assert_eq!(solution.verdict.name(), "win");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Solver {
    pub(super) options: Options,
    /// These are set up, and threads start, when they are first needed.
    alone: Option<Entrant>,
    pool: Option<Option<ThreadPool>>,
    race: Option<Race>,
    pub(super) prover: Option<Box<Prover>>,
}

impl Solver {
    /// A solver that searches as the options say.
    pub fn new(options: Options) -> Solver {
        Solver { alone: None, pool: None, race: None, prover: None, options }
    }

    /// Changes the limits on states and time, for a caller that shares them among many positions.
    pub(crate) fn set_limits(&mut self, states: Option<u64>, time: Option<Duration>) {
        (self.options.node_limit, self.options.time_limit) = (states, time);
    }

    /// Decides a position.
    #[inline]
    pub fn solve(&mut self, position: &Position) -> Result<Solution, Error> {
        let options = &self.options;
        let (signal, memory) = (Signal::new(options), memory_for(options));
        let pruning = if options.prune {
            Pruning::sound_in(position.rules().description())
        } else {
            Pruning::all(false)
        };
        let job = Job {
            position,
            pruning,
            beam_width: options.beam_width,
            node_limit: options.node_limit.unwrap_or(u64::MAX),
            stop: &signal,
            memory: &memory,
            pool: None,
        };
        let (entrant, Report { outcome, mut states }) = if !options.is_race() {
            let alone = match &mut self.alone {
                Some(alone) => alone,
                none => none.insert(Entrant::alone(options)?),
            };
            let strategy = alone.strategy;
            if !strategy.serves(position.rules()) {
                return Err(Error::Unsupported(strategy, position.rules()));
            }
            if self.pool.is_none() && strategy.is_parallel() {
                self.pool = Some(pools::for_layers(pools::threads(options))?);
            }
            let pool = self.pool.as_ref().and_then(Option::as_ref);
            let report = alone.run(&Job { pool, ..job });
            (&*alone, report)
        } else {
            match &mut self.race {
                Some(race) => race.run(&job)?,
                None => self.race.insert(Race::new(options)?).run(&job)?,
            }
        };
        let (strategy, name) = (entrant.strategy, entrant.name.clone());
        let (mut lower_bound, mut shortening_limit) = (None, None);
        let verdict = match outcome {
            Ok(Outcome::Win(mut line)) => {
                if options.shorten {
                    shorten::shorten(position, &mut line, &mut Meter::new(job.node_limit, &signal));
                }
                if options.shortest {
                    let job = entrant.parameters.applied_to(&job);
                    let meter = &mut Meter::new(job.node_limit, &signal);
                    let (bound, halt) = shortest::tighten(&job, &mut line, meter);
                    lower_bound = Some(bound);
                    shortening_limit = halt.map(|halt| limit_met(halt, options, &memory));
                    states += meter.states();
                }
                position.replay(&line).map_err(|error| Error::BadLine(strategy, error))?;
                Verdict::Win(line)
            }
            Ok(Outcome::Loss) => Verdict::Loss,
            Err(Halt::GaveUp) if strategy != Strategy::Own => Verdict::Unknown(Limit::Beam),
            Err(Halt::Unsupported) => return Err(Error::Unsupported(strategy, position.rules())),
            Err(halt) => Verdict::Unknown(limit_met(halt, options, &memory)),
        };
        Ok(Solution {
            verdict,
            strategy,
            states,
            peak_memory: memory.peak(),
            lower_bound,
            shortening_limit,
            name,
        })
    }
}

/// What the tables may hold. The rest is for the program, its stacks, and the gaps that the
/// allocator leaves between tables.
#[inline]
pub(super) fn memory_for(options: &Options) -> Memory {
    const PROGRAM: u64 = 8_000_000;
    /// An entrant's threads have heaps of their own, which keep the small blocks that it has freed.
    const ENTRANT: u64 = 2_000_000;
    let (limit, entrants) = (options.memory_limit, options.race.len() as u64);
    Memory::new(limit - limit / 8 - (PROGRAM + ENTRANT * entrants).min(limit / 2))
}

/// The limit that has halted a search. The monitor is told if it was the system's.
pub(super) fn limit_met(halt: Halt, options: &Options, memory: &Memory) -> Limit {
    match halt {
        Halt::Stopped if options.monitor.is_cancelled() => Limit::Cancelled,
        Halt::Stopped => Limit::Time,
        Halt::Nodes => Limit::Nodes,
        Halt::Memory => {
            if memory.was_denied() {
                options.monitor.set_denied_memory();
            }
            Limit::Memory
        }
        Halt::GaveUp | Halt::Unsupported => Limit::GaveUp,
    }
}
