//! Beam search: layer by layer, keeping only the most promising part of each.
//!
//! Most positions fall to a very narrow beam, so a pass that fails is followed by a wider one. A
//! pass that finds no win proves a loss only if it dropped nothing. No pass keeps more states of a
//! layer than the job's width.

mod blocks;
mod states;

use scorpion_bfs::lattice::{BLOCK_STATES, search_grid};
use scorpion_search::chains::Plan;
use scorpion_search::{ChainSpace, Halt, Job, Meter, Outcome, Pruning, Search, search_space};

use states::StateBeam;

/// Up to this width single states are cheaper than setting up the blocks.
const NARROW: usize = 16;
/// The width of the first pass by blocks.
const FIRST_BLOCKS: usize = 4 * BLOCK_STATES;
/// How many times wider a pass is than the one before: of states, and of blocks. Thinning leaves blocks
/// nearly empty, so a pass of middling width would cost more than one that drops nothing.
const STATE_GROWTH: usize = 4;
const BLOCK_GROWTH: usize = 1024;

/// Starts narrow and widens, until it decides or reaches the job's width.
#[derive(Debug, Default)]
pub struct Beam;

impl Search for Beam {
    fn decide(&mut self, job: &Job<'_>, meter: &mut Meter<'_>) -> Result<Outcome, Halt> {
        let most = job.beam_width.get();
        let by_states = |meter: &mut Meter<'_>, first| {
            search_space(job, meter, StateBeam { widths: widths(first, STATE_GROWTH, most) })
        };
        if !Plan::fits(job.position.rules()) {
            return by_states(meter, 1);
        }
        // The other rules cost a narrow pass more time than they save it.
        let hasty = Pruning { circular_wait: job.pruning.circular_wait, ..Pruning::all(false) };
        let mut outcome = both_ways(job, hasty, meter);
        if outcome == Err(Halt::GaveUp) && most >= BLOCK_STATES {
            outcome = search_grid(job, |grid| {
                let widths = widths(FIRST_BLOCKS.min(most), BLOCK_GROWTH, most);
                widen(widths, |width| blocks::pass(grid, width, job.memory, meter))
            });
        }
        // Where the width runs out, single states go further with it: more rules can prune them.
        let is_new = most > NARROW || job.pruning != hasty;
        if outcome == Err(Halt::GaveUp) && is_new {
            outcome = by_states(meter, most);
        }
        outcome
    }
}

/// The narrow passes of the chains model, from the position and from the won game by turns. What is hard one
/// way is mostly easy the other.
fn both_ways(job: &Job<'_>, pruning: Pruning, meter: &mut Meter<'_>) -> Result<Outcome, Halt> {
    let plan = Plan::new(job.position);
    let Some(ahead) = ChainSpace::new(&plan, pruning) else { return Ok(Outcome::Loss) };
    let mut behind = None;
    widen(widths(1, STATE_GROWTH, job.beam_width.get().min(NARROW)), |width| {
        let outcome = states::pass(&ahead, width, job, meter);
        if outcome != Err(Halt::GaveUp) {
            return outcome;
        }
        let behind = behind.get_or_insert_with(|| {
            let is_dead = |space: &ChainSpace| job.pruning.dead_states && space.starts_dead();
            ChainSpace::new(&plan.reversed(), pruning).filter(|it| !is_dead(it) && !is_dead(&ahead))
        });
        behind.as_ref().map_or(Ok(Outcome::Loss), |behind| states::pass(behind, width, job, meter))
    })
}

/// Growing widths, from `first` to exactly `last`.
fn widths(first: usize, growth: usize, last: usize) -> impl Iterator<Item = usize> {
    let wider =
        move |&width: &usize| (width < last).then(|| width.saturating_mul(growth).min(last));
    std::iter::successors(Some(first), wider)
}

/// Makes a pass of each width, until one ends otherwise than by having dropped states.
fn widen(
    widths: impl Iterator<Item = usize>,
    pass: impl FnMut(usize) -> Result<Outcome, Halt>,
) -> Result<Outcome, Halt> {
    widths.map(pass).find(|outcome| *outcome != Err(Halt::GaveUp)).unwrap_or(Err(Halt::GaveUp))
}
