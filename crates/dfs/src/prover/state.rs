//! The generous game. It forgets what a player could change at will, so no move can be taken back.
//!
//! - **Shifts.** A base is *pinned* to its column until it could have shifted. After that it is in
//!   any column that no base is pinned to, and the stock may fall on it there.
//! - **Splits.** A card that has moved, and could move again, is *loose*. It is kept on its target
//!   whenever that is free, even if that closes a *ring* of cards that all lie on each other. A ring
//!   takes a column, as a base does. Otherwise it is *grounded*, in a column or a cell: see `room`.
//! - **Foundations.** A loose card goes to its foundation as soon as it can, and is still a target.
//! - **A stock that no step counts** never falls. Its cards are [wild](Start::wild).
//!
//! So a state is little more than the set of cards that have moved.

use scorpion_search::bits::{Id, Mask};
use scorpion_search::per_id::PerId;

use super::key::StateKey;
use super::room::Room;
use super::start::{Start, mask};

#[derive(Clone, Copy)]
pub(super) struct State {
    pub(super) under: PerId<Id>,
    /// `GROUND` for nothing.
    pub(super) over: PerId<Id>,
    pub(super) key: StateKey,
    /// The cards in play that lie on nothing: the bases, and the first card of each run in cells.
    pub(super) grounded: Mask,
    pub(super) pinned: Mask,
    /// The cards that are at hand as targets, unless they are in cells.
    pub(super) exposed: Mask,
    pub(super) face_down: Mask,
    pub(super) stock: Mask,
    /// The cards that have fallen in a deal that is under way. They are not yet exposed.
    pub(super) falling: Mask,
    pub(super) reserves: Mask,
    pub(super) home: Mask,
    pub(super) in_rings: Mask,
    pub(super) rings: u32,
    pub(super) room: Room,
}

impl State {
    pub(super) fn first(start: &Start) -> State {
        let position = start.position;
        let (home, reserves) = (mask(position.home()), mask(position.reserves()));
        let in_cells: Mask = position.cells().iter().flatten().copied().map(Id::of).collect();
        let on_table = Mask::CARDS - home - reserves - in_cells - start.stock - start.wild;
        let (mut bases, mut covered) = (Mask::EMPTY, Mask::EMPTY);
        for card in on_table.iter() {
            bases |= card.bit().when(start.under[card] == Id::GROUND);
            covered |= start.under[card].bit();
        }
        let gone = home.when(start.removes_suits);
        let mut state = State {
            under: start.under,
            over: start.over,
            key: StateKey::default(),
            grounded: bases,
            pinned: bases.when(!start.stock.is_empty() && !start.refills),
            exposed: Mask::CARDS - covered - gone - reserves - start.stock,
            face_down: start.face_down,
            stock: start.stock,
            falling: Mask::EMPTY,
            reserves,
            home,
            in_rings: Mask::EMPTY,
            rings: 0,
            room: Room::default(),
        };
        state.key.moved = start.built | (bases - start.followers) | start.wild;
        state.key.set_home(gone);
        state.key.set_left(start.stock.len() as usize);
        state.pinned.iter().for_each(|base| state.key.flip_pin(start.column(base)));
        in_cells.iter().for_each(|card| state.settle(start, card));
        state.forget(start);
        state
    }

    #[inline]
    pub(super) fn is_won(&self) -> bool {
        self.key.moved == Mask::CARDS
    }

    /// Whether some cards of a row have fallen, and not all.
    #[inline]
    pub(super) fn is_dealing(&self) -> bool {
        !self.falling.is_empty()
    }

    /// The face-up cards that have yet to move.
    #[inline]
    pub(super) fn ready(&self) -> Mask {
        Mask::CARDS - self.key.moved - self.face_down - self.stock
    }

    /// A card and those under it. In a ring it never ends.
    #[inline]
    pub(super) fn downward(&self, top: Id) -> impl Iterator<Item = Id> {
        self.under.trail_from(top)
    }

    /// The cards that keep this one from its foundation, each by itself: it or a lower card of its
    /// suit is one of them, or lies directly under one.
    pub(super) fn holders(&self, card: Id) -> Mask {
        let own = (card.suit() & Mask::below(card.index() + 1)) - self.home;
        (own | own.iter().map(|card| self.over[card]).collect()) & (Mask::CARDS - self.key.moved)
    }

    /// Those of `cards` that can move.
    #[inline]
    pub(super) fn movers(&self, start: &Start, cards: Mask) -> Mask {
        let ready = self.ready() & cards;
        let mut movers = (ready & start.founders).when(self.room.has_column);
        movers |= self.builders(start, ready - movers);
        if start.builds_on_aces || start.cells > 0 {
            let may_leave = |&card: &Id| {
                start.builds_on_aces && self.holders(card) == card.bit()
                    || self.fits_in_cells(start, self.room.cells_taken, card)
            };
            movers |= (ready - movers).iter().filter(may_leave).collect();
        }
        movers
    }

    /// Those of these ready cards that can move onto their targets. A loose card between the two
    /// makes way if there is a column for it.
    #[inline]
    fn builders(&self, start: &Start, ready: Mask) -> Mask {
        let giving_way = (self.key.moved & start.founders & start.followers)
            .when(self.room.has_column && start.founders != Mask::CARDS);
        let is_apart = |&card: &Id| {
            let ends = giving_way | card.bit();
            self.downward(start.target(card)).find(|&under| ends.has(under)) != Some(card)
        };
        let targets = self.exposed - self.room.in_cells;
        (ready & start.following(targets)).iter().filter(is_apart).collect()
    }

    /// The cards that the stock must wait for, of those that a step can show to be face up.
    #[inline]
    pub(super) fn delaying_the_deal(&self, start: &Start) -> Mask {
        let builders = self.builders(start, self.ready().when(start.deal_when_stuck));
        builders - self.in_doubt(start).when(!builders.is_empty())
    }

    /// A card with a stock card on it is not clear, so nothing says that it has been turned up.
    pub(super) fn in_doubt(&self, start: &Start) -> Mask {
        let fallen = (start.stock - self.stock - self.key.moved) | self.falling;
        fallen.iter().map(|card| self.under[card]).collect::<Mask>() & start.face_down
    }

    /// Whether the suit of this king is a run with its ace exposed.
    #[inline]
    pub(super) fn is_finished(&self, king: Id) -> bool {
        let run = king.suit() - king.bit();
        let is_ring = self.over[king.ace()] == king && self.key.moved.has(king);
        (self.exposed.has(king.ace()) || is_ring)
            && (run - (self.key.moved - self.grounded)).is_empty()
            && !self.reserves.has(king)
    }

    /// The state after one of the [`movers`](State::movers) has moved.
    #[inline]
    pub(super) fn after_move(&self, start: &Start, card: Id) -> State {
        let mut next = *self;
        let uncovered = next.lift(start, card);
        next.settle(start, card);
        if self.reserves.has(card) {
            next.refill(start, card);
        }
        next.refill(start, uncovered);
        if start.refills && self.grounded.has(card) {
            let mut support = Id::GROUND;
            for _ in 0..start.position.rules().fall_size().min(self.key.left()) {
                support = next.fall_on(start, support);
            }
            next.exposed |= support.bit() & Mask::CARDS;
        }
        next.forget(start);
        next
    }

    pub(super) fn after_home(&self, start: &Start, king: Id) -> State {
        let mut next = *self;
        let uncovered = next.lift(start, king);
        next.key.moved |= king.bit();
        next.key.set_home(king.bit());
        next.home |= king.suit();
        next.exposed -= king.suit();
        next.refill(start, uncovered);
        next.forget(start);
        next
    }

    /// The state after the stock's next card has fallen on a card, or on the ground.
    pub(super) fn after_fall(&self, start: &Start, support: Id) -> State {
        let mut next = *self;
        if support != Id::GROUND && !self.exposed.has(support) {
            next.lift(start, self.over[support]);
            next.lay(start, self.over[support], Id::GROUND);
        }
        let card = next.fall_on(start, support);
        next.falling |= card.bit();
        if start.is_in_row(card, next.key.left()) {
            next.room = Room::of(start, &next);
        } else {
            let row = std::mem::take(&mut next.falling);
            next.unpin(start, next.pinned.when(next.stock.is_empty()));
            next.exposed |= row;
            row.iter().for_each(|fallen| next.refill(start, fallen));
            next.forget(start);
        }
        next
    }

    /// Lays the stock's next card, and returns it.
    fn fall_on(&mut self, start: &Start, support: Id) -> Id {
        let (slot, card) = start.next_of(self.stock);
        self.stock -= card.bit();
        self.key.set_left(self.key.left() - 1);
        self.lay(start, card, support);
        if support == start.target(card) {
            self.key.moved |= card.bit();
        } else {
            self.key.set_fall(slot, Some(support));
        }
        card
    }

    /// Takes a card off whatever it lies on, and returns that.
    #[inline]
    fn lift(&mut self, start: &Start, card: Id) -> Id {
        if self.in_rings.has(card) {
            self.in_rings -= self.ring_of(card);
            self.rings -= 1;
        }
        let support = std::mem::replace(&mut self.under[card], Id::GROUND);
        if support != Id::GROUND {
            self.over[support] = Id::GROUND;
            self.exposed |= support.bit();
            self.face_down -= support.bit();
        } else if self.grounded.has(card) {
            self.grounded -= card.bit();
            self.unpin(start, card.bit());
        } else {
            self.reserves -= card.bit();
            self.exposed |= card.bit();
        }
        start.slots(card.bit()).for_each(|(slot, _)| self.key.set_fall(slot, None));
        support
    }

    /// Lays a lifted card on its target if that is free, and else on the ground.
    #[inline]
    fn settle(&mut self, start: &Start, card: Id) {
        let target = start.target(card);
        self.key.moved |= card.bit();
        self.lay(start, card, if self.exposed.has(target) { target } else { Id::GROUND });
    }

    #[inline]
    fn lay(&mut self, start: &Start, card: Id, support: Id) {
        if support == Id::GROUND {
            self.grounded |= card.bit();
            return;
        }
        let closes_ring = start.splits && self.downward(support).any(|under| under == card);
        (self.under[card], self.over[support]) = (support, card);
        self.exposed -= support.bit();
        if closes_ring {
            self.in_rings |= self.ring_of(card);
            self.rings += 1;
        }
    }

    fn ring_of(&self, card: Id) -> Mask {
        card.bit() | self.downward(card).skip(1).take_while(|&under| under != card).collect()
    }

    /// Puts a grounded loose card on its target, if that is this newly exposed card.
    #[inline]
    fn refill(&mut self, start: &Start, target: Id) {
        let waiting = start.following(target.bit()) & self.grounded & self.key.moved;
        if let Some(loose) = waiting.lowest() {
            self.lift(start, loose);
            self.lay(start, loose, target);
        }
    }

    /// Makes the moves that cost nothing. While a column is empty, each base that it would take may
    /// shift.
    #[inline]
    fn forget(&mut self, start: &Start) {
        loop {
            if start.builds_on_aces {
                self.build_foundations(start);
            }
            self.room = Room::of(start, self);
            let may_shift = start.founders.when(self.room.has_column) | start.resting;
            let shifting = (self.grounded & may_shift) - self.face_down;
            self.unpin(start, shifting);
            if (shifting - self.key.moved).is_empty() {
                return;
            }
            for base in (shifting - self.key.moved).iter() {
                self.lift(start, base);
                self.settle(start, base);
            }
        }
    }

    fn build_foundations(&mut self, start: &Start) {
        for ace in Mask::ACES.iter() {
            for card in (ace.suit() - self.home).iter() {
                if !self.holders(card).is_empty() {
                    break;
                }
                // Only a king is left to lie on it, and that stays.
                let exposed = self.exposed & card.bit();
                self.lift(start, card);
                self.exposed = (self.exposed - card.bit()) | exposed;
                self.home |= card.bit();
            }
        }
    }

    #[inline]
    fn unpin(&mut self, start: &Start, bases: Mask) {
        for base in (bases & self.pinned).iter() {
            self.key.flip_pin(start.column(base));
        }
        self.pinned -= bases;
    }
}
