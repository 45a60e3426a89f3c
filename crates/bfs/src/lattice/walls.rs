//! The boxes as the blocks see them.

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::block::Block;
use super::boxes::StateBox;
use super::chains::{ChainStep, Lattice};
use super::packing::{Axes, Axis, Packing};
use scorpion_search::per_id::Per;
use scorpion_search::{Halt, Lease};

/// A *wall* is all the boxes with the same bounds on the outer chains. It holds the same bits of
/// every block within those bounds.
pub(super) struct Walls {
    /// By wall.
    held: Vec<Block>,
    /// A bit for each wall that holds whole blocks. They come first.
    solid: Vec<u64>,
    low: Touching,
    high: Touching,
}

impl Walls {
    /// `taken` gives the bits of a block at which each inner step has been taken.
    #[inline(always)]
    pub(super) fn new(
        lattice: &Lattice,
        boxes: &[StateBox],
        packing: &Packing,
        taken: &Per<ChainStep, Block>,
        lease: &mut Lease<'_>,
    ) -> Result<Walls, Halt> {
        let inner_steps = packing.inner.steps(lattice);
        let (mut held, mut bounds) = (Vec::new(), Vec::new());
        let mut wall_of = FxHashMap::with_hasher(FxBuildHasher);
        lease.reserve(&mut held, boxes.len())?;
        lease.reserve(&mut bounds, boxes.len())?;
        let is_solid = |state_box: &&StateBox| !state_box.steps().meets(inner_steps);
        let (others, mut solid_walls) = (boxes.iter().filter(|other| !is_solid(other)), 0);
        for state_box in boxes.iter().filter(is_solid).chain(others) {
            let outer = state_box.within(state_box.steps() - inner_steps);
            lease.reserve_entry(&mut wall_of)?;
            let wall = *wall_of.entry(outer).or_insert(held.len());
            if wall == held.len() {
                held.push(Block::EMPTY);
                bounds.push(outer);
                solid_walls += usize::from(is_solid(&state_box));
            }
            held[wall] |= state_box.within(inner_steps).among(Block::FULL, taken);
        }
        let low = Touching::new(lattice, &packing.low, &bounds, lease)?;
        let high = Touching::new(lattice, &packing.high, &bounds, lease)?;
        Ok(Walls { held, solid: first_bits(solid_walls), low, high })
    }

    /// Those of some `bits` that no wall holds, in the block with these numbers.
    #[inline(always)]
    pub(super) fn spare(&self, mut bits: Block, high: usize, low: usize) -> Block {
        let touching =
            self.high.at(high).iter().zip(self.low.at(low)).map(|(high, low)| high & low);
        if touching.clone().zip(&self.solid).fold(0, |any, (walls, solid)| any | walls & solid) != 0
        {
            return Block::EMPTY;
        }
        for (word, mut walls) in touching.enumerate() {
            while walls != 0 {
                bits = bits - self.held[64 * word + walls.trailing_zeros() as usize];
                walls &= walls - 1;
            }
        }
        bits
    }
}

/// So many set bits, and at least one clear one.
fn first_bits(count: usize) -> Vec<u64> {
    let mut bits = vec![u64::MAX; count / 64];
    bits.push((1 << (count % 64)) - 1);
    bits
}

/// For each point of some axes, a bit for each wall whose bounds on those axes it is within.
struct Touching {
    bits: Vec<u64>,
    /// For each point.
    words: usize,
}

impl Touching {
    #[inline(always)]
    fn new(
        lattice: &Lattice,
        axes: &Axes,
        bounds: &[StateBox],
        lease: &mut Lease<'_>,
    ) -> Result<Touching, Halt> {
        let words = bounds.len() / 64 + 1;
        let mut bits = Vec::new();
        lease.reserve(&mut bits, words * axes.points)?;
        bits.extend(first_bits(bounds.len()));
        bits.resize(words * axes.points, 0);
        // By step: the walls that begin once it is taken, and those that end.
        let [mut begin, mut end] = [(); 2].map(|()| vec![0u64; 64 * words]);
        let steps = axes.steps(lattice);
        for (wall, bounds) in bounds.iter().enumerate() {
            let mark = |walls: &mut [u64], step: ChainStep| {
                walls[step.index() * words + wall / 64] |= 1 << (wall % 64);
            };
            (bounds.moved & steps).iter().for_each(|step| mark(&mut begin, step));
            (bounds.unmoved & steps).iter().for_each(|step| mark(&mut end, step));
        }
        for &Axis { chain, stride, .. } in &axes.axes {
            let steps = lattice.chains[chain].clone();
            let mut outside = vec![0; words];
            for ending in end[steps.start * words..steps.end * words].chunks(words) {
                outside.iter_mut().zip(ending).for_each(|(outside, ending)| *outside |= ending);
            }
            // The points with this cursor at 0 are the pattern for the others, so they change last.
            for cursor in (0..=steps.len()).rev() {
                let (first, len) = (cursor * stride * words, stride * words);
                bits.copy_within(..len, first);
                for walls in bits[first..first + len].chunks_exact_mut(words) {
                    walls.iter_mut().zip(&outside).for_each(|(walls, outside)| *walls &= !outside);
                }
                let Some(step) = steps.clone().take(cursor).next_back() else { break };
                for (word, outside) in outside.iter_mut().enumerate() {
                    *outside = *outside & !end[step * words + word] | begin[step * words + word];
                }
            }
        }
        Ok(Touching { bits, words })
    }

    #[inline(always)]
    fn at(&self, point: usize) -> &[u64] {
        &self.bits[point * self.words..][..self.words]
    }
}
