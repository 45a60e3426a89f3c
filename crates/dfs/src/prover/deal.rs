//! The stock's next card: where it may fall, and what shows that it falls nowhere else.

use std::ops::ControlFlow::{Break, Continue};

use scorpion_proof::Exit;
use scorpion_search::bits::{Id, Mask};

use super::obstacles::Draft;
use super::search::{Search, Tried};
use super::start::Start;
use super::state::State;
use super::trap::Trap;

impl<const N: usize> Search<'_, '_, '_, N> {
    /// Tries each place where the card may fall, until a trap holds wherever it does.
    pub(super) fn try_falls(&mut self, state: &State, draft: &mut Draft) -> Tried {
        let fall = Fall::next(self.start, state);
        let (supports, first_exit) = (fall.supports(), self.record.open_exits.len());
        let mut needed = Trap { counts_stock: true, ..Trap::default() };
        // An exposed card costs no column, so it is the likeliest to win.
        for support in (supports & state.exposed).iter().chain((supports - state.exposed).iter()) {
            let next = self.lesson(&state.after_fall(self.start, support))?;
            if self.record.covers(next, state.key) {
                return Ok(Break(next));
            }
            let mut trap = self.record.trap(next);
            trap.clear -= fall.card.bit();
            if !trap.frozen.has(fall.card) && !trap.clear.meets(supports) {
                self.record.open_exits.truncate(first_exit);
                self.record.open_exits.push((Exit::Deal, next));
                draft.trap |= Trap { counts_stock: true, ..trap };
                fall.show_it_spares(trap.clear, draft);
                return Ok(Continue(()));
            }
            needed |= Trap { frozen: trap.frozen - fall.card.bit(), ..trap };
            let exit = support.card().map_or(Exit::DealOnEmpty, Exit::DealOn);
            self.record.open_exits.push((exit, next));
        }
        draft.trap |= needed;
        fall.show_supports(draft);
        Ok(Continue(()))
    }
}

/// Whether a loose card may be off its target, in a column of its own.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Splits {
    Never,
    NoRoom,
    /// It could move back, so the stock would have to wait.
    DelayTheDeal,
    Possible,
}

struct Fall<'a> {
    start: &'a Start<'a>,
    state: &'a State,
    card: Id,
    /// The base that is pinned to the card's column.
    base: Option<Id>,
    splits: Splits,
}

impl<'a> Fall<'a> {
    fn next(start: &'a Start<'a>, state: &'a State) -> Fall<'a> {
        let (slot, card) = start.next_of(state.stock);
        let column = slot % start.columns as usize;
        let is_there = |&base: &Id| start.column(base).is_some_and(|at| at.index() == column);
        let base = state.pinned.iter().find(is_there);
        let splits = match (start.splits, state.room.has_column, start.deal_when_stuck) {
            (false, ..) => Splits::Never,
            (true, false, _) => Splits::NoRoom,
            (true, _, true) => Splits::DelayTheDeal,
            (true, _, false) => Splits::Possible,
        };
        Fall { start, state, card, base, splits }
    }

    /// The cards that it may fall on, and the ground if it may fall there.
    fn supports(&self) -> Mask {
        let state = self.state;
        let leaving = self.leaving();
        let tops = state.exposed | self.targets(leaving);
        if let Some(base) = self.base {
            return tops & self.pile(base, Mask::EMPTY);
        }
        let taken = state.pinned.iter().map(|base| self.pile(base, leaving));
        taken.fold(tops, |tops, pile| tops - pile) | Id::GROUND.bit().when(state.room.has_column)
    }

    fn targets(&self, cards: Mask) -> Mask {
        cards.iter().map(|card| self.start.target(card)).collect()
    }

    /// The loose cards that were on their targets when the deal began.
    fn built(&self) -> Mask {
        (self.state.key.moved & self.start.loose)
            - self.state.grounded
            - self.state.home
            - self.state.falling
    }

    /// The loose cards that may be off their targets, for all that the checker can tell.
    fn leaving(&self) -> Mask {
        let state = self.state;
        self.built()
            & match self.splits {
                Splits::Never | Splits::NoRoom => state.in_rings,
                Splits::DelayTheDeal => state.in_rings | state.in_doubt(self.start),
                Splits::Possible => Mask::CARDS,
            }
    }

    /// A base and the cards over it, as far as the first of `ends`.
    fn pile(&self, base: Id, ends: Mask) -> Mask {
        let above = self.state.over.trail_from(base).skip(1);
        base.bit() | above.take_while(|&card| !ends.has(card)).collect()
    }

    /// States enough for the checker to find no other [`supports`](Fall::supports).
    fn show_supports(&self, draft: &mut Draft) {
        let state = self.state;
        if self.splits == Splits::DelayTheDeal {
            let joined = self.built() - self.leaving();
            draft.trap.frozen |= Mask::CARDS - state.stock;
            draft.trap.clear |= self.targets(joined);
            draft.trap.clear |= joined & self.start.face_down;
        }
        let Some(base) = self.base else {
            let fixed = self.start.followers - self.start.loose;
            let unneeded =
                (state.key.moved - state.home - fixed).when(self.splits == Splits::Possible);
            draft.trap.frozen |= (Mask::CARDS - state.stock - unneeded) | state.pinned;
            draft.trap.pinned |= state.pinned;
            return;
        };
        let pile = self.pile(base, Mask::EMPTY);
        let loose = pile & self.built();
        let top = pile & state.exposed;
        draft.trap.pinned |= base.bit();
        draft.trap.clear |= top | self.targets(loose);
        draft.trap.frozen |= pile | (self.start.following(top) - state.stock - state.falling);
        if !loose.is_empty() && self.splits == Splits::NoRoom {
            draft.show_no_room(self.start, state);
        }
    }

    /// States enough to show that it falls on none of these cards. In the stock's last row they are
    /// in later columns, whose piles are frozen.
    fn show_it_spares(&self, clear: Mask, draft: &mut Draft) {
        match self.splits {
            _ if clear.is_empty() => {}
            _ if !self.start.is_in_row(self.card, 1) => self.show_supports(draft),
            Splits::Never => {}
            Splits::NoRoom => draft.show_no_room(self.start, self.state),
            Splits::Possible if self.base.is_none() => {}
            Splits::Possible | Splits::DelayTheDeal => self.show_supports(draft),
        }
    }
}
