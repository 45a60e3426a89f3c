//! When a move that can be taken back is progress, in the games that have few such moves.
//!
//! Shifts, splits and joins (see [`Effect`]) change no verdict, so their scores cannot say whether
//! they lead anywhere; yet some wins need them. Call a position *ready* if it is won or a lasting
//! move from it keeps a win in some sample, and *near* if joins alone make it ready. Between two
//! lasting moves, each hint lowers the first of these that it changes:
//!
//! 1. 0 if the position is near; otherwise the fewest moves that make it ready.
//! 2. The room in use.
//! 3. The number of samples that dealing now would not win.
//!
//! That needs each to depend on the position alone. So the samples stay the same from one such
//! move to the next, and every win here comes from solving the position in question, under one
//! limit, never from a line found for another.

use std::collections::VecDeque;
use std::num::NonZeroUsize;

use rustc_hash::FxHashSet;
use scorpion_core::{Move, Position};

use super::allowance::{Allowance, FREE_STATES, STATES_TO_START};
use super::effect::{Effect, after, distinct_moves, is_idle, shifts_base};
use super::samples::Samples;
use crate::{Error, Monitor, Options, Solver, Verdict};

/// Past so many states in all, or so many positions, no more moves are shown to be progress.
const MOST_STATES: u64 = 20_000_000;
const MOST_POSITIONS: usize = 20_000;

pub(super) struct Detours<'a> {
    /// Any of the samples: what is legal, and with what effect, is the same in each.
    table: &'a Position,
    samples: &'a Samples<'a>,
    alive: &'a [u32],
    solver: Solver,
    monitor: &'a Monitor,
    allowance: Allowance,
    states: u64,
}

impl<'a> Detours<'a> {
    pub(super) fn new(
        table: &'a Position,
        samples: &'a Samples<'a>,
        alive: &'a [u32],
        allowance: Allowance,
        options: &'a Options,
    ) -> Detours<'a> {
        let solver = Solver::new(Options { threads: Some(NonZeroUsize::MIN), ..options.clone() });
        Detours { table, samples, alive, solver, monitor: &options.monitor, allowance, states: 0 }
    }

    /// Whether the position after a join is near.
    pub(super) fn is_near_after(&mut self, join: Move) -> Result<bool, Error> {
        Ok(self.nearest_ready(vec![join], |effect| effect == Effect::Join)?.is_some())
    }

    /// The first of the fewest moves that end with a lasting one and keep a win.
    pub(super) fn first_step(&mut self) -> Result<Option<Move>, Error> {
        let path = self.nearest_ready(Vec::new(), |effect| effect != Effect::Lasting)?;
        Ok(path.and_then(|path| path.first().copied()))
    }

    /// The shift after which dealing wins the most samples, if that is more than `to_beat` and
    /// more than dealing now.
    pub(super) fn shift_for_deal(&mut self, to_beat: u32) -> Result<Option<Move>, Error> {
        let mut shifts = distinct_moves(self.table);
        shifts
            .retain(|&(played, _)| shifts_base(self.table, played) && !is_idle(self.table, played));
        if shifts.is_empty() {
            return Ok(None);
        }
        let (mut best, mut most) = (None, to_beat.max(self.wins_after(&[Move::Deal])?));
        for (shift, _) in shifts {
            let wins = self.wins_after(&[shift, Move::Deal])?;
            if wins > most {
                (best, most) = (Some(shift), wins);
            }
        }
        Ok(best.filter(|_| !self.is_spent()))
    }

    /// Extends `start`, breadth first, to a ready position, and then by its lasting move if any.
    fn nearest_ready(
        &mut self,
        start: Vec<Move>,
        follows: impl Fn(Effect) -> bool,
    ) -> Result<Option<Vec<Move>>, Error> {
        let mut seen = FxHashSet::from_iter(after(self.table, &start));
        let mut waiting = VecDeque::from([start]);
        while let Some(path) = waiting.pop_front().filter(|_| !self.is_spent()) {
            let Some(position) = after(self.table, &path) else { continue };
            if position.is_won() {
                return Ok(Some(path));
            }
            let moves = distinct_moves(&position);
            if let Some(lasting) = self.lasting_win(&path, &moves)? {
                return Ok(Some([&path[..], &[lasting]].concat()));
            }
            for (played, effect) in moves {
                if follows(effect)
                    && !is_idle(&position, played)
                    && seen.len() < MOST_POSITIONS
                    && after(&position, &[played]).is_some_and(|next| seen.insert(next))
                {
                    waiting.push_back([&path[..], &[played]].concat());
                }
            }
        }
        Ok(None)
    }

    /// A lasting move that keeps a win in some sample, when made after `path`.
    fn lasting_win(
        &mut self,
        path: &[Move],
        moves: &[(Move, Effect)],
    ) -> Result<Option<Move>, Error> {
        let has_lasting = moves.iter().any(|&(_, effect)| effect == Effect::Lasting);
        for &number in self.alive.iter().take_while(|_| has_lasting) {
            let Some(sample) = after(&self.samples.get(number), path) else { continue };
            for &(played, effect) in moves {
                if effect == Effect::Lasting && self.is_win_after(&sample, &[played])? {
                    return Ok(Some(played));
                }
            }
        }
        Ok(None)
    }

    fn wins_after(&mut self, path: &[Move]) -> Result<u32, Error> {
        let alive = self.alive.iter();
        alive.map(|&number| self.is_win_after(&self.samples.get(number), path).map(u32::from)).sum()
    }

    fn is_win_after(&mut self, sample: &Position, path: &[Move]) -> Result<bool, Error> {
        let Some(position) = after(sample, path).filter(|_| !self.is_spent()) else {
            return Ok(false);
        };
        let solution = self.solver.solve(&position)?;
        // These solves may be countless, so none is free, and one that tells nothing is dearest.
        self.allowance.draw(match solution.verdict {
            Verdict::Unknown(_) => solution.states + STATES_TO_START,
            _ => solution.states.saturating_sub(FREE_STATES).max(solution.states / 4),
        });
        self.states += solution.states + STATES_TO_START;
        Ok(matches!(solution.verdict, Verdict::Win(_)))
    }

    fn is_spent(&self) -> bool {
        self.states > MOST_STATES || self.allowance.is_overdrawn() || self.monitor.is_cancelled()
    }
}
