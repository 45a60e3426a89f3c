//! The traps learnt so far, indexed so that a state is held against hundreds at once.
//!
//! A key is cut into pairs of bits. For each pair and each of its four values, a row of bits marks
//! the traps that allow that value. The traps that catch a state are the AND of one row a pair.

#[cfg(test)]
mod tests;

use crate::{Key, Vectors};

const PAIRS: usize = 32;
const ROW_WORDS: usize = 16;
const BLOCK_TRAPS: usize = 64 * ROW_WORDS;
/// Beyond this, looking through the traps costs more than they save.
const MOST_TRAPS: usize = 2 * BLOCK_TRAPS;
/// How many times a trap that has caught a state is passed over for replacement.
const REPRIEVES: u8 = 4;

/// Most searches learn fewer traps than this, and a plain list of so few beats the index.
const LISTED: usize = 16;

/// One bit for each trap of a block.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([u64; ROW_WORDS]);

/// The rows for one word of the key, in one block: by pair, then by value.
type WordRows = [[Row; 4]; PAIRS];

impl Row {
    #[inline]
    fn last_below(&self, end: usize) -> Option<usize> {
        self.0.iter().take(end.div_ceil(64)).enumerate().rev().find_map(|(word, bits)| {
            let beyond = (64 * word + 64).saturating_sub(end);
            Some(64 * word + (bits & u64::MAX >> beyond).checked_ilog2()? as usize)
        })
    }

    /// Becomes the traps of a block that allow each pair of a state, and says if there are any. They
    /// go to memory because the compiler uses vectors only for a loop that ends in a store.
    #[cfg(not(target_feature = "simd128"))]
    #[inline(always)]
    fn set_allowing(&mut self, state: impl Key, block: &[WordRows]) -> bool {
        let mut allowing = [u64::MAX; ROW_WORDS];
        for (by_pair, word) in block.iter().zip(state.words()) {
            for (pair, by_value) in by_pair.iter().enumerate() {
                let row = &by_value[(word >> (2 * pair)) as usize & 3];
                allowing.iter_mut().zip(&row.0).for_each(|(allowing, row)| *allowing &= row);
            }
        }
        self.0 = allowing;
        self.0.iter().fold(0, |any, bits| any | bits) != 0
    }

    /// The same for WebAssembly, where the compiler finds no vectors by itself.
    #[cfg(target_feature = "simd128")]
    fn set_allowing(&mut self, state: impl Key, block: &[WordRows]) -> bool {
        use std::arch::wasm32::{u64x2, u64x2_extract_lane, v128_and};
        let mut allowing = [u64x2(u64::MAX, u64::MAX); ROW_WORDS / 2];
        for (by_pair, word) in block.iter().zip(state.words()) {
            for (pair, by_value) in by_pair.iter().enumerate() {
                let row = by_value[(word >> (2 * pair)) as usize & 3].0.as_chunks().0;
                for (allowing, &[low, high]) in allowing.iter_mut().zip(row) {
                    *allowing = v128_and(*allowing, u64x2(low, high));
                }
            }
        }
        for (words, lanes) in self.0.as_chunks_mut().0.iter_mut().zip(allowing) {
            *words = [u64x2_extract_lane::<0>(lanes), u64x2_extract_lane::<1>(lanes)];
        }
        self.0.iter().fold(0, |any, bits| any | bits) != 0
    }
}

/// The values that a trap allows in one word of a key: two bits a pair for 0 and 1, and two more for
/// 2 and 3.
#[derive(Clone, Copy, Default)]
struct Allowed([u64; 2]);

impl Allowed {
    /// Those that agree with `word` on `mask`.
    fn by(word: u64, mask: u64) -> Allowed {
        const LOW_BITS: u64 = u64::MAX / 3;
        let allows = |value: u64| {
            let differences = ((value * LOW_BITS) ^ word) & mask;
            !(differences | differences >> 1) & LOW_BITS
        };
        Allowed([allows(0) | allows(1) << 1, allows(2) | allows(3) << 1])
    }
}

/// Patterns of states, each with whatever its searcher calls a `Trap`.
#[derive(Default)]
pub struct TrapStore<K, Trap> {
    /// The first traps, each after the state and the pattern that it was learnt with.
    listed: Vec<(K, K, Trap)>,
    /// By block, then by word of the key. Bits beyond `traps` are leftovers.
    rows: Vec<WordRows>,
    /// By place, then by word of the key: what the rows say now.
    written: Vec<Allowed>,
    /// Each indexed trap, with the reprieves that it has left.
    traps: Vec<(Trap, u8)>,
    /// The next trap to consider for replacement.
    hand: usize,
    vectors: Vectors,
}

impl<K: Key, Trap: Copy + Default> TrapStore<K, Trap> {
    /// Forgets the traps, and keeps their storage.
    #[inline]
    pub fn clear(&mut self) {
        self.listed.clear();
        self.traps.clear();
        self.hand = 0;
    }

    /// Whether there is no trap.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.listed.is_empty()
    }

    /// Whether new traps have begun to replace old ones.
    #[inline]
    pub fn is_full(&self) -> bool {
        self.traps.len() == MOST_TRAPS
    }

    /// The bytes of its index.
    #[inline]
    pub fn bytes(&self) -> usize {
        size_of_val(&self.rows[..]) + size_of_val(&self.written[..]) + size_of_val(&self.traps[..])
    }

    /// A trap that catches the state.
    #[inline]
    pub fn find(&mut self, state: K) -> Option<Trap> {
        let catches = |(learnt, pattern, _): &&(K, K, Trap)| {
            let words = state.words().zip(learnt.words()).zip(pattern.words());
            words
                .fold(0, |differences, ((word, learnt), mask)| differences | (word ^ learnt) & mask)
                == 0
        };
        match self.listed.iter().find(catches) {
            Some(&(_, _, trap)) => Some(trap),
            None if self.traps.is_empty() => None,
            None => self.find_indexed(state),
        }
    }

    fn find_indexed(&mut self, state: K) -> Option<Trap> {
        let blocks = self.rows.chunks(K::WORDS).take(self.traps.len().div_ceil(BLOCK_TRAPS));
        // From the end. Until the store is full those are the newest, which as a rule take back the most.
        let at = blocks.enumerate().rev().find_map(|(block, rows)| {
            let mut catching = Row([0; ROW_WORDS]);
            let is_caught = self.vectors.run(
                #[inline(always)]
                || catching.set_allowing(state, rows),
            );
            let filled = self.traps.len() - block * BLOCK_TRAPS;
            Some(block * BLOCK_TRAPS + is_caught.then(|| catching.last_below(filled))??)
        })?;
        let (trap, reprieves) = self.traps.get_mut(at)?;
        *reprieves = REPRIEVES;
        Some(*trap)
    }

    /// Adds a trap that catches each state which agrees with `state` on `pattern`.
    pub fn add(&mut self, state: K, pattern: K, trap: Trap) {
        if self.listed.len() < LISTED {
            return self.listed.push((state, pattern, trap));
        }
        let at = self.vacancy();
        self.traps[at] = (trap, 0);
        let first_row = at / BLOCK_TRAPS * K::WORDS;
        if self.rows.len() <= first_row {
            self.rows.resize(first_row + K::WORDS, [[Row([0; ROW_WORDS]); 4]; PAIRS]);
            self.written.resize((first_row + K::WORDS) * BLOCK_TRAPS, Allowed::default());
        }
        let (word_at, bit) = (at / 64 % ROW_WORDS, 1 << (at % 64));
        let words = state.words().zip(pattern.words()).zip(&mut self.written[at * K::WORDS..]);
        for (rows, ((word, mask), written)) in self.rows[first_row..].iter_mut().zip(words) {
            let allowed = Allowed::by(word, mask);
            // Most rows keep the bit that the last trap in this place gave them.
            for (half, old) in std::mem::replace(written, allowed).0.into_iter().enumerate() {
                let mut changed = old ^ allowed.0[half];
                while changed != 0 {
                    let at = changed.trailing_zeros() as usize;
                    rows[at / 2][2 * half + at % 2].0[word_at] ^= bit;
                    changed &= changed - 1;
                }
            }
        }
    }

    /// A new place, or that of a trap which has caught nothing for long.
    fn vacancy(&mut self) -> usize {
        if !self.is_full() {
            self.traps.push(Default::default());
            return self.traps.len() - 1;
        }
        loop {
            let at = self.hand;
            self.hand = (at + 1) % MOST_TRAPS;
            match self.traps[at].1.checked_sub(1) {
                Some(left) => self.traps[at].1 = left,
                None => return at,
            }
        }
    }
}
