//! A plan's chains, with their cards numbered from the ends back.

use super::Plan;
use crate::bits::Id;
use crate::per_id::{Per, PerId};
use crate::set::{Set, member};

member! {
    /// A card's place in the order of [`Chains`]. The more of its chain lies behind a card, the
    /// higher its turn.
    pub struct Turn;
}

impl Turn {
    /// What follows the end of a chain, and the turn of a card that is on none.
    pub const NONE: Turn = Turn(63);
}

/// A set of [`Turn`]s.
pub type Turns = Set<Turn>;

/// The cards on chains, ordered by how much of their chain is left: the ends first.
pub struct Chains {
    /// The card that has each turn.
    pub card: Per<Turn, Id>,
    /// The next card in the chain.
    pub follower: Per<Turn, Turn>,
    /// The chains' first cards.
    pub heads: Turns,
    /// The number of turns.
    pub len: usize,
}

impl Chains {
    /// Follows all the chains back from their ends, side by side.
    #[inline]
    pub fn of(plan: &Plan) -> Chains {
        let over = plan.old.inverse();
        let (mut card, mut follower) = (Per::filled(Id::GROUND), Per::filled(Turn::NONE));
        let mut len = 0;
        let on_unwanted = plan.unwanted.iter().map(|unwanted| over[unwanted]);
        for end in on_unwanted.chain(plan.bases.iter()) {
            card[Turn::new(len)] = end;
            len += usize::from(end != Id::GROUND);
        }
        let awaits = PerId::of_cards(Id::GROUND, |card| over[plan.new[Id::of(card)]]);
        let (mut turn, mut heads) = (0, Turns::EMPTY);
        while turn < len {
            let awaited = awaits[card[Turn::new(turn)]];
            // Written in any case, and kept only if it is a card: a branch here would be a guess.
            card[Turn::new(len)] = awaited;
            follower[Turn::new(len)] = Turn::new(turn);
            len += usize::from(awaited != Id::GROUND);
            heads |= Turn::new(turn).bit().when(awaited == Id::GROUND);
            turn += 1;
        }
        Chains { card, follower, heads, len }
    }

    pub(crate) fn cards(&self) -> impl Iterator<Item = Id> {
        self.card.0.into_iter().take(self.len)
    }
}
