//! A beam of whole blocks of a lattice.

use scorpion_bfs::lattice::{Grid, Sweep};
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
    if dropped && outcome == Outcome::Loss { Err(Halt::GaveUp) } else { Ok(outcome) }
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

#[cfg(test)]
mod tests {
    use std::num::NonZeroUsize;

    use scorpion_bfs::lattice::{BLOCK_STATES, search_grid};
    use scorpion_core::{Game, Position};
    use scorpion_search::chains::Plan;
    use scorpion_search::{ChainSpace, Job, Layers, Never, Pruning};

    use super::*;
    use crate::beam::states;

    #[test]
    fn a_thinned_layer_fills_its_width_and_no_more() {
        let position = &Position::deal(Game::Open, "1".parse().unwrap());
        let (memory, pruning) = (&Memory::new(u64::MAX), Pruning::all(false));
        let (beam_width, node_limit) = (NonZeroUsize::MAX, u64::MAX);
        let job =
            &Job { position, pruning, beam_width, node_limit, stop: &Never, memory, pool: None };
        let (width, mut thinned) = (5000, 0);
        let check = |sweep: &mut Sweep<'_>| {
            let is_wider = sweep.states() > width as u64;
            thin(sweep, width, memory)?;
            let kept: usize = sweep.ratings().map(|rating| usize::from(rating.states)).sum();
            assert!(kept <= width && (!is_wider || kept > width - BLOCK_STATES), "{kept}");
            thinned += usize::from(is_wider);
            Ok(())
        };
        search_grid(job, |grid| Sweep::forward(grid, &mut Meter::unlimited(), check)).unwrap();
        assert!(thinned > 10);

        let space = ChainSpace::new(&Plan::new(position), pruning).unwrap();
        let mut layers = Layers::new(&space, job, 7);
        (0..5).for_each(|_| layers.advance(&mut Meter::unlimited()).unwrap());
        states::thin(&mut layers, &space, 7, job).unwrap();
        assert_eq!(layers.frontier().len(), 7);
    }
}
