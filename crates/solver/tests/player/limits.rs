//! Positions on which a slow rule, or a hint's many solves, could outrun the limits.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use scorpion_core::View;
use scorpion_core::notation::{ReadOptions, read_position};
use scorpion_dfs::Dfs;
use scorpion_search::prune::column_count;
use scorpion_search::table::Table;
use scorpion_search::{Halt, Job, Memory, Meter, Pruning, Search, Stop};
use scorpion_solver::{HintOptions, Limit, Player, hint, review_view};
use scorpion_testkit::fixtures;

use crate::on_threads;

const KNOWN: [&str; 3] = ["deep-piles.txt", "one-column.txt", "time-overshoot.json"];

fn slow(name: &str) -> View {
    let text = fixtures::text(&format!("slow/{name}"));
    read_position(text.as_bytes(), &ReadOptions::default()).unwrap().view
}

/// Counts down its polls, and says stop at the last.
struct Polls(AtomicU64);

impl Stop for Polls {
    fn should_stop(&self, _: u64) -> bool {
        self.0.fetch_sub(1, Relaxed) == 1
    }
}

#[test]
fn one_count_of_columns_meets_the_node_limit_and_polls() {
    let view = slow("time-overshoot.json");
    let table = Table::new(view.position().unwrap());
    let count = |limit, polls| {
        let stop = Polls(AtomicU64::new(polls));
        let mut meter = Meter::new(limit, &stop);
        (column_count::is_dead(&table, &table.start, &mut meter), meter.states())
    };
    assert_eq!(count(100, u64::MAX), (Err(Halt::Nodes), 100));
    assert_eq!(count(u64::MAX, 100), (Err(Halt::Stopped), 99));
}

/// Plain visits poll once in hundreds of states, and toil at each.
#[test]
fn a_search_counts_its_toil_and_polls_in_it() {
    for name in KNOWN {
        let (view, stop) = (slow(name), Polls(AtomicU64::new(u64::MAX)));
        let report = Dfs::default().run(&Job {
            position: view.position().unwrap(),
            pruning: Pruning::all(true),
            beam_width: NonZeroUsize::MIN,
            node_limit: 5000,
            stop: &stop,
            memory: &Memory::new(u64::MAX),
            pool: None,
        });
        assert_eq!((report.outcome, report.states), (Err(Halt::Nodes), 5000));
        let polls = u64::MAX - stop.0.into_inner();
        assert!(polls > 1000, "{name}: {polls}");
    }
}

#[test]
fn a_hint_lowers_its_limit_where_most_solves_are_hard_whatever_the_threads() {
    let mut how = HintOptions::default();
    how.player = Player::Wins;
    for name in ["slow-hint.json", "time-overshoot.json"] {
        let (alone, view) = (on_threads(1), slow(name));
        let hinted = hint(&view, &how, &alone).unwrap();
        assert!(hinted.wins > 0 && hinted.unknown > 0 && hinted.samples == 128, "{hinted:?}");
        assert!(alone.monitor.states() < 700_000, "{name}: {}", alone.monitor.states());
        assert_eq!(hint(&view, &how, &on_threads(3)).unwrap(), hinted);
    }
}

#[test]
fn the_figures_beside_a_plan_take_a_bounded_number_of_states() {
    let mut how = HintOptions::default();
    how.samples = 16.try_into().ok();
    for name in ["slow-hint.json", "time-overshoot.json"] {
        let (alone, view) = (on_threads(1), slow(name));
        let hinted = hint(&view, &how, &alone).unwrap();
        assert!(hinted.chance.is_some(), "{hinted:?}");
        assert!(alone.monitor.states() <= 16 * 3000, "{name}: {}", alone.monitor.states());
        assert_eq!(hint(&view, &how, &on_threads(3)).unwrap(), hinted);
    }
}

/// With no sample decided, no way to a lasting move is found, however many are tried.
#[test]
fn a_hint_stops_looking_for_a_detour_among_undecided_solves() {
    let (mut options, mut how) = (on_threads(1), HintOptions::default());
    (options.node_limit, how.samples) = (Some(1000), 2.try_into().ok());
    how.player = Player::Wins;
    let hinted = hint(&slow("one-column.txt"), &how, &options).unwrap();
    assert_eq!((hinted.unknown, hinted.best.is_some()), (2, true));
    assert!(options.monitor.states() < 700_000, "{}", options.monitor.states());
}

#[test]
fn a_review_shares_its_node_limit_among_the_arrangements() {
    let mut options = on_threads(1);
    options.node_limit = Some(500);
    let review = review_view(&slow("one-column.txt").without_peeking(), &[], &options).unwrap();
    assert_eq!(review.limit, Some(Limit::Nodes));
    assert!(options.monitor.states() <= 500);
}
