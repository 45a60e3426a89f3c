//! The chains model, mask by mask.

use scorpion_core::Move;

use super::Space;
use crate::Pruning;
use crate::bits::{Id, Mask};
use crate::chains::{Chains, Masks, Plan};
use crate::features::MOST_CHAIN_COLUMNS;
use crate::per_id::PerId;
use crate::prune::probing::{self, Order};
use crate::prune::{circular_wait, dead_states, safe_moves};

/// The test for dead states costs as much as several expansions, and a dead state's successors are
/// dead too. So only one layer in this many is tested.
const DEAD_TEST_LAYERS: u32 = 4;

/// The [`Space`] of a [`Plan`].
pub struct ChainSpace {
    masks: Masks,
    order: Order,
    /// For each card, how many moves of its chain remain once it is the head.
    remaining: PerId<u8>,
    pruning: Pruning,
}

impl ChainSpace {
    /// The plan's space, unless a pruning rule refutes the plan outright.
    pub fn new(plan: &Plan, pruning: Pruning) -> Option<ChainSpace> {
        let chains = Chains::of(plan);
        if pruning.circular_wait && circular_wait::has_ring(plan, &chains) {
            return None;
        }
        let masks = Masks::new(plan);
        if pruning.dead_states && dead_states::is_dead(&masks, plan.to_move) {
            return None;
        }
        let mut order = Order::of_chains(plan.to_move, &masks.follower);
        if pruning.probing {
            order = probing::extend(&masks, order)?;
        }
        let mut remaining = PerId::filled(0);
        for card in chains.cards() {
            remaining[card] = 1 + masks.follower[card].lowest().map_or(0, |next| remaining[next]);
        }
        Some(ChainSpace { masks, order, remaining, pruning })
    }

    /// Whether the start is a [dead state](dead_states), for a search that tests no others.
    pub fn starts_dead(&self) -> bool {
        dead_states::is_dead(&self.masks, self.start())
    }
}

impl Space for ChainSpace {
    type Key = Mask;

    const IS_LAYERED: bool = true;
    const MOST_SUCCESSORS: usize = 2 * MOST_CHAIN_COLUMNS;

    fn start(&self) -> Mask {
        self.masks.plan.to_move
    }

    #[inline]
    fn is_won(&self, to_move: Mask) -> bool {
        to_move.is_empty()
    }

    #[inline]
    fn expand(&self, to_move: Mask, mut visit: impl FnMut(Mask)) {
        let mut moves = self.masks.legal(to_move);
        if self.pruning.probing {
            moves = moves.iter().filter(|&card| !self.order.earlier[card].meets(to_move)).collect();
        }
        let is_safe = |&card: &Id| safe_moves::is_safe(&self.masks, &self.order, to_move, card);
        if self.pruning.safe_moves
            && let Some(card) = moves.iter().find(is_safe)
        {
            moves = card.bit();
        } else if self.pruning.dead_states
            && to_move.len().is_multiple_of(DEAD_TEST_LAYERS)
            && dead_states::is_dead(&self.masks, to_move)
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

    #[inline]
    fn moves_needed(&self, to_move: Mask) -> u32 {
        to_move.len()
    }

    /// Long chains left for last are what runs into trouble, so this favours even ones.
    fn estimate(&self, to_move: Mask) -> u32 {
        self.masks.heads(to_move).iter().map(|head| u32::from(self.remaining[head]).pow(2)).sum()
    }

    fn line(&self, path: &[Mask]) -> Vec<Move> {
        let moved = |pair: &[Mask]| (pair[0] - pair[1]).lowest().unwrap_or(Id::GROUND);
        self.masks.plan.line(path.windows(2).map(moved))
    }
}
