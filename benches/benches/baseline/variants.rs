//! What the variants of the rules cost, the layered strategies outside `open`, and the hardest deals of the
//! Wasps.

use std::time::Duration;

use scorpion_benches::sweep::Sweep;
use scorpion_benches::{Request, alone, deals, report, solved, timed};
use scorpion_core::Game;
use scorpion_solver::{Solver, Strategy, Verdict};
use scorpion_testkit::random::FAST_GAMES;

use crate::sweep;

pub(crate) fn when_stuck(request: &Request) {
    for rules in FAST_GAMES.iter().map(|game| game.rules()).filter(|rules| rules.stock_size() > 0) {
        let count = request.size(if rules.empty_takes_any_card() { 50_000 } else { 200_000 }, 10);
        let [free, waiting] =
            [false, true].map(|waits| sweep(rules.with_deal_when_stuck(waits), count, None));
        assert!(waiting.wins() <= free.wins(), "a stock that waits adds no win");
        let must = if rules.game() == Some(Game::Scorpion) { 2.5 } else { 10.0 };
        report("against a free deal", waiting.mean_seconds() / free.mean_seconds(), must, 1.2);
        report("deals left unknown", waiting.unknown().count() as f64, 0.0, 0.0);
    }
}

pub(crate) fn layered(request: &Request) {
    let (bfs, beam) = (Strategy::Bfs, Strategy::Beam);
    for (strategy, game) in [(bfs, Game::Scorpion), (beam, Game::Scorpion), (beam, Game::Wasp)] {
        let (count, mut options) = (request.size(1000, 4), alone(strategy));
        options.time_limit = Some(Duration::from_secs(1));
        let layered = Sweep::of(deals(game, count), options);
        layered.assert_agrees(&Sweep::of(deals(game, count), alone(Strategy::Auto)));
        let slowest = layered.answers.iter().map(|it| it.seconds).fold(0.0, f64::max);
        println!("  {strategy} on {game}, ms1-ms{count}: {layered}");
        report("deals left unknown at 1 s", layered.unknown().count() as f64, 0.0, 0.0);
        report("the slowest, in ms", slowest * 1e3, 1000.0, 50.0);
    }
}

pub(crate) fn slowest_wasps(request: &Request) {
    let count = request.size(1_000_000, 5);
    let mut solver = Solver::new(alone(Strategy::Auto));
    for game in [Game::Wasp, Game::WaspII] {
        for rules in [false, true].map(|in_place| game.rules().with_in_place(in_place)) {
            let (mut wins, mut unknown, mut slowest) = (0, 0, (0.0, 0));
            for (position, number) in deals(rules, count).zip(1..) {
                let (solution, seconds) = timed(|| solved(&mut solver, &position));
                wins += u64::from(matches!(solution.verdict, Verdict::Win(_)));
                unknown += u32::from(matches!(solution.verdict, Verdict::Unknown(_)));
                slowest = if seconds > slowest.0 { (seconds, number) } else { slowest };
            }
            println!("  {rules}, ms1-ms{count}: {wins} wins; the slowest is ms{}", slowest.1);
            report("deals left unknown", unknown.into(), 0.0, 0.0);
            report("seconds for the slowest", slowest.0, 1.0, 0.1);
        }
    }
}
