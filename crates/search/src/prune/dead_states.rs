//! A state is lost if some card cannot move even in a more generous game. For the
//! [`chains`](crate::chains) model.
//!
//! In the generous game a card that has moved lies on both its supports at once, whichever suits,
//! and a freed column holds any number of kings. No move there ever prevents another, so playing
//! all that can be played gives the set of all cards that can move in it.
//!
//! By induction along any real line, each card that the line moves is in that set: the card before
//! it in its chain moved earlier; a king's column was empty from the start or freed by an earlier
//! base; and any other card's target stood on the ground without it, through old supports and the
//! new ones of earlier cards. So a card outside the set never moves. The rule keeps every win.
//!
//! It needs what its model does, [`moves_once`](super::needs::moves_once). The switch is shared with
//! [`dead_layouts`](super::dead_layouts) and `dead_boards`, which say the same of more games.

use crate::bits::Mask;
use crate::chains::Masks;

/// Whether some card of `to_move` can never move.
pub fn is_dead(masks: &Masks, to_move: Mask) -> bool {
    let (plan, supports) = (&masks.plan, &masks.supports);
    let has_room = plan.room(to_move) > 0;
    let mut stuck = to_move;
    let mut candidates = masks.heads(to_move);
    loop {
        let stuck_before = stuck;
        for card in candidates.iter() {
            let can_move = if plan.kings.has(card) {
                has_room || plan.bases.meets(to_move - stuck)
            } else {
                supports.clear_of(card, supports.new[card], to_move, Mask::CARDS - stuck)
            };
            if can_move {
                stuck -= card.bit();
                candidates = (candidates - card.bit()) | masks.follower[card];
            }
        }
        if stuck == stuck_before {
            return !stuck.is_empty();
        }
    }
}
