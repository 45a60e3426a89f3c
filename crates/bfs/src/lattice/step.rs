//! How a layer comes from the one before.
//!
//! A row is entered from its own row in the layer before, by a move of a low chain, and from a few
//! neighbouring rows, by a move of a high chain. So each row can be made by itself, with no hashing
//! and no locks.

use std::ops::Range;

use super::block::Block;
use super::grid::Address;
use super::half::{NOWHERE, Place};
use super::layer::{Layer, Part, Row};
use super::reached::Reached;
use super::tasks::each_task;
use super::{Direction, Grid};
use scorpion_search::{Halt, Lease};

/// A layer is cut into parts of about this many blocks, which threads take one at a time.
const PART_BLOCKS: usize = 256;

/// The bytes that keep two threads from writing to one cache line.
const APART: usize = 128;

/// Where a thread makes rows. Between rows no block is entered.
#[repr(align(128))]
pub(super) struct Bench<'a> {
    /// By low place, from the row's first: the points at which the block is entered. The last takes
    /// the moves past the end of a chain, which spares a branch, and is never read.
    entered: Vec<Block>,
    is_entered: Vec<bool>,
    listed: Vec<Place>,
    /// The blocks of the present part that are reached only in part.
    partial: Part<'a>,
    /// Storage that earlier layers no longer need.
    spare: Vec<Part<'a>>,
    _lease: Lease<'a>,
}

impl<'a> Bench<'a> {
    pub(super) fn new(grid: &Grid<'a>) -> Result<Bench<'a>, Halt> {
        let (len, memory) = (grid.low.breadth() + 1, grid.job.memory);
        let (mut entered, mut lease) = (Vec::new(), memory.lease());
        lease.reserve(&mut entered, len)?;
        entered.resize(len, Block::EMPTY);
        let (is_entered, listed) = (vec![false; len + APART], vec![0; len + APART]);
        let (partial, spare) = (Part::new(memory), Vec::new());
        Ok(Bench { entered, is_entered, listed, partial, spare, _lease: lease })
    }

    /// Gives a layer's storage back, each part to about the bench that made it. What a bench has
    /// left over is freed, or it could pile up there while another bench allocates.
    pub(super) fn share_out(layer: Layer<'a>, benches: &mut [Bench<'a>]) {
        benches.iter_mut().for_each(|bench| bench.spare.clear());
        let parts = layer.into_parts();
        let count = parts.len();
        for (at, mut part) in parts.into_iter().enumerate() {
            part.clear();
            benches[at * benches.len() / count].spare.push(part);
        }
    }
}

/// The step to the layer that is `depth` outer moves into the game.
pub(super) struct Step<'s, 'a> {
    pub(super) grid: &'s Grid<'a>,
    pub(super) direction: Direction,
    pub(super) depth: usize,
    pub(super) reached: &'s Reached<'a>,
}

/// What a step has reached.
pub(super) struct Taken<'a> {
    pub(super) layer: Layer<'a>,
    /// The blocks that are not marked as reached in whole.
    pub(super) partial: Layer<'a>,
    pub(super) states: u64,
}

impl<'a> Step<'_, 'a> {
    pub(super) fn take(
        &self,
        from: &Layer<'_>,
        benches: &mut [Bench<'a>],
    ) -> Result<Taken<'a>, Halt> {
        let grid = self.grid;
        let mut before = vec![Row::default(); grid.high.len()];
        let mut inflow = vec![0; grid.high.len()];
        for (high, row) in from.rows() {
            before[usize::from(high)] = row;
            inflow[usize::from(high)] += row.len() * grid.low.chains();
            for &next in grid.high.neighbours(high, self.direction) {
                if next != NOWHERE {
                    inflow[usize::from(next)] += row.len();
                }
            }
        }
        // Each part's rows, and the most blocks that they can have.
        let (mut highs, mut cuts) = (Vec::new(), vec![(0..0, 0)]);
        for (high, &inflow) in (0..).zip(&inflow).filter(|&(_, &inflow)| inflow > 0) {
            let (at, blocks) = (highs.len(), inflow.min(self.lows(high).len()));
            match cuts.last_mut().filter(|(_, most)| *most < PART_BLOCKS) {
                Some((rows, most)) => (rows.end, *most) = (at + 1, *most + blocks),
                None => cuts.push((at..at + 1, blocks)),
            }
            highs.push(high);
        }
        let parts = each_task(benches, cuts.len(), |bench, at| {
            grid.job.poll()?;
            let (rows, most) = cuts[at].clone();
            let mut made = bench.spare.pop().unwrap_or_else(|| Part::new(grid.job.memory));
            made.reserve(rows.len(), most.next_multiple_of(PART_BLOCKS / 2))?;
            bench.partial.reserve(rows.len(), most)?;
            let states = grid.vectors.run(
                #[inline(always)]
                || {
                    for &high in &highs[rows] {
                        self.make_row(high, &before, bench, &mut made);
                    }
                    made.states()
                },
            );
            Ok((made, bench.partial.take(grid.job.memory)?, states))
        })?;
        let (layer, partial, states): (_, _, Vec<u64>) = parts.into_iter().collect();
        let (layer, partial) = (Layer::of_parts(layer), Layer::of_parts(partial));
        Ok(Taken { layer, partial, states: states.iter().sum() })
    }

    /// The low places that a row of the new layer can have.
    #[inline(always)]
    fn lows(&self, high: Place) -> Range<usize> {
        self.grid.low.at_depth(self.depth.wrapping_sub(self.grid.high.facts(high).depth.into()))
    }

    /// `before` has the rows of the layer before, by high place.
    #[inline(always)]
    fn make_row(
        &self,
        high: Place,
        before: &[Row<'_>],
        bench: &mut Bench<'_>,
        made: &mut Part<'_>,
    ) {
        let (grid, lows) = (self.grid, self.lows(high));
        let Bench { entered, is_entered, listed, partial, .. } = bench;
        let (entered, is_entered) = (&mut entered[..], &mut is_entered[..]);
        let last = entered.len() - 1;
        for &other in grid.high.neighbours(high, self.direction.opposite()) {
            // There is no row at `NOWHERE`.
            let row = before.get(usize::from(other)).copied().unwrap_or_default();
            for (low, &block) in row.iter() {
                let at = usize::from(low) - lows.start;
                entered[at] |= block;
                is_entered[at] = true;
            }
        }
        for (low, &block) in before[usize::from(high)].iter() {
            for &next in grid.low.neighbours(low, self.direction) {
                let at = (usize::from(next) - lows.start).min(last);
                entered[at] |= block;
                is_entered[at] = true;
            }
        }
        let mut count = 0;
        for (low, is_entered) in lows.clone().zip(is_entered) {
            listed[count] = low as Place;
            count += usize::from(std::mem::take(is_entered));
        }
        for &low in &listed[..count] {
            let entered = std::mem::take(&mut entered[usize::from(low) - lows.start]);
            let address = Address { high, low };
            let open = grid.positions(address);
            if (open & entered).is_empty() {
                continue;
            }
            // Most blocks are entered at every position that they have.
            let mut reached = open;
            if !(open - entered).is_empty() {
                reached = grid.flood(open, entered, self.direction);
            }
            made.push(address, reached);
            if (open - reached).is_empty() {
                self.reached.add_whole(address);
            } else {
                partial.push(address, reached);
            }
        }
    }
}
