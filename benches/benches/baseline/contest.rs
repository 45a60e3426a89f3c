//! Each strategy on the contest problem.

use std::num::NonZeroUsize;
use std::time::Duration;

use scorpion_benches::breeding::{Goal, breed};
use scorpion_benches::plain::Plain;
use scorpion_benches::{Case, Request, alone, solved, timed};
use scorpion_core::Game;
use scorpion_solver::{Solver, Strategy, Verdict};
use scorpion_testkit::fixtures;

use crate::{fastest_plain, report, sweep};

const KEEPING_STATES: [Strategy; 5] =
    [Strategy::Bfs, Strategy::Bidirectional, Strategy::Beam, Strategy::BestFirst, Strategy::Astar];

/// The least of several times, because a busy machine only ever slows a run down.
fn best_of(runs: usize, mut work: impl FnMut()) -> f64 {
    (0..runs).map(|_| timed(&mut work).1).fold(f64::INFINITY, f64::min)
}

/// Ordinary deals, against plain search.
pub(crate) fn open(request: &Request) {
    let baseline = fastest_plain(request, Game::Open, &[Plain::DepthFirst, Plain::BreadthFirst]);
    let auto = sweep(Game::Open, request.size(1_000_000, 100), None);
    report("auto against plain search", baseline / auto.mean_seconds(), 250_000.0, 1_000_000.0);
    report("deals left unknown", auto.unknown().count() as f64, 0.0, 0.0);
    let cases = Case::of_deals(Game::Open, request.size(1000, 10));
    let timed_cases = &cases[..request.size(100, 2)];
    let goals = [
        (250.0, 2000.0),
        (200.0, 2000.0),
        (2000.0, 20_000.0),
        (2000.0, 20_000.0),
        (2000.0, 20_000.0),
    ];
    for (strategy, (must, aim)) in KEEPING_STATES.into_iter().zip(goals) {
        let mut solver = Solver::new(alone(strategy));
        let mut solve =
            |cases: &[Case]| cases.iter().for_each(|case| drop(case.solve(&mut solver)));
        let (_, all) = timed(|| solve(&cases));
        let mean = best_of(request.size(5, 1), || solve(timed_cases)) / timed_cases.len() as f64;
        println!(
            "  {strategy}: {:.0} µs a deal over ms1-ms{}; decides all of ms1-ms{}, at {:.0} µs",
            mean * 1e6,
            timed_cases.len(),
            cases.len(),
            all / cases.len() as f64 * 1e6
        );
        report("against plain search", baseline / mean, must, aim);
    }
}

/// Each position gets a new solver, as it would in a contest.
pub(crate) fn hard(request: &Request) {
    for strategy in [Strategy::Auto, Strategy::Dfs].into_iter().chain(KEEPING_STATES) {
        let mut cases: Vec<Case> = fixtures::hard().iter().map(Case::of).collect();
        cases.truncate(request.size(usize::MAX, 2));
        if request.wants("breed", false) {
            let (time, seed) = (Duration::from_secs(request.size(300, 0)), std::process::id());
            println!("  breeding against {strategy} from seed {seed}");
            let finds = breed(strategy, Goal::Both, time, seed.into());
            // The verdict comes from another strategy.
            let other = if KEEPING_STATES.contains(&strategy) {
                Strategy::Dfs
            } else {
                Strategy::Bidirectional
            };
            let mut other = Solver::new(alone(other));
            cases.extend(finds.into_iter().map(|find| {
                let is_win = solved(&mut other, &find.position).verdict != Verdict::Loss;
                Case { position: find.position, is_win }
            }));
        }
        let (mut slowest, mut states, mut peak) = (0.0, 0, 0);
        for case in &cases {
            let seconds = best_of(request.size(3, 1), || {
                let solution = case.solve(&mut Solver::new(alone(strategy)));
                (states, peak) = (states.max(solution.states), peak.max(solution.peak_memory));
            });
            slowest = seconds.max(slowest);
        }
        println!("  {strategy} decides {} positions, in at most {states} states", cases.len());
        let (must, aim) = match strategy {
            Strategy::Auto => (15.0, 3.0),
            Strategy::Dfs => (65.0, 10.0),
            Strategy::Bfs | Strategy::Bidirectional | Strategy::Beam => (40.0, 10.0),
            _ => (500.0, 50.0),
        };
        report("the slowest, in ms", slowest * 1e3, must, aim);
        report("the largest tables, in MB", peak as f64 / 1e6, 128.0, 32.0);
    }
}

pub(crate) fn threads(request: &Request) {
    let wide = fixtures::hard().into_iter().filter(|record| record.kind == "wide");
    let cases: Vec<Case> = wide.map(|record| Case::of(&record)).collect();
    for strategy in [Strategy::Bfs, Strategy::Bidirectional] {
        let mut solvers = [1, 2].map(|threads| {
            let mut options = alone(strategy);
            options.threads = NonZeroUsize::new(threads);
            Solver::new(options)
        });
        // In turns, so that both meet the same moods of the machine.
        let mut best = vec![[f64::INFINITY; 2]; cases.len()];
        for _ in 0..request.size(100, 1) {
            for (case, best) in cases.iter().zip(&mut best) {
                for (solver, best) in solvers.iter_mut().zip(best) {
                    *best = timed(|| case.solve(solver)).1.min(*best);
                }
            }
        }
        let [one, two] = [0, 1].map(|at| best.iter().map(|best| best[at] * 1e3).sum::<f64>());
        println!(
            "  {strategy} on the {} wide positions: {one:.1} ms, and {two:.1} ms",
            cases.len()
        );
        report("two threads against one", one / two, 1.5, 1.9);
    }
}
