//! A beam of single states, for any game.

use scorpion_search::prune::column_count::Sharpener;
use scorpion_search::{Halt, Job, Layers, Meter, Outcome, Space, SpaceSearch};

use super::widen;

/// Where states can recur, a beam could wander among them until memory ran out. No line worth
/// having is this long.
const MOST_LAYERS: usize = 400;

pub(super) struct StateBeam<Widths> {
    pub(super) widths: Widths,
}

impl<Widths: Iterator<Item = usize>> SpaceSearch for StateBeam<Widths> {
    fn search(
        self,
        space: &impl Space,
        job: &Job<'_>,
        meter: &mut Meter<'_>,
    ) -> Result<Outcome, Halt> {
        let mut sharpener = Sharpener::default();
        widen(self.widths, |width| match pass(space, width, job, meter) {
            Err(Halt::GaveUp) if sharpener.refutes_start(job, meter)? => Ok(Outcome::Loss),
            outcome => outcome,
        })
    }
}

pub(super) fn pass(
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
            thin(&mut layers, space, width, job)?;
        }
        layers.advance(meter)?;
    }
    if dropped { Err(Halt::GaveUp) } else { Ok(Outcome::Loss) }
}

/// Keeps only the `width` states of the frontier that have the best estimates. It must have more.
pub(super) fn thin<S: Space>(
    layers: &mut Layers<'_, S>,
    space: &S,
    width: usize,
    job: &Job<'_>,
) -> Result<(), Halt> {
    let (mut ranks, mut lease) = (Vec::new(), job.memory.lease());
    lease.reserve(&mut ranks, layers.frontier().len())?;
    for (at, &state) in layers.frontier().iter().enumerate() {
        job.poll_at(at)?;
        ranks.push((space.estimate(state), at));
    }
    let (best, ..) = ranks.select_nth_unstable(width);
    layers.keep(best.iter().map(|&(_, at)| at))
}
