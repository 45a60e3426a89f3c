//! What the variants of the rules cost, and the hardest deals of the Wasps.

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
        report("against a free deal", waiting.mean_seconds() / free.mean_seconds(), 10.0, 2.0);
        report("deals left unknown", waiting.unknown().count() as f64, 0.0, 0.0);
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
            report("seconds for the slowest", slowest.0, 10.0, 0.1);
        }
    }
}
