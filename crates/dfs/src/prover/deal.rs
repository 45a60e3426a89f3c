//! The stock's next card: where it may fall, and what shows that it falls nowhere else.

use std::ops::ControlFlow::{Break, Continue};

use scorpion_proof::Exit;
use scorpion_search::bits::{Id, Mask};

use super::obstacles::Draft;
use super::search::{Search, Tried};
use super::start::{STOCK_SIZE, Start};
use super::state::State;
use super::trap::Trap;

impl Search<'_, '_, '_> {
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
            let trap = self.record.trap(next);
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
        let slot = STOCK_SIZE - state.key.left();
        let is_in_slot = |&base: &Id| start.column(base).is_some_and(|at| at.index() == slot);
        let (card, base) = (start.slots[slot], state.pinned.iter().find(is_in_slot));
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
        let tops = state.exposed | leaving.iter().map(Id::target).collect();
        if let Some(base) = self.base {
            return tops & self.pile(base, Mask::EMPTY);
        }
        let taken = state.pinned.iter().map(|base| self.pile(base, leaving));
        taken.fold(tops, |tops, pile| tops - pile) | Id::GROUND.bit().when(state.room.has_column)
    }

    /// The cards that were on their targets, for good or loose, when the deal began.
    fn built(&self) -> Mask {
        self.state.key.moved - self.state.grounded - self.state.home - self.start.stock
    }

    /// The loose cards that may be off their targets, for all that the checker can tell.
    fn leaving(&self) -> Mask {
        let state = self.state;
        // A card with a stock card on it is not clear, so nothing says that it has been turned up.
        let fallen_on = (self.start.stock - state.stock).iter().map(|card| state.under[card]);
        let in_doubt = fallen_on.collect::<Mask>() & self.start.face_down;
        self.built()
            & match self.splits {
                Splits::Never | Splits::NoRoom => state.in_rings,
                Splits::DelayTheDeal => state.in_rings | in_doubt,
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
            draft.trap.clear |= joined.iter().map(Id::target).collect();
            draft.trap.clear |= joined & self.start.face_down;
        }
        let Some(base) = self.base else {
            let unneeded = (state.key.moved - state.home).when(self.splits == Splits::Possible);
            draft.trap.frozen |= (Mask::CARDS - state.stock - unneeded) | state.pinned;
            draft.trap.pinned |= state.pinned;
            return;
        };
        let pile = self.pile(base, Mask::EMPTY);
        let loose = (pile & self.built()).when(self.start.splits);
        let top = pile & state.exposed;
        draft.trap.pinned |= base.bit();
        draft.trap.clear |= top | loose.iter().map(Id::target).collect();
        draft.trap.frozen |= pile | (top.lower() - self.start.stock);
        if !loose.is_empty() && self.splits == Splits::NoRoom {
            draft.show_no_room(self.start, state);
        }
    }

    /// States enough to show that it falls on none of these cards. They are in later columns of the
    /// stock, whose piles are frozen.
    fn show_it_spares(&self, clear: Mask, draft: &mut Draft) {
        match self.splits {
            _ if clear.is_empty() => {}
            Splits::Never => {}
            Splits::NoRoom => draft.show_no_room(self.start, self.state),
            Splits::Possible if self.base.is_none() => {}
            Splits::Possible | Splits::DelayTheDeal => self.show_supports(draft),
        }
    }
}
