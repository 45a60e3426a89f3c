//! Whether any arrangement of the unknown cards can be won.
//!
//! One winning arrangement shows that some can. That none can is proved by solving each, if they
//! are few; by a [`Deadlock`]; or by *exploring*: playing every move, and letting each card that
//! turns up be every unknown one in turn. Every line of every arrangement is among those explored,
//! but for the order of the columns on which no stock card will fall.

use std::ops::Range;
use std::time::Instant;

use rustc_hash::FxHashSet;
use scorpion_core::{Move, Turn, View};

use super::deadlock::Deadlock;
use super::effect::{after, distinct_moves, is_idle};
use super::samples::{Samples, stand_in};
use crate::{Error, Limit, Options, Solver, Verdict};

/// The states allowed for each view, with no node limit given.
const DEFAULT_STATES: u64 = 4_000_000;
/// What making an arrangement or a view counts for.
const STATES_TO_MAKE: u64 = 16;
/// At most one arrangement is tried for so many states of the limit.
const STATES_PER_ARRANGEMENT: u64 = 64;
/// Where there are too many arrangements to try each, so many come before exploring.
const FIRST_SAMPLES: u32 = 1000;
/// Exploring leaves a view to the solver if it has at most so many arrangements.
const FEW_ARRANGEMENTS: u32 = 24;
/// The memory limit allows a view for so many bytes: its two copies and its line, in tables that
/// double, and as much again for the solver.
const BYTES_PER_VIEW: u64 = 16 * size_of::<View>() as u64;

/// Decides views. The options' limits are for all the arrangements of one view together.
pub(super) struct Prospects<'a> {
    options: &'a Options,
    solver: Solver,
    states_left: u64,
    deadline: Option<Instant>,
}

impl Prospects<'_> {
    pub(super) fn new(options: &Options) -> Prospects<'_> {
        Prospects {
            options,
            solver: Solver::new(Options { shortest: false, ..options.clone() }),
            states_left: 0,
            deadline: None,
        }
    }

    /// The verdict after a legal move, or as the view stands. A win's line wins in some
    /// arrangement, and goes on from after the move.
    pub(super) fn after(&mut self, view: &View, played: Option<Move>) -> Result<Verdict, Error> {
        let mut next = view.clone();
        match played {
            Some(played) if next.play(&played.into()).is_ok() => self.decide(&next, None),
            _ => self.decide(view, played),
        }
    }

    /// Whether exploring proves a view lost.
    pub(super) fn is_lost(&mut self, view: &View) -> Result<bool, Error> {
        self.start();
        Ok(self.explore(view, None)? == Verdict::Loss)
    }

    /// As [`after`](Self::after), for no move or one that turns up an unknown card.
    fn decide(&mut self, view: &View, played: Option<Move>) -> Result<Verdict, Error> {
        if let Some(position) = view.position() {
            self.solver.set_limits(self.options.node_limit, self.options.time_limit);
            return Ok(self.solver.solve(position)?.verdict);
        }
        if Deadlock::of(&stand_in(view), view.unknown()).is_some() {
            return Ok(Verdict::Loss);
        }
        self.start();
        let most = u32::try_from(self.states_left / STATES_PER_ARRANGEMENT).unwrap_or(u32::MAX);
        let samples = Samples::new(view, most, 0);
        let first = samples.exact_count().unwrap_or(FIRST_SAMPLES.min(most));
        match self.try_each(&samples, 0..first, played)? {
            Verdict::Loss if samples.exact_count().is_none() => {}
            Verdict::Unknown(_) => {}
            decided => return Ok(decided),
        }
        let kept = self.states_left / 2;
        self.states_left -= kept;
        let explored = self.explore(view, played)?;
        if samples.exact_count().is_some() || !matches!(explored, Verdict::Unknown(_)) {
            return Ok(explored);
        }
        self.states_left += kept;
        Ok(match self.try_each(&samples, first..most, played)? {
            Verdict::Loss => explored,
            other => other,
        })
    }

    fn start(&mut self) {
        self.states_left = self.options.node_limit.unwrap_or(DEFAULT_STATES);
        self.deadline = self.options.time_limit.and_then(|limit| Instant::now().checked_add(limit));
    }

    /// Counts an arrangement or a view, unless a limit has been met.
    fn spend(&mut self) -> Result<(), Limit> {
        if self.options.monitor.is_cancelled() {
            return Err(Limit::Cancelled);
        }
        if self.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            return Err(Limit::Time);
        }
        self.states_left = self.states_left.checked_sub(STATES_TO_MAKE).ok_or(Limit::Nodes)?;
        Ok(())
    }

    /// A win if one of these samples is a win after the move, and a loss if all are losses.
    fn try_each(
        &mut self,
        samples: &Samples<'_>,
        numbers: Range<u32>,
        played: Option<Move>,
    ) -> Result<Verdict, Error> {
        let mut verdict = Verdict::Loss;
        for sample in numbers.filter_map(|number| after(&samples.get(number), played.as_slice())) {
            if let Err(limit) = self.spend() {
                return Ok(Verdict::Unknown(limit));
            }
            // One hard sample must leave something for the rest, of which any may be an easy win.
            let time_left = self.deadline.map(|end| end.saturating_duration_since(Instant::now()));
            self.solver.set_limits(Some(self.states_left / 4), time_left);
            let solution = self.solver.solve(&sample)?;
            self.states_left = self.states_left.saturating_sub(solution.states);
            match solution.verdict {
                Verdict::Win(line) => return Ok(Verdict::Win(line)),
                Verdict::Unknown(limit) => verdict = Verdict::Unknown(limit),
                Verdict::Loss => {}
            }
        }
        Ok(verdict)
    }

    /// Follows every line that begins with `first`, or every line.
    fn explore(&mut self, start: &View, first: Option<Move>) -> Result<Verdict, Error> {
        let mut seen = FxHashSet::default();
        let mut waiting = vec![(start.clone(), first, Vec::new())];
        while let Some((view, forced, path)) = waiting.pop() {
            let table = stand_in(&view);
            if Deadlock::of(&table, view.unknown()).is_some() {
                continue;
            }
            let samples = Samples::new(&view, FEW_ARRANGEMENTS, 0);
            if let Some(count) = samples.exact_count() {
                match self.try_each(&samples, 0..count, forced)? {
                    Verdict::Win(rest) => return Ok(Verdict::Win([path, rest].concat())),
                    Verdict::Loss => continue,
                    unknown => return Ok(unknown),
                }
            }
            let mut moves: Vec<Move> = distinct_moves(&table).iter().map(|pair| pair.0).collect();
            moves.retain(|&played| !is_idle(&table, played));
            for played in forced.map_or(moves, |forced| vec![forced]) {
                for next in outcomes(&view, played) {
                    if let Err(limit) = self.spend() {
                        return Ok(Verdict::Unknown(limit));
                    }
                    if seen.len() as u64 >= self.options.memory_limit / BYTES_PER_VIEW {
                        return Ok(Verdict::Unknown(Limit::Memory));
                    }
                    if seen.insert(next.clone()) {
                        let step = Some(played).filter(|_| forced.is_none());
                        waiting.push((next, None, [&path, step.as_slice()].concat()));
                    }
                }
            }
        }
        Ok(Verdict::Loss)
    }
}

/// The views after a legal move: one for each way in which unknown cards may turn up.
fn outcomes(view: &View, played: Move) -> impl Iterator<Item = View> {
    let table = stand_in(view);
    let next = after(&table, &[played]).unwrap_or_else(|| table.clone());
    let mut turned_up = Vec::from_iter((table.hidden() - next.hidden()).iter());
    turned_up.sort_by_key(|&card| (next.column_of(card), next.depth_of(card)));
    let unknown = view.unknown();
    let to_name = turned_up.iter().filter(|&&card| unknown.contains(card)).count();
    let ways = (0..to_name).map(|named| (unknown.len() - named) as u128).product();
    // A way's digits draw the cards, each from those that are left.
    (0..ways).filter_map(move |mut digits: u128| {
        let mut left = Vec::from_iter(unknown.iter());
        let mut draw = || {
            let count = left.len() as u128;
            let card = left.remove((digits % count) as usize);
            digits /= count;
            card
        };
        let named =
            turned_up.iter().map(|&it| if unknown.contains(it) { draw() } else { it }).collect();
        let mut next = view.clone();
        next.play(&Turn::new(played, named)).ok().map(|()| next)
    })
}

#[cfg(test)]
mod tests {
    use scorpion_core::{Position, Slot};
    use scorpion_testkit::{fixtures, random};

    use super::*;

    /// A position with five of its hidden cards forgotten, if it has so many.
    fn view(position: Position) -> Option<View> {
        let forgotten: Vec<_> = position.hidden().iter().take(5).map(Some).collect();
        let mut setup = View::from(position).setup();
        let slots = setup.columns.iter_mut().flatten();
        slots
            .filter(|slot| forgotten.contains(&slot.card()))
            .for_each(|slot| *slot = Slot::Unknown);
        setup
            .stock
            .iter_mut()
            .filter(|card| forgotten.contains(card))
            .for_each(|card| *card = None);
        setup.validate().ok().filter(|view| view.unknown().len() == 5)
    }

    #[test]
    fn exploring_agrees_with_solving_each_arrangement() {
        let options = Options { node_limit: Some(100_000), ..Options::default() };
        let mut prospects = Prospects::new(&options);
        let (mut wins, mut deadlocks, mut other_losses) = (0, 0, 0);
        let seeds = 0..1000 * u64::from(random::scale());
        let rules = random::all_rules().into_iter().cycle();
        let drawn = seeds.zip(rules).map(|(seed, rules)| random::position(rules, seed));
        let recorded = fixtures::records("family.jsonl");
        let lost = recorded.iter().filter(|record| !record.is_win()).map(|loss| loss.position());
        for (view, number) in drawn.chain(lost).filter_map(view).zip(0..) {
            let first = view.legal_moves().last().copied().filter(|_| number % 3 == 0);
            let samples = Samples::new(&view, 120, 0);
            let mut each =
                (0..120).filter_map(|number| after(&samples.get(number), first.as_slice()));
            prospects.start();
            match prospects.explore(&view, first).unwrap() {
                Verdict::Win(line) => {
                    assert!(each.any(|sample| sample.replay(&line).is_ok()), "{view:?}");
                    wins += 1;
                }
                Verdict::Loss => {
                    let is_lost = |sample| crate::solve(&sample).unwrap().verdict == Verdict::Loss;
                    assert!(each.all(is_lost), "{view:?}");
                    match Deadlock::of(&stand_in(&view), view.unknown()) {
                        Some(_) => deadlocks += 1,
                        None => other_losses += 1,
                    }
                }
                Verdict::Unknown(_) => {}
            }
        }
        assert!(
            wins > 20 && deadlocks > 20 && other_losses > 10,
            "{wins} {deadlocks} {other_losses}"
        );
    }
}
