//! The states that a strategy of one's own has reached, and the verdict that they bear out.
//!
//! A state counts as expanded only once all its successors are in the tree. So when none is left
//! unexpanded, the tree is closed under the moves that pruning leaves, as the layers of `bfs` are
//! when they run out. No state in it is won, and so the position is lost, whatever the order was.

use std::ops::Range;

use scorpion_core::Move;
use scorpion_search::{Halt, Lease, Memory, Meter, Outcome, Space, StateNumber, Tree};

use super::graph::{SearchOver, States};

pub(super) struct Explored<'a, 'm, S: Space> {
    space: &'a S,
    meter: &'a mut Meter<'m>,
    tree: Tree<'a, S::Key>,
    /// By number.
    reached: Vec<Reached>,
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
struct Reached {
    depth: u32,
    is_expanded: bool,
}

#[derive(Clone, Copy)]
enum Ending {
    Won(StateNumber),
    Exhausted,
    Halted(Halt),
}

impl From<Halt> for Ending {
    fn from(halt: Halt) -> Ending {
        Ending::Halted(halt)
    }
}

impl<'a, 'm, S: Space> Explored<'a, 'm, S> {
    /// The start alone.
    pub(super) fn new(
        space: &'a S,
        memory: &'a Memory,
        meter: &'a mut Meter<'m>,
    ) -> Result<Self, Halt> {
        let mut explored = Explored {
            space,
            meter,
            tree: Tree::new(space.start(), memory)?,
            reached: Vec::new(),
            unexpanded: 0,
            successors: Vec::with_capacity(S::MOST_SUCCESSORS),
            lease: memory.lease(),
            held: 0,
            ending: None,
        };
        explored.note_new(0)?;
        Ok(explored)
    }

    /// What the search has shown, now that the strategy has returned.
    pub(super) fn outcome(self) -> Result<Outcome, Halt> {
        match self.ending {
            Some(Ending::Won(won)) => {
                Ok(Outcome::Win(self.space.line(&self.tree.into_path_to(won))))
            }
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

    fn add_successors(&mut self, parent: StateNumber) -> Result<(), Ending> {
        let Reached { depth, is_expanded } = self.reached[parent as usize];
        if is_expanded {
            return Ok(());
        }
        self.space.expand(self.tree.state(parent), |next| self.successors.push(next));
        while let Some(next) = self.successors.pop() {
            let Some(number) = self.tree.add(next, parent)? else { continue };
            self.note_new(depth + 1)?;
            if self.space.is_won(next) {
                return Err(Ending::Won(number));
            }
        }
        self.reached[parent as usize].is_expanded = true;
        self.unexpanded -= 1;
        if self.unexpanded == 0 { Err(Ending::Exhausted) } else { Ok(()) }
    }

    fn note_new(&mut self, depth: u32) -> Result<(), Halt> {
        self.lease.reserve(&mut self.reached, 1)?;
        self.reached.push(Reached { depth, is_expanded: false });
        self.unexpanded += 1;
        Ok(())
    }
}

impl<S: Space> States for Explored<'_, '_, S> {
    fn expand(&mut self, number: StateNumber) -> Result<Range<StateNumber>, SearchOver> {
        self.unless_over(|explored| {
            // Polls every time, since the strategy may think for long between two states.
            explored.meter.visit_up_to(1)?;
            let first = explored.tree.next_number();
            explored.add_successors(number)?;
            Ok(first..explored.tree.next_number())
        })
    }

    fn hold(&mut self, bytes: usize) -> Result<(), SearchOver> {
        self.unless_over(|explored| {
            explored.meter.poll()?;
            explored.lease.give_back(explored.held.saturating_sub(bytes));
            explored.lease.take(bytes.saturating_sub(explored.held))?;
            explored.held = bytes;
            Ok(())
        })
    }

    fn estimate(&self, number: StateNumber) -> u32 {
        self.space.estimate(self.tree.state(number))
    }

    fn depth(&self, number: StateNumber) -> u32 {
        self.reached[number as usize].depth
    }

    fn line(&self, number: StateNumber) -> Vec<Move> {
        self.space.line(&self.tree.path_to(number))
    }
}
