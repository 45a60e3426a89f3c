//! Depth-first search in the general model, where moves can be taken back and traps cannot be learnt
//! from the real states.
//!
//! So two searches take turns, with budgets that double. A [`walk`] learns the traps of the
//! [loose game](crate::prune::loose_game), with all its cards or with only a [`knot`] of them, and proves
//! most losses. A [`dive`] goes through the real states: many short ones in varied orders find the wins,
//! and a long one may prove a loss. Once the walk has won, every other short dive follows its [`plan`].

mod dive;
mod knot;
mod plan;
mod traps;
mod walk;

use scorpion_core::Position;
use scorpion_search::general::GeneralKey;
use scorpion_search::{GeneralSpace, Halt, Job, Key, Memory, Meter, Outcome};

use crate::known::Known;
use crate::prune::loose_game::LooseGame;
use crate::run::Run;
use dive::{Diver, Reach};
use plan::Plan;
pub(crate) use walk::LooseWalk;

const SHORT: Reach = Reach { states: 150, patience: 6 };

/// The states of the first round: for the walk with all cards, for a knot, and for the long dive.
const WALK_BUDGET: u64 = 1_000;
const KNOT_BUDGET: u64 = 2_000;
const LONG_BUDGET: u64 = 400;

/// A short dive adds less than this to each estimate, at random.
const NOISE: u32 = 20;

pub(crate) fn decide(job: &Job<'_>, meter: &mut Meter<'_>) -> Result<Outcome, Halt> {
    let space = &GeneralSpace::new(job.position, job.pruning);
    let diver = &mut Diver::new(space, job.memory);
    if let Some(outcome) = diver.dive(SHORT, |_| 0, |_| 0, meter)? {
        return Ok(outcome);
    }
    let game = &LooseGame::new(job.position);
    let (frames, known) = (&mut Vec::new(), &mut Known::default());
    let (lease, mut plan) = (&mut job.memory.lease(), None);
    let mut scale: u64 = 1;
    loop {
        if job.pruning.traps {
            let run = Run { walk: &LooseWalk::new(game, scale), frames, known, lease };
            let knot = |meter: &mut Meter<'_>| knot::is_lost(game, scale, job.memory, meter);
            match run.search(&game.start, scale.saturating_mul(WALK_BUDGET), meter)? {
                Some(Outcome::Win(steps)) => plan = Some(Plan::new(job.position, steps)),
                Some(Outcome::Loss) => return Ok(Outcome::Loss),
                None if plan.is_some() => {}
                None => {
                    if meter.within(scale.saturating_mul(KNOT_BUDGET), knot)? == Some(true) {
                        return Ok(Outcome::Loss);
                    }
                }
            }
        }
        if let Some(outcome) = dives(diver, plan.as_ref(), scale, meter)? {
            return Ok(outcome);
        }
        scale = scale.saturating_mul(2);
    }
}

/// Whether the loose game is lost, with all its cards and by a knot. The search asks only after a dive
/// has failed, so tests ask here.
pub fn is_loosely_lost(position: &Position, meter: &mut Meter<'_>) -> Result<[bool; 2], Halt> {
    let (game, memory) = (&LooseGame::new(position), &Memory::new(u64::MAX));
    let (frames, known, lease) = (&mut Vec::new(), &mut Known::default(), &mut memory.lease());
    let run = Run { walk: &LooseWalk::new(game, 0), frames, known, lease };
    let is_lost = run.search(&game.start, u64::MAX, meter)? == Some(Outcome::Loss);
    Ok([is_lost, knot::is_lost(game, 0, memory, meter)?])
}

/// So many short dives, and one that is so many times as long as the first round's.
fn dives(
    diver: &mut Diver<'_>,
    plan: Option<&Plan>,
    scale: u64,
    meter: &mut Meter<'_>,
) -> Result<Option<Outcome>, Halt> {
    for turn in 0..scale {
        let guide = plan.filter(|_| turn.is_multiple_of(2));
        let bias = |state: &GeneralKey| guide.map_or(0, |plan| plan.distance(state));
        let noise = |state: &GeneralKey| state.noise(scale + turn) % NOISE;
        if let Some(outcome) = diver.dive(SHORT, bias, noise, meter)? {
            return Ok(Some(outcome));
        }
    }
    let patience = SHORT.patience.saturating_mul(scale.try_into().unwrap_or(u32::MAX));
    // Its table is large, and would be dear for each short dive to clear.
    diver.another().dive(
        Reach { states: scale.saturating_mul(LONG_BUDGET), patience },
        |_| 0,
        |_| 0,
        meter,
    )
}
