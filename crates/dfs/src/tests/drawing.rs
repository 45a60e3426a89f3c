//! The trap that is drawn at the top of [`traps`](crate::prune::traps), read from that very text.

use scorpion_core::{Card, Game, Move, Position};
use scorpion_search::chains::{Plan, Turn};
use scorpion_search::{Outcome, Pruning};
use scorpion_testkit::fixtures;
use scorpion_testkit::plain::{self, Shape};

use super::{after, next_step, run};
use crate::chains::{ChainAgenda, ChainWalk};
use crate::dead_end::DeadEnd;
use crate::known::Known;
use crate::walk::Walk;

/// The `nth` drawing's position, and the cards in brackets.
fn drawing(nth: usize) -> (Position, Vec<Card>) {
    let block = include_str!("../prune/traps.rs").split("```").nth(2 * nth + 1).unwrap();
    let rows: Vec<_> = block.split("//!").skip(1).collect();
    let columns = rows.join("/").replace(['[', ']'], "") + "//";
    let marked = block.split('[').skip(1).map(|rest| rest[..2].parse().unwrap());
    (fixtures::drawn(Game::Open, &columns, ""), marked.collect())
}

fn line(cards: &str) -> Vec<Move> {
    cards.split(' ').map(|card| card.parse().unwrap()).collect()
}

#[test]
fn the_search_goes_as_it_is_drawn() {
    let ((start, _), (stuck, mut marked)) = (drawing(0), drawing(1));
    let plan = Plan::new(&start);
    let walk = &ChainWalk::new(&plan, &start, Pruning::all(true)).unwrap();
    let card = |turn: Turn| walk.chains.card[turn].card().unwrap();

    let (mut node, mut path) = (walk.start, Vec::new());
    while let Some(turn) = walk.first_step(&node, &mut ChainAgenda::default()) {
        path.push((node, turn));
        node = after(walk, &node, turn);
    }
    let first_line = walk.line(path.iter().map(|&(_, turn)| turn));
    assert_eq!(first_line, line("3H 8S 4C"));
    let mut reached = start.clone();
    reached.play_all(&first_line).unwrap();
    assert_eq!(Shape::of(&reached), Shape::of(&stuck));
    assert_eq!(plain::is_win(&stuck, 10), Some(false));

    let mut agenda = ChainAgenda::default();
    let Err(end @ DeadEnd::Trapped(trap)) = next_step(walk, &node, &mut agenda) else {
        panic!("no trap was learnt");
    };
    let mut frozen: Vec<_> = trap.0.iter().map(card).collect();
    frozen.sort_by_key(|card| card.index());
    marked.sort_by_key(|card| card.index());
    assert_eq!(frozen, marked);

    let mut agenda = ChainAgenda::default();
    let led_into = path.iter().rev().map(|(node, turn)| walk.learn(node, *turn, end, &mut agenda));
    assert_eq!(led_into.collect::<Vec<_>>(), [false, false, true]);
    assert_eq!(next_step(walk, &walk.start, &mut agenda).map(card), Ok("5H".parse().unwrap()));

    let outcome = run(walk, &walk.start, 100, &mut Vec::new(), &mut Known::default());
    assert_eq!(outcome, Some(Outcome::Win(line("5H 6H 3H 8S 4C"))));
}
