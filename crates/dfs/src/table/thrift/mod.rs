//! The search for a win of at most so many moves, in the table model.
//!
//! Such a win may [waste](scorpion_search::bounds::table) only so many: its *allowance*. A move to an empty
//! column wastes one, or two if the card leaves its target, or none if it settles a king. The deal wastes
//! one for each card that does not settle. Every circle wastes some, so no node recurs. Each
//! [ring](Rings) will waste one too, so a node with more rings than its allowance is lost at once.
//!
//! The search learns [traps](crate::prune::traps) by the same argument as the search for a verdict, where
//! "lost" now means that no win keeps to the allowance. Its traps are made of finer [`facts`], of which the
//! allowance is one. So a move that is too dear needs no other answer, and a trap that has met no such move
//! holds for every allowance. [`agenda`] lists the moves that must be answered.
//!
//! It needs [`one_target`](scorpion_search::prune::needs::one_target).

mod agenda;
mod deal;
mod facts;

use rustc_hash::FxHashMap;
use scorpion_core::{Move, Position};
use scorpion_search::bits::Mask;
use scorpion_search::bounds::table::{Rings, without_waste};
use scorpion_search::table::{Step, Table};
use scorpion_search::{Halt, Lease, Memory, Meter, TrapStore};

use super::order::Order;
use agenda::Agenda;
use facts::{Facts, MOST_WASTE, Node, NodeKey};

/// The store keeps only some traps. One that took so many states is also kept for its own node.
const DEAR_TRAP: u64 = 16;

/// Searches of one position for ever shorter wins, each of which uses what the others have learnt.
pub struct Thrift<'a> {
    table: Table,
    traps: TrapStore<NodeKey, Facts>,
    dear: FxHashMap<NodeKey, Facts>,
    lease: Lease<'a>,
}

/// The steps of a win, the last first, or else a trap.
type Finding = Result<Vec<Step>, Facts>;

impl<'a> Thrift<'a> {
    /// Nothing is learnt yet.
    pub fn new(position: &Position, memory: &'a Memory) -> Thrift<'a> {
        let (traps, dear) = Default::default();
        Thrift { table: Table::new(position), traps, dear, lease: memory.lease() }
    }

    /// A win of at most this length. `None` proves that there is none. Each variant tries the moves in
    /// another order.
    pub fn win_within(
        &mut self,
        length: u32,
        variant: u64,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Vec<Move>>, Halt> {
        let Thrift { table, traps, dear, lease } = self;
        let Some(waste) = length.checked_sub(without_waste(table, table.start.key)) else {
            return Ok(None);
        };
        let rings = Rings::of(table, table.start.key, &table.start.under);
        let start = &Node { layout: table.start, allowance: waste.min(MOST_WASTE), rings };
        let mut run = Run { order: Order { table, variant }, traps, dear, lease, meter };
        match run.search(start, NodeKey::of(table, start))? {
            Ok(steps) => Ok(steps.into_iter().rev().map(|step| table.as_move(step)).collect()),
            Err(_) if waste > MOST_WASTE => Err(Halt::GaveUp),
            Err(_) => Ok(None),
        }
    }
}

struct Run<'a, 'l, 'm> {
    order: Order<'a>,
    traps: &'a mut TrapStore<NodeKey, Facts>,
    dear: &'a mut FxHashMap<NodeKey, Facts>,
    lease: &'a mut Lease<'l>,
    meter: &'a mut Meter<'m>,
}

impl Run<'_, '_, '_> {
    fn search(&mut self, node: &Node, key: NodeKey) -> Result<Finding, Halt> {
        let (table, layout) = (self.order.table, &node.layout);
        if table.is_won(layout.key) {
            return Ok(Ok(Vec::new()));
        }
        if node.spare().is_none() {
            return Ok(Err(node.shortage()));
        }
        if let Some(trap) = self.traps.find(key).or_else(|| self.dear.get(&key).copied()) {
            return Ok(Err(trap));
        }
        self.meter.visit()?;
        let (began, needed) = (self.meter.states(), without_waste(table, layout.key));
        let (mut agenda, mut next) = (Agenda::new(self.order, node), *node);
        // Before the deal it is better to ask at once what stands in its way.
        agenda.facts.lying |= layout.stock;
        let mut first = agenda.free_step(Mask::CARDS.when(layout.stock.is_empty()));
        while let Some(step) = first.take().or_else(|| agenda.next_step()) {
            table.play(layout, step, &mut next.layout);
            next.allowance = node.allowance + needed - 1 - without_waste(table, next.layout.key);
            // A move onto a target makes no ring, and breaks none.
            next.rings = match step {
                Step::Build(_) | Step::Home(_) => node.rings,
                Step::Found(..) | Step::Deal => {
                    Rings::of(table, next.layout.key, &next.layout.under)
                }
            };
            let next_key = NodeKey::of(table, &next);
            match self.search(&next, next_key)? {
                Ok(mut steps) => {
                    steps.push(step);
                    return Ok(Ok(steps));
                }
                Err(trap) if key.agrees(next_key, trap.pattern(table, &next)) => {
                    return Ok(Err(trap));
                }
                Err(trap) => agenda.learn(step, trap),
            }
        }
        let trap = agenda.facts;
        self.traps.add(key, trap.pattern(table, node), trap);
        if self.meter.states() - began >= DEAR_TRAP {
            match self.lease.reserve_entry(self.dear) {
                Ok(()) => drop(self.dear.insert(key, trap)),
                Err(_) => self.dear.clear(),
            }
        }
        Ok(Err(trap))
    }
}
