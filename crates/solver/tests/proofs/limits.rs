//! A search for a proof that is stopped says why, and leaves nothing behind.

use std::ops::ControlFlow;
use std::time::Duration;

use scorpion_solver::{DealRange, Game, Limit, Options, Position, Proving, Solver, Survey};
use scorpion_testkit::fixtures;

use crate::{proof_of, solver};

/// A loss whose proof takes many states.
fn long_loss() -> Position {
    let losses = fixtures::hard().into_iter().filter(|record| !record.is_win());
    let is_long = |position: &Position| proof_of(&mut solver(5_000), position).is_none();
    losses.map(|record| record.position()).find(is_long).unwrap()
}

#[test]
fn each_limit_stops_the_search() {
    let position = long_loss();
    let stopped_by = |set: fn(&mut Options)| {
        let mut options = Options::default();
        set(&mut options);
        match Solver::new(options).prove(&position).unwrap() {
            Proving::Proved(_) => None,
            Proving::Unproved(limit) => Some(limit),
        }
    };
    assert_eq!(stopped_by(|it| it.node_limit = Some(3)), Some(Limit::Nodes));
    assert_eq!(stopped_by(|it| it.memory_limit = 100), Some(Limit::Memory));
    assert_eq!(stopped_by(|it| it.time_limit = Some(Duration::ZERO)), Some(Limit::Time));
    assert_eq!(stopped_by(|it| it.monitor.cancel()), Some(Limit::Cancelled));
}

#[test]
fn a_win_is_given_up() {
    let proving = solver(u64::MAX).prove(&fixtures::sample(1)).unwrap();
    assert_eq!(proving, Proving::Unproved(Limit::GaveUp));
}

#[test]
fn a_proof_does_not_depend_on_the_searches_before_it() {
    let (mut used, mut proved) = (solver(40), [0; 2]);
    for number in 1..=40 {
        for &game in scorpion_testkit::random::FAST_GAMES {
            let position = Position::deal(game, number.try_into().unwrap());
            let proving = used.prove(&position).unwrap();
            assert_eq!(proving, solver(40).prove(&position).unwrap(), "{position:?}");
            proved[0] += usize::from(matches!(proving, Proving::Proved(_)));
            proved[1] += usize::from(proving == Proving::Unproved(Limit::Nodes));
        }
    }
    assert!(proved.iter().all(|&count| count >= 10), "{proved:?}");
}

#[test]
fn a_survey_certifies_only_the_losses_that_have_a_proof_within_its_limits() {
    let deals: DealRange = "1-300".parse().unwrap();
    let mut options = Options::default();
    options.node_limit = Some(20);
    let mut survey = Survey::new(Game::Scorpion).certified();
    survey.run(deals, &options, |_| ControlFlow::Continue(())).unwrap();

    let solver = &mut solver(20);
    let is_certified = |position: &Position| {
        solver.solve(position).unwrap().verdict.name() == "loss"
            && proof_of(solver, position).is_some()
    };
    let positions = deals.iter().map(|deal| Position::deal(Game::Scorpion, deal));
    let (certified, counts) = (positions.filter(is_certified).count() as u64, survey.counts());
    assert_eq!(counts.certified, certified);
    assert!((1..counts.losses).contains(&certified), "{counts:?}");
}
