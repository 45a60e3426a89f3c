//! The game as a graph of small keys, for strategies that go layer by layer: each model, less what
//! the shared [rules](crate::prune) prune.

mod chains;
mod general;
mod table;

use scorpion_core::Move;

use crate::chains::Plan;
use crate::{Halt, Job, Key, Meter, Model, Outcome};

pub use chains::ChainSpace;
pub use general::GeneralSpace;
pub use table::TableSpace;

/// The states that can be reached from one position.
pub trait Space: Sync {
    /// A state.
    type Key: Key;

    /// Whether all lines to a state have one length, so that no state is in two layers.
    const IS_LAYERED: bool;

    /// The most successors that a state has.
    const MOST_SUCCESSORS: usize;

    /// The position's own state.
    fn start(&self) -> Self::Key;

    /// Whether the game is won.
    fn is_won(&self, state: Self::Key) -> bool;

    /// Visits the successors that the pruning rules leave. These never lengthen the shortest win.
    fn expand(&self, state: Self::Key, visit: impl FnMut(Self::Key));

    /// Whether a move leads from a state to one of the next layer.
    fn leads_to(&self, state: Self::Key, next: Self::Key) -> bool;

    /// No win from the state is shorter. See [`bounds`](crate::bounds).
    fn moves_needed(&self, state: Self::Key) -> u32;

    /// A guess at how far the state is from a win. Lower is better.
    fn estimate(&self, state: Self::Key) -> u32;

    /// [Expands](Space::expand) a state that has this estimate, and gives each successor's too, which
    /// some models can work out faster so.
    #[inline]
    fn expand_guessing(
        &self,
        state: Self::Key,
        _estimate: u32,
        mut visit: impl FnMut(Self::Key, u32),
    ) {
        self.expand(state, |next| visit(next, self.estimate(next)));
    }

    /// The moves along a path of states that begins at the start. It may take moves that the rules prune.
    fn line(&self, path: &[Self::Key]) -> Vec<Move>;
}

/// A strategy that can search any [`Space`].
pub trait SpaceSearch {
    /// Decides the start of the job's space, counting each state on the meter.
    fn search(
        self,
        space: &impl Space,
        job: &Job<'_>,
        meter: &mut Meter<'_>,
    ) -> Result<Outcome, Halt>;
}

/// Runs a strategy on the fastest model that can play the job's rules.
pub fn search_space(
    job: &Job<'_>,
    meter: &mut Meter<'_>,
    strategy: impl SpaceSearch,
) -> Result<Outcome, Halt> {
    match Model::of(job.position.rules()) {
        Model::Chains => match ChainSpace::new(&Plan::new(job.position), job.pruning) {
            Some(space) => strategy.search(&space, job, meter),
            None => Ok(Outcome::Loss),
        },
        Model::Table => strategy.search(&TableSpace::new(job.position, job.pruning), job, meter),
        Model::General => {
            strategy.search(&GeneralSpace::new(job.position, job.pruning), job, meter)
        }
    }
}
