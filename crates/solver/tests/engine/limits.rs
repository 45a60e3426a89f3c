//! A search that is stopped says so, and never claims a loss.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use proptest::prelude::*;
use scorpion_best_first::{Astar, BestFirst};
use scorpion_bfs::Bfs;
use scorpion_bidir_beam::{Beam, Bidirectional};
use scorpion_core::{Game, Position};
use scorpion_dfs::Dfs;
use scorpion_search::{Halt, Job, Memory, Outcome, Pruning, Search, Stop};
use scorpion_solver::{Error, Limit, Options, Solver, Strategy, Verdict};
use scorpion_testkit::{fixtures, random};

use crate::support::{alone, every_way, run};

/// Is polled at every chance, and says stop the Nth time.
struct StopAt {
    polls: AtomicU64,
    nth: u64,
}

impl Stop for StopAt {
    fn should_stop(&self, _: u64) -> bool {
        self.polls.fetch_add(1, Relaxed) == self.nth
    }

    fn interval(&self) -> u64 {
        1
    }
}

/// The positions below are too small, and their beam too narrow, for a sweep of many parts.
#[test]
fn a_large_sweep_stopped_at_any_poll_is_unknown() {
    let position = &large_loss();
    let pool = &rayon::ThreadPoolBuilder::new().num_threads(2).build().unwrap();
    let searches: [&mut dyn Search; 3] = [&mut Bfs, &mut Beam, &mut Bidirectional];
    for search in searches {
        for pool in [None, Some(pool)] {
            let mut stopped_at = |nth| {
                let stop = StopAt { polls: AtomicU64::new(0), nth };
                let (memory, pruning) = (&Memory::new(u64::MAX), Pruning::all(false));
                let (beam_width, node_limit) = (NonZeroUsize::MAX, u64::MAX);
                let job =
                    Job { position, pruning, beam_width, node_limit, stop: &stop, memory, pool };
                (search.run(&job).outcome, stop.polls.into_inner())
            };
            let (whole, polls) = stopped_at(u64::MAX);
            assert_eq!(whole, Ok(Outcome::Loss));
            for nth in (0..polls).step_by(polls as usize / 10).chain([polls - 1]) {
                assert_eq!(stopped_at(nth).0, Err(Halt::Stopped), "{nth} of {polls}");
            }
        }
    }
}

proptest! {
    #![proptest_config(random::seeded(100))]

    #[test]
    fn a_search_stopped_at_any_poll_is_unknown(
        rules in prop::sample::select(random::all_rules()),
        seed: u64,
        prune: bool,
        picks: [u64; 3],
    ) {
        let position = random::position(rules, seed);
        let searches: [&mut dyn Search; 6] =
            [&mut Dfs::default(), &mut Bfs, &mut Beam, &mut Bidirectional, &mut BestFirst, &mut Astar::default()];
        for search in searches {
            let mut stopped_at = |nth| {
                let stop = StopAt { polls: AtomicU64::new(0), nth };
                (run(search, &position, Pruning::all(prune), &stop), stop.polls.into_inner())
            };
            let (whole, polls) = stopped_at(u64::MAX);
            if polls > 0 {
                for nth in picks.map(|pick| pick % polls).into_iter().chain([0, polls - 1]) {
                    prop_assert_eq!(stopped_at(nth).0.outcome, Err(Halt::Stopped));
                }
            }
            prop_assert_eq!(stopped_at(u64::MAX).0, whole, "a stopped search left something behind");
        }
    }
}

/// A loss that takes every unpruned strategy many states.
fn large_loss() -> Position {
    let records = fixtures::records("open-hard.jsonl");
    records.iter().find(|record| !record.is_win()).unwrap().position()
}

fn every_way_says(limit: Limit, set: impl Fn(&mut Options)) {
    for mut options in every_way() {
        options.prune = false;
        set(&mut options);
        let solution = Solver::new(options.clone()).solve(&large_loss()).unwrap();
        assert_eq!(solution.verdict, Verdict::Unknown(limit), "{options:?}");
        assert!(solution.peak_memory <= options.memory_limit);
        assert!(
            !options.race.is_empty() || solution.states <= options.node_limit.unwrap_or(u64::MAX)
        );
    }
}

#[test]
fn each_limit_is_named() {
    every_way_says(Limit::Nodes, |options| options.node_limit = Some(1000));
    every_way_says(Limit::Memory, |options| options.memory_limit = 100_000);
    every_way_says(Limit::Time, |options| options.time_limit = Some(Duration::ZERO));
    every_way_says(Limit::Cancelled, |options| options.monitor.cancel());
}

#[test]
fn a_beam_that_gives_up_proves_nothing_and_stops_no_one() {
    let mut options = alone(Strategy::Beam);
    (options.beam_width, options.prune) = (NonZeroUsize::MIN, false);
    let position = fixtures::records("open.jsonl")
        .into_iter()
        .find(|record| !record.is_win())
        .unwrap()
        .position();
    let verdict =
        |options: &Options| Solver::new(options.clone()).solve(&position).unwrap().verdict;
    assert_eq!(verdict(&options), Verdict::Unknown(Limit::Beam));
    options.race = vec![Strategy::Beam, Strategy::Bfs];
    assert_eq!(verdict(&options), Verdict::Loss);
}

/// The widths are those of single states, of one block, and of many.
#[test]
fn a_beam_widens_as_far_as_it_may() {
    let position = large_loss();
    let (mut options, mut fewer) = (alone(Strategy::Beam), 0);
    options.prune = false;
    for width in [1, 50, 1024, 5000] {
        options.beam_width = NonZeroUsize::new(width).unwrap();
        let solution = Solver::new(options.clone()).solve(&position).unwrap();
        assert_eq!(solution.verdict, Verdict::Unknown(Limit::Beam), "{width}");
        assert!(solution.states > fewer, "{width}");
        fewer = solution.states;
    }
    options.beam_width = Options::default().beam_width;
    assert_eq!(Solver::new(options).solve(&position).unwrap().verdict, Verdict::Loss);
}

#[test]
fn bidirectional_refuses_a_game_with_no_backward_search_and_a_race_leaves_it_out() {
    let position = Position::deal(Game::Scorpion, "1".parse().unwrap());
    let mut options = alone(Strategy::Bidirectional);
    let error = Solver::new(options.clone()).solve(&position).unwrap_err();
    assert!(error.to_string().ends_with("use auto, dfs, bfs, beam, best-first, astar"), "{error}");
    options.race = vec![Strategy::Bidirectional];
    assert!(matches!(Solver::new(options.clone()).solve(&position), Err(Error::Unsupported(..))));
    options.race.push(Strategy::Bfs);
    assert_eq!(Solver::new(options).solve(&position).unwrap().strategy, Strategy::Bfs);
}

#[test]
fn in_open_auto_hands_a_position_that_is_hard_for_dfs_to_a_sweep() {
    let solve = |strategy, limit, position: &Position| {
        let mut options = alone(strategy);
        options.node_limit = Some(limit);
        Solver::new(options).solve(position).unwrap()
    };
    let mut handed_over = 0;
    for record in scorpion_testkit::fixtures::hard() {
        let position = &record.position();
        let auto = solve(Strategy::Auto, 15_000, position);
        assert_eq!(auto.verdict.name(), if record.is_win() { "win" } else { "loss" });
        if auto.strategy == Strategy::Bfs {
            assert_eq!(
                solve(Strategy::Dfs, 5_000, position).verdict,
                Verdict::Unknown(Limit::Nodes)
            );
            let short = solve(Strategy::Auto, auto.states - 1, position);
            assert_eq!(
                (short.verdict, short.states),
                (Verdict::Unknown(Limit::Nodes), auto.states - 1)
            );
            handed_over += 1;
        }
    }
    assert!(handed_over >= 10, "{handed_over}");
}

/// Each turn of `auto`, and each search for a knot, has a limit of its own within the caller's.
#[test]
fn a_limit_on_states_holds_across_turns_and_auto_names_the_strategy_that_answered() {
    let solve = |strategy, limit| {
        let mut options = alone(strategy);
        options.node_limit = Some(limit);
        Solver::new(options).solve(&Position::deal(Game::Kiev, "500040".parse().unwrap())).unwrap()
    };
    for limit in [1, 1_999, 2_000, 2_001, 9_000] {
        let solution = solve(Strategy::Auto, limit);
        assert_eq!((solution.verdict, solution.states), (Verdict::Unknown(Limit::Nodes), limit));
        assert_eq!(solution.strategy == Strategy::BestFirst, limit == 2_001);
    }
    let solution = solve(Strategy::Auto, 1_000_000);
    assert_eq!((solution.verdict, solution.strategy), (Verdict::Loss, Strategy::BestFirst));
}
