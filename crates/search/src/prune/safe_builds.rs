//! Some moves can be played without trying the others. For the [`table`](crate::table) model:
//! [`safe_moves`](super::safe_moves), argued afresh.
//!
//! Let a card be able to move onto its target. While it stays where it is, only certain cards can move:
//! kings, and the cards whose targets those and the others uncover. Let no way lead from the target back to
//! the card, along present supports and the targets of those cards. Then the two never share a column, and
//! the move stays legal until it is played or the stock falls. A stock that must wait until no card can
//! move cannot fall first, and nor can one that is gone.
//!
//! So every winning line has the move before any deal. Bring it to the front. The moves that it overtakes
//! still find their targets, their aces and their empty columns uncovered, since it covers only its own
//! target. None finds its target in its own column, for that loop would be a way back. After them the
//! position is the same, column for column. The rule keeps a shortest win.
//!
//! It needs [`kings_alone`](super::needs::kings_alone).

use crate::Pruning;
use crate::bits::{Id, Mask};
use crate::table::{Layout, Step, Table};

/// The one step to play, if the rule applies.
#[inline]
pub fn forced_step(table: &Table, layout: &Layout, pruning: Pruning) -> Option<Step> {
    let applies = pruning.safe_moves
        && !table.empty_takes_any_card()
        && (table.deal_when_stuck || layout.stock.is_empty());
    let builders = if applies { layout.builders(Mask::CARDS) } else { Mask::EMPTY };
    builders.iter().find(|&card| is_safe(table, layout, card)).map(Step::Build)
}

fn is_safe(table: &Table, layout: &Layout, card: Id) -> bool {
    let movers = movers_before(table, layout, card);
    let (mut seen, mut open) = (Id::GROUND.bit(), card.target().bit());
    while !open.is_empty() && !open.has(card) {
        seen |= open;
        let supports: Mask = open.iter().map(|id| layout.under[id]).collect();
        open = (supports | (open & movers).targets()) - seen;
    }
    open.is_empty()
}

/// All the cards that might move while `card` stays where it is.
fn movers_before(table: &Table, layout: &Layout, card: Id) -> Mask {
    let free = table.unsettled(layout.key) - layout.stock - card.bit();
    let (mut movers, mut uncovered) = (Mask::EMPTY, layout.exposed | table.reserves(layout.key));
    loop {
        let face_down = layout.face_down - uncovered;
        let fresh = (free & (uncovered.lower() | Mask::KINGS)) - face_down - movers;
        if fresh.is_empty() {
            return movers;
        }
        movers |= fresh;
        uncovered |= fresh.iter().map(|mover| layout.under[mover]).collect();
    }
}
