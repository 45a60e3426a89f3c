//! States as bare masks of the cards still to move.

use scorpion_core::Move;

use super::Plan;
use crate::bits::{Id, Mask, reaches_ground};
use crate::per_id::PerId;
use crate::prune::circular_wait::Chains;
use crate::prune::probing::Order;
use crate::prune::{dead_states, probing, safe_moves};
use crate::{Key, Pruning, Space};

impl Key for Mask {
    const WORDS: usize = 1;

    #[inline]
    fn words(self) -> impl Iterator<Item = u64> {
        std::iter::once(self.0)
    }
}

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
        Supports { old: PerId(plan.old.0.map(next_mover)), new: PerId(plan.new.0.map(next_mover)) }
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

/// The test for dead states costs as much as several expansions, and a dead state's successors are
/// dead too. So only one layer in this many is tested.
const DEAD_TEST_LAYERS: u32 = 4;

/// No more chains than this wait for a card: one for each column.
const LANES: usize = 7;

/// The [`Space`] of a [`Plan`].
pub struct Masks {
    pub(crate) plan: Plan,
    pub(crate) supports: Supports,
    /// The card that is next in each card's chain, as a set of one or none.
    pub(crate) follower: PerId<Mask>,
    /// For each byte of a mask, the followers of its cards.
    followers: Box<[[Mask; 256]; 7]>,
    pub(crate) order: Order,
    /// For each card, how many moves of its chain remain once it is the head.
    remaining: PerId<u8>,
    pruning: Pruning,
}

impl Masks {
    /// The plan's space, or `None` if a pruning rule refutes the plan outright.
    pub fn new(plan: &Plan, pruning: Pruning) -> Option<Masks> {
        let chains = Chains::of(plan);
        if pruning.circular_wait && chains.have_ring(plan) {
            return None;
        }
        let wanted_by = plan.new.inverse();
        let follower = PerId(plan.old.0.map(|old| wanted_by[old].bit() & plan.to_move));
        let mut followers = Box::new([[Mask::EMPTY; 256]; 7]);
        for (at, table) in followers.iter_mut().enumerate() {
            for byte in 1..256usize {
                let card = Id::new(8 * at + byte.trailing_zeros() as usize);
                table[byte] = table[byte & (byte - 1)] | follower[card];
            }
        }
        let mut remaining = PerId::filled(0);
        for card in chains.cards() {
            remaining[card] = 1 + follower[card].lowest().map_or(0, |next| remaining[next]);
        }
        let order = Order::of_chains(plan.to_move, &follower);
        let (plan, supports) = (plan.clone(), Supports::of(plan));
        let mut masks = Masks { plan, supports, follower, followers, order, remaining, pruning };
        if pruning.dead_states && dead_states::is_dead(&masks, masks.start()) {
            return None;
        }
        if pruning.probing {
            masks.order = probing::order(&masks)?;
        }
        Some(masks)
    }

    /// The cards whose new supports are uncovered.
    #[inline]
    pub(crate) fn heads(&self, to_move: Mask) -> Mask {
        let bytes = self.followers.iter().zip(to_move.0.to_le_bytes());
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

impl Space for Masks {
    type Key = Mask;

    const IS_LAYERED: bool = true;
    const MOST_SUCCESSORS: usize = 2 * LANES;

    fn start(&self) -> Mask {
        self.plan.to_move
    }

    #[inline]
    fn is_won(&self, to_move: Mask) -> bool {
        to_move.is_empty()
    }

    #[inline]
    fn expand(&self, to_move: Mask, mut visit: impl FnMut(Mask)) {
        let mut moves = self.legal(to_move);
        if self.pruning.probing {
            moves = moves.iter().filter(|&card| !self.order.earlier[card].meets(to_move)).collect();
        }
        let is_safe = |&card: &Id| safe_moves::is_safe(self, to_move, card);
        if self.pruning.safe_moves
            && let Some(card) = moves.iter().find(is_safe)
        {
            moves = card.bit();
        } else if self.pruning.dead_states
            && to_move.len().is_multiple_of(DEAD_TEST_LAYERS)
            && dead_states::is_dead(self, to_move)
        {
            return;
        }
        moves.iter().for_each(|card| visit(to_move - card.bit()));
    }

    /// A move between two positions is legal if the chains allow it.
    #[inline]
    fn leads_to(&self, to_move: Mask, next: Mask) -> bool {
        (next - to_move).is_empty()
    }

    /// Long chains left for last are what runs into trouble, so this favours even ones.
    fn estimate(&self, to_move: Mask) -> u32 {
        self.heads(to_move).iter().map(|head| u32::from(self.remaining[head]).pow(2)).sum()
    }

    fn line(&self, path: &[Mask]) -> Vec<Move> {
        let moved = |pair: &[Mask]| (pair[0] - pair[1]).lowest().unwrap_or(Id::GROUND);
        self.plan.line(path.windows(2).map(moved))
    }
}
