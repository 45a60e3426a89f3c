//! Breadth-first search: a shortest line, or a proof.
//!
//! This crate is internal to Scorpion, and may change in any release. Programs use
//! `scorpion-solver`.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use scorpion_search::chains::Plan;
use scorpion_search::lattice::{Sweep, search_grid};
use scorpion_search::table::Table;
use scorpion_search::{Halt, Job, Layers, Meter, Outcome, Search, Space};

/// Visits every state of one layer before any of the next: by blocks where the rules allow that, and
/// else one by one.
#[derive(Debug, Default)]
pub struct Bfs;

impl Search for Bfs {
    fn decide(&mut self, job: &Job<'_>, meter: &mut Meter<'_>) -> Result<Outcome, Halt> {
        if Plan::fits(job.position.rules()) {
            search_grid(job, |grid| Sweep::forward(grid, meter, |_| Ok(())))
        } else {
            shortest(&Table::new(job.position, job.pruning), job, meter)
        }
    }
}

/// Where the table can bound a line's length, allows ever more detours until that settles it.
fn shortest(table: &Table, job: &Job<'_>, meter: &mut Meter<'_>) -> Result<Outcome, Halt> {
    let needed = table.moves_needed(table.start()).unwrap_or(0);
    let mut detours = 0;
    loop {
        match within(table, needed + detours, job, meter) {
            Err(Halt::Dropped) => detours += 1 + detours / 4,
            settled => return settled,
        }
    }
}

/// Searches all lines but those that are sure to be longer than `most_moves`.
fn within(
    table: &Table,
    most_moves: usize,
    job: &Job<'_>,
    meter: &mut Meter<'_>,
) -> Result<Outcome, Halt> {
    let mut layers = Layers::new(table, job, usize::MAX);
    let dropped = AtomicBool::new(false);
    while !layers.frontier().is_empty() {
        if let Some(&won) = layers.frontier().iter().find(|&&state| table.is_won(state)) {
            return Ok(Outcome::Win(table.line(&layers.path_to(won))));
        }
        let played = layers.depth() + 1;
        layers.advance(meter, |state| {
            let too_long = table.moves_needed(state).is_some_and(|more| played + more > most_moves);
            if too_long && !dropped.load(Relaxed) {
                dropped.store(true, Relaxed);
            }
            !too_long
        })?;
    }
    if dropped.into_inner() { Err(Halt::Dropped) } else { Ok(Outcome::Loss) }
}
