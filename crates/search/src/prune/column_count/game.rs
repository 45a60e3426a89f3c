//! The moves of the generous game.

use crate::bits::{Id, Mask};
use crate::per_id::PerId;
use crate::table::{Layout, Table};

/// A state of the generous game.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Generous {
    pub(super) unsettled: Mask,
    pub(super) bases: Mask,
    pub(super) uncovered: Mask,
}

impl Generous {
    pub(super) fn is_won(self) -> bool {
        (self.unsettled - (self.bases & Mask::KINGS)).is_empty()
    }
}

/// The generous game from one layout. Its moves tell each card that they move to a `note`.
pub(super) struct Game<'a> {
    table: &'a Table,
    layout: &'a Layout,
    pub(super) exact: Mask,
    columns: u32,
    /// For each card in a column, itself and all that lie under it.
    down_from: PerId<Mask>,
    /// The steps that the meter has not been told of yet.
    steps: u64,
}

impl<'a> Game<'a> {
    pub(super) fn new(table: &'a Table, layout: &'a Layout, exact: Mask) -> Game<'a> {
        let mut down_from = PerId::filled(Mask::EMPTY);
        for card in layout.key.bases().iter().flat_map(|base| layout.upward_from(base)) {
            down_from[card] = card.bit() | down_from[layout.under[card]];
        }
        Game { table, layout, exact, columns: table.all_columns.count_ones(), down_from, steps: 0 }
    }

    /// The layout as it stands, before any free move.
    pub(super) fn start(&self) -> Generous {
        let (table, layout) = (self.table, self.layout);
        let uncovered = layout.exposed | layout.stock | table.reserves(layout.key);
        Generous { unsettled: table.unsettled(layout.key), bases: layout.key.bases(), uncovered }
    }

    pub(super) fn take_steps(&mut self) -> u64 {
        std::mem::take(&mut self.steps)
    }

    /// The cards that it may be possible to move by choice.
    #[inline]
    pub(super) fn choices(&self, state: Generous) -> Mask {
        let wanted = self.exact & state.uncovered.lower();
        (self.face_up(state) - state.bases) & (wanted | Mask::CARDS.when(self.has_room(state)))
    }

    /// The state after one of the [`choices`](Game::choices) and the free moves, if it can be made.
    #[inline]
    pub(super) fn after(
        &mut self,
        mut state: Generous,
        card: Id,
        note: &mut impl FnMut(Id),
    ) -> Option<Generous> {
        if (self.exact & state.uncovered.lower()).has(card) && self.ring(state, card).is_none() {
            self.settle(&mut state, card.bit(), card);
        } else if self.has_room(state) {
            state.bases |= card.bit();
            state.uncovered |= self.layout.under[card].bit();
        } else {
            return None;
        }
        note(card);
        Some(self.with_free_moves(state, note))
    }

    #[inline]
    fn has_room(&self, state: Generous) -> bool {
        state.bases.len() < self.columns
    }

    /// The unsettled cards that are face up.
    #[inline]
    fn face_up(&self, state: Generous) -> Mask {
        state.unsettled - (self.layout.face_down - state.uncovered)
    }

    /// Makes all the moves onto targets and home that are no choice.
    pub(super) fn with_free_moves(
        &mut self,
        mut state: Generous,
        note: &mut impl FnMut(Id),
    ) -> Generous {
        loop {
            self.steps += 1;
            let before = state.unsettled;
            let free = self.face_up(state) - (self.exact - state.bases);
            for card in (free & state.uncovered.lower()).iter() {
                if self.ring(state, card).is_none() {
                    self.settle(&mut state, card.bit(), card);
                    note(card);
                }
            }
            if state.unsettled == before && self.table.removes_suits {
                for king in (self.face_up(state) & Mask::KINGS).iter() {
                    // A base whose target is uncovered may really be part of the run.
                    let astray =
                        (king.suit() & state.unsettled) - (state.bases & state.uncovered.lower());
                    if astray == king.bit() && state.uncovered.has(king.ace()) {
                        self.settle(&mut state, king.suit(), king);
                    }
                }
            }
            if state.unsettled == before {
                return state;
            }
        }
    }

    #[inline]
    fn settle(&self, state: &mut Generous, cards: Mask, head: Id) {
        state.unsettled -= cards;
        state.bases -= cards;
        state.uncovered |= self.layout.under[head].bit();
    }

    /// All that the card's target stands on, unless it stands without the card. The way down runs
    /// through a column, and from any settled card on it to that card's target.
    #[inline]
    pub(super) fn ring(&mut self, state: Generous, card: Id) -> Option<Mask> {
        let gone = self.exact - state.unsettled;
        let grounded = (state.bases | (self.layout.stock - gone)) - card.bit();
        let (mut open, mut reached) = (card.target().bit(), Mask::EMPTY);
        while let Some(top) = open.highest() {
            self.steps += 1;
            let mut way = self.down_from[top] | top.bit();
            for end in (way & (gone | card.bit())).iter() {
                way -= self.down_from[end] - end.bit();
            }
            reached |= way - card.bit();
            if reached.meets(grounded) {
                return None;
            }
            open = (open | (reached - state.unsettled).targets()) - reached - card.bit();
        }
        Some(reached)
    }
}
