//! A layer's blocks, in *rows*: one for each high place.

use std::ops::Range;

use super::block::Block;
use super::grid::Address;
use super::half::Place;
use scorpion_search::{Halt, Lease, Memory};

/// The blocks of a layer that hold a state and share their high place, in order.
#[derive(Clone, Copy, Default)]
pub(super) struct Row<'a> {
    lows: &'a [Place],
    blocks: &'a [Block],
}

impl<'a> Row<'a> {
    pub(super) fn len(self) -> usize {
        self.lows.len()
    }

    #[inline(always)]
    pub(super) fn iter(self) -> impl Iterator<Item = (Place, &'a Block)> {
        self.lows.iter().copied().zip(self.blocks)
    }

    pub(super) fn get(self, low: Place) -> Option<&'a Block> {
        self.blocks.get(self.lows.binary_search(&low).ok()?)
    }
}

/// Some rows, in order.
pub(super) struct Part<'a> {
    /// Each row's high place, and its blocks.
    rows: Vec<(Place, Range<usize>)>,
    lows: Vec<Place>,
    blocks: Vec<Block>,
    lease: Lease<'a>,
}

impl<'a> Part<'a> {
    pub(super) fn new(memory: &'a Memory) -> Part<'a> {
        let (rows, lows, blocks) = Default::default();
        Part { rows, lows, blocks, lease: memory.lease() }
    }

    /// Makes room for more rows and blocks.
    #[inline(always)]
    pub(super) fn reserve(&mut self, rows: usize, blocks: usize) -> Result<(), Halt> {
        self.lease.reserve(&mut self.rows, rows)?;
        self.lease.reserve(&mut self.lows, blocks)?;
        self.lease.reserve(&mut self.blocks, blocks)
    }

    /// Adds a block after all the others.
    #[inline(always)]
    pub(super) fn push(&mut self, Address { high, low }: Address, block: Block) {
        let at = self.blocks.len();
        match self.rows.last_mut() {
            Some((last, range)) if *last == high => range.end += 1,
            _ => self.rows.push((high, at..at + 1)),
        }
        self.lows.push(low);
        self.blocks.push(block);
    }

    /// Moves the rows into storage of just their size.
    pub(super) fn take(&mut self, memory: &'a Memory) -> Result<Part<'a>, Halt> {
        let mut part = Part::new(memory);
        part.reserve(self.rows.len(), self.blocks.len())?;
        part.rows.append(&mut self.rows);
        part.lows.append(&mut self.lows);
        part.blocks.append(&mut self.blocks);
        Ok(part)
    }

    pub(super) fn clear(&mut self) {
        self.rows.clear();
        self.lows.clear();
        self.blocks.clear();
    }

    #[inline(always)]
    pub(super) fn states(&self) -> u64 {
        let mut states = 0;
        for block in &self.blocks {
            states += u64::from(block.len());
        }
        states
    }

    fn row(&self, range: &Range<usize>) -> Row<'_> {
        Row { lows: &self.lows[range.clone()], blocks: &self.blocks[range.clone()] }
    }
}

/// Some blocks that are the same number of outer moves into the game.
#[derive(Default)]
pub(super) struct Layer<'a> {
    /// In order, and none of them empty.
    parts: Vec<Part<'a>>,
}

impl<'a> Layer<'a> {
    /// The layer of some blocks, which come in order.
    pub(super) fn of(
        blocks: impl IntoIterator<Item = (Address, Block)>,
        memory: &'a Memory,
    ) -> Result<Layer<'a>, Halt> {
        let mut part = Part::new(memory);
        for (address, block) in blocks {
            part.reserve(1, 1)?;
            part.push(address, block);
        }
        Ok(Layer::of_parts(vec![part]))
    }

    pub(super) fn of_parts(mut parts: Vec<Part<'a>>) -> Layer<'a> {
        parts.retain(|part| !part.blocks.is_empty());
        Layer { parts }
    }

    pub(super) fn into_parts(self) -> Vec<Part<'a>> {
        self.parts
    }

    pub(super) fn len(&self) -> usize {
        self.parts.iter().map(|part| part.blocks.len()).sum()
    }

    pub(super) fn rows(&self) -> impl Iterator<Item = (Place, Row<'_>)> {
        self.parts
            .iter()
            .flat_map(|part| part.rows.iter().map(|(high, range)| (*high, part.row(range))))
    }

    pub(super) fn blocks(&self) -> impl Iterator<Item = (Address, &Block)> {
        self.rows().flat_map(|(high, row)| {
            row.iter().map(move |(low, block)| (Address { high, low }, block))
        })
    }

    pub(super) fn row(&self, high: Place) -> Option<Row<'_>> {
        let after = self.parts.partition_point(|part| part.rows[0].0 <= high);
        let part = &self.parts[after.checked_sub(1)?];
        let at = part.rows.binary_search_by_key(&high, |(high, _)| *high).ok()?;
        Some(part.row(&part.rows[at].1))
    }
}
