//! 1,024 states, a bit each. The loops here are written for the compiler to turn into vector
//! instructions, so all of them must be inlined into the function that chooses those.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

const WORDS: usize = 16;

/// A set of the numbers below [`Block::BITS`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(64))]
pub(super) struct Block([u64; WORDS]);

impl Block {
    pub(super) const BITS: usize = 64 * WORDS;
    pub(super) const EMPTY: Block = Block([0; WORDS]);
    pub(super) const FULL: Block = Block([u64::MAX; WORDS]);

    /// About half the numbers, picked as if by chance.
    pub(super) const fn scattered(seed: u64) -> Block {
        const ODD: u64 = 0x9E37_79B9_7F4A_7C15;
        let (mut block, mut at) = (Block::EMPTY, 0);
        while at < WORDS {
            let mut word = (seed * WORDS as u64 + at as u64 + 1).wrapping_mul(ODD);
            word = (word ^ word >> 32).wrapping_mul(ODD);
            word = (word ^ word >> 29).wrapping_mul(ODD);
            block.0[at] = word ^ word >> 32;
            at += 1;
        }
        block
    }

    /// The numbers below `end`.
    #[inline(always)]
    pub(super) fn below(end: usize) -> Block {
        Block::FULL.shifted(end as isize - Block::BITS as isize)
    }

    #[inline(always)]
    pub(super) fn insert(&mut self, bit: usize) {
        self.0[bit / 64] |= 1 << (bit % 64);
    }

    pub(super) fn has(&self, bit: usize) -> bool {
        self.0[bit / 64] >> (bit % 64) & 1 == 1
    }

    pub(super) fn lowest(&self) -> Option<usize> {
        let word = self.0.iter().position(|&word| word != 0)?;
        Some(64 * word + self.0[word].trailing_zeros() as usize)
    }

    #[inline(always)]
    pub(super) fn is_empty(self) -> bool {
        let mut any = 0;
        for at in 0..WORDS {
            any |= self.0[at];
        }
        any == 0
    }

    #[inline(always)]
    pub(super) fn len(&self) -> u32 {
        let mut len = 0;
        for at in 0..WORDS {
            len += u64::from(self.0[at].count_ones());
        }
        len as u32
    }

    /// Each number plus `by`, as far as it stays in range.
    #[inline(always)]
    pub(super) fn shifted(mut self, by: isize) -> Block {
        let mut padded = [0; 3 * WORDS + 1];
        padded[WORDS..2 * WORDS].copy_from_slice(&self.0);
        let from = Block::BITS.wrapping_sub(by as usize) % (2 * Block::BITS);
        let (words, bits) = (&padded[from / 64..][..=WORDS], from % 64);
        for at in 0..WORDS {
            self.0[at] = words[at] >> bits | words[at + 1] << 1 << (63 - bits);
        }
        self
    }
}

macro_rules! set_operator {
    ($trait:ident $name:ident: |$left:ident, $right:ident| $bits:expr) => {
        impl $trait for Block {
            type Output = Block;

            #[inline(always)]
            fn $name(mut self, other: Block) -> Block {
                for at in 0..WORDS {
                    let ($left, $right) = (self.0[at], other.0[at]);
                    self.0[at] = $bits;
                }
                self
            }
        }
    };
}

set_operator!(BitOr bitor: |left, right| left | right);
set_operator!(BitAnd bitand: |left, right| left & right);
set_operator!(Sub sub: |left, right| left & !right);

impl BitOrAssign for Block {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Block) {
        *self = *self | other;
    }
}
