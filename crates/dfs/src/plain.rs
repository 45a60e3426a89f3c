//! Search without traps, for the games that have none.
//!
//! A *dive* goes down a move at a time, and at each depth takes the most promising state that is
//! waiting there. When it stops gaining, the next dive starts from the top. Backing up move by move
//! instead would spend its time among moves that can be undone, and find lines of thousands.
//!
//! No state is dropped, so when none is waiting the position is lost.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashSet;
use scorpion_search::{Halt, Job, Lease, Meter, Outcome, Space};

/// A dive ends after so many moves that did not better its estimate.
const PATIENCE: usize = 12;

/// An index into the states that have been reached.
type Number = usize;

/// The best estimate comes first, and of equals the newest state.
type Waiting = BinaryHeap<(Reverse<u32>, Number)>;

struct Dives<'a, S: Space> {
    space: &'a S,
    seen: FxHashSet<S::Key>,
    /// Each with the one before it. The start is its own.
    reached: Vec<(S::Key, Number)>,
    /// By depth.
    waiting: Vec<Waiting>,
    lease: Lease<'a>,
}

pub(crate) fn decide(
    space: &impl Space,
    job: &Job<'_>,
    meter: &mut Meter<'_>,
) -> Result<Outcome, Halt> {
    let (seen, reached, waiting) = Default::default();
    let mut dives = Dives { space, seen, reached, waiting, lease: job.memory.lease() };
    dives.add(space.start(), 0, 0)?;
    while let Some(top) = dives.waiting.iter().position(|states| !states.is_empty()) {
        if let Some(won) = dives.dive(top, meter)? {
            return Ok(Outcome::Win(space.line(&dives.path_to(won))));
        }
    }
    Ok(Outcome::Loss)
}

impl<S: Space> Dives<'_, S> {
    /// The won state, if this dive comes to one.
    fn dive(&mut self, mut depth: usize, meter: &mut Meter<'_>) -> Result<Option<Number>, Halt> {
        let (mut best, mut idle, mut successors) = (u32::MAX, 0, Vec::new());
        while let Some(waiting) = self.waiting.get_mut(depth).filter(|_| idle <= PATIENCE) {
            depth += 1;
            let Some((Reverse(estimate), number)) = waiting.pop() else { continue };
            meter.visit()?;
            (best, idle) = if estimate < best { (estimate, 0) } else { (best, idle + 1) };
            let (state, _) = self.reached[number];
            if self.space.is_won(state) {
                return Ok(Some(number));
            }
            self.space.expand(state, |next| successors.push(next));
            successors.drain(..).try_for_each(|next| self.add(next, number, depth))?;
        }
        Ok(None)
    }

    fn add(&mut self, state: S::Key, before: Number, depth: usize) -> Result<(), Halt> {
        self.lease.reserve_key(&mut self.seen)?;
        if self.seen.insert(state) {
            self.waiting.resize_with(self.waiting.len().max(depth + 1), Waiting::new);
            self.lease.reserve_heap(&mut self.waiting[depth])?;
            self.lease.reserve(&mut self.reached, 1)?;
            self.waiting[depth].push((Reverse(self.space.estimate(state)), self.reached.len()));
            self.reached.push((state, before));
        }
        Ok(())
    }

    fn path_to(&self, end: Number) -> Vec<S::Key> {
        let back = std::iter::successors(Some(end), |&at| (at > 0).then(|| self.reached[at].1));
        let mut path: Vec<_> = back.map(|at| self.reached[at].0).collect();
        path.reverse();
        path
    }
}
