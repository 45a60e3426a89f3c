//! Breadth-first search: a shortest line, or a proof.
//!
//! This crate is internal to Scorpion, and may change in any release. Programs use
//! `scorpion-solver`.

pub mod lattice;

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use scorpion_core::Move;
use scorpion_search::{
    GeneralSpace, Halt, Job, Layers, Meter, Model, Outcome, Search, Space, TableSpace,
};

use lattice::{Sweep, search_grid};

/// Visits every state of one layer before any of the next: by blocks where the rules allow that, and
/// else one by one.
#[derive(Debug, Default)]
pub struct Bfs;

impl Search for Bfs {
    fn decide(&mut self, job: &Job<'_>, meter: &mut Meter<'_>) -> Result<Outcome, Halt> {
        match Model::of(job.position.rules()) {
            Model::Chains => search_grid(job, |grid| Sweep::forward(grid, meter, |_| Ok(()))),
            Model::Table => shortest(&TableSpace::new(job.position, job.pruning), job, meter),
            Model::General => {
                let space = &GeneralSpace::new(job.position, job.pruning);
                let line = first_win(space, job, meter, |_, _| true)?;
                Ok(line.map_or(Outcome::Loss, Outcome::Win))
            }
        }
    }
}

/// The rule *length bound*. Where an empty column takes any card, lines can make so many detours that it
/// pays to drop the states that [cannot win](scorpion_search::bounds) within some length. If any is dropped
/// and no win is found, nothing is proved, and the search begins again with a greater length.
fn shortest(space: &TableSpace, job: &Job<'_>, meter: &mut Meter<'_>) -> Result<Outcome, Halt> {
    let is_bounded = job.pruning.length_bound && space.table().empty_takes_any_card();
    let needed = space.moves_needed(space.start()) as usize;
    let mut detours = 0;
    loop {
        let dropped = AtomicBool::new(false);
        let admit = |played, state| {
            let too_long =
                is_bounded && played + space.moves_needed(state) as usize > needed + detours;
            if too_long && !dropped.load(Relaxed) {
                dropped.store(true, Relaxed);
            }
            !too_long
        };
        match first_win(space, job, meter, admit)? {
            Some(line) => return Ok(Outcome::Win(line)),
            None if dropped.into_inner() => detours += 1 + detours / 4,
            None => return Ok(Outcome::Loss),
        }
    }
}

/// A shortest winning line through the states that `admit` lets in after so many moves.
fn first_win<S: Space>(
    space: &S,
    job: &Job<'_>,
    meter: &mut Meter<'_>,
    admit: impl Fn(usize, S::Key) -> bool + Sync,
) -> Result<Option<Vec<Move>>, Halt> {
    let mut layers = Layers::new(space, job, usize::MAX);
    while !layers.frontier().is_empty() {
        if let Some(&won) = layers.frontier().iter().find(|&&state| space.is_won(state)) {
            return Ok(Some(space.line(&layers.path_to(won))));
        }
        let played = layers.depth() + 1;
        layers.advance(meter, |state| admit(played, state))?;
    }
    Ok(None)
}
