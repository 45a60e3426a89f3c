//! What one solver made of the first deals of a game.

use std::fmt;
use std::time::{Duration, Instant};

use scorpion_core::Position;
use scorpion_solver::{Options, Solver, Verdict};

use crate::solved;

/// What came of one deal.
#[derive(Clone, Copy, Debug)]
pub struct Answer {
    /// `None` if it stayed unknown.
    pub is_win: Option<bool>,
    /// The moves of the line, if the solver gave one.
    pub length: Option<usize>,
    /// The time that it took.
    pub seconds: f64,
}

/// The answers to deal 1 and those after it.
pub struct Sweep {
    /// In the order of the deals.
    pub answers: Vec<Answer>,
}

impl Sweep {
    /// Solves the deals, and times their dealing too. Each line is replayed again, off the clock.
    pub fn of(deals: impl Iterator<Item = Position>, options: Options) -> Sweep {
        let (mut solver, mut answers) = (Solver::new(options), Vec::new());
        let mut started = Instant::now();
        for position in deals {
            let verdict = solved(&mut solver, &position).verdict;
            let seconds = started.elapsed().as_secs_f64();
            let (is_win, length) = match &verdict {
                Verdict::Win(line) => {
                    position.replay(line).expect("the line wins");
                    (Some(true), Some(line.len()))
                }
                Verdict::Loss => (Some(false), None),
                Verdict::Unknown(_) => (None, None),
            };
            answers.push(Answer { is_win, length, seconds });
            started = Instant::now();
        }
        Sweep { answers }
    }

    /// The number of deals won.
    pub fn wins(&self) -> usize {
        self.numbers(Some(true)).count()
    }

    /// The numbers of the deals that stayed unknown.
    pub fn unknown(&self) -> impl Iterator<Item = usize> {
        self.numbers(None)
    }

    /// The numbers of the deals with this verdict.
    pub fn numbers(&self, is_win: Option<bool>) -> impl Iterator<Item = usize> {
        (1..)
            .zip(&self.answers)
            .filter(move |(_, it)| it.is_win == is_win)
            .map(|(number, _)| number)
    }

    /// The mean time of a deal, the unknown ones included.
    pub fn mean_seconds(&self) -> f64 {
        self.answers.iter().map(|it| it.seconds).sum::<f64>() / self.answers.len() as f64
    }

    /// The time of the median deal, the unknown ones included.
    pub fn median_seconds(&self) -> f64 {
        median(self.answers.iter().map(|it| it.seconds))
    }

    /// The moves of each line.
    pub fn lengths(&self) -> impl Iterator<Item = usize> {
        self.answers.iter().filter_map(|it| it.length)
    }

    /// The moves of the median line, or 0 if there is none.
    pub fn median_length(&self) -> f64 {
        median(self.lengths().map(|length| length as f64))
    }

    /// The numbers of the deals that this one wins, and the other calls lost.
    pub fn refutes(&self, other: &Sweep) -> Vec<usize> {
        let is_lost = |number: &usize| other.answers.get(number - 1)?.is_win.map(|is_win| !is_win);
        self.numbers(Some(true)).filter(|number| is_lost(number) == Some(true)).collect()
    }

    /// Stops the benchmark if one wins a deal that the other calls lost.
    #[track_caller]
    pub fn assert_agrees(&self, other: &Sweep) {
        let disputed = [self.refutes(other), other.refutes(self)].concat();
        assert!(disputed.is_empty(), "the verdicts differ on deals {disputed:?}");
    }
}

/// One line, in columns.
impl fmt::Display for Sweep {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (wins, losses) = (self.wins(), self.numbers(Some(false)).count());
        let unknown = self.unknown().count();
        let share = 100.0 * unknown as f64 / self.answers.len() as f64;
        let [median, mean] =
            [self.median_seconds(), self.mean_seconds()].map(Duration::from_secs_f64);
        write!(f, "{wins:>4} won {losses:>4} lost {unknown:>3} unknown ({share:5.2}%)")?;
        write!(f, "  median {median:>8.1?}  mean {mean:>8.1?}")?;
        match self.lengths().next() {
            Some(_) => write!(f, "  median line {}", self.median_length()),
            None => Ok(()),
        }
    }
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values = Vec::from_iter(values);
    values.sort_by(f64::total_cmp);
    match values.len() {
        0 => 0.0,
        count => values[(count - 1) / 2].midpoint(values[count / 2]),
    }
}
