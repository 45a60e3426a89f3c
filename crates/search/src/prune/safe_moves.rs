//! Some moves can be played without trying the others. For the [`chains`](crate::chains) model.
//!
//! Take a winning line, and bring one legal move to its front. The moves that it overtakes still
//! find their targets uncovered: it covers only its own. So one of them could fail in just two
//! ways. It could be a king that finds no column, which is impossible unless the early card is a
//! king too, and harmless while there is a column for every king. Or it could find its target in
//! its own column. That loop would have to run through the early card, down to its new support and
//! from there back to it, along supports that are each old or new. If no such way back exists, the
//! changed line wins too, with the same length. A card that every win moves after the early one
//! is not overtaken, so its new support does not count.
//!
//! The rule keeps only *some* win, so at most one side of a search from both ends may use it.
//!
//! It needs [`moves_once`](super::needs::moves_once).

use super::probing::Order;
use crate::bits::{Id, Mask};
use crate::chains::Masks;

/// Whether a legal move can be played at once without losing the game.
#[inline]
pub(crate) fn is_safe(masks: &Masks, order: &Order, to_move: Mask, card: Id) -> bool {
    let (plan, supports) = (&masks.plan, &masks.supports);
    if plan.kings.has(card) {
        return u32::from(plan.room(to_move)) >= (plan.kings & to_move).len();
    }
    let on_new = Mask::CARDS - order.later[card];
    let mut seen = Id::GROUND.bit();
    let mut open = supports.new[card].bit() - seen;
    // Breadth first, a whole frontier at a time: the way back is usually short.
    while !open.is_empty() && !open.has(card) {
        seen |= open;
        open =
            open.iter().fold(Mask::EMPTY, |next, id| next | supports.either(id, to_move, on_new))
                - seen;
    }
    open.is_empty()
}
