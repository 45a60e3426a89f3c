//! Which chains go inside a block.
//!
//! Most points of a lattice lie in some box, and a block that lies wholly in boxes costs nothing. So
//! the best inner chains are not simply those that fill the most bits, but those that leave the
//! fewest blocks open. That is estimated on a sample of points.

use super::block::Block;
use super::boxes::StateBox;
use super::chains::{ChainStep, Lattice, MOST_CHAINS, Point, Steps};
use scorpion_search::per_id::Per;

/// No packing with more blocks is chosen. Every lattice has one with no more: a test tries them all.
pub(super) const MOST_BLOCKS: usize = 279_936;

/// The sample has a point for each bit of a block.
const SAMPLE: usize = Block::BITS;

/// Blocks that share their high cursors are worked on together, so the low half is the larger.
const LOW_OVER_HIGH: usize = 8;

/// One chain within a numbering of points.
#[derive(Clone, Copy, Debug)]
pub(super) struct Axis {
    pub(super) chain: usize,
    pub(super) size: usize,
    /// What one move of the chain adds to a point's number.
    pub(super) stride: usize,
}

/// Some chains, whose points are numbered as if the cursors were digits.
#[derive(Clone, Debug)]
pub(super) struct Axes {
    pub(super) axes: Vec<Axis>,
    pub(super) points: usize,
}

impl Axes {
    fn none() -> Axes {
        Axes { axes: Vec::new(), points: 1 }
    }

    fn push(&mut self, chain: usize, size: usize) {
        self.axes.push(Axis { chain, size, stride: self.points });
        self.points *= size;
    }

    pub(super) fn steps(&self, lattice: &Lattice) -> Steps {
        self.axes.iter().fold(Steps::EMPTY, |steps, axis| steps | lattice.steps_of(axis.chain))
    }

    /// The number of a point's cursors on these axes.
    pub(super) fn number(&self, point: Point) -> usize {
        self.axes.iter().map(|axis| usize::from(point.0[axis.chain]) * axis.stride).sum()
    }

    /// Sets a point's cursors on these axes from their number.
    pub(super) fn set(&self, point: &mut Point, number: usize) {
        for axis in &self.axes {
            point.0[axis.chain] = (number / axis.stride % axis.size) as u8;
        }
    }
}

/// The chains in three groups. The outer ones are halved so that a table for each half stays small.
pub(super) struct Packing {
    pub(super) inner: Axes,
    pub(super) low: Axes,
    pub(super) high: Axes,
}

impl Packing {
    #[inline(always)]
    pub(super) fn choose(lattice: &Lattice, boxes: &[StateBox]) -> Packing {
        let sizes: Vec<usize> = lattice.sizes().collect();
        let sampled = sampled_boxes(lattice, boxes);
        let mut best = (u64::MAX, 0);
        for (inner, blocks) in candidates(&sizes) {
            let mut closed = Block::EMPTY;
            for &(chains, held) in &sampled {
                if chains & inner == 0 {
                    closed |= held;
                }
            }
            // A sample with no open point still stands for some.
            best = best.min((blocks as u64 * (SAMPLE as u64 + 1 - u64::from(closed.len())), inner));
        }
        Packing::with_inner(&sizes, best.1)
    }

    /// A chain has at most 53 cursors, so by [`MOST_BLOCKS`] the low half has under 11,000 points and
    /// the high half under 1,400.
    fn with_inner(sizes: &[usize], inner: ChainSet) -> Packing {
        let mut packing = Packing { inner: Axes::none(), low: Axes::none(), high: Axes::none() };
        let mut chains: Vec<usize> = (0..sizes.len()).collect();
        chains.sort_by_key(|&chain| std::cmp::Reverse(sizes[chain]));
        for chain in chains {
            let axes = if inner >> chain & 1 == 1 {
                &mut packing.inner
            } else if packing.low.points <= LOW_OVER_HIGH * packing.high.points {
                &mut packing.low
            } else {
                &mut packing.high
            };
            axes.push(chain, sizes[chain]);
        }
        packing
    }
}

/// A bit for each chain.
type ChainSet = u16;

/// The sets of chains that fit a block and leave no room for another, with their numbers of blocks.
pub(super) fn candidates(sizes: &[usize]) -> Vec<(ChainSet, usize)> {
    let mut fitting: Vec<(ChainSet, usize)> = vec![(0, 1)];
    for (chain, &size) in sizes.iter().enumerate() {
        for at in 0..fitting.len() {
            let (set, bits) = fitting[at];
            if bits * size <= Block::BITS {
                fitting.push((set | 1 << chain, bits * size));
            }
        }
    }
    let points: usize = sizes.iter().product();
    let is_full = |&(set, bits): &(ChainSet, usize)| {
        let fits =
            |(chain, size): (usize, &usize)| set >> chain & 1 == 0 && bits * size <= Block::BITS;
        !sizes.iter().enumerate().any(fits)
    };
    let full = fitting.into_iter().filter(is_full).map(|(set, bits)| (set, points / bits));
    full.filter(|&(_, blocks)| blocks <= MOST_BLOCKS).collect()
}

/// For each set of chains, the sample's points that lie in a box which bounds just those chains.
#[inline(always)]
fn sampled_boxes(lattice: &Lattice, boxes: &[StateBox]) -> Vec<(ChainSet, Block)> {
    let (mut taken, mut chain_of) = (Per::filled(Block::EMPTY), Per::filled(0));
    for (chain, steps) in lattice.chains.iter().enumerate() {
        for (passed, step) in steps.clone().map(ChainStep::new).enumerate() {
            let from = ((passed + 1) << FRACTION_BITS) / (steps.len() + 1);
            (taken[step], chain_of[step]) = (at_least(&FRACTIONS[chain], from), 1 << chain);
        }
    }
    let mut sampled: Vec<(ChainSet, Block)> = Vec::new();
    let mut place = [u16::MAX; 1 << MOST_CHAINS];
    for held in boxes {
        let chains: ChainSet = held.steps().iter().fold(0, |chains, step| chains | chain_of[step]);
        let (place, points) = (&mut place[usize::from(chains)], held.among(Block::FULL, &taken));
        match sampled.get_mut(usize::from(*place)) {
            Some((_, all)) => *all |= points,
            None if points.is_empty() => {}
            None => {
                *place = sampled.len() as u16;
                sampled.push((chains, points));
            }
        }
    }
    sampled
}

const FRACTION_BITS: usize = 8;

/// By chain: how far along it each of the sample's points is, as a binary fraction. Each block holds
/// one digit of all the fractions, the least first.
static FRACTIONS: [[Block; FRACTION_BITS]; MOST_CHAINS] = {
    let mut fractions = [[Block::EMPTY; FRACTION_BITS]; MOST_CHAINS];
    let mut at = 0;
    while at < MOST_CHAINS * FRACTION_BITS {
        fractions[at / FRACTION_BITS][at % FRACTION_BITS] = Block::scattered(at as u64);
        at += 1;
    }
    fractions
};

/// The points whose fraction is at least `least`.
#[inline(always)]
fn at_least(digits: &[Block; FRACTION_BITS], least: usize) -> Block {
    let mut points = Block::FULL;
    for (at, &ones) in digits.iter().enumerate() {
        points = if least >> at & 1 == 1 { points & ones } else { points | ones };
    }
    points
}
