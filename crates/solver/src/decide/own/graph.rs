//! What a strategy of one's own sees of a search.

use std::fmt;
use std::marker::PhantomData;
use std::ops::Range;

use scorpion_core::{Move, Position};
use scorpion_search::StateNumber;

/// The states that an [`OwnStrategy`](crate::OwnStrategy) has reached from one position.
///
/// They are the compact states of the built-in strategies, under the same pruning rules. The graph
/// knows which are new, and how each was reached. It is won as soon as a won state is reached, and
/// lost once every state reached has been expanded.
pub struct Graph<'g> {
    start: &'g Position,
    states: &'g mut dyn States,
}

/// A state of a [`Graph`]. Nodes are ordered by when they were reached.
///
/// A node cannot outlive its search, so none can be given to the wrong graph:
///
/// ```compile_fail,E0521
/// let kept = std::sync::Mutex::new(None);
/// scorpion_solver::OwnStrategy::new("hoarder", move |graph| {
///     *kept.lock().unwrap() = Some(graph.start());
///     Ok(())
/// });
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Node<'g> {
    number: StateNumber,
    /// Invariant, so that the lifetimes of two graphs never pass for one.
    graph: PhantomData<fn(&'g ()) -> &'g ()>,
}

/// The search has its verdict, or has met a limit. Pass this on with `?`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the search is over")]
#[non_exhaustive]
pub struct SearchOver;

/// The workings of a [`Graph`], whichever model plays the game.
pub(super) trait States {
    fn expand(&mut self, number: StateNumber) -> Result<Range<StateNumber>, SearchOver>;
    fn hold(&mut self, bytes: usize) -> Result<(), SearchOver>;
    fn estimate(&self, number: StateNumber) -> u32;
    fn depth(&self, number: StateNumber) -> u32;
    fn line(&self, number: StateNumber) -> Vec<Move>;
}

impl<'g> Graph<'g> {
    pub(super) fn new(start: &'g Position, states: &'g mut dyn States) -> Graph<'g> {
        Graph { start, states }
    }

    /// The position to decide.
    pub fn start(&self) -> Node<'g> {
        Node::at(0)
    }

    /// The node's successors that had not been reached before; so none, the second time.
    ///
    /// Each call counts as a state visited, and looks at the limits.
    pub fn expand(
        &mut self,
        node: Node<'g>,
    ) -> Result<impl DoubleEndedIterator<Item = Node<'g>> + ExactSizeIterator + use<'g>, SearchOver>
    {
        Ok(self.states.expand(node.number)?.map(Node::at))
    }

    /// The guess that `best-first` and `beam` go by, at how far a node is from a win. Lower is better. It is no
    /// number of moves, and its scale may change from release to release.
    pub fn estimate(&self, node: Node<'g>) -> u32 {
        self.states.estimate(node.number)
    }

    /// The number of moves by which the node was first reached.
    pub fn depth(&self, node: Node<'g>) -> u32 {
        self.states.depth(node.number)
    }

    /// The node's cards, for a guess of your own. This replays its moves, so it is far slower than
    /// the other methods.
    pub fn position(&self, node: Node<'g>) -> Position {
        let mut position = self.start.clone();
        let played = position.play_all(&self.states.line(node.number));
        debug_assert_eq!(played, Ok(()), "the models make only legal moves");
        position
    }

    /// Counts so many bytes for the strategy's own tables against the memory limit, in place of the
    /// last figure. Call it before they grow. The graph counts its own.
    pub fn hold(&mut self, bytes: usize) -> Result<(), SearchOver> {
        self.states.hold(bytes)
    }
}

impl fmt::Debug for Graph<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Graph").field("start", self.start).finish_non_exhaustive()
    }
}

impl Node<'_> {
    fn at(number: StateNumber) -> Self {
        Node { number, graph: PhantomData }
    }
}
