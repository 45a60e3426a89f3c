//! The engine's speed targets, each as a ratio within one run.
//!
//! `cargo bench --bench baseline -- [PART…]`. The parts are `open`, `hard`, `threads`, `family`,
//! `stuck`, `layered` and `race`. Two run only when named: `wasps`, and `breed`, which adds to `hard` five
//! minutes' fresh breeding against each strategy.

mod contest;
mod variants;

use std::time::Duration;

use scorpion_benches::plain::Plain;
use scorpion_benches::sweep::Sweep;
use scorpion_benches::{Request, alone, deals, race, report, solved, timed};
use scorpion_core::{Game, Position, Rules};
use scorpion_search::bounds;
use scorpion_search::table::Table;
use scorpion_solver::{Options, Solver, Strategy, Verdict};

fn main() {
    let Some(request) = Request::from_args() else { return };
    let parts: [(_, fn(&Request)); 8] = [
        ("open", contest::open),
        ("hard", contest::hard),
        ("threads", contest::threads),
        ("family", family),
        ("stuck", variants::when_stuck),
        ("layered", variants::layered),
        ("wasps", variants::slowest_wasps),
        ("race", racing),
    ];
    let is_wanted = |name: &str| request.wants(name, name != "wasps" || request.is_smoke);
    for (name, part) in parts.into_iter().filter(|(name, _)| is_wanted(name)) {
        println!("\n{name}");
        part(&request);
    }
}

/// The mean seconds a deal of the fastest of these searches. Each after the first stops once it has
/// taken longer than the best so far.
fn fastest_plain(request: &Request, game: Game, searches: &[Plain]) -> f64 {
    let (count, mut best) = (request.size(100, 1), f64::INFINITY);
    let auto = Sweep::of(deals(game, count), alone(Strategy::Auto));
    for search in searches {
        let mut spent = 0.0;
        let answers = deals(game, count).map_while(|position| {
            let left = Duration::try_from_secs_f64(best - spent).ok();
            (spent <= best).then(|| search.answer(position, left)).inspect(|it| spent += it.seconds)
        });
        let plain = Sweep { answers: answers.collect() };
        println!("  plain {search:?}: {plain}");
        plain.assert_agrees(&auto);
        best = best.min(spent);
    }
    best / count as f64
}

fn sweep(rules: impl Into<Rules>, count: u64, node_limit: Option<u64>) -> Sweep {
    let (rules, mut options) = (rules.into(), alone(Strategy::Auto));
    options.node_limit = node_limit;
    let sweep = Sweep::of(deals(rules, count), options);
    println!("  auto on {rules}: {:.2} µs a deal over ms1-ms{count}", sweep.mean_seconds() * 1e6);
    sweep
}

fn family(request: &Request) {
    let searches = [Plain::BestFirst, Plain::DepthFirst, Plain::BreadthFirst];
    let baseline = fastest_plain(request, Game::Scorpion, &searches);
    for (game, must, aim, most_unknown) in [
        (Game::Scorpion, 2000.0, 30_000.0, 0.0),
        (Game::ScorpionII, 1000.0, 30_000.0, 0.0),
        (Game::ThreeBlindMice, 670.0, 10_000.0, 10.0),
        (Game::Wasp, 1500.0, 10_000.0, 0.0),
        (Game::WaspII, 670.0, 10_000.0, 0.0),
    ] {
        let count = request.size(100_000, 30);
        let auto = sweep(game, count, Some(1_000_000));
        report("against plain search on scorpion", baseline / auto.mean_seconds(), must, aim);
        let limited = deals(game, count).zip(&auto.answers).filter(|(_, it)| it.is_win.is_none());
        let again = Sweep::of(limited.map(|(deal, _)| deal), alone(Strategy::Auto));
        println!("  {} deals met the node limit", auto.unknown().count());
        report(
            "left unknown under the default limits",
            again.unknown().count() as f64,
            most_unknown,
            0.0,
        );
        if Rules::from(game).empty_takes_any_card() {
            line_lengths(game, &auto, request.size(100, 2));
        }
    }
}

fn line_lengths(game: Game, sweep: &Sweep, compared: u64) {
    println!(
        "  median line {} moves (must 70), longest {} (must 120)",
        sweep.median_length(),
        sweep.lengths().max().unwrap_or(0)
    );
    // The shortest lines are out of reach, so these are held against a bound.
    let mut auto = Solver::new(alone(Strategy::Auto));
    let (mut played, mut fewest) = (0, 0);
    for deal in deals(game, compared) {
        let Verdict::Win(line) = solved(&mut auto, &deal).verdict else { continue };
        let table = Table::new(&deal);
        played += line.len();
        fewest += bounds::table::moves_needed(&table, table.start.key) as usize;
    }
    println!(
        "  lines are at most {:.3} times the shortest (aim 1.05)",
        played as f64 / fewest as f64
    );
}

/// Only a rare Wasp deal takes every strategy 50 ms.
fn racing(request: &Request) {
    let least = request.size(0.05, 0.0);
    let mut auto = Solver::new(alone(Strategy::Auto));
    let may_be_long = |deal: &Position| timed(|| solved(&mut auto, deal)).1 >= least;
    let candidates = deals(Game::Wasp, request.size(40_000, 1)).filter(may_be_long);
    let mut ratios: Vec<f64> = candidates.filter_map(|deal| race_ratio(&deal, least)).collect();
    ratios.sort_by(f64::total_cmp);
    if let (Some(median), Some(worst)) = (ratios.get(ratios.len() / 2), ratios.last()) {
        println!("  wasp: {} searches of 50 ms or more, median {median:.2}", ratios.len());
        report("the race against its fastest entrant, at worst", *worst, 3.0, 2.0);
    }
}

/// The race's time over that of the fastest entrant on all cores, if that takes `least` seconds.
fn race_ratio(position: &Position, least: f64) -> Option<f64> {
    let seconds = |mut options: Options, limit: f64| {
        options.threads = None;
        options.time_limit = Duration::try_from_secs_f64(limit).ok();
        let (solution, seconds) = timed(|| solved(&mut Solver::new(options), position));
        if matches!(solution.verdict, Verdict::Unknown(_)) { limit } else { seconds.min(limit) }
    };
    let mut fastest = f64::INFINITY;
    for &strategy in Strategy::ENTRANTS.iter().filter(|strategy| strategy.serves(position.rules()))
    {
        fastest = Some(seconds(alone(strategy), fastest)).filter(|&fastest| fastest >= least)?;
    }
    Some(seconds(race(), f64::INFINITY) / fastest)
}
