//! What the search learns, looked at from the inside. Its verdicts are tested in `scorpion-solver`.

mod column_count;
mod drawing;
mod evictions;
mod lessons;
mod loose_game;

use scorpion_core::{DealNumber, Game, Move, Position};
use scorpion_search::table::Table;
use scorpion_search::{Memory, Meter, Outcome, Pruning};

use crate::known::Known;
use crate::prune::whole_runs;
use crate::run::{Frames, Run};
use crate::walk::{Next, Walk};

fn next_step<W: Walk>(walk: &W, node: &W::Node, agenda: &mut W::Agenda) -> Next<W> {
    walk.next_step(node, agenda, &mut Meter::unlimited()).unwrap()
}

fn after<W: Walk>(walk: &W, node: &W::Node, step: W::Step) -> W::Node {
    let mut next = *node;
    walk.play(node, step, &mut next);
    next
}

fn run<W: Walk>(
    walk: &W,
    start: &W::Node,
    budget: u64,
    frames: &mut Frames<W>,
    known: &mut Known<W::Key, W::Name>,
) -> Option<Outcome> {
    let memory = Memory::new(u64::MAX);
    let run = Run { walk, frames, known, lease: &mut memory.lease() };
    run.search(start, budget, &mut Meter::unlimited()).unwrap()
}

#[test]
fn runs_stay_whole_only_after_the_deal_and_if_the_rule_is_on() {
    let mut position = Position::deal(Game::Wasp, DealNumber::ms(1).unwrap());
    let applies = |position: &Position| {
        [false, true].map(|on| whole_runs::applies(&Table::new(position).start, Pruning::all(on)))
    };
    assert_eq!(applies(&position), [false, false]);
    position.play(Move::Deal).unwrap();
    assert_eq!(applies(&position), [false, true]);
}
