//! What proofs cost, and how many losses get one: ratios within one run. Arguments name the games to
//! measure, or `hard` for the hard positions of `open`.

#![allow(clippy::expect_used, reason = "a benchmark that cannot run should stop")]

use std::ops::ControlFlow;

use scorpion_benches::{Request, alone, deals, report, solved, timed};
use scorpion_core::{Game, Position};
use scorpion_solver::{Options, Proving, Solver, Strategy, Survey, Verdict};
use scorpion_testkit::fixtures;
use scorpion_testkit::random::FAST_GAMES;

const MOST_STATES: u64 = 300_000;

fn main() {
    let Some(request) = Request::from_args() else { return };
    let games = FAST_GAMES.iter().chain(&[Game::RussianSpider, Game::RussianSolitaire]);
    for &game in games.filter(|game| request.wants(game.name(), true)) {
        let is_wasp = game.rules().empty_takes_any_card();
        let is_slow = is_wasp || game.rules().builds_on_aces();
        let count = request.size(if is_slow { 5_000 } else { 200_000 }, 30);
        let mut options = alone(Strategy::Auto);
        options.node_limit = is_slow.then_some(MOST_STATES);
        println!("\n{game}, ms1-ms{count}");
        let most_unproved = match game {
            Game::Open => 0.0,
            _ if is_wasp => 10.0,
            _ => 0.01,
        };
        prove_losses(deals(game, count), &options, most_unproved);
        compare_surveys(game, count, &options, request.size(3, 1));
    }
    if request.wants("hard", true) {
        println!("\nthe hard positions");
        let hard = fixtures::hard().into_iter().take(request.size(usize::MAX, 3));
        prove_losses(hard.map(|record| record.position()), &alone(Strategy::Auto), 0.0);
    }
}

/// A proof that `prove` returns has passed the checker, and is checked once more to time that.
fn prove_losses(positions: impl Iterator<Item = Position>, options: &Options, most_unproved: f64) {
    let mut solver = Solver::new(options.clone());
    let (mut losses, mut steps, mut making, mut checking) = (0, Vec::new(), 0.0, 0.0);
    for position in positions {
        if solved(&mut solver, &position).verdict != Verdict::Loss {
            continue;
        }
        losses += 1;
        let (proving, both) = timed(|| solver.prove(&position).expect("the proof is sound"));
        if let Proving::Proved(proof) = proving {
            let (checked, check) = timed(|| proof.check(&position));
            assert_eq!(checked, Ok(()));
            (making, checking) = (making + both - check, checking + check);
            steps.push(proof.steps());
        }
    }
    steps.sort_unstable();
    let unproved = 100.0 * (losses - steps.len()) as f64 / losses.max(1) as f64;
    report("losses with no proof, in percent", unproved, most_unproved, 0.0);
    let Some(most) = steps.last() else { return };
    println!("  {losses} losses; steps: median {}, most {most}", steps[steps.len() / 2]);
    report("checking / making", checking / making, 2.0, 0.2);
}

fn compare_surveys(game: Game, count: u64, options: &Options, rounds: usize) {
    let range = format!("ms1-ms{count}").parse().expect("a range of deals");
    let run = |mut survey: Survey| {
        let (ran, seconds) = timed(|| survey.run(range, options, |_| ControlFlow::Continue(())));
        ran.expect("the survey runs");
        (survey.counts().losses, seconds)
    };
    let mut best = [f64::INFINITY; 2];
    for _ in 0..rounds {
        let (plain, certified) = (run(Survey::new(game)), run(Survey::new(game).certified()));
        assert_eq!(plain.0, certified.0);
        best = [best[0].min(plain.1), best[1].min(certified.1)];
    }
    report("certified survey / survey", best[1] / best[0], 50.0, 5.0);
}
