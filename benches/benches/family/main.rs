//! Yukon, Russian Solitaire and the other relatives: one thread, 512 MB and a second a deal.
//!
//! `cargo bench --bench family -- [PART…]`. The parts are `yukon`, `russian`, `others`, `plain`,
//! `strategies` and `kpat`. A deal's time includes dealing, shortening and replay.

#![allow(clippy::expect_used, reason = "a benchmark that cannot run should stop")]

mod kpat;

use std::time::Duration;

use scorpion_benches::plain::Plain;
use scorpion_benches::sweep::Sweep;
use scorpion_benches::{Request, alone};
use scorpion_core::{DealNumber, Game, Position, Rules};
use scorpion_solver::Strategy;
use scorpion_testkit::fixtures;
use scorpion_testkit::random::FAST_GAMES;

const MOST_PLAYED: [Game; 2] = [Game::Yukon, Game::RussianSolitaire];
/// The recorded deals all have low numbers.
const DEALS_LOOKED_UP: usize = 200;

fn main() {
    let Some(request) = Request::from_args() else { return };
    let parts: [(_, fn(&Request)); 6] = [
        ("yukon", |request| headline(request, Game::Yukon, 1000)),
        ("russian", |request| headline(request, Game::RussianSolitaire, 100_000)),
        ("others", others),
        ("plain", plain),
        ("strategies", strategies),
        ("kpat", kpat::compare),
    ];
    for (name, part) in parts.into_iter().filter(|(name, _)| request.wants(name, true)) {
        println!("\n{name}");
        part(&request);
    }
}

fn time_limit(request: &Request) -> Duration {
    Duration::from_millis(request.size(1000, 10))
}

/// The deals from 1 to `count`, or to 3 in a smoke test.
fn deals(request: &Request, rules: Rules, count: u128) -> impl Iterator<Item = Position> {
    let numbers = (1..=request.size(count, 3)).filter_map(DealNumber::new);
    numbers.map(move |number| Position::deal(rules, number))
}

/// A strategy's answers, and how many of them were held against a recorded verdict.
fn sweep(request: &Request, rules: Rules, count: u128, strategy: Strategy) -> (Sweep, usize) {
    let mut options = alone(strategy);
    options.time_limit = Some(time_limit(request));
    let sweep = Sweep::of(deals(request, rules, count), options);
    let first_deals = Vec::from_iter(deals(request, rules, count).take(DEALS_LOOKED_UP));
    let mut checked = 0;
    for record in fixtures::records("relatives/verdicts.jsonl") {
        let recorded = record.position();
        let Some(index) = first_deals.iter().position(|deal| *deal == recorded) else { continue };
        let Some(is_win) = sweep.answers[index].is_win else { continue };
        assert_eq!(is_win, record.is_win(), "{strategy} on deal {} of {rules}", index + 1);
        checked += 1;
    }
    (sweep, checked)
}

fn headline(request: &Request, game: Game, count: u128) {
    let (auto, checked) = sweep(request, game.rules(), count, Strategy::Auto);
    println!("  {game}, 1-{}: {auto}", auto.answers.len());
    println!("  unknown deals: {:?}", Vec::from_iter(auto.unknown()));
    println!("  {checked} verdicts are as recorded");
}

fn others(request: &Request) {
    let is_other = |game: &&Game| !FAST_GAMES.contains(game) && !MOST_PLAYED.contains(game);
    let (mut all, mut checked, mut shares) = (Sweep { answers: Vec::new() }, 0, Vec::new());
    for game in Game::ALL.iter().filter(is_other) {
        let (auto, recorded) = sweep(request, game.rules(), 200, Strategy::Auto);
        println!("  {:<18} {auto}", game.name());
        shares.push((100.0 * auto.unknown().count() as f64 / auto.answers.len() as f64, game));
        all.answers.extend(auto.answers);
        checked += recorded;
    }
    println!("  {:<18} {all}", "all together");
    if let Some((share, game)) = shares.iter().max_by(|one, other| one.0.total_cmp(&other.0)) {
        println!("  the worst is {game}, with {share:.1}% unknown");
    }
    println!("  {checked} verdicts are as recorded");
}

fn plain(request: &Request) {
    const COUNT: u128 = 20;
    for rules in MOST_PLAYED.map(Game::rules) {
        let (auto, _) = sweep(request, rules, COUNT, Strategy::Auto);
        println!("  {rules}, 1-{}\n    {:<18} {auto}", auto.answers.len(), "auto");
        for search in [Plain::BestFirst, Plain::DepthFirst] {
            let answer = |deal| search.answer(deal, Some(time_limit(request)));
            let plain = Sweep { answers: deals(request, rules, COUNT).map(answer).collect() };
            plain.assert_agrees(&auto);
            println!("    {:<18} {plain}", format!("plain {search:?}"));
            println!("      {}", against(&plain, &auto));
        }
    }
}

/// A deal that a solver gave up counts with the time that it had, which flatters that solver.
fn against(other: &Sweep, auto: &Sweep) -> String {
    let median = other.median_seconds() / auto.median_seconds();
    let mean = other.mean_seconds() / auto.mean_seconds();
    format!("against auto: {median:.1}× the median time, {mean:.1}× the mean")
}

fn strategies(request: &Request) {
    for (game, count) in MOST_PLAYED.into_iter().zip([30, 200]) {
        println!("  {game}, 1-{}", deals(request, game.rules(), count).count());
        let mut earlier = Vec::new();
        for &strategy in Strategy::ALL.iter().filter(|strategy| strategy.serves(game.rules())) {
            let (sweep, _) = sweep(request, game.rules(), count, strategy);
            println!("    {strategy:<13} {sweep}");
            earlier.iter().for_each(|other| sweep.assert_agrees(other));
            earlier.push(sweep);
        }
    }
}
