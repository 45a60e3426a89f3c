//! A strategy as another crate would write it: alone, in a race, and beside the built-in ones.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::error::Error;

use scorpion_solver::{
    Comparison, Game, Graph, Node, Options, OwnStrategy, Position, SearchOver, Solver, Strategy,
};

/// Always expands the state that looks nearest to a win, and of equals the newest.
fn best_first(graph: &mut Graph<'_>) -> Result<(), SearchOver> {
    let mut waiting = BinaryHeap::from([(Reverse(0), graph.start())]);
    while let Some((_, node)) = waiting.pop() {
        // The graph ends the search at a win, a proved loss or a limit.
        let successors = graph.expand(node)?;
        let needed = waiting.len() + successors.len();
        if needed > waiting.capacity() {
            // The heap doubles, and for a moment holds its old entries too.
            graph.hold(3 * needed * size_of::<(u32, Node<'_>)>())?;
        }
        waiting.extend(successors.map(|next| (Reverse(graph.estimate(next)), next)));
    }
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut built_in = Options::default();
    built_in.node_limit = Some(100_000);
    let mut alone = built_in.clone();
    alone.own.push(OwnStrategy::new("best-first", best_first));
    let mut race = alone.clone();
    race.race = vec![Strategy::Dfs, Strategy::Beam];

    let position = Position::deal(Game::Wasp, 24.try_into()?);
    for (how, options) in [("alone", &alone), ("in a race", &race)] {
        let solution = Solver::new(options.clone()).solve(&position)?;
        let (verdict, name, states) =
            (&solution.verdict, solution.strategy_name(), solution.states);
        println!("wasp 24, {how}: {verdict}, by {name}, after {states} states");
    }

    for game in [Game::Open, Game::Scorpion] {
        let mut comparison = Comparison::of_deals(game, "1-20".parse()?);
        comparison.add(&alone)?;
        for strategy in [Strategy::Dfs, Strategy::Beam] {
            built_in.strategy = strategy;
            comparison.add(&built_in)?;
        }
        println!("\n{game}, deals 1-20");
        for row in comparison.rows() {
            println!(
                "{:<10} {:>2} wins {:>2} losses {:>7} states {:>8.1}x the best time",
                row.name, row.wins, row.losses, row.states, row.ratio.mean
            );
        }
        assert_eq!(comparison.disagreements().count(), 0);
    }
    Ok(())
}
