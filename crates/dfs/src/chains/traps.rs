//! What stops a card in the chains model. A card that has moved never moves again. One that has
//! not is stopped by the head of its chain staying put. A head is stopped by the cards between it
//! and its target, if they share a column. A king is stopped when no column is empty, which stays
//! so while the moved kings have moved and the unmoved bases have not.

use scorpion_search::chains::{Turn, Turns};

use super::{ChainAgenda, ChainNode, ChainWalk};

impl ChainWalk<'_> {
    /// Freezes whatever stops the frozen cards, and returns those that can move and are untried.
    #[inline]
    pub(crate) fn ways_out(&self, node: &ChainNode, agenda: &mut ChainAgenda) -> Turns {
        if agenda.frozen.is_empty() {
            *agenda = self.smallest_trap(node);
            return Turns::EMPTY;
        }
        let mut legal = Turns::EMPTY;
        while let Some(head) = self.frozen_head(node, agenda.frozen, agenda.settled | legal) {
            agenda.frozen |= head.bit();
            match self.obstacle(node, head) {
                Some(obstacle) => {
                    agenda.frozen |= obstacle;
                    agenda.settled |= head.bit();
                }
                None => legal |= head.bit(),
            }
        }
        legal
    }

    /// A head outside `done` whose chain has a frozen card still to move.
    #[inline]
    fn frozen_head(&self, node: &ChainNode, frozen: Turns, done: Turns) -> Option<Turn> {
        (node.heads - done).iter().find(|&head| self.chain_from[head].meets(frozen))
    }

    /// The cards that keep a head from moving, unless it can move.
    #[inline]
    fn obstacle(&self, node: &ChainNode, head: Turn) -> Option<Turns> {
        if self.kings.has(head) {
            let full = (self.kings - node.to_move) | (self.bases & node.to_move);
            return (node.empty_columns == 0).then_some(full);
        }
        let (card, mut between) = (self.chains.card[head], self.landing[head]);
        if !node.stacks.together(card, between) {
            return None;
        }
        let mut obstacle = Turns::EMPTY;
        while between != card {
            let turn = self.turn_of[between];
            obstacle |= turn.bit();
            let (old, new) = (self.plan.old[between], self.plan.new[between]);
            between = if node.to_move.has(turn) { old } else { new };
        }
        Some(obstacle - Turn::NONE.bit())
    }

    /// Where nothing can move, any head starts a trap. Fewer moved cards make it hold more widely.
    fn smallest_trap(&self, node: &ChainNode) -> ChainAgenda {
        let trap_of = |head: Turn| {
            let mut agenda = ChainAgenda { frozen: head.bit(), settled: Turns::EMPTY };
            self.ways_out(node, &mut agenda);
            agenda
        };
        let traps = node.heads.iter().map(trap_of);
        traps.min_by_key(|trap| (trap.frozen - node.to_move).len()).unwrap_or_default()
    }
}
