//! The library as a crate that depends on nothing else meets it.

#![allow(clippy::unwrap_used, reason = "a failure should fail the test")]

mod compare;
mod limits;
mod own;
mod save;
mod surface;
mod tuned;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use scorpion_solver::{Game, Graph, Options, OwnStrategy, Position, SearchOver, Solution, Solver};

fn best_first(graph: &mut Graph<'_>) -> Result<(), SearchOver> {
    let mut waiting = BinaryHeap::from([(Reverse(0), graph.start())]);
    while let Some((_, node)) = waiting.pop() {
        waiting.extend(graph.expand(node)?.map(|next| (Reverse(graph.estimate(next)), next)));
    }
    Ok(())
}

/// Heeds no error, and so reports success whatever happened.
fn heedless(graph: &mut Graph<'_>) -> Result<(), SearchOver> {
    let mut waiting = vec![graph.start()];
    for at in 0.. {
        let Some(&node) = waiting.get(at) else { break };
        waiting.extend(graph.expand(node).into_iter().flatten());
    }
    Ok(())
}

/// Gets nowhere, and never gives up.
fn endless(graph: &mut Graph<'_>) -> Result<(), SearchOver> {
    loop {
        graph.expand(graph.start())?.for_each(drop);
    }
}

fn with_own(
    name: &str,
    search: impl Fn(&mut Graph<'_>) -> Result<(), SearchOver> + Send + Sync + 'static,
) -> Options {
    let mut options = Options::default();
    options.own.push(OwnStrategy::new(name, search));
    options
}

fn solved(position: &Position, options: Options) -> Solution {
    Solver::new(options).solve(position).unwrap()
}

/// A win with far more states than any test visits.
fn vast() -> Position {
    Position::deal(Game::Wasp, 24.try_into().unwrap())
}
