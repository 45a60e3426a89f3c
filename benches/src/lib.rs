//! What the benchmarks and their tools share. Internal: nothing here is a promise.

#![allow(clippy::expect_used, reason = "a benchmark that cannot run should stop")]

pub mod breeding;
pub mod plain;
pub mod program;
pub mod sweep;

use std::num::NonZeroUsize;
use std::time::Instant;

use scorpion_core::{DealNumber, Game, Position, Rules};
use scorpion_solver::{Options, Solution, Solver, Strategy};
use scorpion_testkit::fixtures::Record;

use crate::sweep::{Answer, Sweep};

/// How a benchmark with its own `main` was asked to run.
pub struct Request {
    /// Run every part once, on little: `cargo bench -- --test`, or `cargo test`.
    pub is_smoke: bool,
    parts: Vec<String>,
}

impl Request {
    /// Reads the command line. `None` if it asks only for a list of tests.
    pub fn from_args() -> Option<Request> {
        let (flags, parts): (Vec<_>, _) =
            std::env::args().skip(1).partition(|arg| arg.starts_with('-'));
        let has = |flag: &str| flags.iter().any(|arg| arg == flag);
        if has("--list") {
            return None;
        }
        let is_smoke = has("--test") || !has("--bench");
        if is_smoke {
            println!("A smoke test: these figures mean nothing.");
        }
        Some(Request { is_smoke, parts })
    }

    /// Whether a part was named, or none was and this one runs by default.
    pub fn wants(&self, part: &str, by_default: bool) -> bool {
        if self.parts.is_empty() {
            by_default
        } else {
            self.parts.iter().any(|named| named == part)
        }
    }

    /// The first value for a real run, and the second for a smoke test.
    pub fn size<T>(&self, real: T, smoke: T) -> T {
        if self.is_smoke { smoke } else { real }
    }
}

/// The deals from `ms1` to `ms<count>`, each dealt as it is needed.
pub fn deals(rules: impl Into<Rules>, count: u64) -> impl Iterator<Item = Position> {
    let rules = rules.into();
    (1..=count).filter_map(DealNumber::ms).map(move |number| Position::deal(rules, number))
}

/// The options for one strategy on one thread.
pub fn alone(strategy: Strategy) -> Options {
    let mut options = Options::default();
    (options.strategy, options.threads) = (strategy, Some(NonZeroUsize::MIN));
    options
}

/// The options for the race of all the strategies.
pub fn race() -> Options {
    let mut options = Options::default();
    options.race = Strategy::ENTRANTS.to_vec();
    options
}

/// Solves a position that the solver can take.
#[inline]
pub fn solved(solver: &mut Solver, position: &Position) -> Solution {
    solver.solve(position).expect("the strategy serves the game, and its line is sound")
}

/// A position with its verdict.
pub struct Case {
    /// The position.
    pub position: Position,
    /// Whether it can be won.
    pub is_win: bool,
}

impl Case {
    /// A recorded position.
    pub fn of(record: &Record) -> Case {
        Case { position: record.position(), is_win: record.is_win() }
    }

    /// The deals from `ms1` to `ms<count>`, with the verdicts of `auto`.
    pub fn of_deals(game: Game, count: u64) -> Vec<Case> {
        let cases = Case::of_decided(game, count, None);
        assert_eq!(cases.len() as u64, count, "auto leaves deals of {game} unknown");
        cases
    }

    /// Those of the deals that `auto` decides within so many states.
    pub fn of_decided(game: Game, count: u64, node_limit: Option<u64>) -> Vec<Case> {
        let mut options = alone(Strategy::Auto);
        options.node_limit = node_limit;
        let verdicts = Sweep::of(deals(game, count), options).answers.into_iter();
        let case =
            |(position, answer): (_, Answer)| Some(Case { position, is_win: answer.is_win? });
        deals(game, count).zip(verdicts).filter_map(case).collect()
    }

    /// Solves the position, and asserts its verdict.
    #[inline]
    pub fn solve(&self, solver: &mut Solver) -> Solution {
        let solution = solved(solver, &self.position);
        let expected = if self.is_win { "win" } else { "loss" };
        assert_eq!(solution.verdict.name(), expected, "{:?}", self.position);
        solution
    }
}

/// The result of some work, and the seconds that it took.
pub fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let started = Instant::now();
    (work(), started.elapsed().as_secs_f64())
}

/// Prints a figure beside the least that counts and the aim. Less is better if the aim is lower.
pub fn report(measure: &str, figure: f64, must: f64, aim: f64) {
    let reaches = |goal| if aim > must { figure >= goal } else { figure <= goal };
    let outcome = match (reaches(must), reaches(aim)) {
        (_, true) => "aim met",
        (true, false) => "must met",
        (false, false) => "MISSED",
    };
    let digits = if figure >= 100.0 || figure.fract() == 0.0 { 0 } else { 3 };
    println!("  {measure:<52} {figure:>10.digits$}   must {must}, aim {aim}: {outcome}");
}
