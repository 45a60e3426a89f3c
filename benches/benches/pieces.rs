//! The hot pieces, one at a time: dealing, move generation, each pruning rule, and replay.

use std::hint::black_box;
use std::num::NonZeroUsize;
use std::time::Duration;

use criterion::Criterion;
use scorpion_benches::{alone, deals, solved};
use scorpion_core::{DealNumber, Game, Move, Position};
use scorpion_dfs::Dfs;
use scorpion_search::bounds;
use scorpion_search::chains::{Chains, Masks, Plan};
use scorpion_search::prune::column_count;
use scorpion_search::prune::{circular_wait, dead_layouts, dead_states};
use scorpion_search::table::Table;
use scorpion_search::{ChainSpace, Job, Memory, Meter, Never, Pruning, Search, Space, TableSpace};
use scorpion_solver::{Solver, Strategy, Verdict};

const NONE: Pruning = Pruning::all(false);
const DEALS: u64 = 2000;

fn main() {
    let (warm_up, measure) = (Duration::from_millis(200), Duration::from_secs(1));
    let criterion = Criterion::default().warm_up_time(warm_up).measurement_time(measure);
    let criterion = &mut criterion.configure_from_args();
    referee(criterion);
    chains(criterion);
    table(criterion);
    criterion.final_summary();
}

/// Times `work` on one input after another, so that its branches stay unpredictable.
fn each<I, O>(criterion: &mut Criterion, name: &str, inputs: &[I], mut work: impl FnMut(&I) -> O) {
    let mut inputs = inputs.iter().cycle();
    criterion.bench_function(name, |bencher| bencher.iter(|| inputs.next().map(&mut work)));
}

fn wins(game: Game) -> Vec<(Position, Vec<Move>)> {
    let mut solver = Solver::new(alone(Strategy::Auto));
    let with_line = |deal| match solved(&mut solver, &deal).verdict {
        Verdict::Win(line) => Some((deal, line)),
        _ => None,
    };
    deals(game, DEALS).filter_map(with_line).collect()
}

/// Winnable positions after some moves of their lines.
fn midgames(game: Game, moves: usize) -> Vec<Position> {
    let play = |(mut position, line): (Position, Vec<Move>)| {
        position.play_all(&line[..moves]).ok().map(|()| position)
    };
    wins(game).into_iter().filter_map(play).take(200).collect()
}

fn expand_start(space: &impl Space) {
    space.expand(space.start(), |next| {
        black_box(next);
    });
}

/// Times the start of depth-first searches: the first line, and about one dead end after it.
fn first_states(criterion: &mut Criterion, name: &str, positions: &[Position], pruning: Pruning) {
    let (mut dfs, memory) = (Dfs::default(), &Memory::new(u64::MAX));
    let (beam_width, node_limit) = (NonZeroUsize::MIN, 60);
    each(criterion, name, positions, |position| {
        dfs.run(&Job {
            position,
            pruning,
            beam_width,
            node_limit,
            stop: &Never,
            memory,
            pool: None,
        })
    });
}

fn referee(criterion: &mut Criterion) {
    let ms: Vec<_> = (1..=DEALS).filter_map(DealNumber::ms).collect();
    let long: Vec<_> = (1..=DEALS).filter_map(|at| DealNumber::new(u128::from(at) << 64)).collect();
    each(criterion, "deal/ms", &ms, |&number| Position::deal(Game::Open, number));
    each(criterion, "deal/long", &long, |&number| Position::deal(Game::Open, number));
    each(criterion, "moves/referee", &midgames(Game::Open, 20), Position::legal_moves);
    for game in [Game::Open, Game::Scorpion] {
        each(criterion, &format!("replay/{game}"), &wins(game), |(deal, line)| deal.replay(line));
    }
}

fn chains(criterion: &mut Criterion) {
    let plans = |positions: &[Position]| positions.iter().map(Plan::new).collect::<Vec<_>>();
    let has_ring = |plan: &Plan| circular_wait::has_ring(plan, &Chains::of(plan));
    let mut fresh: Vec<_> = deals(Game::Open, DEALS).collect();
    each(criterion, "rule/circular wait", &plans(&fresh), has_ring);
    fresh.retain(|deal| !has_ring(&Plan::new(deal)));
    first_states(criterion, "moves/first line", &fresh, NONE);
    first_states(criterion, "rule/traps", &fresh, Pruning { traps: true, ..NONE });
    let probing = Pruning { probing: true, ..NONE };
    each(criterion, "rule/probing", &plans(&fresh), |plan| {
        ChainSpace::new(plan, probing).is_some()
    });
    let plans = plans(&midgames(Game::Open, 20));
    let spaces = |pruning| {
        plans.iter().filter_map(|plan| ChainSpace::new(plan, pruning)).collect::<Vec<_>>()
    };
    each(criterion, "moves/masks", &spaces(NONE), expand_start);
    each(criterion, "rule/safe moves", &spaces(Pruning { safe_moves: true, ..NONE }), expand_start);
    let masks: Vec<_> = plans.iter().map(|plan| (Masks::new(plan), plan.to_move)).collect();
    each(criterion, "rule/dead states", &masks, |(masks, start)| {
        dead_states::is_dead(masks, *start)
    });
}

fn table(criterion: &mut Criterion) {
    let tables = |positions: &[Position]| positions.iter().map(Table::new).collect::<Vec<_>>();
    let fresh: Vec<_> = deals(Game::Scorpion, DEALS).collect();
    each(criterion, "rule/dead layouts", &tables(&fresh), |table| {
        dead_layouts::is_dead(table, &table.start)
    });
    first_states(criterion, "rule/traps with a stock", &fresh, Pruning { traps: true, ..NONE });
    let (early, late) = (midgames(Game::Wasp, 30), midgames(Game::Wasp, 45));
    for (name, positions, pruning) in [
        ("moves/table", &early, NONE),
        ("rule/last column", &early, Pruning { last_column: true, ..NONE }),
        ("rule/home at once", &late, Pruning { home_at_once: true, ..NONE }),
    ] {
        let spaces = positions.iter().map(|position| TableSpace::new(position, pruning));
        each(criterion, name, &spaces.collect::<Vec<_>>(), expand_start);
    }
    each(criterion, "rule/column count", &tables(&early), |table| {
        column_count::is_dead(table, &table.start, &mut Meter::unlimited())
    });
    each(criterion, "rule/length bound", &tables(&early), |table| {
        bounds::table::moves_needed(table, table.start.key)
    });
    first_states(criterion, "rule/whole runs", &late, Pruning { whole_runs: true, ..NONE });
}
