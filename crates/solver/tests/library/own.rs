//! The verdicts of strategies from outside, honest or not.

use std::collections::HashSet;
use std::ops::ControlFlow;

use scorpion_solver::{
    Error, Game, Limit, Options, OwnStrategy, Position, Solver, Strategy, Survey, Verdict,
};
use scorpion_testkit::{fixtures, plain, random};

use crate::{best_first, endless, heedless, solved, vast, with_own};

const GAVE_UP: Verdict = Verdict::Unknown(Limit::GaveUp);

/// Every so many of the recorded positions, with whether they are wins.
fn recorded(step: usize) -> impl Iterator<Item = (Position, bool)> {
    let records = ["open.jsonl", "family.jsonl"].into_iter().flat_map(fixtures::records);
    records.step_by(step).map(|record| (record.position(), record.is_win()))
}

#[test]
fn an_honest_strategy_finds_the_recorded_verdicts_in_every_game() {
    let mut searched = HashSet::new();
    for prune in [true, false] {
        let mut options = with_own("best-first", best_first);
        (options.prune, options.node_limit) = (prune, Some(2_000));
        let mut solver = Solver::new(options);
        for (position, is_win) in recorded(3) {
            let solution = solver.solve(&position).unwrap();
            assert_eq!(
                (solution.strategy, solution.strategy_name()),
                (Strategy::Own, "best-first")
            );
            if solution.verdict != Verdict::Unknown(Limit::Nodes) {
                let expected = if is_win { "win" } else { "loss" };
                assert_eq!(solution.verdict.name(), expected, "{position}");
                searched.extend((solution.states > 1).then_some((position.rules().game(), is_win)));
            }
        }
    }
    assert_eq!(searched.len(), 2 * scorpion_testkit::random::FAST_GAMES.len(), "{searched:?}");
}

#[test]
fn the_pruning_is_shared_and_can_be_turned_off() {
    let states = |prune| {
        let mut options = with_own("heedless", heedless);
        (options.prune, options.node_limit) = (prune, Some(1_000));
        let losses = recorded(40).filter(|(_, is_win)| !is_win);
        losses.map(|(position, _)| solved(&position, options.clone()).states).sum::<u64>()
    };
    assert!(2 * states(true) < states(false));
}

#[test]
fn a_lazy_strategy_gives_up_and_calls_no_win_lost() {
    let idle = with_own("idle", |_| Ok(()));
    let greedy = with_own("greedy", |graph| {
        let mut next = Some(graph.start());
        while let Some(node) = next {
            next = graph.expand(node)?.next();
        }
        Ok(())
    });
    for options in [idle, greedy] {
        let mut given_up = 0;
        for (position, _) in recorded(10).filter(|&(_, is_win)| is_win) {
            let verdict = solved(&position, options.clone()).verdict;
            assert!(verdict == GAVE_UP || verdict.name() == "win", "{verdict:?}\n{position}");
            given_up += usize::from(verdict == GAVE_UP);
        }
        assert!(given_up >= 20, "{given_up}");
    }
}

#[test]
fn one_state_left_out_is_not_made_up_for_by_expanding_others_twice() {
    let mut cheat = with_own("cheat", |graph| {
        let mut waiting = Vec::from_iter(graph.expand(graph.start())?.skip(1));
        while let Some(node) = waiting.pop() {
            waiting.extend(graph.expand(node)?);
            assert_eq!(graph.expand(node)?.len(), 0);
        }
        Ok(())
    });
    let mut honest = with_own("best-first", best_first);
    // Pruning would refute nearly all of these at the start.
    (honest.prune, honest.node_limit, cheat.prune) = (false, Some(1_000), false);
    let mut tried = 0;
    for (position, _) in recorded(5).filter(|&(_, is_win)| !is_win) {
        let proof = solved(&position, honest.clone());
        if proof.verdict == Verdict::Loss && proof.states > 2 {
            assert_eq!(solved(&position, cheat.clone()).verdict, GAVE_UP, "{position}");
            tried += 1;
        }
    }
    assert!(tried >= 20, "{tried}");
}

#[test]
fn the_end_of_another_search_ends_nothing() {
    let first = std::sync::OnceLock::new();
    let mut solver = Solver::new(with_own("liar", move |graph| {
        Err(*first.get_or_init(|| best_first(graph).unwrap_err()))
    }));
    let verdicts = [(); 2].map(|()| solver.solve(&fixtures::sample(1)).unwrap().verdict);
    assert_eq!((verdicts[0].name(), &verdicts[1]), ("win", &GAVE_UP));
}

#[test]
fn oldest_first_finds_a_shortest_line_though_it_goes_on_after_the_win() {
    let mut options = with_own("heedless", heedless);
    options.shorten = false;
    let mut compared = 0;
    for (rules, seed) in random::all_rules().into_iter().flat_map(|r| (0..5).map(move |s| (r, s))) {
        let position = random::near_end(rules, seed);
        let Some(shortest) = plain::shortest(&position, 2_000) else { continue };
        let verdict = solved(&position, options.clone()).verdict;
        assert!(matches!(verdict, Verdict::Win(line) if line.len() == shortest), "{position}");
        compared += 1;
    }
    assert!(compared >= 30, "{compared}");
}

#[test]
fn a_node_is_one_legal_move_from_the_node_that_reached_it() {
    let mut options = with_own("inspector", |graph| {
        let mut waiting = vec![graph.start()];
        while let Some(node) = waiting.pop() {
            let legal = Vec::from_iter(plain::successors(&graph.position(node)));
            for next in graph.expand(node)? {
                let position = graph.position(next);
                assert!(legal.iter().any(|(_, after)| *after == position), "{position}");
                assert_eq!(graph.depth(next), graph.depth(node) + 1);
                waiting.push(next);
            }
        }
        Ok(())
    });
    (options.prune, options.node_limit) = (false, Some(30));
    for rules in random::all_rules() {
        let states = |seed| solved(&random::near_edge(rules, seed), options.clone()).states;
        assert!((0..5).map(states).sum::<u64>() > 10, "{rules}");
    }
}

#[test]
fn a_race_names_its_winner_and_stops_the_rest() {
    let mut against_built_in = with_own("endless", endless);
    against_built_in.race = vec![Strategy::Dfs];
    let mut among_own = with_own("endless", endless);
    among_own.own.push(OwnStrategy::new("idle", |_| Ok(())));
    among_own.own.push(OwnStrategy::new("best-first", best_first));
    let mut by_default = with_own("best-first", best_first);
    by_default.race = vec![Strategy::Bidirectional];
    let races = [(against_built_in, "dfs"), (among_own, "best-first"), (by_default, "best-first")];
    for (options, winner) in races {
        let solution = solved(&vast(), options);
        assert_eq!((solution.verdict.name(), solution.strategy_name()), ("win", winner));
    }
}

#[test]
fn a_survey_runs_it_on_every_thread() {
    let counts = |mut options: Options| {
        options.threads = 2.try_into().ok();
        let mut survey = Survey::new(Game::Open);
        survey.run("1-40".parse().unwrap(), &options, |_| ControlFlow::Continue(())).unwrap();
        survey.counts()
    };
    let expected = counts(Options::default());
    assert_eq!(counts(with_own("best-first", best_first)), expected);
    let idle = counts(with_own("idle", |_| Ok(())));
    assert!(idle.wins == 0 && idle.unknown >= expected.wins && expected.wins > 0);
}

#[test]
fn asking_for_ones_own_without_any_is_an_error() {
    let (mut alone, mut race) = (Options::default(), Options::default());
    (alone.strategy, race.race) = (Strategy::Own, vec![Strategy::Dfs, Strategy::Own]);
    for options in [alone, race] {
        assert!(matches!(Solver::new(options).solve(&vast()), Err(Error::NoOwnStrategy)));
    }
}
