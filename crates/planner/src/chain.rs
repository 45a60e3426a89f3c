//! Cards that wait for each other.
//!
//! A card that has yet to reach its target waits for the card on that target, which waits in its
//! turn. That makes a *chain*, which is played from its last card back to its first:
//!
//! ```text
//!  column 1   ??  ??  5H  ..      5H needs 6H, which lies under 9C
//!  column 2   ..  6H  9C  ..      9C needs TC, which lies under KD
//!  column 3   ..  TC  KD  ..      KD needs a column, so a column buys one face-down card
//! ```
//!
//! It is *knotted* if a card, when its turn comes, would take its own target along.

use scorpion_core::{Card, CardSet};

use crate::table::{SLOTS, Table};

/// What the last card of a chain needs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum End {
    Exposed,
    /// Its target is exposed, but in the pile that it would take along.
    OwnPile,
    Column,
    Hidden,
}

#[derive(Clone, Copy)]
pub(crate) struct Chain {
    pub(crate) last: Card,
    pub(crate) length: usize,
    pub(crate) end: End,
    pub(crate) is_knotted: bool,
}

/// Follows the chains of one table.
pub(crate) struct Chains<'a> {
    table: &'a Table,
    /// Each face-up card, with all that lie on it.
    loads: [CardSet; SLOTS],
    /// The cards astray that no chain has come by.
    pub(crate) unmet: CardSet,
}

impl Chains<'_> {
    pub(crate) fn of(table: &Table) -> Chains<'_> {
        let mut loads = [CardSet::EMPTY; SLOTS];
        for lowest in table.lowest {
            let mut load: CardSet = table.pile(lowest).collect();
            for card in table.pile(lowest) {
                loads[card.index()] = load;
                load.remove(card);
            }
        }
        Chains { table, loads, unmet: table.astray }
    }

    /// What moves with a face-up card, itself included.
    pub(crate) fn load(&self, card: Card) -> CardSet {
        self.loads[card.index()]
    }

    /// The chain from a card that no other waits for. No two cards have one target, so it cannot
    /// run into a ring.
    pub(crate) fn from(&mut self, first: Card) -> Chain {
        let table = self.table;
        let mut links = [first; Card::COUNT];
        let (mut last, mut length) = (first, 1);
        let end = loop {
            self.unmet.remove(last);
            let Some(target) = last.target() else { break End::Column };
            match table.over[target.index()] {
                Some(next) => (links[length], last, length) = (next, next, length + 1),
                None if table.hidden.contains(target) => break End::Hidden,
                None if self.load(last).contains(target) => break End::OwnPile,
                None => break End::Exposed,
            }
        };
        let is_knotted = end == End::OwnPile || length > 1 && self.has_knot(&links[..length]);
        Chain { last, length, end, is_knotted }
    }

    /// Plays a chain on the loads of its own cards. A last card with no target in sight is taken
    /// to have a column to itself.
    fn has_knot(&self, links: &[Card]) -> bool {
        let mut played = [CardSet::EMPTY; Card::COUNT];
        for (place, &card) in links.iter().enumerate().rev() {
            let mut load = self.load(card);
            for (&earlier, &moved) in links[place + 1..].iter().zip(&played[place + 1..]).rev() {
                if load.contains(earlier) {
                    load = load - moved;
                }
                if earlier.target().is_some_and(|target| load.contains(target)) {
                    load |= moved;
                }
            }
            if card.target().is_some_and(|target| load.contains(target)) {
                return true;
            }
            played[place] = load;
        }
        false
    }
}
