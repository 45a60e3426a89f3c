//! Reasons, reviews, hints and the simple player, held against the referee and unpruned search.

#![allow(clippy::unwrap_used, reason = "a failure should fail the test")]

mod any_rules;
mod hint;
mod limits;
mod planner;
mod reason;
mod review;
mod simple;

use proptest::prelude::*;
use scorpion_core::{Card, Position, View};
use scorpion_solver::{Options, Verdict, solve};
use scorpion_testkit::fixtures::drawn as position;
use scorpion_testkit::random;

/// A position of any game, most often near the edge between win and loss.
fn any_position() -> impl Strategy<Value = Position> {
    let rules = proptest::sample::select(random::all_rules());
    (rules, any::<u64>()).prop_map(|(rules, seed)| random::position(rules, seed))
}

fn on_threads(threads: usize) -> Options {
    let mut options = Options::default();
    options.threads = threads.try_into().ok();
    options
}

/// The same table with its hidden cards in other places.
fn rearranged(position: &Position, by: usize) -> Position {
    let view = View::from(position.clone()).without_peeking();
    let mut cards: Vec<Card> = view.unknown().iter().collect();
    let by = by % cards.len().max(1);
    cards.rotate_left(by);
    view.arranged(&cards).unwrap()
}

/// The same cards, with a stock that must wait or need not.
fn with_deal_when_stuck(position: &Position, must_wait: bool) -> Position {
    let mut setup = View::from(position.clone()).setup();
    setup.rules = setup.rules.with_deal_when_stuck(must_wait);
    scorpion_testkit::fixtures::known(&setup)
}

/// Every position that fits a view with few unknown cards.
fn arrangements(view: &View) -> Vec<Position> {
    let mut sequences: Vec<Vec<Card>> = vec![Vec::new()];
    for _ in view.unknown().iter() {
        let longer = |start: &Vec<Card>| -> Vec<_> {
            let unused = view.unknown().iter().filter(|card| !start.contains(card));
            unused.map(|card| [&start[..], &[card]].concat()).collect()
        };
        sequences = sequences.iter().flat_map(longer).collect();
    }
    sequences.iter().filter_map(|cards| view.arranged(cards)).collect()
}

fn is_win(position: &Position) -> bool {
    let verdict = solve(position).unwrap().verdict;
    assert_ne!(verdict.name(), "unknown");
    verdict != Verdict::Loss
}
