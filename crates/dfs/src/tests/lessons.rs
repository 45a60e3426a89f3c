//! No lesson is true of a state that can be won.
//!
//! A trap that covers too much seldom changes the verdict of the search that learnt it. So here
//! many states of one position are searched, and what each search has learnt is held against every
//! state that any of them has won. A win needs no oracle: it is a line.

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use rustc_hash::FxHashMap;
use scorpion_core::{Game, Position, Rules};
use scorpion_search::bits::{Id, Mask};
use scorpion_search::chains::Plan;
use scorpion_search::table::{Step, Table};
use scorpion_search::{Outcome, Pruning};
use scorpion_testkit::{fixtures, plain, random};

use super::{after, next_step, run};
use crate::chains::ChainWalk;
use crate::dead_end::DeadEnd;
use crate::general::LooseWalk;
use crate::known::Known;
use crate::prune::loose_game::LooseGame;
use crate::table::{TableNode, TableWalk};
use crate::walk::Walk;

const NONE: Pruning = Pruning::all(false);
const ALL: Pruning = Pruning::all(true);

/// Small, so that runs are cut short and hand their lessons on.
const BUDGETS: [u64; 4] = [4, 16, 64, 256];

/// The nodes after each step of a walk that prunes nothing.
fn successors<W: Walk>(plain: &W, node: &W::Node) -> Vec<W::Node> {
    let (mut agenda, mut found) = (W::Agenda::default(), Vec::new());
    while let Ok(step) = next_step(plain, node, &mut agenda) {
        plain.learn(node, step, DeadEnd::Visited, &mut agenda);
        found.push(after(plain, node, step));
    }
    found
}

/// Searches the states of some random games, with `walks` by turns. Gives the number of times that
/// a search which had learnt a trap was held against a win.
fn check<W: Walk>(plain: &W, walks: &[W], start: W::Node, position: &Position, seed: u64) -> usize {
    let rng = &mut ChaCha8Rng::seed_from_u64(seed);
    let (mut nodes, mut moves) = (FxHashMap::default(), Vec::new());
    for _ in 0..8 {
        let next = |node: &W::Node| successors(plain, node).choose(rng).copied();
        let game: Vec<_> = std::iter::successors(Some(start), next).take(16).collect();
        nodes.extend(game.iter().map(|node| (plain.key(node), *node)));
        moves.extend(game.windows(2).map(|pair| (plain.key(&pair[0]), plain.key(&pair[1]))));
    }
    let (mut frames, mut wins, mut losses, mut lessons) = (vec![], vec![], vec![], vec![]);
    for (&key, node) in &nodes {
        let mut known = Known::default();
        let mut runs = walks.iter().cycle().zip(BUDGETS);
        match runs.find_map(|(walk, budget)| run(walk, node, budget, &mut frames, &mut known)) {
            Some(Outcome::Win(_)) => wins.push(key),
            Some(Outcome::Loss) => losses.push(key),
            None => {}
        }
        known.keep_only_proofs();
        lessons.push(known);
    }
    for (from, to) in &moves {
        assert!(!(losses.contains(from) && wins.contains(to)), "{seed}: {position:?}");
    }
    for known in &mut lessons {
        wins.iter()
            .for_each(|&win| assert_eq!(known.find(win, None), None, "{seed}: {position:?}"));
    }
    wins.len()
        * lessons.iter_mut().map(|known| usize::from(!known.store(None).is_empty())).sum::<usize>()
}

fn positions(rules: Rules, count: u64) -> impl Iterator<Item = (Position, u64)> {
    (0..count * u64::from(random::scale())).map(move |seed| (random::position(rules, seed), seed))
}

#[test]
fn in_the_chains_model_in_both_directions() {
    let mut held = 0;
    for (position, seed) in positions(Game::Open.into(), 1000) {
        let ahead = Plan::new(&position);
        for plan in [&ahead, &ahead.reversed()] {
            let walk = |pruning| ChainWalk::new(plan, &position, pruning);
            if let (Some(plain), Some(learning)) = (walk(NONE), walk(ALL)) {
                held += check(&plain, &[learning], plain.start, &position, seed);
            }
        }
    }
    assert!(held >= 30_000, "{held}");
}

#[test]
fn in_the_table_model() {
    for rules in random::all_rules() {
        let mut held = 0;
        for (position, seed) in
            positions(rules, if rules.empty_takes_any_card() { 400 } else { 800 })
        {
            let table = &Table::new(&position);
            let walks = [0, 1, 2, 3].map(|variant| TableWalk::new(table, ALL, variant));
            let (plain, start) = (TableWalk::new(table, NONE, 0), TableNode::of(table.start));
            held += check(&plain, &walks, start, &position, seed);
        }
        assert!(held >= 10_000, "{rules}: {held}");
    }
}

#[test]
fn in_the_loose_game() {
    let mut held = 0;
    for seed in 0..300 * u64::from(random::scale()) {
        let position = random::scrambled(random::house(seed), seed);
        let game = &LooseGame::new(&position);
        let walks = [0, 1, 2, 3].map(|variant| LooseWalk::new(game, variant));
        held += check(&walks[0], &walks, game.start, &position, seed);
    }
    assert!(held >= 3_000, "{held}");
}

/// AH starts on 9C, and goes home with its suit. TC would then fall on 9C, which can move only onto
/// it, so the trap must say that AH is not back where it started.
#[test]
fn a_trap_with_a_card_that_is_home_holds_while_that_card_is_on_the_table() {
    let columns = "<JC> 9C AH / <8C> <JD> 9D / <8D> <8S> <JS> 9S / <QC> KH-2H / \
                   KC 7C-AC / KD QD 7D-AD / KS QS 7S-AS";
    for game in [Game::Scorpion, Game::Wasp] {
        let mut position = fixtures::drawn(game, columns, "TC TD TS");
        let table = &Table::new(&position);
        let walk = &TableWalk::new(table, ALL, 0);
        let card = |name: &str| Id::of(name.parse().unwrap());
        let built = after(walk, &TableNode::of(table.start), Step::Build(card("AH")));
        let home = after(walk, &built, Step::Home(card("KH")));
        let mut known = Known::default();
        run(walk, &home, 1000, &mut Vec::new(), &mut known);
        let Some(DeadEnd::Trapped(trap)) = known.find(walk.key(&home), None) else {
            panic!("{game}")
        };
        assert_eq!(trap.0 & home.layout.home, card("AH").bit(), "{game}");
        if game == Game::Wasp {
            assert_eq!(home.layout.key.bases() - trap.0, Mask::EMPTY);
        }
        assert!(known.find(walk.key(&built), None).is_some(), "{game}");
        position.play("AH".parse().unwrap()).unwrap();
        assert_eq!(plain::is_win(&position, 10_000), Some(false), "{game}");
    }
}
