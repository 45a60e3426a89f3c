use std::num::NonZeroUsize;

use proptest::prelude::*;
use rustc_hash::FxHashSet;
use scorpion_core::{Card, DealNumber, Game, Move, Position};
use scorpion_testkit::{fixtures, random};

use super::boxes::Boxes;
use super::chains::{MOST_CHAINS, Steps};
use super::packing::{MOST_BLOCKS, candidates};
use super::*;
use scorpion_search::bits::Id;
use scorpion_search::{Memory, Never, Space};

fn with_job<T>(position: &Position, test: impl FnOnce(Lattice, Job<'_>) -> T) -> T {
    let job = Job {
        position,
        pruning: Pruning::all(false),
        beam_width: NonZeroUsize::MAX,
        node_limit: u64::MAX,
        stop: &Never,
        memory: &Memory::new(u64::MAX),
        pool: None,
    };
    test(Lattice::of(&Plan::new(position)), job)
}

/// Whole deals, which have the most boxes, and every other shape.
fn any_position(seed: u64) -> Position {
    match seed % 2 {
        0 => Position::deal(Game::Open, DealNumber::ms(1 + (seed >> 32)).unwrap()),
        _ => random::position(Game::Open.into(), seed / 2),
    }
}

/// The number of states that a sweep reaches.
fn swept(grid: &Grid<'_>, direction: Direction) -> u64 {
    let mut sweep = Sweep::new(grid, direction).unwrap();
    sweep.states() + (0..grid.depth()).map(|_| sweep.advance().unwrap()).sum::<u64>()
}

proptest! {
    #![proptest_config(random::seeded(600))]

    #[test]
    fn a_move_is_legal_just_when_it_enters_no_box(seed: u64) {
        let start = any_position(seed);
        with_job(&start, |lattice, job| {
            let boxes = Boxes::of(&lattice, &job).unwrap().list;
            for position in (0..4).flat_map(|game| random::game(&start, seed ^ game)) {
                let has_moved = |&card: &Card| position.under(card) != start.under(card);
                let step = |card: Card| lattice.step_of[Id::of(card)];
                let taken: Steps = Card::all().filter(has_moved).map(step).collect();
                let is_boxed = |taken: Steps| {
                    boxes.iter().any(|held| (held.moved - taken).is_empty() && !held.unmoved.meets(taken))
                };
                let heads = (0..lattice.chains.len()).filter_map(|at| (lattice.steps_of(at) - taken).lowest());
                let found: FxHashSet<Move> = heads
                    .filter(|head| !is_boxed(taken | head.bit()))
                    .map(|head| Move::Play(lattice.card[head].card().unwrap()))
                    .collect();
                prop_assert_eq!(found, position.legal_moves().into_iter().collect(), "{:?}", position);
            }
            Ok(())
        })?;
    }
}

/// The number of states that can be reached one by one, unless it is more than `most`.
fn reachable(start: &Position, most: usize) -> Option<u64> {
    let masks = ChainSpace::new(&Plan::new(start), Pruning::all(false)).unwrap();
    let (mut seen, mut waiting) = (FxHashSet::from_iter([masks.start()]), vec![masks.start()]);
    while let Some(state) = waiting.pop().filter(|_| seen.len() <= most) {
        masks.expand(state, |next| waiting.extend(seen.insert(next).then_some(next)));
    }
    (seen.len() <= most).then_some(seen.len() as u64)
}

#[test]
fn a_sweep_reaches_as_many_states_as_a_search_of_single_ones() {
    let (mut in_rows, mut with_rings) = (0, 0);
    for seed in 0..250 * u64::from(random::scale()) {
        let position = any_position(seed);
        let Some(expected) = reachable(&position, 60_000) else { continue };
        with_job(&position, |lattice, job| {
            let grid = Grid::new(lattice, job, Vectors::default()).unwrap();
            assert_eq!(swept(&grid, Direction::Forward), expected, "{position:?}");
            in_rows += usize::from(grid.high.len() > 1);
            with_rings += usize::from(!grid.ends_in_win());
        });
    }
    assert!(in_rows >= 10 && with_rings >= 10, "{in_rows}, {with_rings}");
}

/// The reversed plan has a lattice and a packing of its own.
#[test]
fn a_backward_sweep_reaches_as_many_states_as_a_forward_one_of_the_reversed_plan() {
    let mut compared = 0;
    for position in (0..200).map(any_position) {
        with_job(&position, |lattice, job| {
            let reversed = Lattice::of(&lattice.plan.reversed());
            let [ahead, behind] = [lattice, reversed]
                .map(|lattice| Grid::new(lattice, job, Vectors::default()).unwrap());
            if ahead.ends_in_win() {
                assert_eq!(swept(&ahead, Direction::Backward), swept(&behind, Direction::Forward));
                compared += 1;
            }
        });
    }
    assert!(compared >= 50, "{compared}");
}

fn assert_same_layers<'a>(one: &'a Grid<'a>, other: &'a Grid<'a>) {
    for direction in [Direction::Forward, Direction::Backward] {
        let [mut first, mut second] = [one, other].map(|grid| Sweep::new(grid, direction).unwrap());
        for _ in 0..one.depth() {
            assert_eq!(first.advance(), second.advance());
            assert!(first.frontier.blocks().eq(second.frontier.blocks()), "{:?}", one.job.position);
        }
    }
}

#[test]
fn the_vector_and_the_portable_paths_agree() {
    let hard = fixtures::records("open-hard.jsonl").into_iter().map(|record| record.position());
    for position in hard.chain((0..60).map(any_position)) {
        with_job(&position, |lattice, job| {
            let [vector, portable] = [Vectors::default(), Vectors::PORTABLE]
                .map(|vectors| Grid::new(lattice.clone(), job, vectors).unwrap());
            assert_same_layers(&vector, &portable);
        });
    }
}

#[test]
fn many_threads_make_the_same_layers_as_one() {
    let pool = &rayon::ThreadPoolBuilder::new().num_threads(8).build().unwrap();
    for record in fixtures::hard().iter().filter(|record| record.kind == "wide").take(2) {
        with_job(&record.position(), |lattice, job| {
            assert!(lattice.points() >= PARALLEL_FROM, "the other tests of threads use these too");
            crew::with_all_hands(pool, || {
                let grid =
                    |pool| Grid::new(lattice.clone(), Job { pool, ..job }, Vectors::default());
                assert_same_layers(&grid(None).unwrap(), &grid(Some(pool)).unwrap());
            });
        });
    }
}

/// Visits each way to share `cards` among more chains, none longer than the last in `sizes`.
fn each_shape(sizes: &mut Vec<usize>, cards: usize, visit: &mut impl FnMut(&[usize])) {
    if cards == 0 {
        return visit(sizes);
    }
    let shortest = cards.div_ceil(MOST_CHAINS - sizes.len());
    for length in shortest..=sizes.last().map_or(cards, |size| cards.min(size - 1)) {
        sizes.push(length + 1);
        each_shape(sizes, cards - length, visit);
        sizes.pop();
    }
}

/// The manual's bounds on blocks and memory rest on this. Fewer cards only make chains shorter, and
/// the same packing then fits, with no more blocks.
#[test]
fn every_lattice_has_a_packing_within_the_bound() {
    let mut most = 0;
    each_shape(&mut Vec::new(), Card::COUNT, &mut |sizes| {
        let fewest = candidates(sizes).into_iter().map(|(_, blocks)| blocks).min();
        most = most.max(fewest.unwrap_or(usize::MAX));
    });
    assert_eq!(most, MOST_BLOCKS);
}
