//! Shortest lines and lower bounds, held against breadth-first search.

use rayon::prelude::*;
use scorpion_core::{Game, Move, Position, Rules};
use scorpion_dfs::Thrift;
use scorpion_search::bounds::Landmarks;
use scorpion_search::{GeneralSpace, Memory, Meter, Model, Never, Space, TableSpace};
use scorpion_solver::{Options, Solver, Strategy, Verdict, Weight};
use scorpion_testkit::{plain, random};

use crate::support::{NONE, alone, slice};

fn within(states: u64, mut options: Options) -> Options {
    (options.node_limit, options.threads) = (Some(states), 1.try_into().ok());
    options
}

fn length(position: &Position, options: Options) -> Option<usize> {
    match Solver::new(options).solve(position).unwrap().verdict {
        Verdict::Win(line) => Some(line.len()),
        _ => None,
    }
}

/// A scrambled position, or a deal, some way along a winning line and then a few random moves further.
fn on_the_way(rules: Rules, seed: u64) -> Option<Position> {
    let mut position = match seed % 3 {
        0 => Position::deal(rules, (seed + (1 << 30)).try_into().unwrap()),
        _ => random::scrambled(rules, seed),
    };
    let mut solver = Solver::new(within(500, Options::default()));
    let Verdict::Win(line) = solver.solve(&position).unwrap().verdict else { return None };
    let left = 5 + seed as usize / 3 % 24;
    position.play_all(&line[..line.len().saturating_sub(left)]).unwrap();
    random::game(&position, seed).into_iter().take(1 + seed as usize % 4).next_back()
}

/// Asks for lengths on both sides of the shortest, so that every search meets the traps of greater and of
/// smaller allowances. False if that takes too long.
fn thrift_agrees(position: &Position, shortest: usize, variant: u64) -> bool {
    let (memory, meter) = (&Memory::new(u64::MAX), &mut Meter::new(200_000, &Never));
    let mut thrift = Thrift::new(position, memory);
    let falling = [shortest + 2, shortest.saturating_sub(1), shortest];
    let first = if variant.is_multiple_of(2) { &falling[..] } else { &[] };
    first.iter().copied().chain(0..=shortest).all(|length| {
        let Ok(found) = thrift.win_within(length as u32, variant, meter) else { return false };
        assert_eq!(found.is_some(), length >= shortest, "{length} moves in {position}");
        assert!(found.is_none_or(|line| line.len() <= length && position.replay(&line).is_ok()));
        true
    })
}

/// What the positions of a test came to.
#[derive(Debug, Default)]
struct Tally {
    cases: usize,
    /// Those in which every search came to its end.
    finished: usize,
    /// Those in which the estimate was below the truth, and in which the landmarks raised it.
    wasteful: usize,
    raised: usize,
}

fn check(position: &Position, shortest: usize, seed: u64) -> Tally {
    let general = GeneralSpace::new(position, NONE);
    let mut estimate = general.moves_needed(general.start()) as usize;
    assert!(estimate <= shortest, "{position}");
    let (mut landmarks, meter) = (Landmarks::new(position), &mut Meter::unlimited());
    let raised = usize::from(landmarks.rules_out(estimate as u32, meter).unwrap());
    assert_eq!(landmarks.rules_out(shortest as u32, meter), Ok(false), "{position}");
    let mut is_finished = true;
    if Model::of(position.rules()) != Model::General {
        let table = TableSpace::new(position, NONE);
        estimate = table.moves_needed(table.start()) as usize;
        assert!(estimate <= shortest, "{position}");
        is_finished &= thrift_agrees(position, shortest, seed % 4);
    }

    let mut options = within(50_000, Options::default());
    (options.shortest, options.prune) = (true, !seed.is_multiple_of(5));
    let solution = Solver::new(options).solve(position).unwrap();
    if let (Verdict::Win(line), Some(bound)) = (&solution.verdict, solution.lower_bound) {
        assert!(bound <= shortest && shortest <= line.len(), "{position}");
    }
    for percent in [100, 115, 200] {
        let mut options = within(50_000, alone(Strategy::Astar));
        (options.weight, options.shorten) = (Weight::new(percent as f64 / 100.0).unwrap(), false);
        let verdict = Solver::new(options).solve(position).unwrap().verdict;
        match verdict {
            Verdict::Win(line) => assert!(line.len() <= shortest * percent / 100, "{position}"),
            Verdict::Loss => panic!("{position}"),
            Verdict::Unknown(_) => is_finished = false,
        }
    }
    let finished = usize::from(is_finished && solution.is_shortest() == Some(true));
    Tally { cases: 1, finished, wasteful: usize::from(estimate < shortest), raised }
}

fn tally(seeds: Vec<u64>, case: impl Fn(u64) -> Option<(Position, usize)> + Sync) -> Tally {
    let checked = |seed| case(seed).map(|(position, shortest)| check(&position, shortest, seed));
    let tally =
        seeds.into_par_iter().filter_map(checked).reduce(Tally::default, |one, other| Tally {
            cases: one.cases + other.cases,
            finished: one.finished + other.finished,
            wasteful: one.wasteful + other.wasteful,
            raised: one.raised + other.raised,
        });
    assert!(10 * tally.finished >= 9 * tally.cases, "{tally:?}");
    tally
}

fn against_the_referee(seed: u64) -> Option<(Position, usize)> {
    let built_in = Game::ALL[seed as usize / 2 % Game::ALL.len()].rules();
    let rules = if seed.is_multiple_of(2) { built_in } else { random::house(seed) };
    let position = on_the_way(rules, seed / 2)?;
    plain::shortest(&position, 1_500).map(|shortest| (position, shortest))
}

/// `bfs` reaches further, to positions with a stock and several wasted moves. It is unpruned, but for half
/// of the positions in which any card may take a column: there it would finish few.
fn against_bfs(seed: u64) -> Option<(Position, usize)> {
    let houses = (0..).map(|more| random::house(seed * 50 + more));
    let mut all = random::all_rules().into_iter().skip(seed as usize % 25).chain(houses);
    let model = if seed.is_multiple_of(3) { Model::General } else { Model::Table };
    let rules = all.find(|&rules| Model::of(rules) == model)?;
    let position = random::scrambled(rules, seed);
    length(&position, within(500, Options::default()))?;
    let mut options =
        within(if model == Model::Table { 20_000 } else { 5_000 }, alone(Strategy::Bfs));
    (options.prune, options.shorten) = (rules.empty_takes_any_card() && seed % 2 == 1, false);
    length(&position, options).map(|shortest| (position, shortest))
}

/// In a real deal the stock's targets are buried, and whether they can be dug out in time decides the length.
#[test]
fn before_the_deal_thrift_agrees_with_astar() {
    let agrees = |seed: u64| {
        let game = [Game::Scorpion, Game::ScorpionII, Game::Wasp][seed as usize % 3];
        let rules = game.rules().with_in_place(seed % 2 == 1).with_deal_when_stuck(seed % 7 == 1);
        let mut position = Position::deal(rules, (seed + (1 << 30)).try_into().unwrap());
        let mut solver = Solver::new(within(500, Options::default()));
        let Verdict::Win(line) = solver.solve(&position).unwrap().verdict else { return None };
        let deal = line.iter().position(|&played| played == Move::Deal)?;
        position.play_all(&line[..deal.saturating_sub(2 + seed as usize % 11)]).unwrap();
        let shortest = length(&position, within(4_000, alone(Strategy::Astar)))?;
        thrift_agrees(&position, shortest, seed / 6).then_some(())
    };
    assert!(seeds(900).into_par_iter().filter_map(agrees).count() >= 150);
}

fn seeds(count: u64) -> Vec<u64> {
    Vec::from_iter(0..count * u64::from(random::scale()))
}

#[test]
fn under_any_rules_bounds_and_lengths_agree_with_unpruned_search() {
    let tally = tally(seeds(800), against_the_referee);
    assert!(tally.cases >= 130 && tally.wasteful >= 10 && tally.raised >= 5, "{tally:?}");
}

#[test]
fn further_from_the_end_they_agree_with_bfs() {
    let tally = tally(seeds(1000), against_bfs);
    assert!(tally.cases >= 150 && tally.wasteful >= 100 && tally.raised >= 20, "{tally:?}");
}

#[test]
#[ignore = "takes minutes"]
fn so_they_do_on_many_more_positions() {
    let seeds = || slice(1_000_000..1_020_000);
    let tallies = [tally(seeds(), against_the_referee), tally(seeds(), against_bfs)];
    println!("{tallies:?}");
    assert!(tallies.iter().all(|tally| tally.wasteful >= 30), "{tallies:?}");
}

#[test]
fn whatever_ends_the_work_the_line_wins_and_the_bound_holds() {
    for (game, number) in [(Game::Wasp, 5), (Game::Yukon, 1), (Game::Scorpion, 5), (Game::Open, 1)]
    {
        let position = Position::deal(game, number.try_into().unwrap());
        let spans =
            [(400, 512), (3_000, 512), (30_000, 512), (30_000, 1)].map(|(states, memory)| {
                let mut options = within(states, Options::default());
                (options.shortest, options.memory_limit) = (true, memory * 200_000);
                let solution = Solver::new(options).solve(&position).unwrap();
                let Verdict::Win(line) = &solution.verdict else { panic!("{game} {states}") };
                (solution.lower_bound.unwrap(), line.len())
            });
        let (bounds, lengths): (Vec<_>, Vec<_>) = spans.into_iter().unzip();
        assert!(bounds.iter().max() <= lengths.iter().min(), "{game}: {spans:?}");
        assert!(bounds[..3].is_sorted() && lengths[2] <= lengths[0], "{game}: {spans:?}");
    }
}
