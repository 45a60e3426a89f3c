//! Running a strategy below the solver, where each pruning rule has its own switch.

use std::num::NonZeroUsize;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use scorpion_core::Position;
use scorpion_search::{Job, Memory, Pruning, Report, Search, Stop};
use scorpion_solver::{Options, Strategy};

pub(crate) const NONE: Pruning = Pruning::all(false);
pub(crate) const ALL: Pruning = Pruning::all(true);

pub(crate) fn run(
    search: &mut dyn Search,
    position: &Position,
    pruning: Pruning,
    stop: &dyn Stop,
) -> Report {
    run_within(3_000, search, position, pruning, stop)
}

pub(crate) fn run_within(
    node_limit: u64,
    search: &mut dyn Search,
    position: &Position,
    pruning: Pruning,
    stop: &dyn Stop,
) -> Report {
    search.run(&Job {
        position,
        pruning,
        beam_width: const { NonZeroUsize::new(40).unwrap() },
        node_limit,
        stop,
        memory: &Memory::new(u64::MAX),
        pool: None,
    })
}

/// Each strategy alone, and then the race.
pub(crate) fn every_way() -> Vec<Options> {
    let mut race = Options::default();
    race.race = Strategy::ENTRANTS.to_vec();
    Strategy::ALL.iter().map(|&strategy| alone(strategy)).chain([race]).collect()
}

pub(crate) fn alone(strategy: Strategy) -> Options {
    let mut options = Options::default();
    options.strategy = strategy;
    options
}

/// All the cases of a long test, or one in twenty if `SCORPION_TEST_SLICE` gives a seed.
pub(crate) fn slice<T>(cases: impl IntoIterator<Item = T>) -> Vec<T> {
    let seed = std::env::var("SCORPION_TEST_SLICE").ok().map(|text| text.parse().unwrap());
    let mut rng = seed.map(ChaCha8Rng::seed_from_u64);
    cases.into_iter().filter(|_| rng.as_mut().is_none_or(|rng| rng.random_ratio(1, 20))).collect()
}
