//! The bound for the [`table`](crate::table) model.
//!
//! A move settles only the card at the head of its group, and the deal only the stock's cards. So a win
//! takes a move for each unsettled card outside the stock, and one for the deal. Any more are *waste*,
//! and some waste is certain:
//!
//! - A stock card needs a move if it cannot settle by falling: its target is in the stock too, or it is
//!   a king that must go home.
//! - A card *waits for* the one that lies on its target. Of a ring of cards that wait for each other, the
//!   first to move goes to an empty column, and must move again.
//! - A king that must go home waits for every unsettled card that lies on one of its suit. If it is such a
//!   card itself, or one of them waits for it, through others or not, that is a ring too.
//!
//! Only one card can want what another covers. So the cards that wait for one form a chain, and with at most
//! one ring counted for each king, the rings share no card.
//!
//! It needs [`one_target`](crate::prune::needs::one_target).

use crate::bits::{Id, Mask};
use crate::per_id::PerId;
use crate::table::{Table, TableKey};

/// The moves of a win that wastes none.
#[inline]
pub fn without_waste(table: &Table, key: TableKey) -> u32 {
    let stock = table.start.stock & key.unmoved();
    (table.unsettled(key) - stock).len() + u32::from(!stock.is_empty())
}

/// No win from this state is shorter.
#[inline]
pub fn moves_needed(table: &Table, key: TableKey) -> u32 {
    with_rings(table, key, Rings::of(table, key, &table.supports(key)))
}

/// The same, given the state's rings.
#[inline]
pub fn with_rings(table: &Table, key: TableKey, rings: Rings) -> u32 {
    let stock = table.start.stock & key.unmoved();
    let cannot_settle = stock & (stock.lower() | Mask::KINGS.when(table.removes_suits));
    without_waste(table, key) + cannot_settle.len() + rings.count
}

/// The rings of a state.
#[derive(Clone, Copy, Debug, Default)]
pub struct Rings {
    /// How many there are.
    pub count: u32,
    /// Their cards. The rings last while these lie as they do.
    pub cards: Mask,
}

impl Rings {
    /// Finds them, given what each card lies on.
    #[inline]
    pub fn of(table: &Table, key: TableKey, support: &PerId<Id>) -> Rings {
        let mut rings = Rings::default();
        let mut open = table.unsettled(key) - (table.start.stock & key.unmoved());
        // Kings are the highest, so each chain that one heads is taken from its beginning.
        while let Some(first) = open.highest() {
            let is_homing = table.removes_suits && Mask::KINGS.has(first);
            let (mut chain, mut last) = (first.bit(), first);
            let is_ring = loop {
                // Under an ace or the ground, `lower` is no card.
                let (under, next) = (support[last], support[last].lower());
                if next == first || is_homing && first.suit().has(under) {
                    break true;
                } else if !(open - chain).has(next) {
                    break false;
                }
                (chain, last) = (chain | next.bit(), next);
            };
            rings.count += u32::from(is_ring);
            rings.cards |= chain.when(is_ring);
            open -= chain;
        }
        rings
    }
}
