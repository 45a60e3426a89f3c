//! The way to a lasting move, where too many moves can be taken back to try them all.
//!
//! The solver's line from a position begins with a *plan*: its moves as far as the first lasting one.
//! But a hint remembers nothing, and the next position has a plan of its own, so first steps alone may
//! go round in a circle. The hint therefore walks ahead, as later hints will.
//!
//! If the walk ends in a circle, the position on it with the shortest plan *leads* all that end there,
//! and those of them that lie at the start of its plan keep to that plan. They all see the same circle,
//! so they agree. This takes them to a lasting move, or among the followers of another leader. Should
//! that make a wider circle, it is mended in the same way, one *level* up. Each level joins some
//! followings, so one of them has no circle. All of this depends on the position alone.

use std::num::NonZeroUsize;

use rustc_hash::FxHashMap;
use scorpion_core::{Move, Position};

use super::allowance::STATES_TO_START;
use super::effect::{Effect, after};
use super::question::Question;
use crate::{Error, Options, Solver, Verdict};

/// The solves together may visit so many times their limit, or once for each sample.
const LEAST_LIMITS: u32 = 20;

/// The number of a [`Stop`].
type StopId = usize;
const START: StopId = 0;

/// A position that a walk has come to.
struct Stop {
    position: Position,
    /// How to get there from the start.
    path: Vec<Move>,
    plan: Option<Vec<Move>>,
}

struct Course<'a> {
    question: &'a Question<'a>,
    alive: &'a [u32],
    solver: Solver,
    states_left: u64,
    stops: Vec<Stop>,
    ids: FxHashMap<Position, StopId>,
    /// By level and stop.
    steps: FxHashMap<(u32, StopId), Option<Move>>,
}

/// The first step to a lasting move that keeps a win in one of the `alive` samples, if one is found.
pub(super) fn first_step(question: &Question<'_>, alive: &[u32]) -> Result<Option<Move>, Error> {
    let (limit, start) = (question.patient_limit, &question.table);
    let mut course = Course {
        question,
        alive,
        solver: Solver::new(Options {
            threads: Some(NonZeroUsize::MIN),
            shorten: true,
            node_limit: Some(limit),
            ..question.options.clone()
        }),
        states_left: limit.saturating_mul(question.count.max(LEAST_LIMITS).into()),
        stops: vec![Stop { position: start.clone(), path: Vec::new(), plan: None }],
        ids: FxHashMap::from_iter([(start.clone(), START)]),
        steps: FxHashMap::default(),
    };
    let mut level = 0;
    while course.leader(level, START)?.is_some() {
        level += 1;
    }
    Ok(course.step(level, START)?.filter(|_| !course.is_spent()))
}

impl Course<'_> {
    fn step(&mut self, level: u32, at: StopId) -> Result<Option<Move>, Error> {
        let Some(below) = level.checked_sub(1) else { return Ok(self.plan(at)?.first().copied()) };
        if let Some(&known) = self.steps.get(&(level, at)) {
            return Ok(known);
        }
        let mut step = self.step(below, at)?;
        if let Some(leader) = self.leader(below, at)? {
            let mut stop = leader;
            for played in self.plan(leader)? {
                if stop == at {
                    step = Some(played);
                }
                match self.stop_after(stop, played) {
                    Some(next) if self.leader(below, next)? == Some(leader) => stop = next,
                    _ => break,
                }
            }
        }
        self.steps.insert((level, at), step);
        Ok(step)
    }

    /// The leader of the circle in which the walk from a stop ends, if it ends in one.
    fn leader(&mut self, level: u32, mut at: StopId) -> Result<Option<StopId>, Error> {
        let mut walk = Vec::new();
        while !walk.contains(&at) {
            walk.push(at);
            let step = self.step(level, at)?;
            let Some(next) = step.and_then(|played| self.stop_after(at, played)) else {
                return Ok(None);
            };
            at = next;
        }
        Ok(walk.into_iter().skip_while(|&id| id != at).min_by_key(|&id| {
            let Stop { position, plan, .. } = &self.stops[id];
            let columns = position.columns().map(|column| Vec::from_iter(position.cards(column)));
            (plan.as_ref().map(Vec::len), Vec::from_iter(columns), position.cells())
        }))
    }

    /// Where a move leads, unless it lasts or wins.
    fn stop_after(&mut self, at: StopId, played: Move) -> Option<StopId> {
        let Stop { position, path, .. } = &self.stops[at];
        let path = [&path[..], &[played]].concat();
        let position = onward(position, played)?;
        Some(*self.ids.entry(position.clone()).or_insert_with(|| {
            self.stops.push(Stop { position, path, plan: None });
            self.stops.len() - 1
        }))
    }

    /// The plan of the first sample that is won from a stop. It is empty if none is.
    fn plan(&mut self, at: StopId) -> Result<Vec<Move>, Error> {
        if let Some(known) = &self.stops[at].plan {
            return Ok(known.clone());
        }
        let mut plan = Vec::new();
        for &number in self.alive {
            let sample = after(&self.question.samples.get(number), &self.stops[at].path);
            let Some(sample) = sample.filter(|_| !self.is_spent()) else { break };
            let solution = self.solver.solve(&sample)?;
            self.states_left = self.states_left.saturating_sub(solution.states + STATES_TO_START);
            if let Verdict::Win(line) = solution.verdict {
                let mut position = Some(sample);
                plan.extend(line.into_iter().map_while(|played| {
                    position = onward(position.as_ref()?, played);
                    Some(played)
                }));
                break;
            }
        }
        Ok(self.stops[at].plan.insert(plan).clone())
    }

    fn is_spent(&self) -> bool {
        self.states_left == 0 || self.question.options.monitor.is_cancelled()
    }
}

/// The position after a move that neither lasts nor wins.
fn onward(position: &Position, played: Move) -> Option<Position> {
    let is_lasting = Effect::of(position, played) == Effect::Lasting;
    after(position, &[played]).filter(|next| !is_lasting && !next.is_won())
}
