//! Strategies with parameters.

use std::num::NonZeroUsize;

use scorpion_solver::{
    Game, Limit, Options, Position, Solution, Strategy, TunedStrategy, Verdict, Weight,
};

use crate::{solved, vast};

fn tuned(spelling: &str) -> TunedStrategy {
    spelling.parse().unwrap()
}

fn options_for(spelling: &str) -> Options {
    let mut options = Options::default();
    options.set_strategy(tuned(spelling));
    (options.node_limit, options.threads) = (Some(2_000), Some(NonZeroUsize::MIN));
    options
}

/// The verdicts and the states of some deals.
fn work(game: Game, options: &Options) -> Vec<(Verdict, u64)> {
    let solve =
        |deal: u64| solved(&Position::deal(game, deal.try_into().unwrap()), options.clone());
    (1..=12).map(solve).map(|Solution { verdict, states, .. }| (verdict, states)).collect()
}

#[test]
fn a_spelling_is_kept_but_does_not_tell_two_apart() {
    let spelt = tuned("Beam:without=probing:WIDTH=1_000:without=dead-states");
    assert_eq!(spelt.to_string(), "Beam:without=probing:WIDTH=1_000:without=dead-states");
    assert_eq!(spelt.canonical_name(), "beam:width=1000:without=dead-states:without=probing");
    assert_eq!(spelt, tuned(&spelt.canonical_name()));
    assert_ne!(spelt, tuned("beam:width=1000:without=probing"));
    assert_eq!(tuned("astar:weight=1.50").canonical_name(), "astar:weight=1.5");
    assert_eq!((tuned("DFS").name(), tuned("DFS")), ("dfs", Strategy::Dfs.into()));
}

#[test]
fn a_fault_is_told_with_what_is_valid() {
    for (spelling, error) in [
        ("deep:prune=no", "there is no such strategy; choose one of auto, dfs"),
        ("dfs:", "a colon has no key after it; dfs takes prune=yes, prune=no and without=RULE"),
        ("dfs:width=4", "width is for beam; dfs takes prune=yes"),
        ("beam:16", "there is no parameter `16`; beam takes width=N, prune=yes"),
        ("beam:\x1b=1", "there is no parameter `␛`"),
        ("beam:width", "from 1 up"),
        ("beam:width=0", "from 1 up"),
        ("beam:width=1:width=2", "width is given twice"),
        ("beam:weight=2", "weight is for astar; beam takes width=N"),
        ("astar:width=2", "astar takes weight=W"),
        ("astar:weight=0.9", "at least 1"),
        ("astar:weight=nan", "at least 1"),
        ("astar:weight=inf", "at least 1"),
        ("dfs:prune=off", "write prune=yes or prune=no"),
        ("dfs:prune=no:prune=yes", "prune is given twice"),
        ("dfs:prune=no:without=traps", "prune=no turns every rule off"),
        ("dfs:without", "name a pruning rule"),
        ("dfs:without=trap", "no pruning rule `trap`; the rules of dfs are circular-wait, dead"),
        ("bfs:without=traps", "bfs does not use traps; the rules of bfs are"),
    ] {
        let told = spelling.parse::<TunedStrategy>().unwrap_err().to_string();
        assert!(told.contains(error), "{spelling}: {told}");
    }
}

#[test]
fn a_parameter_does_what_the_general_option_does_and_overrides_it() {
    let with = |spelling, prune, width| {
        let mut options = options_for(spelling);
        (options.prune, options.beam_width) = (prune, NonZeroUsize::new(width).unwrap());
        work(Game::Scorpion, &options)
    };
    let (pruned, plain) = (with("dfs", true, 1), with("dfs", false, 1));
    assert_ne!(pruned, plain);
    assert_eq!([with("dfs:prune=yes", false, 1), with("dfs:prune=no", true, 1)], [pruned, plain]);
    assert_eq!(with("beam:width=1", true, 64), with("beam", true, 1));
    assert_ne!(with("beam:width=1", true, 64), with("beam", true, 64));
}

#[test]
fn a_weight_overrides_the_general_one() {
    let with = |spelling, weight| {
        let mut options = options_for(spelling);
        options.weight = Weight::new(weight).unwrap();
        work(Game::Wasp, &options)
    };
    let weighted = with("astar:weight=3", 1.0);
    assert_eq!(weighted, with("astar", 3.0));
    assert_ne!(weighted, with("astar", 1.0));
}

#[test]
fn one_rule_off_changes_the_work() {
    for (game, strategy, rule) in [
        (Game::Scorpion, "dfs", "traps"),
        (Game::Open, "best-first", "safe-moves"),
        (Game::Open, "astar", "safe-moves"),
        (Game::Scorpion, "bfs", "dead-states"),
    ] {
        let spellings = ["", &format!(":without={rule}")].map(|it| format!("{strategy}{it}"));
        let [with, without] = spellings.map(|spelling| work(game, &options_for(&spelling)));
        assert_ne!(with, without, "{rule}");
    }
}

#[test]
fn parameters_stay_with_their_strategy() {
    let mut options = options_for("dfs:prune=no");
    options.strategy = Strategy::Bfs;
    assert_eq!(work(Game::Scorpion, &options), work(Game::Scorpion, &options_for("bfs")));
}

#[test]
fn one_strategy_races_once_for_each_set_of_parameters() {
    let race = |entrants: &[&str]| {
        let mut options = options_for("auto");
        options.node_limit = Some(5);
        options.set_race(entrants.iter().copied().map(tuned));
        let solution = solved(&vast(), options);
        assert_eq!(solution.verdict, Verdict::Unknown(Limit::Nodes));
        solution.states
    };
    let (one, other) = ("best-first:prune=no", "best-first:without=dead-states");
    assert_eq!(race(&[one, other, "BEST-FIRST:prune=NO"]), race(&[one]) + race(&[other]));
}
