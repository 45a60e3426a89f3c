//! Runs one contender over the positions, as often as its timing needs.

use std::hint::black_box;
use std::num::NonZeroU64;
use std::time::{Duration, Instant};

use scorpion_core::{DealRange, Position, Rules};

use super::timing::{Timing, is_warm_up};
use super::trial::Trial;
use crate::{Error, Monitor, Solution};

#[derive(Clone, Debug)]
pub(super) enum Field<'a> {
    Listed(&'a [Position]),
    Deals(Rules, Vec<DealRange>),
}

impl Field<'_> {
    fn positions(&self) -> Box<dyn Iterator<Item = Position> + '_> {
        match self {
            Field::Listed(positions) => Box::new(positions.iter().cloned()),
            Field::Deals(rules, ranges) => {
                let deals = ranges.iter().flat_map(|range| range.iter());
                Box::new(deals.map(|deal| Position::deal(*rules, deal)))
            }
        }
    }
}

/// Why a contender gets no row.
pub(super) enum Unfinished {
    Cancelled,
    Failed(Error),
}

/// A contender's runs. Each goes through all the positions, because a position that is solved
/// twice in a row finds the processor trained for it.
pub(super) struct Runs<'a> {
    pub(super) field: &'a Field<'a>,
    /// `None` for as many as the timing needs.
    pub(super) wanted: Option<NonZeroU64>,
    pub(super) monitor: &'a Monitor,
    pub(super) solve: &'a mut dyn FnMut(&Position) -> Result<Solution, Error>,
    pub(super) done: &'a mut dyn FnMut(),
    pub(super) each: &'a mut dyn FnMut(&[Trial]),
}

/// How far the runs have come.
#[derive(Default)]
struct Log {
    trials: Vec<Trial>,
    /// The number of trials that have been handed out.
    told: usize,
    finished_runs: u64,
    warmed_up: bool,
}

impl Runs<'_> {
    pub(super) fn measure(mut self) -> Result<(Vec<Trial>, Timing), Unfinished> {
        let mut log = Log::default();
        let timing = self.run(&mut log).and_then(|first| {
            log.warmed_up = is_warm_up(first, self.wanted);
            Timing::after(first, self.wanted, || self.run(&mut log))
        });
        self.tell(&mut log, usize::MAX);
        Ok((log.trials, timing?))
    }

    /// Solves every position, and gives the time spent in the solver.
    fn run(&mut self, log: &mut Log) -> Result<Duration, Unfinished> {
        let mut total = Duration::ZERO;
        let least_runs = self.wanted.map_or(1, NonZeroU64::get);
        for (index, position) in self.field.positions().enumerate() {
            let started = Instant::now();
            let solution = black_box((self.solve)(&position).map_err(Unfinished::Failed)?);
            let time = started.elapsed();
            if self.monitor.is_cancelled() {
                return Err(Unfinished::Cancelled);
            }
            total += time;
            let trial = Trial::new(index, &solution, time);
            match log.trials.get_mut(index) {
                Some(first) => first.repeat(trial),
                None => log.trials.push(trial),
            }
            let is_last_run = match log.finished_runs {
                0 => least_runs == 1 && !is_warm_up(total, self.wanted),
                run => self.wanted.is_some() && run + 1 - u64::from(log.warmed_up) == least_runs,
            };
            if is_last_run {
                self.tell(log, index + 1);
            }
            if log.finished_runs < least_runs {
                (self.done)();
            }
        }
        log.finished_runs += 1;
        Ok(total)
    }

    /// Hands out the trials before `end` that are still held back.
    fn tell(&mut self, log: &mut Log, end: usize) {
        let end = end.min(log.trials.len());
        if log.told < end {
            (self.each)(&log.trials[log.told..end]);
            log.told = end;
        }
    }
}
