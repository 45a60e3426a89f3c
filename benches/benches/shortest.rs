//! Shortest lines, on one thread. `cargo bench --bench shortest -- [scorpion] [wasp] [yukon] [astar]`.
//!
//! Each line is replayed again. `astar`, which shares no search with the proofs of the table model, must
//! agree with them wherever it finishes.

#![allow(clippy::expect_used, reason = "a benchmark that cannot run should stop")]

use std::time::Duration;

use scorpion_benches::{Case, Request, alone, report, solved, timed};
use scorpion_core::{Game, Position};
use scorpion_solver::{Options, Solver, Strategy, Verdict, Weight};

/// What came of a deal that was won.
struct Win {
    position: Position,
    length: usize,
    bound: usize,
    seconds: f64,
}

fn main() {
    let Some(request) = Request::from_args() else { return };
    let time = |seconds| request.size(Duration::from_secs(seconds), Duration::from_millis(300));
    let with_astar = request.wants("astar", true);
    if request.wants("scorpion", true) {
        let wins = shortest(Game::Scorpion, request.size(1000, 10), time(1));
        report("proved shortest in 1 s, %", percent_proved(&wins), 99.999, 100.0);
        report("the slowest, in ms", 1e3 * spread(&wins, |win| win.seconds)[1], 1000.0, 1.0);
        astar(&wins, &[1.0], time(1), with_astar);
    }
    if request.wants("wasp", true) {
        let wins = shortest(Game::Wasp, request.size(100, 1), time(10));
        report("proved shortest in 10 s, %", percent_proved(&wins), 50.0, 100.0);
        let gaps = spread(&wins, |win| (win.length - win.bound) as f64);
        report("the worst gap, in moves", gaps[1], 6.0, 0.0);
        astar(&wins, &[1.0, 1.2], time(1), with_astar);
    }
    if request.wants("yukon", true) {
        let wins = shortest(Game::Yukon, request.size(100, 1), time(10));
        let ratios = spread(&wins, |win| win.length as f64 / win.bound as f64);
        report("line over bound at 10 s, the median", ratios[0], 1.15, 1.05);
        astar(&wins, &[1.5], time(1), with_astar);
    }
}

/// The positions must be known to be wins. Those that stay unknown are left out.
fn wins_of(positions: impl Iterator<Item = Position>, options: Options) -> Vec<Win> {
    let mut solver = Solver::new(options);
    let win = |position: Position| {
        let (solution, seconds) = timed(|| solved(&mut solver, &position));
        assert_ne!(solution.verdict, Verdict::Loss, "{position}");
        let Verdict::Win(line) = solution.verdict else { return None };
        position.replay(&line).expect("the line wins");
        Some(Win {
            position,
            length: line.len(),
            bound: solution.lower_bound.unwrap_or(0),
            seconds,
        })
    };
    positions.filter_map(win).collect()
}

fn shortest(game: Game, count: u64, time: Duration) -> Vec<Win> {
    let mut options = alone(Strategy::Auto);
    (options.shortest, options.time_limit) = (true, Some(time));
    let cases = Case::of_decided(game, count, Some(1_000_000)).into_iter();
    let known = Vec::from_iter(cases.filter(|case| case.is_win).map(|case| case.position));
    let wins = wins_of(known.iter().cloned(), options);
    assert_eq!(wins.len(), known.len(), "a win of {game} stayed unknown");
    let quick = wins.iter().filter(|win| win.length == win.bound && win.seconds < 1.0).count();
    println!(
        "{game} ms1-ms{count}: {} wins, {:.0}% proved shortest, {quick} within 1 s; medians {:.2} ms, {} moves",
        wins.len(),
        percent_proved(&wins),
        1e3 * spread(&wins, |win| win.seconds)[0],
        spread(&wins, |win| win.length as f64)[0],
    );
    wins
}

fn astar(known: &[Win], weights: &[f64], time: Duration, is_wanted: bool) {
    for &weight in weights.iter().filter(|_| is_wanted) {
        let mut options = alone(Strategy::Astar);
        (options.weight, options.time_limit) = (Weight::new(weight).expect("a weight"), Some(time));
        let wins = wins_of(known.iter().map(|win| win.position.clone()), options);
        for win in &wins {
            let best = known.iter().find(|best| best.position == win.position).expect("a deal");
            let is_right =
                best.bound <= win.length && win.length as f64 <= weight * best.length as f64;
            assert!(is_right, "{}", win.position);
        }
        println!(
            "  astar:weight={weight} wins {} in 1 s each; medians {:.2} ms, {} moves",
            wins.len(),
            1e3 * spread(&wins, |win| win.seconds)[0],
            spread(&wins, |win| win.length as f64)[0],
        );
    }
}

fn percent_proved(wins: &[Win]) -> f64 {
    100.0 * wins.iter().filter(|win| win.length == win.bound).count() as f64 / wins.len() as f64
}

/// The median and the greatest.
fn spread(wins: &[Win], measure: impl Fn(&Win) -> f64) -> [f64; 2] {
    let mut figures = Vec::from_iter(wins.iter().map(measure));
    figures.sort_by(f64::total_cmp);
    [figures.get(figures.len() / 2), figures.last()]
        .map(|figure| figure.copied().unwrap_or(f64::NAN))
}
