//! A beam of single states, for any game.

use scorpion_search::{Halt, Job, Layers, Meter, Outcome, Space, SpaceSearch};

use super::widen;

/// Where states can recur, a beam could wander among them until memory ran out. No line worth
/// having is this long.
const MOST_LAYERS: usize = 400;

pub(super) struct StateBeam<'a, 'm, Widths> {
    pub(super) job: &'a Job<'a>,
    pub(super) meter: &'a mut Meter<'m>,
    pub(super) widths: Widths,
}

impl<Widths: Iterator<Item = usize>> SpaceSearch for StateBeam<'_, '_, Widths> {
    fn search(self, space: &impl Space) -> Result<Outcome, Halt> {
        widen(self.widths, |width| pass(space, width, self.job, self.meter))
    }
}

fn pass(
    space: &impl Space,
    width: usize,
    job: &Job<'_>,
    meter: &mut Meter<'_>,
) -> Result<Outcome, Halt> {
    let mut layers = Layers::new(space, job, width);
    let mut dropped = false;
    while !layers.frontier().is_empty() {
        if let Some(&won) = layers.frontier().iter().find(|&&state| space.is_won(state)) {
            return Ok(Outcome::Win(space.line(&layers.path_to(won))));
        }
        if dropped && layers.depth() >= MOST_LAYERS {
            break;
        }
        if layers.frontier().len() > width {
            dropped = true;
            layers.thin(width)?;
        }
        layers.advance(meter, |_| true)?;
    }
    if dropped { Err(Halt::Dropped) } else { Ok(Outcome::Loss) }
}
