//! Runs each contender over the same positions, and holds their verdicts against each other.

mod row;
mod runs;
#[cfg(test)]
mod tests;
mod timing;
mod trial;

use std::collections::HashSet;
use std::num::NonZeroU64;
use std::time::Duration;

pub use row::ComparisonRow;
use scorpion_core::{DealRange, Position, Rules};
pub use timing::Estimate;
pub use trial::{Claim, Trial};

use self::row::{Entry, Mark};
use self::runs::{Field, Runs, Unfinished};
use self::timing::Timing;
use crate::{Error, Limit, Options, Solver};

/// Strategies side by side, on the same positions. Each is timed by itself, one position at a
/// time, and a short run is repeated until its time is known.
///
/// ```
/// use scorpion_solver::{Comparison, Game, Options, Strategy};
///
/// let mut comparison = Comparison::of_deals(Game::Open, "1-5".parse()?);
/// for strategy in [Strategy::Dfs, Strategy::Bfs] {
///     let mut options = Options::default();
///     options.strategy = strategy;
///     comparison.add(&options)?;
/// }
/// for row in comparison.rows() {
///     println!("{} wins {} in {:.6} s", row.name, row.wins, row.seconds.mean);
/// }
/// assert_eq!(comparison.disagreements().count(), 0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Comparison<'a> {
    field: Field<'a>,
    rows: Vec<ComparisonRow>,
    runs: Option<NonZeroU64>,
    /// For each position, the best trial of any row.
    best: Vec<Trial>,
}

/// A position that one contender wins and another calls lost. That is a bug in the solver.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Disagreement {
    /// The index of the position.
    pub position: usize,
    /// The index of the first row that wins it.
    pub win: usize,
    /// The index of the first row that calls it lost.
    pub loss: usize,
}

impl<'a> Comparison<'a> {
    /// A comparison on these positions, with no rows yet.
    pub fn new(positions: &'a [Position]) -> Comparison<'a> {
        Comparison { field: Field::Listed(positions), rows: vec![], runs: None, best: vec![] }
    }

    /// A comparison on numbered deals, which are dealt as they are needed.
    pub fn of_deals(rules: impl Into<Rules>, deals: DealRange) -> Comparison<'a> {
        Comparison::of_ranges(rules, &[deals])
    }

    /// As [`of_deals`](Self::of_deals), for several ranges one after another.
    pub fn of_ranges(rules: impl Into<Rules>, ranges: &[DealRange]) -> Comparison<'a> {
        Comparison { field: Field::Deals(rules.into(), ranges.to_vec()), ..Comparison::new(&[]) }
    }

    /// About how many bytes a comparison of this size holds, beside the tables of its searches.
    pub fn memory(positions: u64, rows: usize) -> u64 {
        positions.saturating_mul((2 * size_of::<Trial>() + rows * size_of::<Mark>()) as u64)
    }

    /// Sets the number of timed runs for the rows that are added from now on. Unless it is one, a
    /// short first run is still only a warm-up.
    pub fn set_runs(&mut self, runs: NonZeroU64) {
        self.runs = Some(runs);
    }

    /// Measures a contender, and adds a row with its strategy's name, or `race`. After an error,
    /// or if the options' monitor is cancelled, no row is added.
    pub fn add(&mut self, options: &Options) -> Result<(), Error> {
        let strategy = options.tuned_strategy();
        let name = match options.own.first() {
            _ if options.is_race() => "race",
            Some(own) => own.name(),
            None => strategy.name(),
        };
        self.add_as(name, options, || ())
    }

    /// As [`add`](Self::add), under any name. `done` is called once for each position, or as many
    /// times as [runs were set](Self::set_runs).
    pub fn add_as(
        &mut self,
        name: &str,
        options: &Options,
        done: impl FnMut(),
    ) -> Result<(), Error> {
        self.add_with_trials(name, options, done, |_| ())
    }

    /// As [`add_as`](Self::add_as), and `each` gets every position's trial once, in order, as soon
    /// as no further run can change its time. If the row is cut short, it gets what there is.
    pub fn add_with_trials(
        &mut self,
        name: &str,
        options: &Options,
        mut done: impl FnMut(),
        mut each: impl FnMut(&[Trial]),
    ) -> Result<(), Error> {
        let mut solver = Solver::new(options.clone());
        let runs = Runs {
            field: &self.field,
            wanted: self.runs,
            monitor: &options.monitor,
            solve: &mut |position| solver.solve(position),
            done: &mut done,
            each: &mut each,
        };
        match runs.measure() {
            Ok((trials, timing)) => self.push(name, trials, timing, Entry::of(options)),
            Err(Unfinished::Cancelled) => {}
            Err(Unfinished::Failed(error)) => return Err(error),
        }
        Ok(())
    }

    /// The rows, in the order in which they were added.
    pub fn rows(&self) -> &[ComparisonRow] {
        &self.rows
    }

    /// The row of an oracle that gives each position to the row which decides it soonest, or else
    /// gives up soonest. Its time limit is the longest of any row. `None` while there is no row.
    pub fn virtual_best(&self) -> Option<ComparisonRow> {
        let fastest = &self.rows[self.fastest()?];
        let time: Duration = self.best.iter().map(|trial| trial.time).sum();
        let longest = |limit: Duration, row: &ComparisonRow| Some(limit.max(row.entry.time_limit?));
        let time_limit = self.rows.iter().try_fold(Duration::ZERO, longest);
        let entry = Entry { strategies: Vec::new(), time_limit };
        let timing = Timing::of(&[time.as_secs_f64()]);
        let mut row = ComparisonRow::new("virtual best", &self.best, timing, entry);
        // A row's mean time has stalls in it, which would pass for a gain of the oracle's.
        row.ratio.mean = time.div_duration_f64(fastest.total_of_best_times());
        row.mean_moves = self.mean_moves(&row);
        Some(row)
    }

    /// The positions on which two rows contradict each other.
    pub fn disagreements(&self) -> impl Iterator<Item = Disagreement> {
        self.indices().filter_map(|position| {
            let win = self.claims(position).position(|claim| claim.length().is_some())?;
            let loss = self.claims(position).position(|claim| claim == Claim::Loss)?;
            Some(Disagreement { position, win, loss })
        })
    }

    /// The indices of the positions that every row left unknown; none while there is no row.
    pub fn undecided(&self) -> impl Iterator<Item = usize> {
        self.indices().filter(|&index| !self.best[index].claim.is_decided())
    }

    /// The limits that the rows met on the [undecided](Self::undecided) positions.
    pub fn limits_met(&self) -> HashSet<Limit> {
        self.undecided().flat_map(|index| self.claims(index)).filter_map(Claim::limit).collect()
    }

    /// The indices of the positions that the [mean moves](ComparisonRow::mean_moves) are over:
    /// those that were won by every row that won any.
    pub fn shared_wins(&self) -> impl Iterator<Item = usize> {
        self.indices().filter(|&index| {
            let mut winners = self.rows.iter().filter(|row| row.wins > 0).peekable();
            winners.peek().is_some() && winners.all(|row| row.claim(index).length().is_some())
        })
    }

    fn indices(&self) -> std::ops::Range<usize> {
        0..self.best.len()
    }

    /// Each row's claim on a position.
    fn claims(&self, position: usize) -> impl Iterator<Item = Claim> {
        self.rows.iter().map(move |row| row.claim(position))
    }

    /// Adds a row, and renews the figures that depend on a row's rivals.
    fn push(&mut self, name: &str, trials: Vec<Trial>, timing: Timing, entry: Entry) {
        self.rows.push(ComparisonRow::new(name, &trials, timing, entry));
        if self.best.is_empty() {
            self.best = trials;
        } else {
            let pairs = self.best.iter_mut().zip(trials);
            pairs.filter(|(best, trial)| trial.beats(best)).for_each(|(best, trial)| *best = trial);
        }
        let fastest = self.fastest().unwrap_or_default();
        let best_time = self.rows[fastest].seconds;
        for index in 0..self.rows.len() {
            let rival = &self.rows[index];
            let (only, mean_moves) = (self.only(rival), self.mean_moves(rival));
            let row = &mut self.rows[index];
            (row.only, row.mean_moves) = (only, mean_moves);
            row.ratio = if index == fastest { Estimate::ONE } else { row.seconds.over(best_time) };
        }
    }

    fn only(&self, row: &ComparisonRow) -> u64 {
        let rivals = Vec::from_iter(self.rows.iter().filter(|it| !row.entry.runs_in(&it.entry)));
        let deciders = |index| rivals.iter().filter(|it| it.claim(index).is_decided()).count();
        let decided = self.indices().filter(|&index| row.claim(index).is_decided());
        decided.filter(|&index| deciders(index) == 1).count() as u64
    }

    fn mean_moves(&self, row: &ComparisonRow) -> Option<f64> {
        let lengths = self.shared_wins().filter_map(|index| row.claim(index).length());
        let (count, sum) = lengths.fold((0, 0.0), |(n, sum), it| (n + 1, sum + f64::from(it)));
        (count > 0).then(|| sum / f64::from(count))
    }

    /// The index of the row that the ratios refer to.
    fn fastest(&self) -> Option<usize> {
        let fastest = self.rows.iter().enumerate().min_by(|(_, one), (_, other)| {
            one.unknown.cmp(&other.unknown).then(one.seconds.mean.total_cmp(&other.seconds.mean))
        });
        fastest.map(|(index, _)| index)
    }
}
