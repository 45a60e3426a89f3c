//! Runs each contender over the same positions, and holds their verdicts against each other.

mod row;
mod timing;

use std::collections::HashSet;
use std::hint::black_box;
use std::time::{Duration, Instant};

pub use row::ComparisonRow;
use scorpion_core::{DealRange, Position, Rules};
pub use timing::Estimate;

use self::row::Tally;
use self::timing::{BestTimes, Slowest, Timing};
use crate::{Error, Limit, Monitor, Options, Solution, Solver, Verdict};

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
    /// For each row, its claim on each position.
    claims: Vec<Vec<Claim>>,
    /// For each row, the length of each of its wins.
    lengths: Vec<Vec<u32>>,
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

#[derive(Clone, Debug)]
enum Field<'a> {
    Listed(&'a [Position]),
    Deals(Rules, Vec<DealRange>),
}

/// A verdict in a byte.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Claim {
    Win,
    Loss,
    Unknown(Limit),
}

impl Claim {
    fn limit(self) -> Option<Limit> {
        if let Claim::Unknown(limit) = self { Some(limit) } else { None }
    }
}

/// Why a contender gets no row.
enum Unfinished {
    Cancelled,
    Failed(Error),
}

impl<'a> Comparison<'a> {
    /// A comparison on these positions, with no rows yet.
    pub fn new(positions: &'a [Position]) -> Comparison<'a> {
        let field = Field::Listed(positions);
        Comparison { field, rows: vec![], claims: vec![], lengths: vec![] }
    }

    /// A comparison on numbered deals, which are dealt as they are needed.
    pub fn of_deals(rules: impl Into<Rules>, deals: DealRange) -> Comparison<'a> {
        Comparison::of_ranges(rules, &[deals])
    }

    /// As [`of_deals`](Self::of_deals), for several ranges one after another.
    pub fn of_ranges(rules: impl Into<Rules>, ranges: &[DealRange]) -> Comparison<'a> {
        Comparison { field: Field::Deals(rules.into(), ranges.to_vec()), ..Comparison::new(&[]) }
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

    /// As [`add`](Self::add), under any name. `done` is called once for each position.
    pub fn add_as(
        &mut self,
        name: &str,
        options: &Options,
        done: impl FnMut(),
    ) -> Result<(), Error> {
        let mut solver = Solver::new(options.clone());
        match self.measure(name, |position| solver.solve(position), &options.monitor, done) {
            Ok(()) | Err(Unfinished::Cancelled) => Ok(()),
            Err(Unfinished::Failed(error)) => Err(error),
        }
    }

    /// The rows, in the order in which they were added.
    pub fn rows(&self) -> &[ComparisonRow] {
        &self.rows
    }

    /// The positions on which two rows contradict each other.
    pub fn disagreements(&self) -> impl Iterator<Item = Disagreement> {
        self.indices().filter_map(|position| {
            let first_to = |claim| self.claims.iter().position(|row| row[position] == claim);
            let (win, loss) = (first_to(Claim::Win)?, first_to(Claim::Loss)?);
            Some(Disagreement { position, win, loss })
        })
    }

    /// The indices of the positions that every row left unknown; none while there is no row.
    pub fn undecided(&self) -> impl Iterator<Item = usize> {
        self.indices().filter(|&index| self.claims.iter().all(|row| row[index].limit().is_some()))
    }

    /// The limits that the rows met on the [undecided](Self::undecided) positions.
    pub fn limits_met(&self) -> HashSet<Limit> {
        let limits = |index: usize| self.claims.iter().filter_map(move |row| row[index].limit());
        self.undecided().flat_map(limits).collect()
    }

    /// The indices of the positions that the [mean moves](ComparisonRow::mean_moves) are over:
    /// those that were won by every row that won any.
    pub fn shared_wins(&self) -> impl Iterator<Item = usize> {
        self.indices().filter(|&index| self.is_shared_win(index))
    }

    fn is_shared_win(&self, index: usize) -> bool {
        let mut winners =
            self.claims.iter().zip(&self.rows).filter(|(_, row)| row.wins > 0).peekable();
        winners.peek().is_some() && winners.all(|(claims, _)| claims[index] == Claim::Win)
    }

    fn indices(&self) -> std::ops::Range<usize> {
        0..self.claims.first().map_or(0, Vec::len)
    }

    fn measure(
        &mut self,
        name: &str,
        mut solve: impl FnMut(&Position) -> Result<Solution, Error>,
        monitor: &Monitor,
        mut done: impl FnMut(),
    ) -> Result<(), Unfinished> {
        let (mut tally, mut slowest, mut claims) = (Tally::default(), Slowest::default(), vec![]);
        let mut lengths = Vec::new();
        let first = self.field.timed_run(&mut solve, monitor, |index, time, solution| {
            tally.add(solution);
            slowest.consider(index, time);
            claims.push(match &solution.verdict {
                Verdict::Win(line) => {
                    lengths.push(line.len() as u32);
                    Claim::Win
                }
                Verdict::Loss => Claim::Loss,
                Verdict::Unknown(limit) => Claim::Unknown(*limit),
            });
            done();
        })?;
        let mut best = BestTimes::default();
        let timing = Timing::after(first, || {
            self.field.timed_run(&mut solve, monitor, |index, time, _| best.record(index, time))
        })?;
        self.rows.push(ComparisonRow::new(name, tally, timing, best.slowest().unwrap_or(slowest)));
        self.claims.push(claims);
        self.lengths.push(lengths);
        self.set_ratios();
        self.set_mean_moves();
        Ok(())
    }

    fn set_mean_moves(&mut self) {
        let count = self.shared_wins().count();
        for row in 0..self.rows.len() {
            let wins = self.indices().filter(|&index| self.claims[row][index] == Claim::Win);
            let shared = wins.zip(&self.lengths[row]).filter(|win| self.is_shared_win(win.0));
            let moves: f64 = shared.map(|(_, &length)| f64::from(length)).sum();
            self.rows[row].mean_moves =
                (count > 0 && self.rows[row].wins > 0).then(|| moves / count as f64);
        }
    }

    fn set_ratios(&mut self) {
        let fastest = self.rows.iter().enumerate().min_by(|(_, one), (_, other)| {
            one.unknown.cmp(&other.unknown).then(one.seconds.mean.total_cmp(&other.seconds.mean))
        });
        let Some((fastest, &ComparisonRow { seconds, .. })) = fastest else { return };
        for (index, row) in self.rows.iter_mut().enumerate() {
            row.ratio = if index == fastest { Estimate::ONE } else { row.seconds.over(seconds) };
        }
    }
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

    /// Solves every position, and gives the time spent in the solver.
    fn timed_run(
        &self,
        solve: &mut impl FnMut(&Position) -> Result<Solution, Error>,
        monitor: &Monitor,
        mut record: impl FnMut(usize, Duration, &Solution),
    ) -> Result<Duration, Unfinished> {
        let mut total = Duration::ZERO;
        for (index, position) in self.positions().enumerate() {
            let started = Instant::now();
            let solution = black_box(solve(&position).map_err(Unfinished::Failed)?);
            let time = started.elapsed();
            if monitor.is_cancelled() {
                return Err(Unfinished::Cancelled);
            }
            total += time;
            record(index, time, &solution);
        }
        Ok(total)
    }
}

#[cfg(test)]
mod tests {
    use scorpion_testkit::fixtures::sample;

    use super::*;
    use crate::{Game, Move, solve};

    #[test]
    fn mean_moves_are_over_the_positions_that_every_row_with_a_win_won() {
        let positions = [sample(1), sample(1), sample(1)];
        let mut comparison = Comparison::new(&positions);
        let mut means_with = |lengths: [Option<usize>; 3]| {
            let mut lengths = lengths.into_iter().cycle();
            let claim = |position: &_| {
                let win = lengths.next().flatten().map(|n| Verdict::Win(vec![Move::Deal; n]));
                let verdict = win.unwrap_or(Verdict::Unknown(Limit::Nodes));
                Ok(Solution { verdict, ..solve(position)? })
            };
            assert!(comparison.measure("row", claim, &Monitor::default(), || ()).is_ok());
            Vec::from_iter(comparison.rows().iter().map(|row| row.mean_moves))
        };
        assert_eq!(means_with([Some(10), Some(20), None]), [Some(15.0)]);
        assert_eq!(means_with([None, Some(30), Some(90)]), [Some(20.0), Some(30.0)]);
        assert_eq!(means_with([None; 3]), [Some(20.0), Some(30.0), None]);
        assert_eq!(means_with([Some(10), None, Some(10)]), [None; 4]);
    }

    #[test]
    fn a_false_loss_is_a_disagreement() {
        let positions = [Position::deal(Game::Scorpion, 1.try_into().unwrap()), sample(1)];
        let mut comparison = Comparison::new(&positions);
        let lie = |position: &_| Ok(Solution { verdict: Verdict::Loss, ..solve(position)? });
        assert!(comparison.measure("liar", lie, &Monitor::default(), || ()).is_ok());
        comparison.add(&Options::default()).unwrap();
        let expected = Disagreement { position: 1, win: 1, loss: 0 };
        assert_eq!(comparison.disagreements().collect::<Vec<_>>(), [expected]);
    }
}
