//! How many moves a win needs at the least. For the [`table`](scorpion_search::table) model, where
//! an empty column takes any card: lines can make so many detours there that it pays to leave out
//! the long ones.
//!
//! A move settles only the card at the head of its group, and the deal only the stock's cards. So a
//! win takes one move for each unsettled card outside the stock, and one for the deal. A search for
//! a line of at most some length may drop a state that cannot keep to it. If it drops any and finds
//! no win, it has proved nothing, and must search again with a greater length.
//!
//! It needs [`one_target`](scorpion_search::prune::needs::one_target).

use scorpion_search::table::{Table, TableKey};

/// No win from this state is shorter.
#[inline]
pub fn moves_needed(table: &Table, key: TableKey) -> usize {
    let stock = table.start.stock & key.unmoved();
    (table.unsettled(key) - stock).len() as usize + usize::from(!stock.is_empty())
}
