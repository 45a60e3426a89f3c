//! Comparisons.

use scorpion_solver::{Comparison, Error, Game, Options, Position, Strategy};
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
