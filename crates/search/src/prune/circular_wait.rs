//! A card that is on no chain can never move. For the [`chains`](crate::chains) model.
//!
//! A card cannot move before the card on its new support has. Follow that relation from any card:
//! no two cards wait for the same one, so the trail either ends at a head or returns to where it
//! began. In such a ring every card must move after the next, so none can be first. They all have
//! to move, so the position is lost. The rule keeps every win.
//!
//! It needs [`moves_once`](super::needs::moves_once).

use crate::chains::{Chains, Plan};

/// Whether some card of the plan is on none of its chains.
#[inline]
pub fn has_ring(plan: &Plan, chains: &Chains) -> bool {
    chains.len != plan.length()
}
