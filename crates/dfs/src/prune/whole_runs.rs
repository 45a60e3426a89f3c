//! Once the stock is gone, no card need leave a face-up target. For the
//! [`table`](scorpion_search::table) model, where an empty column takes any card.
//!
//! Shadow a winning line, but leave joined each run that it splits. Joining its columns at the
//! splits gives the shadow's columns, and perhaps some *rings*: columns whose base belongs on their
//! own exposed card. The shadow keeps a ring as one column, cut under the card whose move closed it.
//! So it never has more columns than the line, and can follow each move:
//!
//! - A split, or its undoing, changes nothing.
//! - A move that closes a ring crosses a split, so the shadow has a column to spare. The card goes
//!   there.
//! - A suit goes home from a column that ends in its ace. Nothing belongs on an ace, so joining puts
//!   nothing on it, and the column is in no ring. The suit lies whole and exposed in the shadow too,
//!   and goes home there. That uncovers no split: the king is a base, or has covered the same card
//!   since the stock was dealt.
//! - Any other move is legal as it stands. If it takes cards out of a ring, the ring's target is
//!   then exposed in another column, and its base moves there.
//!
//! The shadow wins, and moves no card off its target. Its states cannot recur: each card goes from
//! where it is, perhaps to the ground, to its target. It may take more moves than the line, so a
//! search for a shortest line cannot use the rule. Before the deal a split can matter: it changes
//! what the stock falls on.
//!
//! It needs [`free_columns`](scorpion_search::prune::needs::free_columns), or else
//! [`kings_alone`](scorpion_search::prune::needs::kings_alone), where no run can be split.

use scorpion_search::Pruning;
use scorpion_search::table::Layout;

/// Whether the cards that are on their targets stay there.
#[inline]
pub(crate) fn applies(layout: &Layout, pruning: Pruning) -> bool {
    pruning.whole_runs && layout.stock.is_empty()
}
