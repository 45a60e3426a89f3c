//! Hill climbing on positions of `open`, towards those that a strategy finds hardest.

use std::time::{Duration, Instant};

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use scorpion_core::{Card, Game, Position, Setup, Slot};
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

struct Climb<'a> {
    solver: &'a mut Solver,
    is_win: bool,
    hardness: Hardness,
}

impl Climb<'_> {
    fn run(mut self, rng: &mut ChaCha8Rng, deadline: Instant) -> Option<Find> {
        let mut current = random_setup(rng);
        let mut best = self.judge(&current);
        let (mut idle, mut idle_since) = (0, Instant::now());
        while idle < PATIENCE.0 && Instant::now() < deadline.min(idle_since + PATIENCE.1) {
            let mut changed = current.clone();
            (0..rng.random_range(1..=3)).for_each(|_| change(&mut changed.columns, rng));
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

    fn judge(&mut self, setup: &Setup) -> Find {
        let view = setup.validate().expect("changes keep the deck whole");
        let position = view.position().expect("every card is face up").clone();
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

fn random_setup(rng: &mut ChaCha8Rng) -> Setup {
    let mut setup = Setup::new(Game::Open);
    setup.columns = vec![Vec::new(); setup.rules.columns()];
    let mut deck: Vec<Card> = Card::all().collect();
    deck.shuffle(rng);
    for card in deck {
        let column = rng.random_range(0..setup.columns.len());
        setup.columns[column].push(Slot::Up(card));
    }
    setup
}

/// Swaps two cards, moves one, or swaps the upper parts of two columns.
fn change(columns: &mut [Vec<Slot>], rng: &mut ChaCha8Rng) {
    let [one, other] = [(); 2].map(|()| rng.random_range(0..columns.len()));
    let [here, there] = [one, other].map(|column| rng.random_range(0..=columns[column].len()));
    match (rng.random_range(0..3), columns[one].get(here), columns[other].get(there)) {
        (0, Some(&first), Some(&second)) => {
            (columns[one][here], columns[other][there]) = (second, first)
        }
        (1, Some(&card), _) => {
            columns[one].remove(here);
            columns[other].insert(there.min(columns[other].len()), card);
        }
        _ if one != other => {
            let (first, second) = (columns[one].split_off(here), columns[other].split_off(there));
            columns[one].extend(second);
            columns[other].extend(first);
        }
        _ => {}
    }
}
