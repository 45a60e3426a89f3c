//! Which of a state's facts a step states.

use std::ops::BitOrAssign;

use scorpion_core::CardSet;
use scorpion_proof::{Facts, Place, Stock};
use scorpion_search::bits::{Id, Mask};

use super::key::StateKey;
use super::start::Start;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Trap {
    /// The cards whose places are stated. None is in the stock.
    pub(super) frozen: Mask,
    /// The frozen bases whose columns are stated.
    pub(super) pinned: Mask,
    pub(super) clear: Mask,
    /// Whether the cards left in the stock are counted. They are if any card is pinned or clear.
    pub(super) counts_stock: bool,
}

impl BitOrAssign for Trap {
    #[inline]
    fn bitor_assign(&mut self, other: Trap) {
        self.frozen |= other.frozen;
        self.pinned |= other.pinned;
        self.clear |= other.clear;
        self.counts_stock |= other.counts_stock;
    }
}

impl Trap {
    /// The bits of a key that decide whether these facts hold.
    #[inline]
    pub(super) fn pattern(&self, start: &Start) -> StateKey {
        let mut pattern = StateKey::default();
        // A card is clear once the card that started on it has moved, unless a stock card fell on it.
        let covers = self.clear.iter().map(|card| start.over[card]).collect::<Mask>();
        pattern.moved =
            self.frozen | ((covers | start.stock.when(!covers.is_empty())) & Mask::CARDS);
        start.slots(pattern.moved).for_each(|(slot, _)| pattern.set_fall(slot, Some(Id::GROUND)));
        pattern.set_home(self.frozen);
        pattern.set_left(if self.counts_stock { usize::MAX } else { 0 });
        self.pinned.iter().for_each(|base| pattern.flip_pin(start.column(base)));
        pattern
    }

    /// The facts, as they are in a state.
    pub(super) fn facts(&self, start: &Start, state: StateKey) -> Facts {
        let mut facts = Facts::NONE;
        for id in (self.frozen - start.wild).iter() {
            id.card().into_iter().for_each(|card| facts.state(card, self.place(id, start, state)));
        }
        let clear: CardSet = self.clear.iter().filter_map(Id::card).collect();
        facts.stock = self.counts_stock.then(|| Stock { left: state.left() as u8, clear });
        facts
    }

    #[inline]
    fn place(&self, card: Id, start: &Start, state: StateKey) -> Place {
        let support = match (state.moved.has(card), start.stock.has(card)) {
            _ if state.is_home(card) => return Place::Home,
            (true, true) if start.is_in_row(card, state.left()) => start.target(card),
            (true, _) if start.loose.has(card) => return Place::Loose,
            (true, _) => card.target(),
            (false, true) => {
                let fall = start.slots(card.bit()).find_map(|(slot, _)| state.fall(slot));
                return fall.and_then(Id::card).map_or(Place::Base, Place::On);
            }
            (false, false) if start.face_down.has(start.under[card]) => {
                return start.under[card].card().map_or(Place::Base, Place::OnFaceDown);
            }
            (false, false) if start.column(card).is_none() => return Place::Reserve,
            (false, false) => start.under[card],
        };
        match support.card() {
            Some(support) => Place::On(support),
            None => start
                .column(card)
                .filter(|_| self.pinned.has(card))
                .map_or(Place::Base, Place::BaseOf),
        }
    }
}
