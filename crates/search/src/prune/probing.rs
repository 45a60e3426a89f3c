//! Finding pairs of cards that every win moves in one order. For the [`chains`](crate::chains)
//! model.
//!
//! At the moment a card moves, both its old and its new support stand on the ground without it.
//! The cards known to move earlier then lie on their new supports, those known to move later on
//! their old ones, and the rest on either. If even so a support finds no way to the ground, no win
//! fits what is known.
//!
//! To probe two cards, assume one order, with all that follows from it. If that fits no win, every
//! win has the other order. It is recorded, with its consequences, and the probing goes on. Only
//! facts about every win are ever recorded, so the rule keeps every win.
//!
//! It needs [`moves_once`](super::needs::moves_once).

use crate::bits::{Id, Mask};
use crate::chains::Masks;
use crate::per_id::PerId;

/// An order on the cards to move, closed under transitivity.
pub(crate) struct Order {
    /// For each card, those that every win moves before it.
    pub(crate) earlier: PerId<Mask>,
    pub(crate) later: PerId<Mask>,
}

impl Order {
    /// The order within each chain.
    pub(crate) fn of_chains(to_move: Mask, follower: &PerId<Mask>) -> Order {
        let mut order =
            Order { earlier: PerId::filled(Mask::EMPTY), later: PerId::filled(Mask::EMPTY) };
        for card in to_move.iter() {
            follower[card].iter().for_each(|follower| order.record(card, follower));
        }
        order
    }

    fn record(&mut self, first: Id, second: Id) {
        let early = self.earlier[first] | first.bit();
        let late = self.later[second] | second.bit();
        early.iter().for_each(|card| self.later[card] |= late);
        late.iter().for_each(|card| self.earlier[card] |= early);
    }
}

/// Adds what probing finds to an order that every win keeps to. `None` if there is no win.
pub(crate) fn extend(masks: &Masks, mut order: Order) -> Option<Order> {
    let (to_move, supports) = (masks.plan.to_move, &masks.supports);
    let fits = |card: Id, earlier: Mask, later: Mask| {
        let clear = |start| supports.clear_of(card, start, to_move - earlier, to_move - later);
        clear(supports.new[card]) && clear(supports.old[card])
    };
    loop {
        let mut learnt = false;
        for card in to_move.iter() {
            if order.earlier[card].has(card) || !fits(card, order.earlier[card], order.later[card])
            {
                return None;
            }
            for other in (to_move - card.bit()).iter() {
                let (earlier, later) = (order.earlier[card], order.later[card]);
                if (earlier | later).has(other) {
                    continue;
                }
                let may_lead = fits(card, earlier | order.earlier[other] | other.bit(), later);
                let may_trail = fits(card, earlier, later | order.later[other] | other.bit());
                match (may_lead, may_trail) {
                    (true, true) => continue,
                    (true, false) => order.record(other, card),
                    (false, true) => order.record(card, other),
                    (false, false) => return None,
                }
                learnt = true;
            }
        }
        if !learnt {
            return Some(order);
        }
    }
}
