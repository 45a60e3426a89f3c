//! The generous game. It forgets what a player could change at will, so no move can be taken back.
//!
//! - **Shifts.** A base is *pinned* to its column until it could have shifted. After that it is in
//!   any column that no base is pinned to, and the stock may fall on it there.
//! - **Splits.** Where an empty column takes any card, a card that has moved is *loose*: on its
//!   target, or a base. It is kept on its target whenever that is free, even if that closes a *ring*
//!   of cards that all lie on each other. A ring takes a column, as a base does.
//!
//! So a state is little more than the set of cards that have moved.

use scorpion_search::bits::{Id, Mask};
use scorpion_search::per_id::PerId;
use scorpion_search::table::STOCK_SIZE;

use super::key::StateKey;
use super::start::Start;

#[derive(Clone, Copy)]
pub(super) struct State {
    pub(super) under: PerId<Id>,
    /// `GROUND` for nothing.
    pub(super) over: PerId<Id>,
    pub(super) key: StateKey,
    pub(super) bases: Mask,
    pub(super) pinned: Mask,
    /// The cards in columns that nothing lies on.
    pub(super) exposed: Mask,
    pub(super) face_down: Mask,
    pub(super) stock: Mask,
    pub(super) reserves: Mask,
    pub(super) home: Mask,
    pub(super) in_rings: Mask,
    /// The columns that no base or ring takes.
    pub(super) room: u32,
}

impl State {
    pub(super) fn first(start: &Start) -> State {
        let layout = &start.table.start;
        let (bases, home) = (layout.key.bases(), layout.home);
        let mut state = State {
            under: layout.under,
            over: layout.over,
            key: StateKey::default(),
            bases,
            pinned: bases.when(!layout.stock.is_empty()),
            exposed: layout.exposed,
            face_down: layout.face_down,
            stock: layout.stock,
            reserves: start.table.reserves(layout.key),
            home,
            in_rings: Mask::EMPTY,
            room: start.columns - bases.len(),
        };
        state.key.moved = layout.key.built() | (bases & Mask::KINGS) | home;
        state.key.set_home(home);
        state.key.set_left(layout.stock.len() as usize);
        state.pinned.iter().for_each(|base| state.key.flip_pin(layout.stacks.column[base]));
        state.forget(start);
        state
    }

    #[inline]
    pub(super) fn is_won(&self) -> bool {
        self.key.moved == Mask::CARDS
    }

    /// Whether some of the stock's cards have fallen, and not all.
    #[inline]
    pub(super) fn is_dealing(&self) -> bool {
        (1..STOCK_SIZE).contains(&self.key.left())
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

    /// Those of `cards` that can move.
    #[inline]
    pub(super) fn movers(&self, start: &Start, cards: Mask) -> Mask {
        let ready = self.ready() & cards;
        let founders = (ready & start.table.founders).when(self.room > 0);
        founders | self.builders(ready - founders)
    }

    /// Those of these ready cards that can move onto their targets as the cards lie.
    #[inline]
    pub(super) fn builders(&self, ready: Mask) -> Mask {
        let is_apart = |&card: &Id| self.downward(card.target()).all(|under| under != card);
        (ready & self.exposed.lower()).iter().filter(is_apart).collect()
    }

    /// The cards that the stock must wait for.
    #[inline]
    pub(super) fn delaying_the_deal(&self, start: &Start) -> Mask {
        self.builders(self.ready().when(start.table.deal_when_stuck))
    }

    /// Whether the suit of this king is a run with its ace exposed.
    #[inline]
    pub(super) fn is_finished(&self, king: Id) -> bool {
        let run = king.suit() - king.bit();
        self.exposed.has(king.ace()) && (run - (self.key.moved - self.bases)).is_empty()
    }

    /// The state after one of the [`movers`](State::movers) has moved.
    #[inline]
    pub(super) fn after_move(&self, start: &Start, card: Id) -> State {
        let mut next = *self;
        let uncovered = next.lift(start, card);
        next.settle(start, card);
        next.refill(start, uncovered);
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
        let slot = STOCK_SIZE - self.key.left();
        let card = start.table.stock[slot];
        if support != Id::GROUND && !self.exposed.has(support) {
            next.lift(start, self.over[support]);
            next.lay(start, self.over[support], Id::GROUND);
        }
        next.stock -= card.bit();
        next.key.set_left(self.key.left() - 1);
        next.lay(start, card, support);
        if support == card.target() {
            next.key.moved |= card.bit();
        } else {
            next.key.set_fall(slot, Some(support));
        }
        if next.stock.is_empty() {
            next.unpin(start, next.pinned);
            next.exposed |= start.stock();
            start.stock().iter().for_each(|fallen| next.refill(start, fallen));
            next.forget(start);
        }
        next
    }

    /// Takes a card off whatever it lies on, and returns that.
    #[inline]
    fn lift(&mut self, start: &Start, card: Id) -> Id {
        if self.in_rings.has(card) {
            self.in_rings -= self.ring_of(card);
            self.room += 1;
        }
        let support = std::mem::replace(&mut self.under[card], Id::GROUND);
        if support != Id::GROUND {
            self.over[support] = Id::GROUND;
            self.exposed |= support.bit();
            self.face_down -= support.bit();
        } else if self.bases.has(card) {
            self.bases -= card.bit();
            self.room += 1;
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
        let target = card.target();
        self.key.moved |= card.bit();
        self.lay(start, card, if self.exposed.has(target) { target } else { Id::GROUND });
    }

    #[inline]
    fn lay(&mut self, start: &Start, card: Id, support: Id) {
        if support == Id::GROUND {
            self.bases |= card.bit();
            self.room -= 1;
            return;
        }
        let closes_ring = start.splits && self.downward(support).any(|under| under == card);
        (self.under[card], self.over[support]) = (support, card);
        self.exposed -= support.bit();
        if closes_ring {
            self.in_rings |= self.ring_of(card);
            self.room -= 1;
        }
    }

    fn ring_of(&self, card: Id) -> Mask {
        card.bit() | self.downward(card).skip(1).take_while(|&under| under != card).collect()
    }

    /// Puts a loose base on its target, if that is this newly exposed card.
    #[inline]
    fn refill(&mut self, start: &Start, target: Id) {
        if let Some(loose) = (target.bit().lower() & self.bases & self.key.moved).lowest() {
            self.lift(start, loose);
            self.lay(start, loose, target);
        }
    }

    /// While a column is empty, each base that it would take may shift.
    #[inline]
    fn forget(&mut self, start: &Start) {
        let shifting = ((self.bases & start.table.founders) - self.face_down).when(self.room > 0);
        self.unpin(start, shifting);
        for base in (shifting - self.key.moved).iter() {
            self.lift(start, base);
            self.settle(start, base);
        }
    }

    #[inline]
    fn unpin(&mut self, start: &Start, bases: Mask) {
        for base in (bases & self.pinned).iter() {
            self.key.flip_pin(start.table.start.stacks.column[base]);
        }
        self.pinned -= bases;
    }
}
