//! States as bare masks of the cards still to move.

use super::Plan;
use crate::bits::{Id, Mask, reaches_ground};
use crate::features::MOST_CHAIN_COLUMNS;
use crate::per_id::PerId;

/// A plan's two supports for each card to move, skipping the cards that never move.
pub(crate) struct Supports {
    pub(crate) old: PerId<Id>,
    pub(crate) new: PerId<Id>,
}

impl Supports {
    pub(crate) fn of(plan: &Plan) -> Supports {
        let next_mover = |mut card: Id| {
            while card != Id::GROUND && !plan.to_move.has(card) {
                card = plan.old[card];
            }
            card
        };
        Supports { old: plan.old.map(next_mover), new: plan.new.map(next_mover) }
    }

    /// What a card might lie on, if the cards of `on_old` may lie on their old supports and those
    /// of `on_new` on their new ones.
    #[inline]
    pub(crate) fn either(&self, card: Id, on_old: Mask, on_new: Mask) -> Mask {
        self.old[card].bit().when(on_old.has(card)) | self.new[card].bit().when(on_new.has(card))
    }

    /// Whether `start` can stand on the ground without `card` under it, on [either](Self::either)
    /// supports.
    #[inline]
    pub(crate) fn clear_of(&self, card: Id, start: Id, on_old: Mask, on_new: Mask) -> bool {
        reaches_ground(start, card, |id| self.either(id, on_old, on_new))
    }
}

/// No more chains than this wait for a card: one for each column.
const LANES: usize = MOST_CHAIN_COLUMNS;

/// The legal moves of a [`Plan`]'s states.
pub struct Masks {
    pub(crate) plan: Plan,
    pub(crate) supports: Supports,
    /// The card that is next in each card's chain, as a set of one or none.
    pub(crate) follower: PerId<Mask>,
    /// For each byte of a mask, the followers of its cards.
    followers: Box<[[Mask; 256]; 7]>,
}

impl Masks {
    /// The tables for a plan.
    pub fn new(plan: &Plan) -> Masks {
        let wanted_by = plan.new.inverse();
        let follower = plan.old.map(|old| wanted_by[old].bit() & plan.to_move);
        let mut followers = Box::new([[Mask::EMPTY; 256]; 7]);
        for (at, table) in followers.iter_mut().enumerate() {
            for byte in 1..256usize {
                let card = Id::new(8 * at + byte.trailing_zeros() as usize);
                table[byte] = table[byte & (byte - 1)] | follower[card];
            }
        }
        Masks { plan: plan.clone(), supports: Supports::of(plan), follower, followers }
    }

    /// The cards whose new supports are uncovered.
    #[inline]
    pub(crate) fn heads(&self, to_move: Mask) -> Mask {
        let bytes = self.followers.iter().zip(to_move.bits().to_le_bytes());
        bytes.fold(to_move, |heads, (table, byte)| heads - table[usize::from(byte)])
    }

    /// The cards that can move.
    #[inline]
    pub(crate) fn legal(&self, to_move: Mask) -> Mask {
        let heads = self.heads(to_move);
        let mut legal = heads - self.plan.kings;
        let (mut card, mut at) = ([Id::GROUND; LANES], [Id::GROUND; LANES]);
        let mut waiting = legal;
        for lane in 0..LANES {
            card[lane] = (waiting | Id::GROUND.bit()).lowest().unwrap_or(Id::GROUND);
            at[lane] = self.supports.new[card[lane]];
            waiting -= card[lane].bit();
        }
        // All the targets' columns are walked down side by side, since one at a time would
        // mispredict a branch at each base.
        let under = self.supports.old.blend(&self.supports.new, to_move);
        let mut below = [Mask::EMPTY; LANES];
        while at != [Id::GROUND; LANES] {
            for _ in 0..4 {
                for lane in 0..LANES {
                    below[lane] |= at[lane].bit();
                    at[lane] = under[at[lane]];
                }
            }
        }
        for lane in 0..LANES {
            legal -= below[lane] & card[lane].bit();
        }
        legal | (heads & self.plan.kings).when(self.plan.room(to_move) > 0)
    }
}
