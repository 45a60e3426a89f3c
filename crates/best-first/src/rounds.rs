//! The order in which waiting states are expanded.
//!
//! One queue for all states would pour the whole search into the first promising dead end, and into
//! the moves there that can be taken back. So each depth has a queue, and a *round* takes the best
//! state of each in turn, from the top. Every early choice is then reconsidered as often as a late
//! one, and a state is compared only with those that took as many moves, which keeps lines short.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use scorpion_search::{Halt, Lease, Memory, StateNumber};

/// A round ends after so many depths that did not better its estimate.
const PATIENCE: u32 = 12;

/// A state that is yet to be expanded.
#[derive(Clone, Copy)]
pub(crate) struct Waiting {
    pub(crate) number: StateNumber,
    pub(crate) estimate: u32,
    /// A move that had no alternative does not count.
    pub(crate) depth: u32,
}

/// The best estimate comes first, and of equals the newest state.
type Queue = BinaryHeap<(Reverse<u32>, StateNumber)>;

pub(crate) struct Rounds<'a> {
    /// By depth.
    queues: Vec<Queue>,
    /// How far this round has come, the best that it has met, and the depths since then.
    depth: usize,
    best: u32,
    idle: u32,
    lease: Lease<'a>,
}

impl Rounds<'_> {
    pub(crate) fn new(memory: &Memory) -> Rounds<'_> {
        Rounds { queues: Vec::new(), depth: 0, best: u32::MAX, idle: 0, lease: memory.lease() }
    }

    #[inline]
    pub(crate) fn push(
        &mut self,
        Waiting { number, estimate, depth }: Waiting,
    ) -> Result<(), Halt> {
        let depth = depth as usize;
        while depth >= self.queues.len() {
            self.lease.reserve(&mut self.queues, 1)?;
            self.queues.push(Queue::new());
        }
        self.lease.reserve_heap(&mut self.queues[depth])?;
        self.queues[depth].push((Reverse(estimate), number));
        Ok(())
    }

    /// The next state of this round, or the first of another.
    #[inline]
    pub(crate) fn pop(&mut self) -> Option<Waiting> {
        let next_from = |top| (top..self.queues.len()).find(|&at| !self.queues[at].is_empty());
        let depth = match next_from(self.depth).filter(|_| self.idle <= PATIENCE) {
            Some(depth) => depth,
            None => {
                self.best = u32::MAX;
                next_from(0)?
            }
        };
        let (Reverse(estimate), number) = self.queues[depth].pop()?;
        self.idle = if estimate < self.best { 0 } else { self.idle + 1 };
        (self.depth, self.best) = (depth + 1, self.best.min(estimate));
        Some(Waiting { number, estimate, depth: depth as u32 })
    }
}
