//! The game as a line to extend and take back.

use scorpion_core::Move;
use scorpion_search::set::Member;
use scorpion_search::{Halt, Key, Meter};

use crate::dead_end::{DeadEnd, Trap};
use crate::known::Shelf;

/// What a visit to a node says about its state.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Visit {
    /// No line leads from the node back to it.
    Once,
    /// Some line might.
    MayRecur,
    /// The node is halfway through a pair of steps. Only some of its steps are tried, so this is no
    /// visit to its state.
    Halfway,
}

/// The step to try next at a node, or why there is none.
pub(crate) type Next<W> = Result<<W as Walk>::Step, DeadEnd<<W as Walk>::Name>>;

/// The states that can be reached from one position, one step at a time.
pub(crate) trait Walk {
    /// A state, with all that is needed to play on from it.
    type Node: Copy;
    /// A state, as small as it can be.
    type Key: Key;
    /// What a trap calls its cards.
    type Name: Member;
    /// A move.
    type Step: Copy + Default;
    /// What has been tried and learnt at one node.
    type Agenda: Copy + Default;

    fn key(&self, node: &Self::Node) -> Self::Key;

    /// Where the traps that could catch a node are kept, if they can be told apart so.
    fn shelf(&self, _node: &Self::Node) -> Option<Shelf> {
        None
    }

    fn is_won(&self, node: &Self::Node) -> bool;

    fn visit(&self, node: &Self::Node) -> Visit;

    /// The most promising step, if any is legal. The node's agenda is still blank.
    fn first_step(&self, node: &Self::Node, agenda: &mut Self::Agenda) -> Option<Self::Step>;

    /// Overwrites `next` with the node after a step.
    fn play(&self, node: &Self::Node, step: Self::Step, next: &mut Self::Node);

    /// Whether a node that a step has just led to is refuted, if it is worth asking at once.
    fn is_refuted(
        &self,
        _step: Self::Step,
        _node: &Self::Node,
        _meter: &mut Meter<'_>,
    ) -> Result<bool, Halt> {
        Ok(false)
    }

    /// Records that a step led to a dead end. If that is a trap which the node was in already, it
    /// records nothing, and returns false.
    fn learn(
        &self,
        node: &Self::Node,
        step: Self::Step,
        end: DeadEnd<Self::Name>,
        agenda: &mut Self::Agenda,
    ) -> bool;

    /// The most promising step that might get out of what has been learnt.
    fn next_step(
        &self,
        node: &Self::Node,
        agenda: &mut Self::Agenda,
        meter: &mut Meter<'_>,
    ) -> Result<Next<Self>, Halt>;

    /// The part of a key that says where a trap's cards lie.
    fn pattern(&self, trap: Trap<Self::Name>) -> Self::Key;

    /// The winning line for steps that lead from the position to a won node.
    fn line(&self, steps: impl ExactSizeIterator<Item = Self::Step>) -> Vec<Move>;
}
