//! Every strategy in every game, built in or drawn at random.

use std::collections::HashMap;

use scorpion_core::Position;
use scorpion_search::Model;
use scorpion_solver::{Options, Solver, Strategy, Verdict};
use scorpion_testkit::{fixtures, plain, random};

use crate::support::{alone, every_way};

/// Whether the solver calls it a win, if it can tell. It has replayed any line itself.
fn verdict(solver: &mut Solver, position: &Position) -> Option<bool> {
    match solver.solve(position).unwrap().verdict {
        Verdict::Win(_) => Some(true),
        Verdict::Loss => Some(false),
        Verdict::Unknown(_) => None,
    }
}

fn limited(mut options: Options, states: u64) -> Solver {
    (options.node_limit, options.threads) = (Some(states), 1.try_into().ok());
    Solver::new(options)
}

#[test]
fn under_random_rules_every_strategy_has_the_verdict_of_unpruned_search() {
    let ways = every_way().into_iter().skip(1);
    let mut solvers: Vec<_> = ways.map(|it| (it.strategy, limited(it, 2_000))).collect();
    let mut agreed = HashMap::new();
    for seed in 0..1_500 * u64::from(random::scale()) {
        let position = random::scrambled(random::house(seed), seed);
        let (rules, model) = (position.rules(), Model::of(position.rules()));
        let truth = plain::is_win(&position, 2_000);
        let mut verdicts = Vec::from_iter(truth);
        for (strategy, solver) in solvers.iter_mut().filter(|(it, _)| it.serves(rules)) {
            // Where the truth is out of reach, a replayed win still refutes a pruned search's loss.
            if let Some(is_win) = (truth.is_some() || model != Model::General)
                .then(|| verdict(solver, &position))
                .flatten()
            {
                verdicts.push(is_win);
                *agreed.entry((*strategy, model as u8, is_win)).or_insert(0) +=
                    usize::from(truth.is_some());
            }
        }
        assert!(verdicts.iter().all(|&it| it == verdicts[0]), "{verdicts:?}: {seed}, {position}");
    }
    // Wins and losses, in three models by six ways, and in one from both ends.
    assert_eq!(agreed.values().filter(|&&count| count >= 5).count(), 2 * (3 * 6 + 1), "{agreed:?}");
}

#[test]
fn under_random_rules_bfs_lines_are_shortest() {
    let (mut solver, mut compared) = (limited(alone(Strategy::Bfs), 50_000), 0);
    for seed in 0..1_000 * u64::from(random::scale()) {
        let position = random::scrambled(random::house(seed), seed);
        if let Some(shortest) = plain::shortest(&position, 1_000) {
            let verdict = solver.solve(&position).unwrap().verdict;
            assert!(matches!(&verdict, Verdict::Win(line) if line.len() == shortest), "{position}");
            compared += 1;
        }
    }
    assert!(compared >= 50, "{compared}");
}

#[test]
fn the_relatives_have_their_recorded_verdicts() {
    let mut solver = Solver::new(Options::default());
    let mut others = [Strategy::Bfs, Strategy::Beam, Strategy::BestFirst, Strategy::Astar]
        .map(|it| limited(alone(it), 1_000));
    for record in fixtures::records("relatives/verdicts.jsonl") {
        let position = record.position();
        assert_eq!(verdict(&mut solver, &position), Some(record.is_win()), "{position}");
        for other in &mut others {
            assert_ne!(verdict(other, &position), Some(!record.is_win()), "{position}");
        }
    }
}
