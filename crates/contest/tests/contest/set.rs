//! What the set of tests catches.

use std::collections::HashSet;
use std::sync::LazyLock;

use scorpion_contest::{Test, test_set};
use scorpion_core::notation::write_contest;
use scorpion_core::{Card, Position};
use scorpion_solver::Verdict;

use crate::second_opinion::agrees;
use crate::wrong::{self, ORDERS, Output};

static DEFAULT: LazyLock<Vec<Test>> = LazyLock::new(|| test_set(0).unwrap());

fn of_kind<'a>(set: &'a [Test], kind: &str) -> Vec<&'a Test> {
    let tests = Vec::from_iter(set.iter().filter(|test| test.name[3..].starts_with(kind)));
    assert!(!tests.is_empty(), "{kind}");
    tests
}

fn is_accepted(test: &Test, output: Output) -> bool {
    match output {
        Some(line) => test.position.replay(&line).is_ok(),
        None => test.verdict == Verdict::Loss,
    }
}

/// The solution is no straw man, as it passes the first sample. But it fails each of the tests.
#[track_caller]
fn fails_each(set: &[Test], tests: &[&Test], solution: impl Fn(&Position) -> Output) {
    assert!(is_accepted(&set[0], solution(&set[0].position)));
    for test in tests {
        assert!(!is_accepted(test, solution(&test.position)), "{test:?}");
    }
}

/// The two slow solutions run on the first so many tests of their kinds.
fn catches_the_wrong_solutions(set: &[Test], seed: u64, slow_tests: usize) {
    let (needles, pitfalls) = (of_kind(set, "needle"), of_kind(set, "pitfall"));
    assert!(needles.len() >= 8);
    fails_each(set, &needles[..slow_tests], |start| wrong::random_playouts(start, 20_000, seed));
    let ways = ORDERS.into_iter().flat_map(|order| [(order, 1), (order, -1)]);
    for (order, sign) in ways.clone() {
        fails_each(set, &needles, |start| wrong::longest_chain_first(start, order, sign));
    }
    let no_ring = [of_kind(set, "no-ring"), needles].concat();
    fails_each(set, &no_ring, wrong::ring_or_first_line);
    for columns in [8, 11] {
        // With its further columns this solution fails even the samples, now and then.
        for test in of_kind(set, "kings-no-room") {
            assert!(!is_accepted(test, wrong::with_columns(&test.position, columns)), "{test:?}");
        }
    }
    assert!(is_accepted(&set[1], wrong::with_columns(&set[1].position, 7)));
    let ways = ways.cycle().skip(seed as usize % 12 * slow_tests);
    for ((order, sign), pitfall) in ways.zip(&pitfalls[..slow_tests]) {
        fails_each(set, &[pitfall], |start| wrong::cut_off(start, order, sign));
    }
}

#[test]
fn the_default_set_catches_the_wrong_solutions() {
    catches_the_wrong_solutions(&DEFAULT, 0, 1);
}

/// A release may change the set, but then it must know that it does.
#[test]
fn a_seed_gives_the_same_inputs_on_every_machine() {
    let inputs = DEFAULT.iter().map(|test| write_contest(&test.position.clone().into()).unwrap());
    let mix = |sum: u64, byte| sum.wrapping_mul(31).wrapping_add(u64::from(byte));
    assert_eq!(inputs.collect::<String>().bytes().fold(0, mix), 17_726_770_139_155_895_240);
}

/// What no change of the suits' names or the columns' order can hide.
fn ranks(position: &Position) -> Vec<Vec<usize>> {
    let ranks = |cards: Vec<Card>| cards.iter().map(|card| card.index() / 4).collect();
    let mut columns = Vec::from_iter(position.columns().map(|at| ranks(position.cards(at))));
    columns.sort();
    columns
}

#[test]
#[ignore = "takes a minute"]
fn other_seeds_give_other_sets_that_are_as_strong() {
    let mut seen: HashSet<_> = DEFAULT.iter().map(|test| ranks(&test.position)).collect();
    // Four pitfalls for each of these seeds try every order, both ways.
    for seed in [1, 2, u64::MAX] {
        let set = test_set(seed).unwrap();
        catches_the_wrong_solutions(&set, seed, 4);
        set.iter().for_each(|test| agrees(&test.position, &test.verdict));
        // The samples, the won game and the three deals are always the same.
        let new = set.iter().filter(|test| seen.insert(ranks(&test.position))).count();
        assert!(new >= set.len() - 8, "seed {seed} gives only {new} new positions");
    }
}

#[test]
#[ignore = "takes 2 seconds"]
fn thousands_of_playouts_miss_the_rare_wins() {
    fails_each(&DEFAULT, &of_kind(&DEFAULT, "rare-win"), |start| {
        wrong::random_playouts(start, 2000, 0)
    });
}
