//! The states that a strategy of one's own has reached, and the verdict that they bear out.
//!
//! A state counts as expanded only once all its successors are in the tree. So when none is left
//! unexpanded, the tree is closed under the moves that pruning leaves, as the layers of `bfs` are
//! when they run out. No state in it is won, and so the position is lost, whatever the order was.

use std::ops::Range;

use rustc_hash::FxHashSet;
use scorpion_core::Move;
use scorpion_search::{Halt, Lease, Memory, Meter, Outcome, Space};

use super::graph::{Index, SearchOver, States};

pub(super) struct Tree<'a, 'm, S: Space> {
    space: &'a S,
    meter: &'a mut Meter<'m>,
    /// By index: the start first.
    reached: Vec<Reached<S::Key>>,
    seen: FxHashSet<S::Key>,
    unexpanded: usize,
    /// Scratch space for one expansion.
    successors: Vec<S::Key>,
    lease: Lease<'a>,
    /// The part of the lease that is for the strategy's own tables.
    held: usize,
    /// Once this is set, nothing changes any more.
    ending: Option<Ending>,
}

#[derive(Clone, Copy)]
struct Reached<Key> {
    key: Key,
    parent: Index,
    depth: u32,
    is_expanded: bool,
}

#[derive(Clone, Copy)]
enum Ending {
    Won(Index),
    Exhausted,
    Halted(Halt),
}

impl From<Halt> for Ending {
    fn from(halt: Halt) -> Ending {
        Ending::Halted(halt)
    }
}

impl<'a, 'm, S: Space> Tree<'a, 'm, S> {
    /// The start alone.
    pub(super) fn new(
        space: &'a S,
        memory: &'a Memory,
        meter: &'a mut Meter<'m>,
    ) -> Result<Self, Halt> {
        let mut tree = Tree {
            space,
            meter,
            reached: Vec::new(),
            seen: FxHashSet::default(),
            unexpanded: 0,
            successors: Vec::with_capacity(S::MOST_SUCCESSORS),
            lease: memory.lease(),
            held: 0,
            ending: None,
        };
        tree.add(space.start(), 0, 0)?;
        Ok(tree)
    }

    /// What the search has shown, now that the strategy has returned.
    pub(super) fn outcome(mut self) -> Result<Outcome, Halt> {
        // The path to a win may be as long as the tree, and takes the place of this set.
        self.seen = FxHashSet::default();
        match self.ending {
            Some(Ending::Won(index)) => Ok(Outcome::Win(self.line(index))),
            Some(Ending::Exhausted) => Ok(Outcome::Loss),
            Some(Ending::Halted(halt)) => Err(halt),
            None => Err(Halt::GaveUp),
        }
    }

    /// Takes a step unless the search is over, so that no strategy can go on past a limit.
    fn unless_over<T>(
        &mut self,
        step: impl FnOnce(&mut Self) -> Result<T, Ending>,
    ) -> Result<T, SearchOver> {
        self.ending.map_or_else(|| step(self), Err).map_err(|ending| {
            self.ending = Some(ending);
            SearchOver
        })
    }

    fn add_successors(&mut self, parent: Index) -> Result<(), Ending> {
        let Reached { key, depth, is_expanded, .. } = self.at(parent);
        if is_expanded {
            return Ok(());
        }
        self.space.expand(key, |next| self.successors.push(next));
        while let Some(next) = self.successors.pop() {
            if self.add(next, parent, depth + 1)? && self.space.is_won(next) {
                return Err(Ending::Won(self.len() - 1));
            }
        }
        self.reached[parent as usize].is_expanded = true;
        self.unexpanded -= 1;
        if self.unexpanded == 0 { Err(Ending::Exhausted) } else { Ok(()) }
    }

    /// Says whether the state is new.
    fn add(&mut self, key: S::Key, parent: Index, depth: u32) -> Result<bool, Halt> {
        if self.len() == Index::MAX {
            return Err(Halt::Memory);
        }
        self.lease.reserve_key(&mut self.seen)?;
        self.lease.reserve(&mut self.reached, 1)?;
        let is_new = self.seen.insert(key);
        if is_new {
            self.reached.push(Reached { key, parent, depth, is_expanded: false });
            self.unexpanded += 1;
        }
        Ok(is_new)
    }

    fn at(&self, index: Index) -> Reached<S::Key> {
        self.reached[index as usize]
    }

    fn len(&self) -> Index {
        self.reached.len() as Index
    }
}

impl<S: Space> States for Tree<'_, '_, S> {
    fn expand(&mut self, index: Index) -> Result<Range<Index>, SearchOver> {
        self.unless_over(|tree| {
            // Polls every time, since the strategy may think for long between two states.
            tree.meter.visit_up_to(1)?;
            let first = tree.len();
            tree.add_successors(index)?;
            Ok(first..tree.len())
        })
    }

    fn hold(&mut self, bytes: usize) -> Result<(), SearchOver> {
        self.unless_over(|tree| {
            tree.meter.poll()?;
            tree.lease.give_back(tree.held.saturating_sub(bytes));
            tree.lease.take(bytes.saturating_sub(tree.held))?;
            tree.held = bytes;
            Ok(())
        })
    }

    fn estimate(&self, index: Index) -> u32 {
        self.space.estimate(self.at(index).key)
    }

    fn depth(&self, index: Index) -> u32 {
        self.at(index).depth
    }

    fn line(&self, index: Index) -> Vec<Move> {
        let parent = |state: &Reached<S::Key>| (state.depth > 0).then(|| self.at(state.parent));
        let back = std::iter::successors(Some(self.at(index)), parent);
        let mut path: Vec<S::Key> = back.map(|state| state.key).collect();
        path.reverse();
        self.space.line(&path)
    }
}
