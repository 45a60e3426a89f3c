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

    /// A number that looks random, for ordering moves. Unlike a hash it is the same on every machine.
    #[inline]
    fn noise(self, seed: u64) -> u32 {
        let stir =
            |sum: u64, word: u64| (sum.rotate_left(29) ^ word).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        (self.words().fold(stir(0, seed), stir) >> 32) as u32
    }
}

impl<M: Member> Key for Set<M> {
    const WORDS: usize = 1;

    #[inline]
    fn words(self) -> impl Iterator<Item = u64> {
        std::iter::once(self.bits())
    }
}
