//! Hill climbing on positions of `open`, towards those that a strategy finds hardest.

use std::time::{Duration, Instant};

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use scorpion_contest::Layout;
use scorpion_core::Position;
use scorpion_core::notation::write_json;
use scorpion_solver::{Solution, Solver, Strategy, Verdict};

use crate::{alone, solved, timed};

/// A climb ends once so many changes in a row, or so much time, have found nothing harder.
const PATIENCE: (usize, Duration) = (40_000, Duration::from_secs(10));

/// Which positions count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Goal {
    /// Wins and losses, in turns
    Both,
    /// Positions that can be won
    Wins,
    /// Positions that are lost
    Losses,
}

/// What a climb raises.
#[derive(Clone, Copy)]
enum Hardness {
    /// A count is not noisy, and the time of a search state by state follows it closely.
    States,
    /// Not noisy either. It follows the blocks and the boxes of a sweep, which the states do not.
    Memory,
    /// For whatever the counts miss.
    Time,
}

/// The top of one climb.
pub struct Find {
    /// The position.
    pub position: Position,
    /// What the strategy made of it.
    pub solution: Solution,
    /// The time that this took.
    pub seconds: f64,
}

/// Climbs from one random position after another until the time is up. The slowest find is first.
pub fn breed(strategy: Strategy, goal: Goal, time: Duration, seed: u64) -> Vec<Find> {
    let deadline = Instant::now() + time;
    let (rng, solver) = (&mut ChaCha8Rng::seed_from_u64(seed), &mut Solver::new(alone(strategy)));
    let mut finds = Vec::new();
    for round in 0.. {
        let is_win = if goal == Goal::Both { round % 2 == 0 } else { goal == Goal::Wins };
        let hardness = match strategy {
            Strategy::Auto | Strategy::Dfs => Hardness::States,
            _ if round / 2 % 2 == 0 => Hardness::Memory,
            _ => Hardness::Time,
        };
        finds.extend(Climb { solver, is_win, hardness }.run(rng, deadline));
        if Instant::now() >= deadline && !finds.is_empty() {
            break;
        }
    }
    finds.sort_by(|one, other| other.seconds.total_cmp(&one.seconds));
    finds
}

/// A find as a line of a fixture.
pub fn record(position: &Position, verdict: &Verdict, kind: &str) -> serde_json::Value {
    let json = write_json(&position.clone().into());
    let mut record: serde_json::Value = serde_json::from_str(&json).expect("a position is JSON");
    record["kind"] = kind.into();
    record["verdict"] = verdict.name().into();
    if let Verdict::Win(line) = verdict {
        record["moves"] = line.iter().map(ToString::to_string).collect();
    }
    record
}

struct Climb<'a> {
    solver: &'a mut Solver,
    is_win: bool,
    hardness: Hardness,
}

impl Climb<'_> {
    fn run(mut self, rng: &mut ChaCha8Rng, deadline: Instant) -> Option<Find> {
        let mut current = Layout::random(7, rng);
        let mut best = self.judge(&current);
        let (mut idle, mut idle_since) = (0, Instant::now());
        while idle < PATIENCE.0 && Instant::now() < deadline.min(idle_since + PATIENCE.1) {
            let changed = current.changed(rng);
            let mut find = self.judge(&changed);
            if self.height(&find) > self.height(&best) {
                // One stall of the machine must not pass for a record.
                find.seconds = find.seconds.min(self.judge(&changed).seconds);
            }
            // A small step down is allowed, or the climb would end on the first plateau.
            if self.height(&find) >= 0.95 * self.height(&best) {
                current = changed;
            }
            idle += 1;
            if self.height(&find) > self.height(&best) {
                (best, idle, idle_since) = (find, 0, Instant::now());
            }
        }
        self.counts(&best).then_some(best)
    }

    fn judge(&mut self, layout: &Layout) -> Find {
        let position = layout.position().expect("changes keep the deck whole");
        let (solution, seconds) = timed(|| solved(self.solver, &position));
        Find { position, solution, seconds }
    }

    /// A position that stays unknown is the worst find of all, whatever the goal.
    fn counts(&self, find: &Find) -> bool {
        match find.solution.verdict {
            Verdict::Win(_) => self.is_win,
            Verdict::Loss => !self.is_win,
            Verdict::Unknown(_) => true,
        }
    }

    fn height(&self, find: &Find) -> f64 {
        match self.hardness {
            _ if !self.counts(find) => 0.0,
            Hardness::States => find.solution.states as f64,
            Hardness::Memory => find.solution.peak_memory as f64,
            Hardness::Time => find.seconds,
        }
    }
}
