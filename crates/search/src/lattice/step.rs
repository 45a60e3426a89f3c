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
use super::tasks::each_task;
use super::{Direction, Grid};
use crate::{Halt, Lease};

/// A layer is cut into parts of about this many blocks, which threads take one at a time.
const PART_BLOCKS: usize = 256;

/// Where a thread makes rows. Between rows nothing is entered.
pub(super) struct Bench<'a> {
    /// By low place, from the row's first: the points at which the block is entered. The last takes
    /// the moves past the end of a chain, which spares a branch.
    entered: Vec<Block>,
    is_entered: Vec<bool>,
    listed: Vec<Place>,
    made: Part<'a>,
    _lease: Lease<'a>,
}

impl<'a> Bench<'a> {
    pub(super) fn new(grid: &Grid<'a>) -> Result<Bench<'a>, Halt> {
        let (len, memory) = (grid.low.breadth() + 1, grid.job.memory);
        let (mut entered, mut lease) = (Vec::new(), memory.lease());
        lease.reserve(&mut entered, len)?;
        entered.resize(len, Block::EMPTY);
        let (is_entered, listed) = (vec![false; len], vec![0; len]);
        Ok(Bench { entered, is_entered, listed, made: Part::new(memory), _lease: lease })
    }
}

/// The step to the layer that is `depth` outer moves into the game.
pub(super) struct Step<'s, 'a> {
    pub(super) grid: &'s Grid<'a>,
    pub(super) direction: Direction,
    pub(super) depth: usize,
}

impl<'a> Step<'_, 'a> {
    pub(super) fn take(
        &self,
        from: &Layer<'_>,
        benches: &mut [Bench<'a>],
    ) -> Result<Layer<'a>, Halt> {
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
        let (mut highs, mut cuts, mut blocks) = (Vec::new(), vec![0], 0);
        for (high, &inflow) in (0..).zip(&inflow).filter(|&(_, &inflow)| inflow > 0) {
            if blocks >= PART_BLOCKS {
                cuts.push(highs.len());
                blocks = 0;
            }
            blocks += inflow.min(self.lows(high).len());
            highs.push(high);
        }
        cuts.push(highs.len());
        let parts = each_task(benches, cuts.len() - 1, |bench, part| {
            grid.job.poll()?;
            grid.vectors.run(
                #[inline(always)]
                || {
                    for &high in &highs[cuts[part]..cuts[part + 1]] {
                        self.make_row(high, &before, bench)?;
                    }
                    bench.made.take(grid.job.memory)
                },
            )
        });
        parts.map(Layer::of_parts)
    }

    /// The low places that a row of the new layer can have.
    #[inline(always)]
    fn lows(&self, high: Place) -> Range<usize> {
        self.grid.low.at_depth(self.depth.wrapping_sub(self.grid.high.facts(high).depth.into()))
    }

    /// `before` has the rows of the layer before, by high place.
    #[inline(always)]
    fn make_row(&self, high: Place, before: &[Row<'_>], bench: &mut Bench<'_>) -> Result<(), Halt> {
        let (grid, lows) = (self.grid, self.lows(high));
        let Bench { entered, is_entered, listed, made, .. } = bench;
        let (entered, is_entered) = (&mut entered[..], &mut is_entered[..]);
        let last = entered.len() - 1;
        for &other in grid.high.neighbours(high, self.direction.opposite()) {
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
        made.reserve(1, count)?;
        for &low in &listed[..count] {
            let entered = std::mem::take(&mut entered[usize::from(low) - lows.start]);
            let address = Address { high, low };
            made.push(address, grid.flood(address, entered, self.direction));
        }
        Ok(())
    }
}
