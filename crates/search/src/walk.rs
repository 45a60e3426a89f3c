//! The game as a line to extend and take back, for depth-first strategies.

use scorpion_core::Move;

use crate::bits::Mask;
use crate::{Halt, Key, Meter};

/// Why a state is lost: a set of its cards such that every state in which they lie as they do here
/// is lost too. The argument is in [`prune::traps`](crate::prune::traps).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Trap(pub(crate) Mask);

impl Trap {
    /// No claim about other states: the search has been here, or is here still, and tries every
    /// move.
    pub const VISITED: Trap = Trap(Mask(u64::MAX));

    /// A pruning rule has refuted the state, without saying which cards matter.
    pub(crate) const REFUTED: Trap = Trap(Mask(u64::MAX >> 1));

    /// Whether the trap says anything about other states.
    #[inline]
    pub fn is_general(self) -> bool {
        self != Trap::VISITED && self != Trap::REFUTED
    }
}

/// The states that can be reached from one position, one step at a time.
pub trait Walk {
    /// A state, with all that is needed to play on from it.
    type Node: Copy;
    /// A state, as small as it can be.
    type Key: Key;
    /// A move.
    type Step: Copy + Default;
    /// What has been tried and learnt at one node.
    type Agenda: Copy + Default;

    /// The position's own node.
    fn start(&self) -> Self::Node;

    /// The node's key.
    fn key(&self, node: &Self::Node) -> Self::Key;

    /// Whether the game is won.
    fn is_won(&self, node: &Self::Node) -> bool;

    /// Whether some line might lead from the node back to it.
    fn may_recur(&self, node: &Self::Node) -> bool;

    /// Whether the node is halfway through a pair of steps. Only some of its steps are then tried,
    /// so a visit to it must not count as a visit to its state.
    fn is_halfway(&self, _node: &Self::Node) -> bool {
        false
    }

    /// The most promising step, if any is legal.
    fn first_step(&self, node: &Self::Node) -> Option<Self::Step>;

    /// Overwrites `next` with the node after a step.
    fn play(&self, node: &Self::Node, step: Self::Step, next: &mut Self::Node);

    /// A trap for a node that a step has just led to, if it is worth looking for one at once.
    fn refute_on_arrival(
        &self,
        _step: Self::Step,
        _node: &Self::Node,
        _meter: &mut Meter<'_>,
    ) -> Result<Option<Trap>, Halt> {
        Ok(None)
    }

    /// A trap for a node that the search has come back to, if it is worth looking for one before
    /// the [next step](Walk::next_step).
    fn refute_on_return(
        &self,
        _node: &Self::Node,
        _agenda: &mut Self::Agenda,
        _meter: &mut Meter<'_>,
    ) -> Result<Option<Trap>, Halt> {
        Ok(None)
    }

    /// Whether the step led into the trap. If not, the node is in it already.
    fn led_into(&self, node: &Self::Node, step: Self::Step, trap: Trap) -> bool;

    /// Records that a step led into a trap.
    fn learn(&self, node: &Self::Node, step: Self::Step, trap: Trap, agenda: &mut Self::Agenda);

    /// The most promising step that might get out of what has been learnt, or else the node's trap.
    fn next_step(&self, node: &Self::Node, agenda: &mut Self::Agenda) -> Result<Self::Step, Trap>;

    /// The part of a key that says where a trap's cards lie.
    fn pattern(&self, trap: Trap) -> Self::Key;

    /// The winning line for steps that lead from the start to a won node.
    fn line(&self, steps: impl ExactSizeIterator<Item = Self::Step>) -> Vec<Move>;
}
