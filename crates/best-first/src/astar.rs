//! The search for a short win.
//!
//! A state's *total* is the moves that led to it, plus [the fewest](Space::moves_needed) that a win needs
//! from there. A state is *open* until all its successors are stored, and again if a shorter way to it is
//! found. So a shortest line always has an open state that was reached by that line, and no win is shorter
//! than the least open total: the *bound*.
//!
//! Only states with a total of at most the weight times the bound are stored, and a won state's total is
//! its line's length. Among those the rounds choose. With a weight of 1 that is A\*, and they only break
//! ties. A state with successors beyond that *cap* takes the least of their totals, and is expanded again once
//! the cap has risen so far. Most of them are never needed.

use scorpion_core::Move;
use scorpion_search::{
    Halt, Job, Lease, Memory, Meter, Outcome, Search, Space, SpaceSearch, StateNumber, Tree,
    search_space,
};

use crate::Weight;
use crate::rounds::{Rounds, Waiting};

/// Finds a line within so many times the shortest.
#[derive(Debug, Default)]
pub struct Astar(pub Weight);

impl Search for Astar {
    fn decide(&mut self, job: &Job<'_>, meter: &mut Meter<'_>) -> Result<Outcome, Halt> {
        search_space(job, meter, Astar(self.0))
    }
}

impl SpaceSearch for Astar {
    fn search(
        self,
        space: &impl Space,
        job: &Job<'_>,
        meter: &mut Meter<'_>,
    ) -> Result<Outcome, Halt> {
        let line = Measured::new(space, self.0, job.memory)?.win_under(u32::MAX, meter)?;
        Ok(line.map_or(Outcome::Loss, Outcome::Win))
    }
}

/// A move that raises the total goes so many depths further down, so that a state competes with those
/// that have wasted as much. That takes about a move off a line of Yukon.
const DEPTHS_PER_WASTE: u32 = 2;

#[derive(Clone, Copy)]
struct Lengths {
    played: u32,
    /// `None` unless the state is open.
    total: Option<u16>,
}

/// The open states with one total.
#[derive(Default)]
struct Level {
    count: usize,
    /// Those that wait for the cap to rise. Some may have been reached by a shorter way since.
    held: Vec<Waiting>,
}

/// A search that can be stopped by its meter's limit on states, and go on.
pub struct Measured<'a, S: Space> {
    space: &'a S,
    weight: Weight,
    tree: Tree<'a, S::Key>,
    rounds: Rounds<'a>,
    /// By state.
    lengths: Vec<Lengths>,
    /// By total.
    levels: Vec<Level>,
    bound: u32,
    cap: u32,
    /// The one successor of the last state, which need not wait for its round.
    forced: Option<Waiting>,
    /// Scratch space for one expansion: states and their estimates.
    successors: Vec<(S::Key, u32)>,
    lease: Lease<'a>,
}

impl<'a, S: Space> Measured<'a, S> {
    /// A search from the space's start.
    pub fn new(space: &'a S, weight: Weight, memory: &'a Memory) -> Result<Self, Halt> {
        let (start, bound) = (space.start(), space.moves_needed(space.start()));
        let mut search = Measured {
            space,
            weight,
            tree: Tree::new(start, memory)?,
            rounds: Rounds::new(memory),
            lengths: vec![Lengths { played: 0, total: None }],
            levels: Vec::new(),
            bound,
            cap: weight.times(bound),
            forced: Some(Waiting { number: 0, estimate: space.estimate(start), depth: 0 }),
            successors: Vec::new(),
            lease: memory.lease(),
        };
        search.set_total(0, Some(bound))?;
        Ok(search)
    }

    /// No win under the last ceiling is shorter than this.
    pub fn bound(&self) -> u32 {
        self.bound
    }

    /// A win of fewer moves than the ceiling. `None` proves that there is none. The ceiling must not rise from
    /// call to call, nor be above the length of a win that was given.
    pub fn win_under(
        &mut self,
        ceiling: u32,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Vec<Move>>, Halt> {
        while self.raise_bound()? && self.bound < ceiling {
            meter.visit()?;
            // An open state at the bound is always queued.
            let parent = self.forced.take().or_else(|| self.rounds.pop()).ok_or(Halt::GaveUp)?;
            let Some(total) = self.lengths[parent.number as usize].total else { continue };
            if u32::from(total) > self.cap {
                // It was queued twice, and is held since its first turn.
            } else if u32::from(total) >= ceiling {
                self.set_total(parent.number, None)?;
            } else if self.space.is_won(self.tree.state(parent.number)) {
                return Ok(Some(self.space.line(&self.tree.path_to(parent.number))));
            } else {
                self.expand(parent, ceiling)?;
            }
        }
        Ok(None)
    }

    /// Lets in the states that the bound now allows. False if no state is open.
    #[inline]
    fn raise_bound(&mut self) -> Result<bool, Halt> {
        while self.levels.get(self.bound as usize).is_some_and(|level| level.count == 0) {
            self.bound += 1;
            let cap = self.weight.times(self.bound);
            let old = std::mem::replace(&mut self.cap, cap) as usize;
            for level in self.levels.iter_mut().take((cap as usize).saturating_add(1)).skip(old) {
                level.held.drain(..).try_for_each(|waiting| self.rounds.push(waiting))?;
            }
        }
        Ok((self.bound as usize) < self.levels.len())
    }

    fn expand(&mut self, parent: Waiting, ceiling: u32) -> Result<(), Halt> {
        let state = self.tree.state(parent.number);
        let played = self.lengths[parent.number as usize].played + 1;
        let parents_least = played - 1 + self.space.moves_needed(state);
        self.successors.clear();
        let visit = |next, guess| self.successors.push((next, guess));
        self.space.expand_guessing(state, parent.estimate, visit);
        let mut least_held = ceiling;
        for at in 0..self.successors.len() {
            let (state, estimate) = self.successors[at];
            let least = played + self.space.moves_needed(state);
            let depth = parent.depth + 1 + DEPTHS_PER_WASTE * least.saturating_sub(parents_least);
            // The moves needed may fall by more than one, but no win is shorter than the bound.
            let total = self.bound.max(least);
            if total > self.cap || total >= ceiling {
                least_held = least_held.min(total);
            } else if let Some(number) = self.reach(state, parent.number, played)? {
                self.set_total(number, Some(total))?;
                match self.successors.len() {
                    1 => self.forced = Some(Waiting { number, estimate, ..parent }),
                    _ => self.rounds.push(Waiting { number, estimate, depth })?,
                }
            }
        }
        self.set_total(parent.number, Some(least_held).filter(|&total| total < ceiling))?;
        if least_held < ceiling {
            let held = &mut self.levels[least_held as usize].held;
            self.lease.reserve(held, 1)?;
            held.push(parent);
        }
        Ok(())
    }

    /// Stores a way to a state, and gives its number unless as short a way is known.
    #[inline]
    fn reach(
        &mut self,
        state: S::Key,
        parent: StateNumber,
        played: u32,
    ) -> Result<Option<StateNumber>, Halt> {
        let number = self.tree.number_of(state, parent)?;
        match self.lengths.get_mut(number as usize) {
            Some(known) if known.played <= played => return Ok(None),
            Some(known) => {
                known.played = played;
                self.tree.set_parent(number, parent);
            }
            None => {
                self.lease.reserve(&mut self.lengths, 1)?;
                self.lengths.push(Lengths { played, total: None });
            }
        }
        Ok(Some(number))
    }

    /// Opens a state with this total, or closes it.
    #[inline]
    fn set_total(&mut self, number: StateNumber, total: Option<u32>) -> Result<(), Halt> {
        let total = total.map(u16::try_from).transpose().map_err(|_| Halt::Memory)?;
        if let Some(old) = std::mem::replace(&mut self.lengths[number as usize].total, total) {
            self.levels[usize::from(old)].count -= 1;
        }
        if let Some(total) = total.map(usize::from) {
            self.levels.resize_with(self.levels.len().max(total + 1), Level::default);
            self.levels[total].count += 1;
        }
        Ok(())
    }
}
