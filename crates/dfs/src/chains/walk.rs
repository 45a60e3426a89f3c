//! One line through a plan.

use scorpion_core::{Card, Move, Position};
use scorpion_search::bits::{Id, Mask};
use scorpion_search::chains::{Chains, Plan, Turn, Turns};
use scorpion_search::per_id::{Per, PerId};
use scorpion_search::prune::circular_wait;
use scorpion_search::stacks::{Label, OFF_TABLE, Stacks};
use scorpion_search::{Halt, Meter, Pruning};

use super::order;
use crate::dead_end::{DeadEnd, Trap};
use crate::walk::{Next, Visit, Walk};

/// Stands for all the cards in rings, which are on no chain and can never move.
const RING: Turn = Turn::new(62);

/// What the nth king lands on: the floor of the column that it will found. A reversed plan has up to
/// seven kings.
#[derive(Clone, Copy)]
struct Floor(usize);

impl Floor {
    #[inline]
    const fn id(self) -> Id {
        Id::new(Card::COUNT + self.0)
    }
}

/// The [`Walk`] of a [`Plan`]. Its steps, keys and traps name cards by their [`Turn`]s.
pub(crate) struct ChainWalk<'a> {
    pub(crate) plan: &'a Plan,
    pub(crate) chains: Chains,
    /// The card's new support. Each king has a stand-in, alone in a column of its own.
    pub(crate) landing: Per<Turn, Id>,
    pub(crate) turn_of: PerId<Turn>,
    /// The card and those after it in its chain.
    pub(crate) chain_from: Per<Turn, Turns>,
    pub(crate) bases: Turns,
    pub(crate) kings: Turns,
    pub(crate) start: ChainNode,
    learns_traps: bool,
}

/// A state of a [`ChainWalk`].
#[derive(Clone, Copy)]
pub(crate) struct ChainNode {
    pub(crate) stacks: Stacks,
    pub(crate) to_move: Turns,
    pub(crate) heads: Turns,
    pub(crate) empty_columns: u8,
}

/// What has been tried and learnt at a [`ChainNode`].
#[derive(Clone, Copy, Default)]
pub(crate) struct ChainAgenda {
    /// The trap so far.
    pub(crate) frozen: Turns,
    /// The heads that have been tried, or shown to be blocked.
    pub(crate) settled: Turns,
}

/// The labels from here up are for the columns that kings will found.
const FIRST_NEW_COLUMN: Label = 16;

impl<'a> ChainWalk<'a> {
    /// The walk of a plan made from `position`, or `None` if a circular wait refutes it.
    #[inline]
    pub(crate) fn new(
        plan: &'a Plan,
        position: &Position,
        pruning: Pruning,
    ) -> Option<ChainWalk<'a>> {
        let chains = Chains::of(plan);
        let has_ring = circular_wait::has_ring(plan, &chains);
        if has_ring && pruning.circular_wait {
            return None;
        }
        let (mut landing, mut turn_of) = (Per::filled(Id::GROUND), PerId::filled(Turn::NONE));
        let mut chain_from = Per::filled(Turns::EMPTY);
        for turn in (0..chains.len).map(Turn::new) {
            chain_from[turn] = turn.bit() | chain_from[chains.follower[turn]];
            landing[turn] = plan.new[chains.card[turn]];
            turn_of[chains.card[turn]] = turn;
        }
        let turns = |cards: Mask| cards.iter().map(|card| turn_of[card]).collect::<Turns>();
        let (bases, kings) = (turns(plan.bases), turns(plan.kings));
        let mut stacks = if plan.is_backward { won_stacks() } else { Stacks::of(position) };
        for (at, king) in kings.iter().enumerate() {
            landing[king] = Floor(at).id();
            stacks.column[landing[king]] = FIRST_NEW_COLUMN + at as Label;
        }
        let to_move = Turns::below(chains.len) | RING.bit().when(has_ring);
        let start =
            ChainNode { stacks, to_move, heads: chains.heads, empty_columns: plan.empty_columns };
        let learns_traps = pruning.traps && !has_ring;
        Some(ChainWalk {
            plan,
            chains,
            landing,
            turn_of,
            chain_from,
            bases,
            kings,
            start,
            learns_traps,
        })
    }

    /// The best of `heads` that can move.
    #[inline]
    fn best(&self, node: &ChainNode, heads: Turns) -> Option<Turn> {
        let mut heads = heads - self.kings.when(node.empty_columns == 0);
        loop {
            let head = order::best(heads)?;
            if !node.stacks.together(self.chains.card[head], self.landing[head]) {
                return Some(head);
            }
            heads -= head.bit();
        }
    }
}

/// The columns of a won game.
#[inline]
fn won_stacks() -> Stacks {
    Stacks {
        column: PerId::of_cards(OFF_TABLE, |card| card.suit() as Label),
        height: PerId::of_cards(0, |card| 13 - card.index() as u8 / 4),
    }
}

impl Walk for ChainWalk<'_> {
    type Node = ChainNode;
    type Key = Turns;
    type Name = Turn;
    type Step = Turn;
    type Agenda = ChainAgenda;

    #[inline]
    fn key(&self, node: &ChainNode) -> Turns {
        node.to_move
    }

    #[inline]
    fn is_won(&self, node: &ChainNode) -> bool {
        node.to_move.is_empty()
    }

    #[inline]
    fn visit(&self, _: &ChainNode) -> Visit {
        Visit::Once
    }

    #[inline]
    fn first_step(&self, node: &ChainNode, _: &mut ChainAgenda) -> Option<Turn> {
        self.best(node, node.heads)
    }

    #[inline]
    fn play(&self, node: &ChainNode, turn: Turn, next: &mut ChainNode) {
        let (stacks, landing) = (&node.stacks, self.landing[turn]);
        let card = self.chains.card[turn];
        next.stacks.set_carried(stacks, card, stacks.column[landing], stacks.height[landing]);
        next.to_move = node.to_move - turn.bit();
        next.heads = (node.heads | self.chains.follower[turn].bit()) & next.to_move;
        next.empty_columns =
            node.empty_columns + u8::from(self.bases.has(turn)) - u8::from(self.kings.has(turn));
    }

    #[inline]
    fn learn(
        &self,
        _: &ChainNode,
        turn: Turn,
        end: DeadEnd<Turn>,
        agenda: &mut ChainAgenda,
    ) -> bool {
        // Only a walk that learns no traps meets any other dead end.
        if let DeadEnd::Trapped(Trap(frozen)) = end {
            if !frozen.has(turn) {
                return false;
            }
            agenda.frozen |= frozen;
        }
        agenda.settled |= turn.bit();
        true
    }

    #[inline]
    fn next_step(
        &self,
        node: &ChainNode,
        agenda: &mut ChainAgenda,
        _: &mut Meter<'_>,
    ) -> Result<Next<Self>, Halt> {
        Ok(if self.learns_traps {
            order::best(self.ways_out(node, agenda)).ok_or(DeadEnd::Trapped(Trap(agenda.frozen)))
        } else {
            self.best(node, node.heads - agenda.settled).ok_or(DeadEnd::Visited)
        })
    }

    #[inline]
    fn pattern(&self, trap: Trap<Turn>) -> Turns {
        trap.0
    }

    #[inline]
    fn line(&self, turns: impl ExactSizeIterator<Item = Turn>) -> Vec<Move> {
        self.plan.line(turns.map(|turn| self.chains.card[turn]))
    }
}
