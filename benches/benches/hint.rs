//! What a default hint costs: in `scorpion`, counted in average solves of the same run, and in
//! `wasp`, in time over whole games. Either game's name runs that part alone.

#![allow(clippy::expect_used, reason = "a benchmark that cannot run should stop")]

use std::hint::black_box;
use std::time::Instant;

use scorpion_benches::{Request, alone, deals, timed};
use scorpion_core::{Game, Position};
use scorpion_solver::{HintOptions, Solver, Strategy, Verdict, hint};

const MOST_SOLVES: f64 = 2000.0;

fn main() {
    let Some(request) = Request::from_args() else { return };
    if request.wants("scorpion", true) {
        scorpion(&request);
    }
    if request.wants("wasp", true) {
        wasp(&request);
    }
}

/// Every deal is played to its end, lost or not, as by a player who cannot know.
fn wasp(request: &Request) {
    let (count, options) = (request.size(100, 1), alone(Strategy::Auto));
    let (mut times, mut wins) = (Vec::new(), 0);
    for mut position in deals(Game::Wasp, count) {
        while !position.is_won() {
            let view = position.clone().into();
            let (hint, seconds) = timed(|| hint(&view, &HintOptions::default(), &options));
            times.push(seconds * 1000.0);
            let Some(played) = hint.expect("a hint").best else { break };
            position.play(played).expect("a hint is legal");
        }
        wins += u64::from(position.is_won());
    }
    times.sort_by(f64::total_cmp);
    println!("wasp, one thread: {} default hints win {wins} of ms1-ms{count}", times.len());
    scorpion_benches::report("the median hint, in ms", times[times.len() / 2], 50.0, 10.0);
    scorpion_benches::report("the slowest hint, in ms", times[times.len() - 1], 1000.0, 200.0);
}

fn scorpion(request: &Request) {
    let (solved, hinted) = request.size((100_000, 1000), (200, 20));
    let mut options = alone(Strategy::Auto);
    options.shorten = false;
    let mut solver = Solver::new(options.clone());
    let mut verdict = |position: &Position| solver.solve(position).expect("a solution").verdict;

    let started = Instant::now();
    deals(Game::Scorpion, solved).for_each(|deal| drop(black_box(verdict(&deal))));
    let solve = started.elapsed().as_secs_f64() / solved as f64;
    println!("scorpion, one thread: a solve takes {:.2} µs over ms1-ms{solved}", solve * 1e6);

    let timed_hint = |position: &Position, costs: &mut Vec<f64>| {
        let started = Instant::now();
        let hint = hint(&position.clone().into(), &HintOptions::default(), &options);
        costs.push(started.elapsed().as_secs_f64() / solve);
        hint.expect("a hint").best
    };
    let (mut at_start, mut in_play) = (Vec::new(), Vec::new());
    for mut position in deals(Game::Scorpion, hinted) {
        timed_hint(&position, &mut at_start);
        // Games that can be won are the dear ones: their samples are not refuted at once.
        if verdict(&position) != Verdict::Loss {
            while let Some(played) = timed_hint(&position, &mut in_play) {
                position.play(played).expect("a hint is legal");
            }
        }
    }
    println!("A default hint, in solves, over ms1-ms{hinted}:");
    report("at the start of each deal", at_start);
    report("at each move of the winnable deals", in_play);
}

fn report(label: &str, mut costs: Vec<f64>) {
    costs.sort_by(f64::total_cmp);
    let mean = costs.iter().sum::<f64>() / costs.len() as f64;
    let [median, high] = [50, 99].map(|percent| costs[costs.len() * percent / 100]);
    let outcome = if mean <= MOST_SOLVES { "met" } else { "MISSED" };
    println!(
        "  {label:<36} median {median:>5.0}, 99th percentile {high:>6.0}, \
         mean {mean:>5.0}   at most {MOST_SOLVES}: {outcome}"
    );
}
