//! Solutions that are nearly right, as a contestant would write them. `None` is their NO.

use std::collections::HashSet;

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use rustc_hash::FxHashSet;
use scorpion_core::{Card, Move, Position};
use scorpion_solver::{ReasonKind, explain};

pub(crate) type Output = Option<Vec<Move>>;

/// A move with a lower key is tried first.
pub(crate) type Order = fn(&Position, Card) -> isize;

pub(crate) const LONGEST_CHAIN: Order = |position, card| {
    let chain = std::iter::successors(Some(card), |&card| position.under(card)?.next_lower());
    -(chain.count() as isize)
};

/// By column, by the target's column, by rank, by two orders of the suits, and by chain.
pub(crate) const ORDERS: [Order; 6] = [
    |position, card| column_number(position, position.column_of(card)),
    |position, card| {
        let onto = position.columns().find(|&column| position.exposed(column) == card.target());
        column_number(position, onto)
    },
    |_, card| card.index() as isize,
    |_, card| (52 * card.suit() as usize + card.index()) as isize,
    |_, card| (52 * "DHSC".find(card.suit().letter()).unwrap() + card.index()) as isize,
    LONGEST_CHAIN,
];

fn column_number(position: &Position, column: Option<scorpion_core::Column>) -> isize {
    position.columns().position(|other| Some(other) == column).unwrap() as isize
}

fn movable(position: &Position) -> Vec<Card> {
    let card = |played| if let Move::Play(card) = played { Some(card) } else { None };
    position.legal_moves().into_iter().map(|played| card(played).unwrap()).collect()
}

/// Plays until no move is left. Gives the line, and whether it wins.
fn play_out(
    start: &Position,
    mut pick: impl FnMut(&Position) -> Option<Card>,
) -> (Vec<Move>, bool) {
    let (mut position, mut line) = (start.clone(), Vec::new());
    while let Some(card) = pick(&position) {
        position.play(Move::Play(card)).unwrap();
        line.push(Move::Play(card));
    }
    (line, position.is_won())
}

pub(crate) fn random_playouts(start: &Position, playouts: usize, seed: u64) -> Output {
    let rng = &mut ChaCha8Rng::seed_from_u64(seed);
    let mut lines = (0..playouts).map(|_| play_out(start, |now| movable(now).choose(rng).copied()));
    lines.find_map(|(line, is_win)| is_win.then_some(line))
}

/// With no backtracking. `tie_break` is multiplied by `sign`.
pub(crate) fn longest_chain_first(start: &Position, tie_break: Order, sign: isize) -> Output {
    let (line, is_win) = play_out(start, |now| {
        let key = |&card: &Card| (LONGEST_CHAIN(now, card), sign * tie_break(now, card));
        movable(now).into_iter().min_by_key(key)
    });
    is_win.then_some(line)
}

pub(crate) fn ring_or_first_line(start: &Position) -> Output {
    let has_ring = explain(start).kind() == ReasonKind::CircularWait;
    (!has_ring).then(|| play_out(start, |now| movable(now).first().copied()).0)
}

/// A whole search, but with so many columns for the kings.
pub(crate) fn with_columns(start: &Position, count: usize) -> Output {
    fn search(columns: &[Vec<Card>], moved: u64, seen: &mut HashSet<u64>) -> Output {
        let mut is_won = true;
        for (from, cards) in columns.iter().enumerate() {
            for (depth, &card) in cards.iter().enumerate() {
                if cards[..depth].last().copied() == card.target() {
                    continue;
                }
                is_won = false;
                let onto = columns.iter().position(|onto| onto.last().copied() == card.target());
                let moved = moved | 1 << card.index();
                let Some(onto) = onto.filter(|&onto| onto != from && seen.insert(moved)) else {
                    continue;
                };
                let mut next = columns.to_vec();
                next[from].truncate(depth);
                next[onto].extend(&cards[depth..]);
                if let Some(rest) = search(&next, moved, seen) {
                    return Some([vec![Move::Play(card)], rest].concat());
                }
            }
        }
        is_won.then(Vec::new)
    }
    let mut columns: Vec<_> = start.columns().map(|column| start.cards(column)).collect();
    columns.resize(count, Vec::new());
    search(&columns, 0, &mut HashSet::new())
}

/// Depth first with no pruning, in `order` times `sign`. It says NO after a million states.
pub(crate) fn cut_off(start: &Position, order: Order, sign: isize) -> Output {
    type Key<'a> = &'a dyn Fn(&Position, Card) -> isize;
    fn search(now: &Position, moved: u64, key: Key<'_>, seen: &mut FxHashSet<u64>) -> Output {
        let mut cards = movable(now);
        if cards.is_empty() {
            return now.is_won().then(Vec::new);
        }
        cards.retain(|card| !seen.contains(&(moved | 1 << card.index())));
        cards.sort_by_key(|&card| key(now, card));
        cards.into_iter().find_map(|card| {
            let (mut next, moved) = (now.clone(), moved | 1 << card.index());
            if seen.len() >= 1_000_000 || !seen.insert(moved) {
                return None;
            }
            next.play(Move::Play(card)).unwrap();
            Some([vec![Move::Play(card)], search(&next, moved, key, seen)?].concat())
        })
    }
    search(start, 0, &|now, card| sign * order(now, card), &mut FxHashSet::default())
}
