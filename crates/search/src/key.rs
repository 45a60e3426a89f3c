//! States as bare words, for tables to hold.

use std::fmt::Debug;
use std::hash::Hash;

use crate::set::{Member, Set};

/// A whole state in a few words.
pub trait Key: Copy + Debug + Default + Eq + Hash + Send + Sync {
    /// The number of words.
    const WORDS: usize;

    /// The words.
    fn words(self) -> impl Iterator<Item = u64>;
}

impl<M: Member> Key for Set<M> {
    const WORDS: usize = 1;

    #[inline]
    fn words(self) -> impl Iterator<Item = u64> {
        std::iter::once(self.bits())
    }
}
