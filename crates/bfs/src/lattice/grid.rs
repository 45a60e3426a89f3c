//! A lattice cut into blocks: which bits of each are positions, and the moves within one.

use super::Direction;
use super::block::Block;
use super::boxes::{Boxes, StateBox};
use super::chains::{ChainStep, Lattice, Point};
use super::half::{Half, Place};
use super::packing::{Axes, Packing};
use super::walls::Walls;
use scorpion_search::per_id::Per;
use scorpion_search::{Halt, Job, Lease, Vectors};

/// The name of a block.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Address {
    pub(super) high: Place,
    pub(super) low: Place,
}

/// One inner chain's moves, in one direction.
struct Slide {
    /// What a move adds to a bit's number.
    by: isize,
    /// The bits that a move can lead to.
    targets: Block,
}

/// What all the sweeps of one position share.
pub struct Grid<'a> {
    pub(super) job: Job<'a>,
    pub(super) vectors: Vectors,
    pub(super) lattice: Lattice,
    pub(super) low: Half,
    pub(super) high: Half,
    inner: Axes,
    /// The bits of a block that stand for points.
    used: Block,
    walls: Walls,
    /// By direction.
    slides: [Vec<Slide>; 2],
    _lease: Lease<'a>,
}

impl<'a> Grid<'a> {
    pub(crate) fn new(lattice: Lattice, job: Job<'a>, vectors: Vectors) -> Result<Grid<'a>, Halt> {
        let boxes = Boxes::of(&lattice, &job)?;
        vectors.run(
            #[inline(always)]
            || Grid::with_boxes(lattice, &boxes.list, job, vectors),
        )
    }

    #[inline(always)]
    fn with_boxes(
        lattice: Lattice,
        boxes: &[StateBox],
        job: Job<'a>,
        vectors: Vectors,
    ) -> Result<Grid<'a>, Halt> {
        let packing = Packing::choose(&lattice, boxes);
        let used = Block::below(packing.inner.points);
        let (mut taken, mut forward, mut backward) = (Per::filled(used), Vec::new(), Vec::new());
        for axis in &packing.inner.axes {
            // The bits at which the chain's next card has not moved.
            let (mut unmoved, mut period) = (Block::below(axis.stride), axis.stride * axis.size);
            while period < packing.inner.points {
                (unmoved, period) = (unmoved | unmoved.shifted(period as isize), 2 * period);
            }
            let (by, steps) = (axis.stride as isize, lattice.chains[axis.chain].clone());
            for step in steps.clone().map(ChainStep::new) {
                taken[step] = used - unmoved;
                unmoved |= unmoved.shifted(by);
            }
            forward.push(Slide { by, targets: taken[ChainStep::new(steps.start)] });
            backward.push(Slide { by: -by, targets: used - taken[ChainStep::new(steps.end - 1)] });
        }
        job.poll()?;
        let mut lease = job.memory.lease();
        let walls = Walls::new(&lattice, boxes, &packing, &taken, &mut lease)?;
        let Packing { inner, low, high } = packing;
        let (low, high) = (Half::new(low, &mut lease)?, Half::new(high, &mut lease)?);
        let slides = [forward, backward];
        Ok(Grid { job, vectors, lattice, low, high, inner, used, walls, slides, _lease: lease })
    }

    /// Whether the far corner is the won game. It is not if the chains leave out a ring of cards.
    pub fn ends_in_win(&self) -> bool {
        self.lattice.steps() == self.lattice.plan.length()
    }

    /// The number of outer moves from corner to corner.
    pub fn depth(&self) -> usize {
        self.low.greatest_depth() + self.high.greatest_depth()
    }

    /// Whether the sweeps run on a pool.
    pub fn is_parallel(&self) -> bool {
        self.job.pool.is_some()
    }

    /// A point's block, and its bit there.
    pub(super) fn locate(&self, point: Point) -> (Address, usize) {
        let address = Address { high: self.high.place_of(point), low: self.low.place_of(point) };
        (address, self.inner.number(point))
    }

    pub(super) fn point(&self, address: Address, bit: usize) -> Point {
        let mut point = Point::default();
        self.high.set(&mut point, address.high);
        self.low.set(&mut point, address.low);
        self.inner.set(&mut point, bit);
        point
    }

    /// The number of outer moves that lead to a block.
    pub(super) fn depth_of(&self, Address { high, low }: Address) -> usize {
        usize::from(self.high.facts(high).depth + self.low.facts(low).depth)
    }

    /// The points of a block that are in no box.
    #[inline(always)]
    pub(super) fn positions(&self, address: Address) -> Block {
        let (high, low) = (self.high.facts(address.high), self.low.facts(address.low));
        self.walls.spare(self.used, high.number.into(), low.number.into())
    }

    /// Those of a block's `open` points that can be reached from the ones at which it is `entered`.
    #[inline(always)]
    pub(super) fn flood(&self, open: Block, entered: Block, direction: Direction) -> Block {
        let mut reached = entered & open;
        loop {
            let before = reached;
            for slide in &self.slides[direction as usize] {
                reached |= reached.shifted(slide.by) & slide.targets & open;
            }
            if (open - reached).is_empty() || (reached - before).is_empty() {
                return reached;
            }
        }
    }
}
