//! Why the search goes no further from a state.

use scorpion_search::set::Set;

/// Some of a state's cards, such that every state in which they lie as they do here is lost. The
/// argument is in [`traps`](crate::prune::traps).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Trap<Name>(pub(crate) Set<Name>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DeadEnd<Name> {
    /// The state is lost, and so are all others in this trap.
    Trapped(Trap<Name>),
    /// The state is lost by [`column_count`](scorpion_search::prune::column_count), which does not say which cards
    /// matter.
    Refuted,
    /// The search has been here, or is here still, and tries every move. That proves the state lost
    /// only if it cannot recur, or once the whole search has failed.
    Visited,
}
