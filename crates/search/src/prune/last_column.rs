//! The last empty column is taken only for an immediate gain. For the [`table`](crate::table)
//! model, where an empty column takes any card.
//!
//! Let a shortest win begin by taking the last empty column, and look at its next move, which
//! cannot be to an empty column. Unless the first move made it legal, or it is a deal that falls on
//! one of the two columns involved, the two can be swapped: the column is still empty afterwards,
//! the card still face up, and every card ends on the same support. (Were it the same card's move,
//! the first could be left out.) A won game has empty columns, so there is a next move. Hence some
//! shortest win either begins otherwise, or follows up at once with a move that the first made
//! possible. The rule keeps a shortest win.
//!
//! A stock that must wait until no card can move changes nothing. A move to an empty column only
//! parts cards, so whatever could move onto its target still can. If the deal is legal after it, it
//! was before. And any other swap leaves the same position for the deal to come.
//!
//! It is safe beside a visited set too. Of the visited states that can be won, take one nearest to
//! a win: the rule leaves it a step, or a pair, to a nearer one, which was then visited as well.
//!
//! It needs [`free_columns`](super::needs::free_columns).

use crate::Pruning;
use crate::bits::{Id, Mask};
use crate::stacks::Label;
use crate::table::{Layout, Table};

/// Whether the rule holds for moves to an empty column in this state.
#[inline]
pub fn applies(table: &Table, layout: &Layout, pruning: Pruning) -> bool {
    pruning.last_column && table.empty_takes_any_card() && layout.empty.is_power_of_two()
}

/// Those of `founders` that gain something in the last empty column. A base only shifts.
#[inline]
pub fn worthwhile(layout: &Layout, founders: Mask, column: Label) -> Mask {
    let gains = |&card: &Id| !follow_ups(layout, card, column).is_empty();
    (founders & layout.key.bases()) | (founders - layout.key.bases()).iter().filter(gains).collect()
}

/// The cards whose moves it might make possible to put `card` in `column`. Where the deal is such a
/// move, the stock's cards.
#[inline]
pub fn follow_ups(layout: &Layout, card: Id, column: Label) -> Mask {
    let (stacks, uncovered) = (&layout.stacks, layout.under[card]);
    let stays =
        |other: Id| stacks.together(other, card) && stacks.height[other] < stacks.height[card];
    let mut follow_ups = Mask::EMPTY;
    if uncovered != Id::GROUND {
        let wanting = uncovered.bit().lower() & layout.face_up();
        follow_ups |= (wanting - layout.key.built()).when(!stays(uncovered.lower()));
        follow_ups |= (uncovered.suit() & Mask::KINGS)
            .when(Mask::ACES.has(uncovered) && layout.key.built().has(uncovered));
        let turned_up = uncovered.bit() & layout.face_down;
        let heads = layout.exposed.lower() & (layout.face_up() | turned_up);
        let crosses = |head: Id| stays(head) && stacks.together(head.target(), card);
        follow_ups |= (heads & turned_up) | heads.iter().filter(|&head| crosses(head)).collect();
    }
    let falls_on = |column: Label| usize::from(column) < layout.slots();
    follow_ups | layout.stock.when(falls_on(column) || falls_on(stacks.column[card]))
}
