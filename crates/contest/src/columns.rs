//! The game with more columns than seven, which is what a careless solution plays.

use rustc_hash::FxHashSet;
use scorpion_core::{Card, CardSet, Position};

/// A position that takes more states to decide is not worth the time.
const MOST_STATES: usize = 500;

/// Whether a position could be won with so many columns. `None` if that is too much work.
pub(crate) fn is_win_with(columns: usize, position: &Position) -> Option<bool> {
    let placed = Card::all().filter(|&card| position.is_placed(card)).collect();
    is_win_from(placed, columns, position, &mut FxHashSet::default())
}

fn is_win_from(
    placed: CardSet,
    columns: usize,
    start: &Position,
    seen: &mut FxHashSet<CardSet>,
) -> Option<bool> {
    if !seen.insert(placed) || seen.len() > MOST_STATES {
        return (seen.len() <= MOST_STATES).then_some(false);
    }
    let under =
        |&card: &Card| if placed.contains(card) { card.target() } else { start.under(card) };
    let covered: CardSet = Card::all().filter_map(|card| under(&card)).collect();
    let is_legal = |&card: &Card| match card.target() {
        Some(target) => {
            !covered.contains(target)
                && std::iter::successors(Some(target), under).all(|below| below != card)
        }
        None => Card::COUNT - covered.len() < columns,
    };
    for card in Card::all().filter(|&card| !placed.contains(card)).filter(is_legal) {
        if is_win_from(placed.iter().chain([card]).collect(), columns, start, seen)? {
            return Some(true);
        }
    }
    Some(placed.len() == Card::COUNT)
}
