//! How well the limits hold on the positions of `fixtures/slow/`, where a state is dearest.

#![allow(clippy::expect_used, reason = "a benchmark that cannot run should stop")]

use std::time::Duration;

use scorpion_benches::{Request, alone, solved, timed};
use scorpion_core::notation::{ReadOptions, read_position};
use scorpion_core::{Position, View};
use scorpion_solver::{HintOptions, Limit, Player, Solver, Strategy, Verdict, hint};
use scorpion_testkit::fixtures;

const POSITIONS: [&str; 4] =
    ["deep-piles.txt", "one-column.txt", "time-overshoot.json", "slow-hint.json"];
const STRATEGIES: [Strategy; 5] =
    [Strategy::Dfs, Strategy::Bfs, Strategy::Beam, Strategy::BestFirst, Strategy::Astar];

fn main() {
    let Some(request) = Request::from_args() else { return };
    let states = request.size(50_000, 200);
    let milliseconds = request.size(&[1, 3, 10, 30, 100, 300, 1000][..], &[1]);
    println!(
        "One thread. The time for {states} states, and the most by which a time limit is passed:"
    );
    for name in POSITIONS {
        let text = fixtures::text(&format!("slow/{name}"));
        let view =
            read_position(text.as_bytes(), &ReadOptions::default()).expect("a position").view;
        println!("{name}");
        if let Some(position) = view.position() {
            for strategy in STRATEGIES {
                let overshoot =
                    |&limit| overshoot(position, strategy, Duration::from_millis(limit));
                println!(
                    "  {strategy:<5} {:>6.2} s {:>6.1} ms",
                    time_to_solve(position, strategy, states),
                    milliseconds.iter().map(overshoot).fold(0.0, f64::max) * 1e3
                );
            }
        }
        println!("  hint  {:>6.2} s", time_to_hint(&view, states));
    }
}

fn time_to_solve(position: &Position, strategy: Strategy, states: u64) -> f64 {
    let mut options = alone(strategy);
    options.node_limit = Some(states);
    let (solution, seconds) = timed(|| solved(&mut Solver::new(options), position));
    check(position, &solution.verdict, Limit::Nodes);
    assert!(solution.states <= states, "{strategy} visited {} states", solution.states);
    seconds
}

fn overshoot(position: &Position, strategy: Strategy, limit: Duration) -> f64 {
    let mut options = alone(strategy);
    options.time_limit = Some(limit);
    let (solution, seconds) = timed(|| solved(&mut Solver::new(options), position));
    check(position, &solution.verdict, Limit::Time);
    seconds - limit.as_secs_f64()
}

fn time_to_hint(view: &View, states: u64) -> f64 {
    let mut options = alone(Strategy::Auto);
    options.node_limit = Some(states);
    let mut how = HintOptions::default();
    how.player = Player::Wins;
    let (hint, seconds) = timed(|| hint(view, &how, &options).expect("a hint"));
    assert!(hint.best.is_some_and(|best| view.legal_moves().contains(&best)), "{hint:?}");
    seconds
}

/// A search must win, end at its limit, or find a loss that `dfs` finds too.
fn check(position: &Position, verdict: &Verdict, limit: Limit) {
    match verdict {
        Verdict::Win(line) => position.replay(line).expect("the line wins"),
        Verdict::Loss => {
            assert_eq!(solved(&mut Solver::new(alone(Strategy::Dfs)), position).verdict, *verdict);
        }
        Verdict::Unknown(Limit::Beam) => {}
        other => assert_eq!(*other, Verdict::Unknown(limit), "{position:?}"),
    }
}
