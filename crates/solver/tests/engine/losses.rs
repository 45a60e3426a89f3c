//! A loss names the rule that proved it.

use scorpion_bfs::Bfs;
use scorpion_bidir_beam::{Beam, Bidirectional};
use scorpion_core::{Game, Position, Rules};
use scorpion_dfs::Dfs;
use scorpion_search::{LostBy, Never, Outcome, Pruning, Search};
use scorpion_testkit::fixtures;

use crate::cases::cases;
use crate::support::{ALL, NONE, run};

fn lost_by(search: &mut dyn Search, position: &Position, pruning: Pruning) -> Option<LostBy> {
    match run(search, position, pruning, &Never).outcome {
        Ok(Outcome::Loss(rule)) => Some(rule),
        _ => None,
    }
}

/// With one rule on, a loss is that rule's or nobody's. It must be the rule's at least once.
fn names(search: &mut dyn Search, rules: impl Into<Rules>, pruning: Pruning, rule: LostBy) {
    let losses = cases(rules.into()).iter().filter(|case| !case.is_win).take(100);
    let named: Vec<_> =
        losses.filter_map(|case| lost_by(search, &case.position, pruning)).collect();
    assert!(named.iter().all(|&by| by == rule || by == LostBy::Exhaustion), "{rule:?}: {named:?}");
    assert!(named.contains(&rule), "{rule:?}");
}

#[test]
fn a_rule_is_named_only_while_it_is_on() {
    let dfs = &mut Dfs::default();
    let searches: [&mut dyn Search; 4] = [dfs, &mut Bfs, &mut Beam, &mut Bidirectional];
    for search in searches {
        names(search, Game::Open, NONE, LostBy::Exhaustion);
        names(search, Game::Open, Pruning { circular_wait: true, ..NONE }, LostBy::CircularWait);
    }
    let dead_states = Pruning { dead_states: true, ..NONE };
    names(&mut Bfs, Game::Open, dead_states, LostBy::DeadState);
    names(&mut Bfs, Game::Scorpion, NONE, LostBy::Exhaustion);
    names(&mut Beam, Game::Open, Pruning { probing: true, ..NONE }, LostBy::Probing);
    names(dfs, Game::Scorpion, dead_states, LostBy::DeadLayout);
    names(dfs, Game::Wasp, Pruning { column_count: true, ..NONE }, LostBy::ColumnCount);
    for game in [Game::Open, Game::Scorpion, Game::Wasp] {
        names(dfs, game, Pruning { traps: true, ..NONE }, LostBy::Trap);
    }
}

#[test]
fn the_first_rule_that_applies_is_named() {
    let open =
        |hearts| fixtures::drawn(Game::Open, &format!("KC-AC / KD-AD / KS-AS / {hearts}"), "");
    // 5H lies on the target of 8H, and 8H on that of 5H.
    let ring = open("KH-9H 5H-AH / 6H 8H 7H / /");
    // 5H is under its own target, which waits for it.
    let buried = open("KH-7H 5H-AH 6H / / /");
    let dfs = &mut Dfs::default();
    assert_eq!(lost_by(dfs, &ring, ALL), Some(LostBy::CircularWait));
    assert_eq!(lost_by(&mut Bfs, &ring, ALL), Some(LostBy::CircularWait));
    assert_eq!(lost_by(dfs, &buried, ALL), Some(LostBy::Trap));
    assert_eq!(lost_by(&mut Bfs, &buried, ALL), Some(LostBy::DeadState));
}
