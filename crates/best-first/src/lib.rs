//! Best-first search: keeps every state that it reaches, and expands the most promising.
//!
//! This crate is internal to Scorpion, and may change in any release. Programs use
//! `scorpion-solver`.
//!
//! One queue for all states would pour the whole search into the first promising dead end, and into
//! the moves there that can be taken back. So each depth has a queue, and a *round* takes the best
//! state of each in turn, from the top. Every early choice is then reconsidered as often as a late
//! one, and a state is compared only with those that took as many moves, which keeps lines short.
//!
//! No state is dropped or expanded twice, so when none is waiting the position is lost.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use scorpion_search::{
    Halt, Job, Lease, Meter, Outcome, Search, Space, SpaceSearch, StateNumber, Tree, search_space,
};

/// A round ends after so many depths that did not better its estimate.
const PATIENCE: usize = 12;

/// Expands the best state that waits at each depth, round after round.
#[derive(Debug, Default)]
pub struct BestFirst;

impl Search for BestFirst {
    fn decide(&mut self, job: &Job<'_>, meter: &mut Meter<'_>) -> Result<Outcome, Halt> {
        search_space(job, Request { job, meter })
    }
}

/// One search, before its model is chosen.
struct Request<'a, 'm> {
    job: &'a Job<'a>,
    meter: &'a mut Meter<'m>,
}

impl SpaceSearch for Request<'_, '_> {
    fn search(self, space: &impl Space) -> Result<Outcome, Halt> {
        let mut rounds = Rounds {
            space,
            tree: Tree::new(space.start(), self.job.memory)?,
            queues: Vec::new(),
            successors: Vec::new(),
            lease: self.job.memory.lease(),
        };
        rounds.enqueue(0, space.estimate(space.start()), 0)?;
        while let Some(top) = rounds.queues.iter().position(|queue| !queue.is_empty()) {
            if let Some(won) = rounds.round(top, self.meter)? {
                return Ok(Outcome::Win(space.line(&rounds.tree.into_path_to(won))));
            }
        }
        Ok(Outcome::Loss)
    }
}

/// The best estimate comes first, and of equals the newest state.
type Queue = BinaryHeap<(Reverse<u32>, StateNumber)>;

struct Rounds<'a, S: Space> {
    space: &'a S,
    tree: Tree<'a, S::Key>,
    /// By depth. A move that had no alternative does not count.
    queues: Vec<Queue>,
    /// Scratch space for one expansion: states and their estimates.
    successors: Vec<(S::Key, u32)>,
    lease: Lease<'a>,
}

impl<S: Space> Rounds<'_, S> {
    /// The won state, if this round comes to one.
    fn round(&mut self, top: usize, meter: &mut Meter<'_>) -> Result<Option<StateNumber>, Halt> {
        let (mut depth, mut best, mut idle) = (top, u32::MAX, 0);
        while let Some(queue) = self.queues.get_mut(depth).filter(|_| idle <= PATIENCE) {
            depth += 1;
            let Some((Reverse(estimate), number)) = queue.pop() else { continue };
            (best, idle) = if estimate < best { (estimate, 0) } else { (best, idle + 1) };
            if let Some(won) = self.expand(number, estimate, depth, meter)? {
                return Ok(Some(won));
            }
        }
        Ok(None)
    }

    /// Plays on from a state while there is no choice, and has the choices wait at this depth.
    fn expand(
        &mut self,
        mut number: StateNumber,
        mut estimate: u32,
        depth: usize,
        meter: &mut Meter<'_>,
    ) -> Result<Option<StateNumber>, Halt> {
        loop {
            let state = self.tree.state(number);
            if self.space.is_won(state) {
                return Ok(Some(number));
            }
            meter.visit()?;
            self.successors.clear();
            self.space.expand_guessing(state, estimate, |next, guess| {
                self.successors.push((next, guess))
            });
            let [(only, guess)] = self.successors[..] else { break };
            let Some(next) = self.tree.add(only, number)? else { return Ok(None) };
            (number, estimate) = (next, guess);
        }
        for at in 0..self.successors.len() {
            let (state, estimate) = self.successors[at];
            if let Some(next) = self.tree.add(state, number)? {
                self.enqueue(next, estimate, depth)?;
            }
        }
        Ok(None)
    }

    #[inline]
    fn enqueue(&mut self, number: StateNumber, estimate: u32, depth: usize) -> Result<(), Halt> {
        if depth == self.queues.len() {
            self.lease.reserve(&mut self.queues, 1)?;
            self.queues.push(Queue::new());
        }
        self.lease.reserve_heap(&mut self.queues[depth])?;
        self.queues[depth].push((Reverse(estimate), number));
        Ok(())
    }
}
