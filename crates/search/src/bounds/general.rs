//! The bound for the [`general`](crate::general) model.
//!
//! A stock that is dealt takes so many deals. The rest depends on the goal:
//!
//! - **On aces** each card that is not home goes there by a move of its own. A card that lies over a
//!   lower one of its suit cannot go home first, so the two must be parted. The first move that does so
//!   takes the upper one, or one between them, to some place that is not home. One move can part many
//!   such pairs; cutting each column as late as can be, from the base up, takes the fewest.
//! - **Where runs are built** a move places only the card at the head of its group. So each card needs one
//!   that is neither placed nor in the stock. Where runs go home, a king's move is that one.
//!
//! It needs [`known_moves`](crate::prune::needs::known_moves).

use scorpion_core::{CardSet, Goal, Stock};

use crate::general::Board;

/// The cards that must move although they are no king that goes home.
#[inline]
pub(super) fn to_place(board: &Board<'_>) -> CardSet {
    let astray = CardSet::ALL - board.placed - board.places.stock - board.places.home;
    match board.model.rules.description().goal {
        Goal::Aces => CardSet::EMPTY,
        Goal::WholeSuits => astray - CardSet::KINGS,
        Goal::InPlace => astray,
    }
}

/// The deals, the moves home, and one move for each card that is to be placed.
#[inline]
pub(super) fn without_waste(board: &Board<'_>) -> u32 {
    let (rules, places) = (board.model.rules, board.places);
    let homing = match rules.description().goal {
        Goal::Aces => CardSet::ALL,
        Goal::WholeSuits => CardSet::KINGS,
        Goal::InPlace => CardSet::EMPTY,
    };
    let deals = match rules.description().stock {
        Stock::AnyTime | Stock::WhenStuck => places.stock.len().div_ceil(rules.columns()),
        Stock::IntoSpaces => 0,
    };
    (deals + (homing - places.home).len() + to_place(board).len()) as u32
}

/// No win from this board is shorter.
#[inline]
pub(crate) fn moves_needed(board: &Board<'_>) -> u32 {
    without_waste(board) + if board.model.rules.builds_on_aces() { cuts(board) } else { 0 }
}

#[inline]
fn cuts(board: &Board<'_>) -> u32 {
    let (covers, mut cuts) = (board.key.covers(), 0);
    for base in board.places.bases.iter() {
        let mut piece = CardSet::EMPTY;
        for card in std::iter::successors(Some(base), |card| covers[card.index()]) {
            if piece.meets(CardSet::lower_in_suit(card)) {
                (piece, cuts) = (CardSet::EMPTY, cuts + 1);
            }
            piece.insert(card);
        }
    }
    cuts
}
