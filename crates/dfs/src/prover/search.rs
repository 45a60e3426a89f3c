//! Finding a trap for each state. A line has at most one move a card, so recursion is shallow.

use std::ops::ControlFlow::{self, Break, Continue};

use scorpion_proof::Exit;
use scorpion_search::bits::{Id, Mask};
use scorpion_search::{Halt, Lease, Meter};

use super::obstacles::Draft;
use super::order;
use super::record::{LessonId, Record};
use super::start::Start;
use super::state::State;

pub(super) struct Search<'a, 'm, 'l, const N: usize> {
    pub(super) start: &'a Start<'a>,
    pub(super) record: &'a mut Record<N>,
    pub(super) meter: &'a mut Meter<'m>,
    pub(super) lease: &'a mut Lease<'l>,
}

/// `Break` if a move led into a trap that the state was in already.
pub(super) type Tried = Result<ControlFlow<LessonId>, Halt>;

/// A move of the generous game.
#[derive(Clone, Copy)]
enum Try {
    Move(Id),
    Home(Id),
    Deal,
}

impl<const N: usize> Search<'_, '_, '_, N> {
    /// The lesson that covers the start.
    pub(super) fn run(&mut self) -> Result<LessonId, Halt> {
        let state = &State::first(self.start);
        let seed = order::circular_wait(self.start, state);
        self.visit(state, seed.map(|seed| Draft::of(seed, state)))
    }

    /// A lesson that covers a state.
    #[inline]
    pub(super) fn lesson(&mut self, state: &State) -> Result<LessonId, Halt> {
        self.record.find(state.key).map_or_else(|| self.visit(state, None), Ok)
    }

    fn visit(&mut self, state: &State, begun: Option<Draft>) -> Result<LessonId, Halt> {
        if state.is_won() {
            return Err(Halt::GaveUp);
        }
        self.meter.visit()?;
        let first_exit = self.record.open_exits.len();
        let mut draft = begun.unwrap_or_default();
        let ending = if state.is_dealing() {
            self.try_falls(state, &mut draft)?
        } else {
            self.try_moves(state, &mut draft)?
        };
        let id = match ending {
            Break(id) => id,
            Continue(()) => {
                self.record.learn(self.start, (state.key, draft.trap), first_exit, self.lease)?
            }
        };
        self.record.open_exits.truncate(first_exit);
        self.record.remember(state.key, id, self.lease)?;
        Ok(id)
    }

    /// Tries moves until the draft is a trap.
    fn try_moves(&mut self, state: &State, draft: &mut Draft) -> Tried {
        let mut next = None;
        if draft.trap.frozen.is_empty() {
            next = self.most_promising(state);
            if next.is_none() {
                *draft = order::smallest_trap(self.start, state);
            }
        }
        while let Some(attempt) = next.take().or_else(|| self.way_out(state, draft)) {
            draft.is_dealt |= matches!(attempt, Try::Deal);
            let tried = match attempt {
                Try::Move(card) => self.try_card(state, draft, card)?,
                Try::Home(king) => self.try_home(state, draft, king)?,
                Try::Deal => self.try_falls(state, draft)?,
            };
            if tried.is_break() {
                return Ok(tried);
            }
        }
        Ok(Continue(()))
    }

    fn most_promising(&self, state: &State) -> Option<Try> {
        let kings = Mask::KINGS.when(self.start.removes_suits);
        let card = order::best(self.start, state, state.movers(self.start, Mask::CARDS));
        let may_deal = !state.stock.is_empty() && !self.start.refills;
        match (kings.iter().find(|&king| state.is_finished(king)), card) {
            (Some(king), _) => Some(Try::Home(king)),
            (None, Some(card)) if !order::takes_a_column(self.start, state, card) => {
                Some(Try::Move(card))
            }
            _ if may_deal && state.delaying_the_deal(self.start).is_empty() => Some(Try::Deal),
            _ => card.map(Try::Move),
        }
    }

    /// An untried move that would change a fact of the draft.
    fn way_out(&self, state: &State, draft: &mut Draft) -> Option<Try> {
        loop {
            if let Some(card) = order::best(self.start, state, draft.ways_out(self.start, state)) {
                return Some(Try::Move(card));
            }
            if draft.trap.counts_stock && !draft.is_dealt && !self.start.refills {
                match state.delaying_the_deal(self.start) {
                    Mask::EMPTY => return Some(Try::Deal),
                    cards => draft.show_one_can_move(self.start, state, cards),
                }
                continue;
            }
            // Left for last, because the moves above often freeze a card that serves.
            let king = draft.unanswered_suit(self.start, state)?;
            if state.is_finished(king) {
                return Some(Try::Home(king));
            }
            draft.keep_from_home(state, king);
        }
    }

    fn try_card(&mut self, state: &State, draft: &mut Draft, id: Id) -> Tried {
        let next = self.lesson(&state.after_move(self.start, id))?;
        draft.answered |= id.bit();
        Ok(self.lean(state, draft, id, id.card().map(Exit::Play), next))
    }

    fn try_home(&mut self, state: &State, draft: &mut Draft, king: Id) -> Tried {
        let next = self.lesson(&state.after_home(self.start, king))?;
        draft.sent_home |= king.bit();
        Ok(self.lean(state, draft, king, king.card().map(Exit::Home), next))
    }

    /// Adds to the draft what must hold before a card's move for it to lead into a lesson's trap.
    #[inline]
    fn lean(
        &mut self,
        state: &State,
        draft: &mut Draft,
        card: Id,
        exit: Option<Exit>,
        next: LessonId,
    ) -> ControlFlow<LessonId> {
        if self.record.covers(next, state.key) {
            return Break(next);
        }
        let mut before = self.record.trap(next);
        // The move may have let some of the frozen cards fall.
        before.counts_stock |= before.frozen.meets(state.stock);
        before.frozen = (before.frozen - state.stock) | card.bit();
        before.clear -= state.under[card].bit();
        draft.trap |= before;
        self.record.open_exits.extend(exit.map(|exit| (exit, next)));
        Continue(())
    }
}
