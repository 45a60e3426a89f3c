//! The store of traps, held against a list that is read from end to end.

use super::LISTED;
use crate::bits::Mask;
use crate::table::TableKey;
use crate::{Key, TrapStore};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

type Words = [u64; 2];

/// A store, and all that it was told. Each trap is its place in the list.
struct Twins<K> {
    store: TrapStore<K, usize>,
    list: Vec<(Words, Words)>,
    key: fn(Words) -> K,
    rng: ChaCha8Rng,
}

impl<K: Key> Twins<K> {
    fn new(key: fn(Words) -> K) -> Twins<K> {
        let rng = ChaCha8Rng::seed_from_u64(52);
        Twins { store: TrapStore::default(), list: Vec::new(), key, rng }
    }

    /// Adds a trap in which each bit counts with a chance of one in `2^thinning`.
    fn add(&mut self, thinning: usize) {
        let rng = &mut self.rng;
        let pattern =
            [0; 2].map(|_| (0..thinning).fold(u64::MAX, |bits, _| bits & rng.random::<u64>()));
        let (state, trap) = (rng.random(), self.list.len());
        self.store.add((self.key)(state), (self.key)(pattern), trap);
        self.list.push((state, pattern));
    }

    fn catches(&self, at: usize, words: Words) -> bool {
        let (state, pattern) = self.list[at];
        (0..K::WORDS).all(|word| (words[word] ^ state[word]) & pattern[word] == 0)
    }

    fn find(&mut self, words: Words) -> Option<usize> {
        self.store.find((self.key)(words))
    }

    fn holds(&mut self, at: usize) -> bool {
        self.find(self.list[at].0) == Some(at)
    }

    /// A state that is in one of the traps, but for one bit that may or may not count.
    fn near_miss(&mut self) -> Words {
        let (state, pattern) = self.list[self.rng.random_range(0..self.list.len())];
        let mut words = [0, 1].map(|word| state[word] ^ self.rng.random::<u64>() & !pattern[word]);
        words[self.rng.random_range(0..K::WORDS)] ^= 1 << self.rng.random_range(0..64);
        words
    }

    /// The second round is among the leftovers of the first.
    fn agree_until_full(mut self) {
        for _ in 0..2 {
            let mut missed = 0;
            while !self.store.is_full() {
                self.add(2);
                for words in [self.near_miss(), self.near_miss()] {
                    let (listed, all) = (LISTED.min(self.list.len()), self.list.len());
                    let mut order = (0..listed).chain((listed..all).rev());
                    let first = order.find(|&at| self.catches(at, words));
                    assert_eq!(self.find(words), first);
                    missed += usize::from(first.is_none());
                }
            }
            assert!(missed > 100, "{missed}");
            self.store.clear();
            self.list.clear();
            assert!(self.store.is_empty());
        }
    }

    fn stay_true_through_evictions(mut self) {
        while !self.store.is_full() {
            self.add(1);
        }
        let (room, useful) = (self.list.len(), self.list.len() / 2);
        for _ in 0..4 * room {
            assert!(self.holds(useful), "a trap that keeps catching states was evicted");
            self.add(1);
            let words = self.near_miss();
            assert!(self.find(words).is_none_or(|at| self.catches(at, words)));
        }
        let last = self.list.len() - 1;
        assert!(self.holds(last));
        assert_eq!((0..=last).filter(|&at| self.holds(at)).count(), room);
    }
}

fn one_word([word, _]: Words) -> Mask {
    Mask::from_bits(word)
}

fn two_words(words: Words) -> TableKey {
    let [on_target, on_ground] = words.map(Mask::from_bits);
    TableKey { on_target, on_ground }
}

#[test]
fn the_store_finds_the_trap_that_a_scan_finds() {
    Twins::new(one_word).agree_until_full();
    Twins::new(two_words).agree_until_full();
}

#[test]
fn a_full_store_forgets_traps_but_invents_none() {
    Twins::new(one_word).stay_true_through_evictions();
    Twins::new(two_words).stay_true_through_evictions();
}
