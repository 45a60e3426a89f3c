//! All the states that a sweep has reached, from which its line is read back.
//!
//! In most blocks a sweep reaches every position. One bit records such a block, since the grid can
//! tell its positions again. Only the other blocks are stored.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::grid::Address;
use super::layer::Layer;
use super::{Grid, Point};
use scorpion_search::{Halt, Lease};

pub(super) struct Reached<'a> {
    /// By high place, in whole words: a bit for each low place.
    whole: Vec<AtomicU64>,
    row_words: usize,
    /// The blocks reached in part, by their outer moves into the game.
    pub(super) partial: Vec<Layer<'a>>,
    _lease: Lease<'a>,
}

impl<'a> Reached<'a> {
    pub(super) fn new(grid: &Grid<'a>) -> Result<Reached<'a>, Halt> {
        let (row_words, mut lease) = (grid.low.len().div_ceil(64), grid.job.memory.lease());
        let mut whole = Vec::new();
        lease.reserve(&mut whole, grid.high.len() * row_words)?;
        whole.resize_with(grid.high.len() * row_words, AtomicU64::default);
        let partial = (0..=grid.depth()).map(|_| Layer::default()).collect();
        Ok(Reached { whole, row_words, partial, _lease: lease })
    }

    /// Only one thread at a time works on a row, so this need not be one atomic step.
    #[inline(always)]
    pub(super) fn add_whole(&self, address: Address) {
        let (word, bit) = self.mark(address);
        word.store(word.load(Relaxed) | bit, Relaxed);
    }

    pub(super) fn has(&self, grid: &Grid<'_>, point: Point) -> bool {
        let (address, bit) = grid.locate(point);
        let (word, mark) = self.mark(address);
        if word.load(Relaxed) & mark != 0 {
            return grid.positions(address).has(bit);
        }
        let row = self.partial[grid.depth_of(address)].row(address.high);
        row.and_then(|row| row.get(address.low)).is_some_and(|block| block.has(bit))
    }

    #[inline(always)]
    fn mark(&self, Address { high, low }: Address) -> (&AtomicU64, u64) {
        let word = usize::from(high) * self.row_words + usize::from(low) / 64;
        (&self.whole[word], 1 << (low % 64))
    }
}
