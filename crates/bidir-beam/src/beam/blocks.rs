//! A beam of whole blocks of a lattice.

use scorpion_search::lattice::{Grid, Sweep};
use scorpion_search::{Halt, Memory, Meter, Outcome};

pub(super) fn pass(
    grid: &Grid<'_>,
    width: usize,
    memory: &Memory,
    meter: &mut Meter<'_>,
) -> Result<Outcome, Halt> {
    let mut dropped = false;
    let outcome = Sweep::forward(grid, meter, |sweep| {
        if sweep.states() <= width as u64 {
            return Ok(());
        }
        dropped = true;
        thin(sweep, width, memory)
    })?;
    if dropped && outcome == Outcome::Loss { Err(Halt::Dropped) } else { Ok(outcome) }
}

/// Keeps the frontier's best blocks, as far as their states fit into the width.
fn thin(sweep: &mut Sweep<'_>, width: usize, memory: &Memory) -> Result<(), Halt> {
    let (mut ranked, mut lease) = (Vec::new(), memory.lease());
    lease.reserve(&mut ranked, sweep.blocks())?;
    ranked.extend(sweep.ratings().zip(0u32..));
    ranked.sort_unstable_by_key(|&(rating, at)| (rating.estimate, at));
    let mut states = 0;
    let first_dropped = ranked.iter().find(|(rating, _)| {
        states += usize::from(rating.states);
        states > width
    });
    let Some(&(cut, cut_at)) = first_dropped else { return Ok(()) };
    sweep.retain(|rating, at| (rating.estimate, at) < (cut.estimate, cut_at))
}
