//! Wins that a depth-first search misses, if it gives up after a million states.
//!
//! One first move keeps the win. Each of the others loses, and leaves more than a million states,
//! all of which a search without pruning must visit before it comes back. So the search fails
//! unless it tries the right move first, and that move is neither the first nor the last in any of
//! the orders that come to mind.

use scorpion_core::{Card, Move, Position};

use crate::kind::part;
use crate::measure::{self, Gauge};

const LEAST_STATES: f64 = 1_100_000.0;
const LEAST_WRONG_MOVES: f64 = 4.0;
/// Smaller lattices hardly ever have the states, and this takes no search to tell.
const LEAST_POINTS: f64 = 30e6;

/// What a solution might sort its moves by, upwards or downwards.
fn sort_keys(position: &Position, card: Card) -> [Option<usize>; 6] {
    let rank = card.index() / 4;
    let column_under = |under| position.columns().position(|at| position.exposed(at) == under);
    let in_deck = |suits: &str| Some(13 * suits.find(card.suit().letter())? + rank);
    [
        position.columns().position(|column| Some(column) == position.column_of(card)),
        column_under(card.target()),
        Some(rank),
        in_deck("CDHS"),
        in_deck("DHSC"),
        Some(measure::chain_from(position, card).count()),
    ]
}

/// See [`Kind::strength`](crate::Kind). The position must be a win.
pub(crate) fn strength(position: &Position, least: f64, gauge: &mut Gauge) -> Option<f64> {
    let (mut right, mut wrong, mut losses) = (Vec::new(), Vec::new(), Vec::new());
    for played in position.legal_moves() {
        let (Move::Play(card), mut next) = (played, position.clone()) else { return None };
        next.play(played).ok()?;
        if gauge.is_win(&next)? {
            right.push(sort_keys(position, card));
        } else {
            wrong.push(sort_keys(position, card));
            losses.push(next);
        }
    }
    let first = right.first()?;
    let stands_out = |&key: &usize| {
        wrong.iter().all(|keys| keys[key] >= first[key])
            || wrong.iter().all(|keys| keys[key] <= first[key])
    };
    let shape = part(wrong.len() as f64 + 0.5, LEAST_WRONG_MOVES)
        * part(measure::points(position), LEAST_POINTS)
        / (right.len() * right.len()) as f64
        / (1.0 + (0..first.len()).filter(stands_out).count() as f64 / 4.0);
    if shape < 1.0 {
        // Below any position that has the shape.
        return Some(shape * 1e-60);
    }
    losses.iter().try_fold(1.0, |strength, lost| {
        Some(strength * part(gauge.states(lost)?, LEAST_STATES)).filter(|&left| left >= least)
    })
}
