//! Depth-first search in the general model, where moves can be taken back and traps cannot be learnt
//! from the real states.
//!
//! So two searches take turns, with budgets that double. A [walk](walk) learns the traps of the
//! [loose game](crate::prune::loose_game), and proves most losses. [Dives](dive) through the real states
//! find the wins: many short ones in varied orders, and a long one that may prove a loss. Once the walk
//! has won, every other short dive follows its [plan](plan).

mod dive;
mod knot;
mod plan;
mod traps;
mod walk;

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;
use scorpion_search::general::GeneralKey;
use scorpion_search::{GeneralSpace, Halt, Job, Meter, Outcome};

use crate::known::Known;
use crate::prune::loose_game::LooseGame;
use crate::run::Run;
use dive::{Diver, Reach};
use plan::Plan;
pub(crate) use walk::LooseWalk;

const SHORT: Reach = Reach { states: 150, patience: 6 };

/// The states of the walk's first run.
const FIRST_BUDGET: u64 = 1_000;

/// A short dive adds less than this to each estimate, at random.
const NOISE: u64 = 20;

pub(crate) fn decide(job: &Job<'_>, meter: &mut Meter<'_>) -> Result<Outcome, Halt> {
    let space = &GeneralSpace::new(job.position, job.pruning);
    let mut diver = Diver::new(space, job.memory.lease());
    if let Some(outcome) = diver.dive(SHORT, |_| 0, |_| 0, meter)? {
        return Ok(outcome);
    }
    let game = &LooseGame::new(job.position);
    let (frames, known) = (&mut Vec::new(), &mut Known::default());
    let (lease, mut plan) = (&mut job.memory.lease(), None);
    let mut scale: u64 = 1;
    loop {
        let budget = FIRST_BUDGET.saturating_mul(scale);
        if job.pruning.traps {
            let run = Run { walk: &LooseWalk::new(game, scale), frames, known, lease };
            match run.search(&game.start, budget, meter)? {
                Some(Outcome::Win(steps)) => plan = Some(Plan::new(job.position, steps)),
                Some(Outcome::Loss) => return Ok(Outcome::Loss),
                None if plan.is_none() => {
                    let lease = &mut job.memory.lease();
                    let knot = |meter: &mut Meter<'_>| knot::is_lost(game, scale, lease, meter);
                    if meter.within(budget, knot)? == Some(true) {
                        return Ok(Outcome::Loss);
                    }
                }
                None => {}
            }
        }
        for turn in scale..scale.saturating_mul(2) {
            let guide = plan.as_ref().filter(|_| (turn - scale).is_multiple_of(2));
            let bias = |state: &GeneralKey| guide.map_or(0, |plan| plan.distance(state));
            let noise = |state: &GeneralKey| (FxBuildHasher.hash_one((turn, state)) % NOISE) as u32;
            if let Some(outcome) = diver.dive(SHORT, bias, noise, meter)? {
                return Ok(outcome);
            }
        }
        let patience = SHORT.patience.saturating_mul(scale.try_into().unwrap_or(u32::MAX));
        let long = Reach { states: SHORT.states.saturating_mul(2 * scale), patience };
        if let Some(outcome) = diver.dive(long, |_| 0, |_| 0, meter)? {
            return Ok(outcome);
        }
        scale = scale.saturating_mul(2);
    }
}
