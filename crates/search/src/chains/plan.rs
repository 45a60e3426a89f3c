//! Where each card starts and where it must end.

use scorpion_core::{Move, Position, Rules};

use crate::Model;
use crate::bits::{Id, Mask};
use crate::per_id::{PerId, TARGETS};

/// A position as a set of moves that only need putting in order, in one direction.
#[derive(Clone, Debug)]
pub struct Plan {
    /// Each card's support until it moves.
    pub old: PerId<Id>,
    /// Each card's support once it has moved.
    pub new: PerId<Id>,
    /// The cards whose two supports differ.
    pub to_move: Mask,
    /// The cards to move that are bases: each frees a column.
    pub bases: Mask,
    /// The cards to move whose new support is the ground: each takes a column.
    pub kings: Mask,
    /// The cards on which nothing lies at the end.
    pub(crate) unwanted: Mask,
    /// The number of empty columns at the start.
    pub empty_columns: u8,
    /// Whether the plan starts from the won game.
    pub is_backward: bool,
}

impl Plan {
    /// Whether this model can play these rules.
    #[inline]
    pub fn fits(rules: Rules) -> bool {
        Model::of(rules) == Model::Chains
    }

    /// The plan for winning a position whose rules [fit](Plan::fits).
    #[inline]
    pub fn new(position: &Position) -> Plan {
        let old = PerId::of_cards(Id::GROUND, |card| Id::or_ground(position.under(card)));
        let empty = position.columns().filter(|&column| position.exposed(column).is_none());
        Plan::from_supports(old, empty.count() as u8)
    }

    /// The plan for getting each card from its `old` support to where it lies in a won game.
    #[inline]
    pub fn from_supports(old: PerId<Id>, empty_columns: u8) -> Plan {
        let to_move = Mask::CARDS - old.agreement(&TARGETS);
        Plan {
            to_move,
            bases: to_move & old.agreement(&PerId::filled(Id::GROUND)),
            kings: to_move & Mask::KINGS,
            unwanted: Mask::ACES,
            empty_columns,
            is_backward: false,
            old,
            new: TARGETS,
        }
    }

    /// The plan for getting from this one's end back to its start.
    #[must_use]
    pub fn reversed(&self) -> Plan {
        Plan {
            old: self.new,
            new: self.old,
            to_move: self.to_move,
            bases: self.kings,
            kings: self.bases,
            unwanted: Mask::CARDS - Mask::CARDS.iter().map(|card| self.old[card]).collect(),
            empty_columns: self.room(Mask::EMPTY),
            is_backward: !self.is_backward,
        }
    }

    /// The number of moves in every win.
    #[inline]
    pub fn length(&self) -> usize {
        self.to_move.len() as usize
    }

    /// The number of empty columns while `to_move` are still to move.
    #[inline]
    pub(crate) fn room(&self, to_move: Mask) -> u8 {
        self.empty_columns + (self.bases - to_move).len() as u8 - (self.kings - to_move).len() as u8
    }

    /// The winning line in which cards move in this order, in the plan's direction.
    #[inline]
    pub fn line(&self, cards: impl ExactSizeIterator<Item = Id>) -> Vec<Move> {
        // A stand-in is no card, and no legal move takes its place.
        let mut line: Vec<Move> =
            cards.map(|card| card.card().map_or(Move::Deal, Move::Play)).collect();
        if self.is_backward {
            line.reverse();
        }
        line
    }
}
