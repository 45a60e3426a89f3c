//! Which move to try first, and which cards to build a trap around. Any choice gives a proof; a good
//! one gives a short one.

use scorpion_search::bits::{Id, Mask};

use super::obstacles::Draft;
use super::start::Start;
use super::state::State;

/// The mover that starts the longest chain of moves, if nothing got in its way. One that takes up a
/// column comes after those that do not.
#[inline]
pub(super) fn best(start: &Start, state: &State, movers: Mask) -> Option<Id> {
    if movers.len() < 2 {
        return movers.lowest();
    }
    movers.iter().max_by_key(|&card| {
        let follower = |&mover: &Id| {
            let next = (state.under[mover].bit().lower() & state.ready()).lowest();
            next.filter(|&next| next != card)
        };
        (!takes_a_column(start, state, card), std::iter::successors(Some(card), follower).count())
    })
}

/// Whether the move uses a column or a cell that another card could have had.
#[inline]
pub(super) fn takes_a_column(start: &Start, state: &State, card: Id) -> bool {
    start.splits
        && !state.exposed.has(start.target(card))
        && !(start.builds_on_aces && state.holders(card) == card.bit())
}

/// A card in a circle of cards that each wait for the next to move off their target, or off
/// themselves. Unless they have somewhere else to go, that is the whole proof.
pub(super) fn circular_wait(start: &Start, state: &State) -> Option<Id> {
    let mut open = Mask::CARDS - state.key.moved - start.founders;
    while let Some(mut card) = open.lowest() {
        let before = open;
        while open.has(card) {
            open -= card.bit();
            card = state.over[if state.face_down.has(card) { card } else { card.target() }];
        }
        if before.has(card) {
            return Some(card);
        }
    }
    None
}

/// Where nothing can move, any card that has yet to starts a trap. One with few moved cards holds
/// more widely.
pub(super) fn smallest_trap(start: &Start, state: &State) -> Draft {
    let unmoved = Mask::CARDS - state.key.moved;
    let heads = unmoved & (state.exposed.lower() | Mask::KINGS);
    let trap_of = |seed: Id| {
        let mut draft = Draft::of(seed, state);
        draft.ways_out(start, state);
        draft
    };
    let changed = (state.key.moved - start.built) | start.stock;
    let cost = |draft: &Draft| 2 * (draft.trap.frozen & changed).len() + draft.trap.frozen.len();
    let seeds = if heads.is_empty() { unmoved } else { heads };
    seeds.iter().map(trap_of).min_by_key(cost).unwrap_or_default()
}
