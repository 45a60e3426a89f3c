//! Breadth-first search: a shortest line, or a proof.
//!
//! This crate is internal to Scorpion, and may change in any release. Programs use
//! `scorpion-solver`.

pub mod lattice;
pub mod length_bound;

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use scorpion_search::chains::Plan;
use scorpion_search::{Halt, Job, Layers, Meter, Outcome, Search, Space, TableSpace};

use lattice::{Sweep, search_grid};

/// Visits every state of one layer before any of the next: by blocks where the rules allow that, and
/// else one by one.
#[derive(Debug, Default)]
pub struct Bfs;

impl Search for Bfs {
    fn decide(&mut self, job: &Job<'_>, meter: &mut Meter<'_>) -> Result<Outcome, Halt> {
        if Plan::fits(job.position.rules()) {
            search_grid(job, |grid| Sweep::forward(grid, meter, |_| Ok(())))
        } else {
            shortest(&TableSpace::new(job.position, job.pruning), job, meter)
        }
    }
}

/// Where a line's length is bounded, allows ever more detours until that settles it.
fn shortest(space: &TableSpace, job: &Job<'_>, meter: &mut Meter<'_>) -> Result<Outcome, Halt> {
    let is_bounded = job.pruning.length_bound && space.table().empty_takes_any_card();
    let needed = length_bound::moves_needed(space.table(), space.start());
    let mut detours = 0;
    loop {
        match within(space, is_bounded.then_some(needed + detours), job, meter)? {
            Pass::Settled(outcome) => return Ok(outcome),
            Pass::Deepen => detours += 1 + detours / 4,
        }
    }
}

/// How a search within one length ends.
enum Pass {
    Settled(Outcome),
    /// No line of this length wins, but a longer one might.
    Deepen,
}

/// Searches all lines but those that are sure to be longer than `most_moves`.
fn within(
    space: &TableSpace,
    most_moves: Option<usize>,
    job: &Job<'_>,
    meter: &mut Meter<'_>,
) -> Result<Pass, Halt> {
    let mut layers = Layers::new(space, job, usize::MAX);
    let dropped = AtomicBool::new(false);
    while !layers.frontier().is_empty() {
        if let Some(&won) = layers.frontier().iter().find(|&&state| space.is_won(state)) {
            return Ok(Pass::Settled(Outcome::Win(space.line(&layers.path_to(won)))));
        }
        let played = layers.depth() + 1;
        layers.advance(meter, |state| {
            let too_long = most_moves.is_some_and(|most| {
                played + length_bound::moves_needed(space.table(), state) > most
            });
            if too_long && !dropped.load(Relaxed) {
                dropped.store(true, Relaxed);
            }
            !too_long
        })?;
    }
    let exhausted = Pass::Settled(Outcome::Loss);
    Ok(if dropped.into_inner() { Pass::Deepen } else { exhausted })
}
