//! What must be frozen for the checker to see that a frozen card cannot move.

use scorpion_search::bits::{Id, Mask};

use super::start::Start;
use super::state::State;
use super::trap::Trap;

/// A trap that is being worked out at one state.
#[derive(Clone, Copy, Default)]
pub(super) struct Draft {
    pub(super) trap: Trap,
    /// The cards whose moves have been tried, or whose obstacles are frozen.
    pub(super) answered: Mask,
    /// The kings whose suits have been tried home.
    pub(super) sent_home: Mask,
    /// Whether the deal has been tried, or shown to have to wait.
    pub(super) is_dealt: bool,
    shows_no_room: bool,
    shows_cells: bool,
}

impl Draft {
    pub(super) fn of(seed: Id, state: &State) -> Draft {
        let mut draft = Draft::default();
        draft.freeze(state, seed.bit());
        draft
    }

    /// To freeze a card that is in the stock is to count the stock.
    #[inline]
    pub(super) fn freeze(&mut self, state: &State, cards: Mask) {
        self.trap.frozen |= cards - state.stock;
        self.trap.counts_stock |= cards.meets(state.stock);
    }

    /// Freezes whatever stops the frozen cards, and returns those that can move and are untried.
    #[inline]
    pub(super) fn ways_out(&mut self, start: &Start, state: &State) -> Mask {
        for base in (self.trap.pinned & start.founders).iter() {
            if state.face_down.has(base) {
                self.trap.frozen |= state.over[base].bit();
            } else {
                self.show_no_room(start, state);
            }
        }
        let mut movers = Mask::EMPTY;
        loop {
            // The stock stays as it is only while the bases do.
            if start.refills && self.trap.counts_stock {
                self.show_no_room(start, state);
            }
            let fresh = self.trap.frozen - state.key.moved - self.answered - movers;
            if fresh.is_empty() {
                return movers;
            }
            movers |= state.movers(start, fresh);
            self.answered |= fresh - movers;
            for card in (fresh & state.face_down).iter() {
                self.trap.frozen |= state.over[card].bit();
            }
            let stuck = fresh - movers - state.face_down;
            for card in (stuck & start.followers).iter() {
                self.keep_off_target(start, state, card);
            }
            if stuck.meets(start.founders) {
                self.show_no_room(start, state);
            }
            for card in stuck.when(start.cells > 0).iter() {
                self.keep_from_cells(start, state, state.room.cells_taken, card);
            }
            for card in stuck.when(start.builds_on_aces).iter() {
                self.freeze_one(start, state, state.holders(card) - card.bit());
            }
        }
    }

    /// Freezes the cards that keep a face-up card off its target.
    #[inline]
    fn keep_off_target(&mut self, start: &Start, state: &State, card: Id) {
        let target = start.target(card);
        if state.over[target] != Id::GROUND {
            self.trap.frozen |= state.over[target].bit();
        } else if !state.exposed.has(target) {
            self.freeze(state, target.bit());
        } else if state.room.in_cells.has(target) {
            self.show_cells(start, state);
        } else {
            let pile: Mask = state.downward(target).take_while(|&under| under != card).collect();
            self.trap.frozen |= pile;
            if pile.meets(state.key.moved & start.founders) {
                self.show_no_room(start, state);
            }
        }
    }

    /// Freezes what shows that a card does not fit in the cells, when so many are taken.
    fn keep_from_cells(&mut self, start: &Start, state: &State, taken: u32, card: Id) {
        let run = state.cell_run(start, card);
        let weight = state.weight_on(run);
        let is_weight_cheap = weight.meets(self.trap.frozen) || state.key.moved.has(card);
        if taken >= start.cells && (self.shows_cells || !is_weight_cheap) {
            self.show_cells(start, state);
        } else if weight.is_empty() {
            self.trap.frozen |= run;
            self.show_held(start, state, run);
            self.show_cells(start, state);
        } else {
            self.trap.frozen |= run | weight;
        }
    }

    /// Freezes the cards that take up the cells, and what keeps them there.
    fn show_cells(&mut self, start: &Start, state: &State) {
        if std::mem::replace(&mut self.shows_cells, true) {
            return;
        }
        let in_cells = state.room.confined | state.room.crowded;
        self.trap.frozen |= in_cells;
        self.show_held(start, state, in_cells);
        self.show_grounded(start, state, in_cells & state.grounded);
        if !state.room.crowded.is_empty() {
            self.show_no_room(start, state);
        }
    }

    /// Freezes the bases and the rings, and what keeps each loose base where it is.
    pub(super) fn show_no_room(&mut self, start: &Start, state: &State) {
        if std::mem::replace(&mut self.shows_no_room, true) {
            return;
        }
        let bases = state.room.bases;
        self.trap.frozen |= bases | state.in_rings;
        self.show_grounded(start, state, bases);
        for base in (bases & state.key.moved).when(start.cells > 0).iter() {
            self.keep_from_cells(start, state, state.room.confined.len(), base);
        }
        self.show_held(start, state, bases);
        if !(state.room.crowded - state.room.in_cells).is_empty() {
            self.show_cells(start, state);
        }
    }

    /// Freezes what keeps each of these grounded cards off its target, if it is loose.
    fn show_grounded(&mut self, start: &Start, state: &State, cards: Mask) {
        for target in (cards & state.key.moved & start.followers).iter().map(|it| start.target(it))
        {
            if (state.stock | state.falling).has(target) {
                self.trap.counts_stock = true;
            } else if state.reserves.has(target) {
                self.trap.frozen |= target.bit();
            } else {
                self.trap.frozen |= state.over[target].bit();
            }
        }
    }

    /// Freezes what keeps each of these cards from its foundation, if it is loose.
    fn show_held(&mut self, start: &Start, state: &State, cards: Mask) {
        for card in (cards & state.key.moved).when(start.builds_on_aces).iter() {
            self.freeze_one(start, state, state.holders(card));
        }
    }

    /// Sees that one of these cards is frozen: one that cannot move, if there is any.
    fn freeze_one(&mut self, start: &Start, state: &State, cards: Mask) {
        if !cards.meets(self.trap.frozen) {
            let still = cards - state.movers(start, cards);
            self.trap.frozen |= still.lowest().or(cards.lowest()).into_iter().collect();
        }
    }

    /// Shows that one of these builders can move, so that the stock must wait.
    pub(super) fn show_one_can_move(&mut self, start: &Start, state: &State, builders: Mask) {
        let needed = |card: Id| card.bit() | state.downward(card.target()).collect();
        let cheapest = builders.iter().min_by_key(|&card| (needed(card) - self.trap.frozen).len());
        if let Some(card) = cheapest {
            self.trap.frozen |= needed(card);
            self.trap.clear |= card.target().bit() | (card.bit() & start.face_down);
            self.show_grounded(start, state, (needed(card) - card.bit()) & state.grounded);
        }
        self.is_dealt = true;
    }

    /// A king whose suit has a frozen card, and might go home for all that the trap says.
    #[inline]
    pub(super) fn unanswered_suit(&self, start: &Start, state: &State) -> Option<Id> {
        let (frozen, kings) = (self.trap.frozen, Mask::KINGS.when(start.removes_suits));
        let stated = frozen | state.stock.when(self.trap.counts_stock);
        let astray = (stated - state.key.moved) - (Mask::KINGS - state.stock - state.reserves);
        (kings - state.home - self.sent_home).iter().find(|king| {
            let suit = king.suit();
            frozen.meets(suit) && !astray.meets(suit) && !spoilers(state, *king).meets(frozen)
        })
    }

    /// Freezes a card that keeps an unfinished suit from going home: one that is stopped already,
    /// if there is any.
    pub(super) fn keep_from_home(&mut self, state: &State, king: Id) {
        let spoilers = spoilers(state, king);
        let is_stopped = |&card: &Id| self.trap.frozen.has(state.over[card.target()]);
        let stopped = (spoilers - Mask::KINGS - state.stock).iter().find(is_stopped);
        let spoiler = stopped.or((spoilers - state.stock).lowest()).or(spoilers.lowest());
        self.freeze(state, spoiler.into_iter().collect());
    }
}

/// The cards that must move before this king's suit can go home.
fn spoilers(state: &State, king: Id) -> Mask {
    let covers = king.suit().iter().map(|card| state.over[card]).collect::<Mask>() & Mask::CARDS;
    let own = king.suit() - (king.bit() - state.stock - state.reserves);
    (own | covers) - state.key.moved
}
