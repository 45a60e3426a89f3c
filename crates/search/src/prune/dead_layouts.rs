//! A state is lost if some card cannot settle even in a more generous game. For the
//! [`table`](crate::table) model: [`dead_states`](super::dead_states), argued afresh.
//!
//! In the generous game a card that has moved lies both where it was and on its target, whichever
//! suits; what it lay on stays uncovered and face up; and a freed column holds any number of kings.
//! The stock's cards cover nothing and stand on the ground. No move there prevents another, so
//! playing all that can be played gives the set of all cards that can move in it.
//!
//! By induction along any real line, each card that leaves its present place for good is in the
//! set. It was face up, so it is now, or the card on it moved earlier. If it went onto its target,
//! by a move or by the deal, the target was uncovered, out of its reserve, and stood on the ground
//! without it; that way down ran through present supports and earlier cards' targets, until it
//! met the ground or a card from the stock. If it is a king that took a column, one is empty now or
//! a base left earlier. If it is a king that went home, the rest of its suit and the card on its
//! ace are settled or moved earlier. A base's shift changes none of these.
//!
//! Where an empty column takes any card, this holds until a column is first emptied. So if the
//! generous game can empty one, the rule says nothing. It keeps every win. Of the lines in which only
//! certain cards go to an empty column, the same holds with only those allowed there.
//!
//! It needs [`one_target`](super::needs::one_target).

use crate::bits::{Id, Mask, reaches_ground};
use crate::table::{Layout, Table};

/// Whether some unsettled card can never move.
pub fn is_dead(table: &Table, layout: &Layout) -> bool {
    is_dead_with_founders(table, layout, table.founders)
}

/// The same, if no cards but `founders` go to an empty column.
pub fn is_dead_with_founders(table: &Table, layout: &Layout, founders: Mask) -> bool {
    let (bases, unsettled) = (layout.key.bases(), table.unsettled(layout.key));
    let mut stuck = unsettled;
    let mut uncovered = layout.exposed | layout.stock;
    let reserves = table.reserves(layout.key);
    loop {
        let moved = unsettled - stuck;
        let has_room = layout.empty != 0 || bases.meets(moved);
        if has_room && !(founders - Mask::KINGS).is_empty() {
            return false;
        }
        let ready = stuck - (layout.face_down - uncovered);
        let mut movers = ((ready & founders) - bases).when(has_room);
        for card in (ready & uncovered.lower()).iter() {
            let supports = |id: Id| layout.under[id].bit() | id.target().bit().when(moved.has(id));
            let is_clear = !layout.stacks.together(card, card.target())
                || reaches_ground(card.target(), card, supports);
            movers |= card.bit().when(is_clear);
        }
        if movers.is_empty() && table.removes_suits {
            let is_whole =
                |&king: &Id| king.suit() & stuck == king.bit() && uncovered.has(king.ace());
            movers = (ready & Mask::KINGS).iter().filter(is_whole).collect();
        }
        if movers.is_empty() {
            return !stuck.is_empty();
        }
        stuck -= movers;
        uncovered |=
            movers.iter().map(|card| layout.under[card]).collect::<Mask>() | (movers & reserves);
    }
}
