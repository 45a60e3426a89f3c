//! Comparisons.

use std::num::NonZeroU64;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

use scorpion_solver::{Claim, Comparison, Error, Game, Options, Position, Strategy, Trial};
use scorpion_testkit::fixtures::sample;

use crate::{best_first, vast, with_own};

#[test]
fn rows_are_named_and_counted_for_any_contender() {
    let own = with_own("best-first", best_first);
    let mut race = own.clone();
    race.race = vec![Strategy::Dfs];
    let positions = [sample(1), Position::deal(Game::Scorpion, 1.try_into().unwrap()), sample(1)];
    let (mut comparison, mut done) = (Comparison::new(&positions), 0);
    for options in [&Options::default(), &own, &race] {
        comparison.add(options).unwrap();
    }
    comparison.add_as("again", &own, || done += 1).unwrap();
    let names = Vec::from_iter(comparison.rows().iter().map(|row| &row.name));
    assert_eq!(names, ["auto", "best-first", "race", "again"]);
    for row in comparison.rows() {
        assert_eq!((row.wins, row.losses, row.unknown, row.mean_moves), (2, 1, 0, Some(10.0)));
    }
    assert_eq!((done, comparison.disagreements().count()), (3, 0));
}

#[test]
fn giving_up_is_neither_disagreement_nor_speed() {
    let positions = [vast()];
    let mut comparison = Comparison::new(&positions);
    comparison.add(&with_own("idle", |_| Ok(()))).unwrap();
    assert_eq!(Vec::from_iter(comparison.undecided()), [0]);
    comparison.add(&Options::default()).unwrap();
    assert_eq!((comparison.undecided().count(), comparison.disagreements().count()), (0, 0));
    let [idle, auto] = comparison.rows() else { panic!("two rows were added") };
    assert_eq!((idle.only, idle.median, auto.only), (0, None, 1));
    assert_eq!(comparison.virtual_best().unwrap().median, Some(auto.slowest_time));
    assert_eq!((idle.ratio.mean, auto.ratio.mean), (idle.seconds.mean / auto.seconds.mean, 1.0));
}

#[test]
fn a_failed_contender_leaves_no_trace() {
    let positions = [sample(1), vast()];
    let (mut comparison, mut options) = (Comparison::new(&positions), Options::default());
    options.strategy = Strategy::Bidirectional;
    assert!(matches!(comparison.add(&options), Err(Error::Unsupported(..))));
    comparison.add(&with_own("idle", |_| Ok(()))).unwrap();
    assert_eq!((comparison.rows().len(), comparison.undecided().count()), (1, 2));
}

#[test]
fn cancelling_ends_a_row_of_any_length() {
    let mut comparison = Comparison::of_deals(Game::Open, "1-1000000000000000".parse().unwrap());
    let options = Options::default();
    comparison.add_as("auto", &options, || options.monitor.cancel()).unwrap();
    assert_eq!(comparison.rows(), []);
}

#[test]
fn no_positions_give_an_empty_row() {
    let mut comparison = Comparison::new(&[]);
    comparison.add(&Options::default()).unwrap();
    let row = &comparison.rows()[0];
    assert_eq!((row.wins, row.mean_moves, row.states_per_second()), (0, None, 0.0));
}

/// The trials that an own strategy is told of, each with the number of searches until then.
fn trials_told(runs: u64, cancel_at: usize) -> Vec<(usize, Trial)> {
    let (searches, monitor) = (Arc::new(AtomicUsize::new(0)), Options::default().monitor);
    let (counter, canceller) = (searches.clone(), monitor.clone());
    let mut options = with_own("counted", move |graph| {
        if counter.fetch_add(1, SeqCst) + 1 == cancel_at {
            canceller.cancel();
        }
        best_first(graph)
    });
    options.monitor = monitor;
    let positions = [sample(1), sample(1), sample(1)];
    let (mut comparison, mut told) = (Comparison::new(&positions), Vec::new());
    comparison.set_runs(NonZeroU64::new(runs).unwrap());
    let each = |trials: &[Trial]| told.extend(trials.iter().map(|&it| (searches.load(SeqCst), it)));
    comparison.add_with_trials("counted", &options, || (), each).unwrap();
    assert!(
        told.iter().enumerate().all(|(at, it)| (it.1.position, it.1.claim) == (at, Claim::Win(10)))
    );
    told
}

#[test]
fn each_trial_is_told_once_in_the_last_run_or_when_the_row_is_cut_short() {
    let moments =
        |runs, cancel_at| Vec::from_iter(trials_told(runs, cancel_at).iter().map(|it| it.0));
    assert_eq!(moments(1, 0), [1, 2, 3]);
    // The first run is a warm-up, unless the machine stalls in it.
    let repeated = moments(2, 0);
    assert!(repeated == [7, 8, 9] || repeated == [4, 5, 6], "{repeated:?}");
    assert_eq!(moments(1, 3), [1, 2]);
    assert_eq!(moments(5, 3), [3, 3]);
    assert_eq!(moments(5, 5), [5, 5, 5]);
}
