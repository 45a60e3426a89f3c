//! The pruning rules of the general model, each alone and all together, under each kind of rule.

use rayon::prelude::*;
use scorpion_best_first::BestFirst;
use scorpion_core::{
    Build, DealNumber, Description, Direction, EmptyColumn, Game, Goal, Position, Rules, Stock,
};
use scorpion_dfs::{Dfs, is_loosely_lost};
use scorpion_search::{Meter, Model, Never, Outcome, Pruning, Search};
use scorpion_solver::{Options, Solver, Verdict};
use scorpion_testkit::{plain, random};

use crate::support::{ALL, NONE, run_within, slice};

/// Unpruned search gives up on a position after this many others, and the rest after a few more.
const PLAIN_LIMIT: usize = 400;
const LIMIT: u64 = 2_000;

type Kind = (&'static str, fn(&Description) -> bool);

const KINDS: [Kind; 15] = [
    ("aces", |it| it.goal == Goal::Aces),
    ("whole runs", |it| it.goal == Goal::WholeSuits),
    ("in place", |it| it.goal == Goal::InPlace),
    ("twins", |it| it.build == Build::AlternateColour),
    ("more suits", |it| matches!(it.build, Build::OtherSuit | Build::AnySuit)),
    ("up or down", |it| it.direction == Direction::UpOrDown),
    ("wrap", |it| it.wrap),
    ("any card to a space", |it| it.empty_column == EmptyColumn::AnyCard),
    ("cells", |it| it.cells > 0),
    ("back from home", |it| it.back_from_home),
    ("stock in rows", |it| it.stock != Stock::IntoSpaces && it.stock_size() > 3),
    ("stock when stuck", |it| it.stock == Stock::WhenStuck),
    ("reserves", |it| it.reserves > 0),
    ("bases that stay", |it| !it.bases_shift),
    ("stock into spaces", |it| it.stock == Stock::IntoSpaces),
];

/// What the positions of a kind came to.
#[derive(Clone, Copy, Debug, Default)]
struct Tally {
    /// By unpruned search.
    wins: usize,
    losses: usize,
    /// The searches that each rule made shorter.
    dead_states: usize,
    home_at_once: usize,
    loose_losses: usize,
    /// Those that were too large for a short dive.
    long_dives: usize,
}

/// A built-in game of a kind, or house rules.
fn rules_of((_, holds): Kind, seed: u64) -> Rules {
    let fits = |rules: &Rules| holds(rules.description()) && Model::of(*rules) == Model::General;
    let games = Game::ALL.iter().map(|game| game.rules()).filter(fits);
    let mut houses = (0..).map(|more| random::house(seed % 500 * 1_000 + more));
    let game = games.cycle().nth(seed as usize / 2 % 60).filter(|_| seed.is_multiple_of(2));
    game.or_else(|| houses.find(fits)).unwrap()
}

/// From a random game: the positions before and after its losing move, and its last few.
fn late_positions(rules: Rules, seed: u64, solver: &mut Solver) -> Vec<Position> {
    let mut start = random::scrambled(rules, seed);
    if seed % 4 < 2 {
        start = Position::deal(rules, DealNumber::ms(seed + (1 << 30)).unwrap());
        if let Verdict::Win(line) = solver.solve(&start).unwrap().verdict {
            start.play_all(&line[..line.len() * (seed as usize / 4 % 6) / 10]).unwrap();
        }
    }
    let game = random::game(&start, seed);
    let lost_from = game.partition_point(|it| solver.solve(it).unwrap().verdict != Verdict::Loss);
    let mut places = vec![lost_from.saturating_sub(1), lost_from, lost_from + 2];
    places.dedup();
    places.into_iter().filter_map(|at| game.get(at).cloned()).collect()
}

fn check(position: &Position, tally: &mut Tally) {
    let truth = plain::is_win(position, PLAIN_LIMIT);
    let mut verdicts = Vec::from_iter(truth);
    let mut states = |search: &mut dyn Search, pruning| {
        let report = run_within(LIMIT, search, position, pruning, &Never);
        if let Ok(Outcome::Win(line)) = &report.outcome {
            assert_eq!(position.replay(line), Ok(()), "{position:?}");
        }
        verdicts.extend(report.outcome.map(|outcome| outcome != Outcome::Loss));
        report.states
    };
    states(&mut Dfs::default(), ALL);
    // Where the truth is out of reach, a replayed win still refutes the loose game.
    if truth.is_some() {
        let unpruned = states(&mut BestFirst, NONE);
        let mut is_shorter = |rule| usize::from(states(&mut BestFirst, rule) < unpruned);
        tally.dead_states += is_shorter(Pruning { dead_states: true, ..NONE });
        tally.home_at_once += is_shorter(Pruning { home_at_once: true, ..NONE });
        states(&mut BestFirst, ALL);
        let is_long = states(&mut Dfs::default(), NONE) > 150;
        tally.long_dives += usize::from(is_long && truth == Some(false));
    }
    if let Ok([whole, by_a_knot]) = is_loosely_lost(position, &mut Meter::new(LIMIT, &Never)) {
        assert_eq!(whole, by_a_knot, "{position:?}");
        verdicts.extend(whole.then_some(false));
        tally.loose_losses += usize::from(whole);
    }
    assert!(verdicts.iter().all(|&it| it == verdicts[0]), "{verdicts:?}: {position:?}");
    tally.wins += usize::from(truth == Some(true));
    tally.losses += usize::from(truth == Some(false));
}

/// Checks each kind until unpruned search has decided so many positions.
fn check_each_kind(wanted: usize) {
    let check_kind = |(&kind, number): (&Kind, u32)| {
        let mut options = Options::default();
        (options.node_limit, options.shorten) = (Some(LIMIT), false);
        let (solver, mut tally) = (&mut Solver::new(options), Tally::default());
        let mut seeds = u64::from(number) << 24..;
        while let Some(seed) = seeds.next().filter(|_| tally.wins + tally.losses < wanted) {
            for position in late_positions(rules_of(kind, seed), seed, solver) {
                if position.has_stock() || !kind.0.starts_with("stock") {
                    check(&position, &mut tally);
                }
            }
        }
        println!("{}: {tally:?}", kind.0);
        let Tally { wins, losses, dead_states, home_at_once, loose_losses, long_dives } = tally;
        let least = [wins, losses, dead_states, loose_losses].into_iter().min().unwrap();
        assert!(50 * least >= wanted, "{}: {tally:?}", kind.0);
        assert!(home_at_once > 0 || !["aces", "whole runs"].contains(&kind.0), "{tally:?}");
        long_dives
    };
    let long_dives: usize = KINDS.par_iter().zip(0..KINDS.len() as u32).map(check_kind).sum();
    assert!(long_dives > 0);
}

#[test]
fn no_rule_changes_a_verdict() {
    check_each_kind(100 * random::scale() as usize);
}

#[test]
#[ignore = "takes minutes"]
fn no_rule_changes_any_of_20000_verdicts_of_each_kind() {
    check_each_kind(slice(0..20_000).len());
}
