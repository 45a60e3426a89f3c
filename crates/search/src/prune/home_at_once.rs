//! Once the stock is gone, a finished suit goes home at once. For the [`table`](crate::table)
//! model, under rules that remove suits.
//!
//! Take any winning line, remove the suit first, and strike out the line's moves of that suit. No
//! other card can lie on the suit: with the stock gone, cards move only onto their own suit or to
//! empty columns. So the other cards stand as they did, only with less on top of them and with no
//! fewer columns empty, and their moves stay legal. The line wins, and is no longer than before.
//!
//! Before the deal the rule would be wrong: a stock card may do less harm on the finished suit than
//! on what lies under it.
//!
//! It needs [`one_target`](super::needs::one_target).

use crate::Pruning;
use crate::table::{Layout, Step, Table};

/// The one step to play, if the rule applies.
#[inline]
pub fn forced_step(table: &Table, layout: &Layout, pruning: Pruning) -> Option<Step> {
    let applies = pruning.home_at_once && layout.stock.is_empty();
    table.finished(layout).when(applies).lowest().map(Step::Home)
}
