//! The [`chains`](scorpion_search::chains) model, a thousand states at a time.
//!
//! A state is a *cursor* in each chain: how many of its cards have moved. So the states are the
//! points of a lattice, a move raises one cursor, and a win is a path to the far corner. A move is
//! illegal just when it leads to a point that is no position, and those points form *boxes*:
//!
//! ```text
//!           3   . . . . W      S  the start        W  the won game
//!  chain B  2   . . x x .      x  a box: "B's first card has moved and its third has not;
//!           1   . . x x .                 A's second card has moved and its fourth has not"
//!           0   S . . . .
//!               0 1 2 3 4  chain A
//! ```
//!
//! A few *inner* chains are packed into the bits of a *block*, and the cursors of the *outer* chains
//! name the block. A [`Grid`] knows which bits of each block are positions, and a [`Sweep`] searches
//! it breadth first, from either corner. A *layer* is the blocks after some number of outer moves.

mod block;
mod boxes;
mod chains;
mod crew;
mod grid;
mod half;
mod layer;
mod packing;
mod reached;
mod step;
mod sweep;
mod tasks;
#[cfg(test)]
mod tests;
mod walls;

use scorpion_search::chains::Plan;
use scorpion_search::{ChainSpace, Halt, Job, Outcome, Pruning, Vectors};

pub use chains::Point;
pub(crate) use chains::{Lattice, Wait};
pub use grid::Grid;
pub use sweep::{Rating, Sweep};

/// The most states in a block.
pub const BLOCK_STATES: usize = block::Block::BITS;

/// On a lattice of fewer points, waking other threads costs more than it gains.
const PARALLEL_FROM: usize = 4_000_000;

/// Which way a sweep goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// From the position towards the won game.
    Forward,
    /// From the won game towards the position.
    Backward,
}

impl Direction {
    fn opposite(self) -> Direction {
        match self {
            Direction::Forward => Direction::Backward,
            Direction::Backward => Direction::Forward,
        }
    }
}

/// Runs a search on the grid of a job whose rules [fit](Plan::fits), unless a rule refutes the
/// position at once. Where the grid's job has a pool, the search runs on it.
///
/// The rules that prune state by state are left out. Nearly every state of a won deal leads to the
/// win, so they would cost more than the blocks that they save.
pub fn search_grid(
    job: &Job<'_>,
    search: impl FnOnce(&Grid<'_>) -> Result<Outcome, Halt> + Send,
) -> Result<Outcome, Halt> {
    let plan = Plan::new(job.position);
    if ChainSpace::new(&plan, Pruning { probing: false, ..job.pruning }).is_none() {
        return Ok(Outcome::Loss);
    }
    let lattice = Lattice::of(&plan);
    let pool = job.pool.filter(|_| lattice.points() >= PARALLEL_FROM);
    let run = || search(&Grid::new(lattice, Job { pool, ..*job }, Vectors::default())?);
    match pool {
        Some(pool) => crew::with_all_hands(pool, run),
        None => run(),
    }
}
