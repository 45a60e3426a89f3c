//! Breadth-first search of a grid, a layer of blocks at a time.

use scorpion_core::Move;

use super::block::Block;
use super::grid::Address;
use super::layer::Layer;
use super::reached::Reached;
use super::step::{Bench, Step, Taken};
use super::tasks::hands;
use super::{Direction, Grid, Point};
use scorpion_search::{Halt, Meter, Outcome};

/// What there is to say about a block of a forward sweep's frontier.
#[derive(Clone, Copy, Debug)]
pub struct Rating {
    /// A guess at how far it is from a win. Lower is better.
    pub estimate: u16,
    /// The states reached in it.
    pub states: u16,
}

/// All the states that can be reached from a corner of a [`Grid`], up to some layer.
pub struct Sweep<'a> {
    grid: &'a Grid<'a>,
    direction: Direction,
    /// The number of outer moves from the corner to the frontier.
    depth: usize,
    pub(super) frontier: Layer<'a>,
    /// In the frontier, as it was made.
    states: u64,
    reached: Reached<'a>,
    benches: Vec<Bench<'a>>,
}

impl<'a> Sweep<'a> {
    /// The first layer: the corner's block.
    pub fn new(grid: &'a Grid<'a>, direction: Direction) -> Result<Sweep<'a>, Halt> {
        let (address, bit) = grid.locate(grid.lattice.corner(direction));
        let mut corner = Block::EMPTY;
        corner.insert(bit);
        let block = grid.flood(grid.positions(address), corner, direction);
        let first = || Layer::of([(address, block)], grid.job.memory);
        let mut reached = Reached::new(grid)?;
        reached.partial[grid.depth_of(address)] = first()?;
        let (frontier, states) = (first()?, block.len().into());
        let benches = (0..hands(&grid.job)).map(|_| Bench::new(grid)).collect::<Result<_, _>>()?;
        Ok(Sweep { grid, direction, depth: 0, frontier, states, reached, benches })
    }

    /// Sweeps from the position until it is decided. `thin` may drop blocks from each frontier, and
    /// a loss then proves nothing.
    pub fn forward(
        grid: &'a Grid<'a>,
        meter: &mut Meter<'_>,
        mut thin: impl FnMut(&mut Sweep<'a>) -> Result<(), Halt>,
    ) -> Result<Outcome, Halt> {
        let mut sweep = Sweep::new(grid, Direction::Forward)?;
        meter.visit_many(sweep.states())?;
        while sweep.depth() < grid.depth() && sweep.blocks() > 0 {
            thin(&mut sweep)?;
            meter.visit_many(sweep.advance()?)?;
        }
        let end = grid.lattice.corner(Direction::Backward);
        let is_won = grid.ends_in_win() && sweep.reached.has(grid, end);
        Ok(if is_won { Outcome::Win(sweep.line(end)) } else { Outcome::Loss })
    }

    /// The number of outer moves from the corner to the frontier.
    pub fn depth(&self) -> usize {
        self.depth
    }

    /// The number of states that the frontier was made with.
    pub fn states(&self) -> u64 {
        self.states
    }

    /// The number of blocks in the frontier.
    pub fn blocks(&self) -> usize {
        self.frontier.len()
    }

    /// Moves on to the next layer, which the grid must have, and gives the number of its states.
    pub fn advance(&mut self) -> Result<u64, Halt> {
        let (grid, direction) = (self.grid, self.direction);
        self.depth += 1;
        let depth = match direction {
            Direction::Forward => self.depth,
            Direction::Backward => grid.depth() - self.depth,
        };
        let step = Step { grid, direction, depth, reached: &self.reached };
        let Taken { layer, partial, states } = step.take(&self.frontier, &mut self.benches)?;
        Bench::share_out(std::mem::replace(&mut self.frontier, layer), &mut self.benches);
        (self.reached.partial[depth], self.states) = (partial, states);
        Ok(states)
    }

    /// The frontier's blocks, in order.
    pub fn ratings(&self) -> impl Iterator<Item = Rating> {
        self.frontier.blocks().map(|(address, block)| self.rating(address, block))
    }

    /// Drops blocks from the frontier. `keep` is given each one's rating and its place in the order.
    pub fn retain(&mut self, keep: impl Fn(Rating, u32) -> bool) -> Result<(), Halt> {
        let kept = self.frontier.blocks().zip(0..).filter_map(|((address, block), at)| {
            keep(self.rating(address, block), at).then_some((address, *block))
        });
        self.frontier = Layer::of(kept, self.grid.job.memory)?;
        Ok(())
    }

    /// As with single states, even chains are favoured.
    fn rating(&self, Address { high, low }: Address, block: &Block) -> Rating {
        let estimate = self.grid.high.facts(high).unevenness + self.grid.low.facts(low).unevenness;
        Rating { estimate, states: block.len() as u16 }
    }

    /// A state that is in the frontiers of both sweeps.
    pub fn meeting(&self, other: &Sweep<'_>) -> Option<Point> {
        self.frontier.rows().find_map(|(high, row)| {
            let other = other.frontier.row(high)?;
            row.iter().find_map(|(low, &block)| {
                let bit = (block & *other.get(low)?).lowest()?;
                Some(self.grid.point(Address { high, low }, bit))
            })
        })
    }

    /// The moves between the corner and a state that has been reached, in the order of play. No
    /// parents are stored: any neighbour that has been reached will do.
    pub fn line(&self, mut point: Point) -> Vec<Move> {
        let (lattice, back) = (&self.grid.lattice, self.direction.opposite());
        let mut line = Vec::with_capacity(lattice.steps());
        while let Some((next, played)) =
            lattice.neighbours(point, back).find(|&(next, _)| self.reached.has(self.grid, next))
        {
            point = next;
            line.push(played);
        }
        if self.direction == Direction::Forward {
            line.reverse();
        }
        line
    }
}
