//! A win of the loose game, as a guide to real moves.

use scorpion_core::{Card, Move, Position};
use scorpion_search::general::{GeneralKey, Place};

/// What each step that is still to come adds to an estimate. One that was made too early adds twice.
const STEP: u32 = 50;

/// The order in which cards should leave their places and go home.
pub(super) struct Plan {
    start: GeneralKey,
    steps: Vec<Move>,
}

impl Plan {
    pub(super) fn new(position: &Position, steps: Vec<Move>) -> Plan {
        Plan { start: GeneralKey::of(position), steps }
    }

    /// How far a state is from the plan's end. Lower is better.
    pub(super) fn distance(&self, state: &GeneralKey) -> u32 {
        let is_made = |step: &&Move| match **step {
            Move::Home(card) => state.place(card) == Place::Home,
            other => other.card().is_none_or(|card| self.has_left(card, state)),
        };
        let rest = &self.steps[self.steps.iter().take_while(is_made).count()..];
        STEP * (rest.len() + rest.iter().filter(is_made).count()) as u32
    }

    fn has_left(&self, card: Card, state: &GeneralKey) -> bool {
        match (self.start.place(card), state.place(card)) {
            (Place::Base(_), Place::Base(_)) => false,
            // It may have come back to a target that it has turned up.
            (Place::On(old), Place::On(new)) if old == new => {
                self.start.is_face_down(old) && !state.is_face_down(old)
            }
            (old, new) => old != new,
        }
    }
}
