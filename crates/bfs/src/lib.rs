//! Breadth-first search: a shortest line, or a proof.
//!
//! This crate is internal to Scorpion, and may change in any release. Programs use
//! `scorpion-solver`.

mod endgame;
pub mod lattice;
mod length_bound;

use scorpion_search::{
    Halt, Job, Layers, Meter, Model, Outcome, Search, Space, SpaceSearch, search_space,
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
            Model::Table if job.pruning.length_bound => length_bound::shortest(job, meter),
            Model::Table | Model::General => search_space(job, meter, EveryState),
        }
    }
}

struct EveryState;

impl SpaceSearch for EveryState {
    fn search(
        self,
        space: &impl Space,
        job: &Job<'_>,
        meter: &mut Meter<'_>,
    ) -> Result<Outcome, Halt> {
        first_win(space, job, |layers| layers.advance(meter).map(|()| None))
    }
}

/// A shortest winning line through the layers that `advance` makes. That may instead give the rest of a
/// winning path, which begins in the frontier.
fn first_win<S: Space>(
    space: &S,
    job: &Job<'_>,
    mut advance: impl FnMut(&mut Layers<'_, S>) -> Result<Option<Vec<S::Key>>, Halt>,
) -> Result<Outcome, Halt> {
    let mut layers = Layers::new(space, job, usize::MAX);
    while !layers.frontier().is_empty() {
        let ending = match layers.frontier().iter().find(|&&state| space.is_won(state)) {
            Some(&won) => Some(vec![won]),
            None => advance(&mut layers)?,
        };
        if let Some([first, rest @ ..]) = ending.as_deref() {
            return Ok(Outcome::Win(space.line(&[&layers.path_to(*first), rest].concat())));
        }
    }
    Ok(Outcome::Loss)
}
