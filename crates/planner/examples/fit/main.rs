//! Fits the judge's weights by letting the planner play against the deck, and prints them as Rust:
//!
//! ```sh
//! cargo run --release -p scorpion-planner --example fit > fitted.rs
//! mv fitted.rs crates/planner/src/
//! ```
//!
//! It starts from random weights and is seeded, so it prints the same on every machine. A table is
//! taught the chance of the best plan from it, blended with what came of that plan: TD(λ).

mod learner;

use learner::{Learner, Lesson};
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use scorpion_core::{Card, DealNumber, Game, Position, Rules};
use scorpion_planner::{Beam, Features, Judge, Plan, Step, Table};

/// Far from the deals on which win rates are measured.
const FIRST_DEAL: u64 = 1_000_000_000;
const GAMES: u64 = 300_000;
const GAMES_PER_REPORT: u64 = 20_000;
const WIDTH: usize = 2;

/// How much of a lesson comes from the rest of the game, and not from the next plan.
const LAMBDA: f32 = 0.4;
/// How often a plan other than the best is followed, and a step off the plan is looked at.
const WANDERING: f64 = 0.04;
const GLANCING: f64 = 0.4;
/// A game that is as good as won is slow and teaches little, so it is often taken to be over.
const AS_GOOD_AS_WON: f32 = 0.98;
const STOPPING: f64 = 0.6;
/// After each game so many lessons are drawn from so many of the latest.
const BATCH: usize = 80;
const KEPT_LESSONS: usize = 150_000;
/// The rate of learning falls from the first to the last.
const FIRST_RATE: f32 = 0.002;
const LAST_RATE: f32 = 0.00002;

struct Pupil {
    learner: Learner,
    lessons: Vec<Lesson>,
    noted: usize,
    rng: ChaCha8Rng,
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut pupil = Pupil::new();
    let mut wins = 0.0;
    for game in 1..=GAMES {
        let deal = Position::deal(pupil.rules(), DealNumber::try_from(FIRST_DEAL + game)?);
        wins += pupil.play(Table::of(&deal).ok_or("the game is no Wasp")?);
        let left = 1.0 - game as f32 / GAMES as f32;
        pupil.learn(LAST_RATE + FIRST_RATE * left * left);
        if game % GAMES_PER_REPORT == 0 {
            eprintln!(
                "{game} games: won {:.0} of the last {GAMES_PER_REPORT}",
                std::mem::take(&mut wins)
            );
        }
    }
    print(&pupil.learner.judge);
    Ok(())
}

impl Pupil {
    fn new() -> Pupil {
        let mut rng = ChaCha8Rng::seed_from_u64(0);
        Pupil { learner: Learner::new(&mut rng), lessons: Vec::new(), noted: 0, rng }
    }

    fn rules(&mut self) -> Rules {
        let game = if self.rng.random_bool(0.9) { Game::Wasp } else { Game::WaspII };
        let rules = Rules::from(game).with_in_place(self.rng.random_bool(0.2));
        rules.with_deal_when_stuck(self.rng.random_bool(0.15))
    }

    /// Plays a game, notes its lessons, and gives 1 for a win, 0 for a loss, or the chance left.
    fn play(&mut self, mut table: Table) -> f32 {
        // Each table, the best plan from it, and the end of the plan followed, and whether that
        // was drawn at random.
        let mut turns: Vec<(Table, Plan, Table, bool)> = Vec::new();
        table.settle();
        let end = loop {
            let plans = Beam::new(&self.learner.judge).plans(&table, WIDTH);
            let Some(&best) = plans.first() else { break f32::from(table.is_won()) };
            if best.chance > AS_GOOD_AS_WON && self.rng.random_bool(STOPPING) {
                break best.chance;
            }
            if self.rng.random_bool(GLANCING) {
                self.glance(table);
            }
            let wanders = self.rng.random_bool(WANDERING);
            let followed = plans.choose(&mut self.rng).filter(|_| wanders).unwrap_or(&best).end;
            turns.push((table, best, followed, wanders));
            table = self.shown(followed);
        };
        let mut outcome = end;
        self.note(&table, outcome);
        for (table, best, followed, wandered) in turns.into_iter().rev() {
            self.note(&followed, outcome);
            let later = if wandered { best.chance } else { outcome };
            outcome = (1.0 - LAMBDA) * best.chance + LAMBDA * later;
            self.note(&table, outcome);
        }
        end
    }

    /// Notes what a random step is worth, since the search meets many that no plan takes.
    fn glance(&mut self, mut table: Table) {
        let steps: Vec<Step> = table.steps().collect();
        steps.choose(&mut self.rng).into_iter().for_each(|&step| table.take(step));
        let shown = self.shown(table);
        let best =
            Beam::new(&self.learner.judge).plans(&shown, WIDTH).first().map(|plan| plan.chance);
        self.note(&table, best.unwrap_or(f32::from(shown.is_won())));
    }

    /// The table after any hidden cards have turned up where it awaits them.
    fn shown(&mut self, mut table: Table) -> Table {
        while table.awaited() > 0 {
            let mut hidden: Vec<Card> = table.hidden().iter().collect();
            table.show(hidden.partial_shuffle(&mut self.rng, table.awaited()).0);
        }
        table
    }

    fn note(&mut self, table: &Table, chance: f32) {
        let lesson = (Features::of(table), chance);
        match self.lessons.get_mut(self.noted % KEPT_LESSONS) {
            Some(oldest) => *oldest = lesson,
            None => self.lessons.push(lesson),
        }
        self.noted += 1;
    }

    fn learn(&mut self, rate: f32) {
        let batch = (0..BATCH).filter_map(|_| self.lessons.choose(&mut self.rng));
        self.learner.learn(batch, rate);
    }
}

fn print(judge: &Judge) {
    let row = |weights: &[f32]| {
        let thousandths = weights.iter().map(|weight| (weight * 1000.0).round() as i16);
        format!("{:?}", thousandths.collect::<Vec<_>>())
    };
    println!("//! The judge's weights, in thousandths, as `examples/fit` prints them.\n");
    println!("use crate::features::FEATURES;\nuse crate::judge::{{FIRST, SECOND}};");
    let start = "\n#[rustfmt::skip]\npub(crate) static";
    println!("{start} TO_FIRST: [[i16; FIRST]; FEATURES] = [");
    judge.to_first.iter().for_each(|weights| println!("    {},", row(weights)));
    println!("];\n{start} TO_SECOND: [[i16; SECOND]; FIRST] = [");
    judge.to_second.iter().for_each(|weights| println!("    {},", row(weights)));
    println!("];\n{start} TO_ODDS: [i16; SECOND] = {};", row(&judge.to_odds));
}
