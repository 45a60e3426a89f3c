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
//! - A king that must go home waits for its whole suit. If one of that suit waits for the king, through
//!   others or not, that is such a ring too. So is a king that lies on a card of its suit.
//!
//! A card waits for one card at most, and at most one waits for it, so these rings share no card.
//!
//! It needs [`one_target`](crate::prune::needs::one_target).

use crate::bits::{Id, Mask};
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
    let (stock, unsettled) = (table.start.stock & key.unmoved(), table.unsettled(key));
    let homing = Mask::KINGS.when(table.removes_suits);
    let mut waste = (stock & (stock.lower() | homing)).len();
    let support = table.supports(key);
    // Under an ace or the ground, `lower` is no card.
    let waiter = |card: Id| Some(support[card].lower()).filter(|&next| unsettled.has(next));
    let mut open = unsettled - stock;
    // Kings are the highest, so each chain that one heads is taken from its beginning.
    while let Some(first) = open.highest() {
        let mut chain = first.bit();
        let mut next = waiter(first);
        while let Some(card) = next.filter(|&card| (open | stock).has(card) && !chain.has(card)) {
            chain |= card.bit();
            next = waiter(card);
        }
        let own_suit = ((chain - first.bit()) | support[first].bit()) & first.suit();
        waste += u32::from(next == Some(first) || homing.has(first) && !own_suit.is_empty());
        open -= chain;
    }
    without_waste(table, key) + waste
}
