//! The compact models play move for move as the referee does.

use std::collections::{HashMap, HashSet};

use proptest::prelude::*;
use scorpion_core::{Game, Position};
use scorpion_search::chains::Plan;
use scorpion_search::{ChainSpace, GeneralSpace, Model, Pruning, Space, TableSpace};
use scorpion_testkit::plain::{self, Shape};
use scorpion_testkit::random;

/// Wanders through a space. At each state its successors must be the referee's, and a key must stand
/// for one shape only.
fn wander(space: &impl Space, start: &Position, choices: &[usize]) -> Result<(), TestCaseError> {
    let after = |path: &[_]| {
        let mut position = start.clone();
        let line = space.line(path);
        assert_eq!((line.len() + 1, position.play_all(&line)), (path.len(), Ok(())), "{start:?}");
        position
    };
    let mut path = vec![space.start()];
    let mut shapes = HashMap::new();
    for choice in choices {
        let (state, position) = (path[path.len() - 1], after(&path));
        prop_assert_eq!(space.is_won(state), position.is_won());
        let mut successors = Vec::new();
        space.expand(state, |next| successors.push(next));
        let mut guessed = Vec::new();
        space.expand_guessing(state, space.estimate(state), |next, it| guessed.push((next, it)));
        let afresh = successors.iter().map(|&next| (next, space.estimate(next)));
        prop_assert_eq!(guessed, Vec::from_iter(afresh), "{:?}", position);
        let mut found = HashSet::new();
        for &next in &successors {
            prop_assert!(space.leads_to(state, next));
            let shape = Shape::of(&after(&[&path[..], &[next]].concat()));
            prop_assert_eq!(&*shapes.entry(next).or_insert(shape.clone()), &shape);
            found.insert(shape);
        }
        let mut expected: HashSet<_> =
            plain::successors(&position).map(|(_, next)| Shape::of(&next)).collect();
        expected.remove(&Shape::of(&position));
        prop_assert_eq!(found, expected, "{:?}", position);
        if successors.is_empty() {
            break;
        }
        path.push(successors[choice % successors.len()]);
    }
    Ok(())
}

proptest! {
    #![proptest_config(random::seeded(300))]

    #[test]
    fn masks_play_as_the_referee(seed: u64, choices: [usize; 32]) {
        let position = random::position(Game::Open.into(), seed);
        let masks = ChainSpace::new(&Plan::new(&position), Pruning::all(false)).unwrap();
        wander(&masks, &position, &choices)?;
    }

    #[test]
    fn the_table_plays_as_the_referee(
        rules in prop::sample::select(random::all_rules()),
        seed: u64,
        choices: [usize; 24],
    ) {
        let position = random::position(rules, seed);
        wander(&TableSpace::new(&position, Pruning::all(false)), &position, &choices)?;
    }

    #[test]
    fn each_model_plays_any_rules_that_it_fits_as_the_referee(seed: u64, choices: [usize; 24]) {
        let (rules, none) = (random::house(seed), Pruning::all(false));
        let dealt = Position::deal(rules, seed.max(1).to_string().parse().unwrap());
        for position in [random::scrambled(rules, seed), dealt] {
            wander(&GeneralSpace::new(&position, none), &position, &choices)?;
            if Model::of(rules) != Model::General {
                wander(&TableSpace::new(&position, none), &position, &choices)?;
            }
            if Model::of(rules) == Model::Chains {
                let masks = ChainSpace::new(&Plan::new(&position), none).unwrap();
                wander(&masks, &position, &choices)?;
            }
        }
    }
}
