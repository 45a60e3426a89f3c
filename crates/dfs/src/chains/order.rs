//! Which move to try first: that of the chain with the most cards left, since long chains left for
//! last are what runs into trouble. Nothing here can change a verdict, only how soon it comes.

use scorpion_search::chains::{Turn, Turns};

/// Turns count up from the ends of the chains, so the best head is the highest.
#[inline]
pub(super) fn best(heads: Turns) -> Option<Turn> {
    heads.highest()
}
