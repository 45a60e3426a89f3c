//! Runs each contender over the positions, and holds their verdicts against each other.

use std::hint::black_box;
use std::time::{Duration, Instant};

use scorpion_core::Position;
use scorpion_solver::{Error, Solution, Verdict};

use super::field::Field;
use super::timing::{BestTimes, Estimate, Slowest, Timing};
use crate::status::Status;

/// The totals of one contender's run over all the positions.
#[derive(Debug, Default)]
pub(super) struct Tally {
    pub(super) wins: u64,
    pub(super) losses: u64,
    pub(super) unknown: u64,
    pub(super) states: u64,
    pub(super) peak_memory: u64,
    moves: u64,
}

impl Tally {
    fn add(&mut self, solution: &Solution) {
        match &solution.verdict {
            Verdict::Win(line) => {
                self.wins += 1;
                self.moves += line.len() as u64;
            }
            Verdict::Loss => self.losses += 1,
            Verdict::Unknown(_) => self.unknown += 1,
        }
        self.states += solution.states;
        self.peak_memory = self.peak_memory.max(solution.peak_memory);
    }

    /// The mean length of a winning line.
    pub(super) fn mean_moves(&self) -> Option<f64> {
        (self.wins > 0).then(|| self.moves as f64 / self.wins as f64)
    }
}

#[derive(Debug)]
pub(super) struct Row {
    pub(super) name: &'static str,
    pub(super) tally: Tally,
    pub(super) timing: Timing,
    pub(super) slowest: Slowest,
}

impl Row {
    pub(super) fn states_per_second(&self) -> f64 {
        self.tally.states as f64 / self.timing.seconds.mean
    }
}

/// A position that one contender wins and another calls lost.
#[derive(Debug, PartialEq, Eq, serde::Serialize)]
pub(super) struct Disagreement {
    pub(super) position: String,
    pub(super) win: &'static str,
    pub(super) loss: &'static str,
}

/// The first rows to find a position won, and lost.
#[derive(Clone, Copy, Default)]
struct Claims {
    win: Option<u8>,
    loss: Option<u8>,
}

pub(super) struct Comparison<'a> {
    pub(super) field: &'a Field,
    pub(super) rows: Vec<Row>,
    claims: Vec<Claims>,
}

impl<'a> Comparison<'a> {
    pub(super) fn new(field: &'a Field) -> Comparison<'a> {
        let claims = vec![Claims::default(); field.len() as usize];
        Comparison { field, rows: Vec::new(), claims }
    }

    /// Measures a contender. `done` is called once for each position.
    pub(super) fn add_row(
        &mut self,
        name: &'static str,
        mut solve: impl FnMut(&Position) -> Result<Solution, Error>,
        done: impl Fn(),
    ) -> Result<(), Error> {
        let row = self.rows.len() as u8;
        let (mut tally, mut slowest) = (Tally::default(), Slowest::default());
        let first = timed_run(self.field, &mut solve, |index, time, solution| {
            tally.add(solution);
            slowest.consider(index, time);
            let claims = &mut self.claims[index];
            match solution.verdict {
                Verdict::Win(_) => claims.win = claims.win.or(Some(row)),
                Verdict::Loss => claims.loss = claims.loss.or(Some(row)),
                Verdict::Unknown(_) => {}
            }
            done();
        })?;
        let mut best = BestTimes::default();
        let timing = Timing::after(first, || {
            timed_run(self.field, &mut solve, |index, time, _| best.record(index, time))
        })?;
        self.rows.push(Row { name, tally, timing, slowest: best.slowest().unwrap_or(slowest) });
        Ok(())
    }

    /// A row's time over that of the fastest row. Giving up is not speed, so the fastest is
    /// chosen among those that left the fewest positions unknown.
    pub(super) fn ratio(&self, row: &Row) -> Estimate {
        let fastest = self.rows.iter().min_by(|one, other| {
            let by_unknown = one.tally.unknown.cmp(&other.tally.unknown);
            by_unknown.then(one.timing.seconds.mean.total_cmp(&other.timing.seconds.mean))
        });
        match fastest.filter(|fastest| fastest.name != row.name) {
            Some(fastest) => row.timing.seconds.over(fastest.timing.seconds),
            None => Estimate { mean: 1.0, deviation: None },
        }
    }

    pub(super) fn disagreements(&self) -> impl Iterator<Item = Disagreement> {
        let name = |row: u8| self.rows[usize::from(row)].name;
        self.claims.iter().enumerate().filter_map(move |(index, claims)| {
            let (win, loss) = (name(claims.win?), name(claims.loss?));
            Some(Disagreement { position: self.field.name(index), win, loss })
        })
    }

    /// The number of positions that no contender decided.
    pub(super) fn undecided(&self) -> usize {
        self.claims.iter().filter(|claims| claims.win.or(claims.loss).is_none()).count()
    }

    pub(super) fn status(&self) -> Status {
        match self.disagreements().next() {
            Some(_) => Status::Wrong,
            None if self.undecided() > 0 => Status::Unknown,
            None => Status::Answered,
        }
    }
}

/// Solves every position, and gives the time spent in the solver.
fn timed_run(
    field: &Field,
    solve: &mut impl FnMut(&Position) -> Result<Solution, Error>,
    mut record: impl FnMut(usize, Duration, &Solution),
) -> Result<Duration, Error> {
    let mut total = Duration::ZERO;
    for (index, position) in field.positions().enumerate() {
        let started = Instant::now();
        let solution = black_box(solve(&position)?);
        let time = started.elapsed();
        total += time;
        record(index, time, &solution);
    }
    Ok(total)
}

#[cfg(test)]
mod tests {
    use scorpion_solver::{Limit, solve};
    use scorpion_testkit::fixtures::sample;

    use super::*;

    fn field() -> Field {
        Field::Listed(vec![("line 1".to_owned(), sample(1))])
    }

    fn always(verdict: Verdict) -> impl FnMut(&Position) -> Result<Solution, Error> {
        let mut solution = solve(&sample(1)).unwrap();
        solution.verdict = verdict;
        move |_| Ok(solution.clone())
    }

    #[test]
    fn a_false_loss_is_a_disagreement() {
        let field = field();
        let mut comparison = Comparison::new(&field);
        comparison.add_row("liar", always(Verdict::Loss), || ()).unwrap();
        comparison.add_row("honest", solve, || ()).unwrap();
        let expected = Disagreement { position: "line 1".to_owned(), win: "honest", loss: "liar" };
        assert_eq!(comparison.disagreements().collect::<Vec<_>>(), [expected]);
        assert_eq!(comparison.status(), Status::Wrong);
    }

    #[test]
    fn giving_up_is_neither_disagreement_nor_speed() {
        let field = field();
        let mut comparison = Comparison::new(&field);
        comparison.add_row("quitter", always(Verdict::Unknown(Limit::Beam)), || ()).unwrap();
        assert_eq!(comparison.status(), Status::Unknown);
        comparison.add_row("honest", solve, || ()).unwrap();
        assert_eq!(comparison.status(), Status::Answered);
        assert_eq!(comparison.ratio(&comparison.rows[1]).mean, 1.0);
    }
}
