//! The strategies and the race side by side, and deals a second in each game.
//!
//! Only searches that end in the right verdict are timed, and each timed search is checked again.

use std::time::Duration;

use criterion::{Criterion, SamplingMode, Throughput};
use scorpion_benches::{Case, alone, deals, race, solved};
use scorpion_core::Game;
use scorpion_solver::{Options, Solver, Strategy, Verdict};
use scorpion_testkit::fixtures;
use scorpion_testkit::random::FAST_GAMES;

/// Outside `open`, a strategy that needs more states for a position is left out of its group.
const NODE_LIMIT: u64 = 100_000;
/// The positions in a group of one kind.
const POSITIONS: usize = 4;

fn main() {
    let (warm_up, measure) = (Duration::from_millis(200), Duration::from_secs(1));
    let criterion = Criterion::default().sample_size(10).nresamples(10_000);
    let criterion = criterion.warm_up_time(warm_up).measurement_time(measure);
    let criterion = &mut criterion.configure_from_args();
    let samples = [1, 2].map(|number| Case { position: fixtures::sample(number), is_win: true });
    side_by_side(criterion, "open/samples", &samples);
    side_by_side(criterion, "open/ms1-ms100", &Case::of_deals(Game::Open, 100));
    let hard = fixtures::hard();
    // The first two are hard for `dfs`, and the last for the sweeps.
    for (name, kind) in [("hard", "bred"), ("hard wins", "hard-win"), ("wide", "wide")] {
        let records = hard.iter().filter(|record| record.kind == kind).take(POSITIONS);
        side_by_side(
            criterion,
            &format!("open/{name}"),
            &records.map(Case::of).collect::<Vec<_>>(),
        );
    }
    for &game in FAST_GAMES {
        by_kind(criterion, game, Case::of_deals(game, 2000));
        deals_a_second(criterion, game);
    }
    for game in [Game::Yukon, Game::RussianSolitaire] {
        // Easy deals, so that a weaker strategy than `auto` has room within the limit.
        by_kind(criterion, game, Case::of_decided(game, 200, Some(NODE_LIMIT / 20)));
    }
    criterion.final_summary();
}

fn by_kind(criterion: &mut Criterion, game: Game, cases: Vec<Case>) {
    let mut auto = Solver::new(alone(Strategy::Auto));
    let (wins, losses): (Vec<_>, _) = cases.into_iter().partition(|case| case.is_win);
    let (instant, searched) =
        losses.into_iter().partition(|case: &Case| case.solve(&mut auto).states == 0);
    for (name, mut cases) in
        [("wins", wins), ("instant losses", instant), ("searched losses", searched)]
    {
        cases.truncate(POSITIONS);
        side_by_side(criterion, &format!("{game}/{name}"), &cases);
    }
}

fn side_by_side(criterion: &mut Criterion, name: &str, cases: &[Case]) {
    let mut group = criterion.benchmark_group(name);
    group.sampling_mode(SamplingMode::Flat).throughput(Throughput::Elements(cases.len() as u64));
    let rows = Strategy::ENTRANTS.iter().map(|&strategy| (strategy.name(), alone(strategy)));
    for (row, options) in rows.chain([("race", race())]) {
        match fit_solver(options, cases) {
            Ok(mut solver) => drop(group.bench_function(row, |bencher| {
                bencher
                    .iter(|| cases.iter().map(|case| case.solve(&mut solver).states).sum::<u64>())
            })),
            Err(why) => eprintln!("{name}/{row} is left out: {why}"),
        }
    }
    group.finish();
}

/// A solver that decides all the cases, or why there is none.
fn fit_solver(mut options: Options, cases: &[Case]) -> Result<Solver, String> {
    let rules = cases.first().ok_or("there are no such positions")?.position.rules();
    if !options.strategy.serves(rules) {
        return Err(format!("it cannot search {rules}"));
    }
    options.node_limit = (rules.game() != Some(Game::Open)).then_some(NODE_LIMIT);
    let mut solver = Solver::new(options);
    for (case, number) in cases.iter().zip(1..) {
        if let Verdict::Unknown(limit) = solved(&mut solver, &case.position).verdict {
            return Err(format!("position {number} stays unknown (limit: {limit})"));
        }
    }
    Ok(solver)
}

/// Dealing and replay included.
fn deals_a_second(criterion: &mut Criterion, game: Game) {
    // Enough that the processor cannot learn their branches by heart.
    const COUNT: u64 = 5000;
    let are_wins: Vec<bool> = Case::of_deals(game, COUNT).iter().map(|case| case.is_win).collect();
    let mut solver = Solver::new(alone(Strategy::Auto));
    let mut group = criterion.benchmark_group(format!("{game}/deals"));
    group.sampling_mode(SamplingMode::Flat).throughput(Throughput::Elements(COUNT));
    group.bench_function("auto", |bencher| {
        bencher.iter(|| {
            let cases = deals(game, COUNT).zip(&are_wins);
            let cases = cases.map(|(position, &is_win)| Case { position, is_win });
            cases.map(|case| case.solve(&mut solver).states).sum::<u64>()
        });
    });
    group.finish();
}
