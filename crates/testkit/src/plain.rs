//! Unpruned search on the referee's own positions: the truth that clever code is held against.

use std::collections::VecDeque;
use std::hash::{Hash, Hasher};

use rustc_hash::FxHashSet;
use scorpion_core::{Card, CardSet, Move, Position, Stock};

/// A position up to the order of its columns, where that order cannot matter.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shape {
    under: [Option<Card>; Card::COUNT],
    face_down: CardSet,
    home: CardSet,
    cells: CardSet,
    reserves: CardSet,
    stock_size: usize,
    /// The exposed cards that the stock would fall on.
    landing: [Option<Card>; 10],
}

/// In one piece: the derived hash would feed the hasher a card at a time.
impl Hash for Shape {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let byte = |card: Option<Card>| card.map_or(u8::MAX, |card| card.index() as u8);
        state.write(&self.under.map(byte));
        (self.home, self.cells, self.reserves, self.landing.map(byte)).hash(state);
    }
}

impl Shape {
    /// The shape of a position.
    pub fn of(position: &Position) -> Shape {
        let mut under = [None; Card::COUNT];
        under.iter_mut().zip(Card::all()).for_each(|(slot, card)| *slot = position.under(card));
        let mut landing = [None; 10];
        let stock_size = position.stock().count();
        if position.rules().description().stock != Stock::IntoSpaces {
            for (slot, column) in landing.iter_mut().zip(position.columns()).take(stock_size) {
                *slot = position.exposed(column);
            }
        }
        Shape {
            under,
            face_down: position.face_down(),
            home: position.home(),
            cells: position.cells().iter().flatten().copied().collect(),
            reserves: position.reserves(),
            stock_size,
            landing,
        }
    }
}

/// Each legal move, with the position after it.
pub fn successors(position: &Position) -> impl Iterator<Item = (Move, Position)> + use<> {
    let position = position.clone();
    position.legal_moves().into_iter().map(move |played| {
        let mut next = position.clone();
        next.play(played).expect("a legal move can be played");
        (played, next)
    })
}

/// Whether a position can be won, or `None` if that takes more than `limit` positions to tell.
pub fn is_win(start: &Position, limit: usize) -> Option<bool> {
    let mut seen = FxHashSet::from_iter([Shape::of(start)]);
    // Fewest cards out of place first: the order changes only how soon a win is found.
    let mut waiting = vec![Vec::new(); Card::COUNT + 1];
    waiting[0].push(start.clone());
    while let Some(position) = waiting.iter_mut().find_map(Vec::pop) {
        if position.is_won() {
            return Some(true);
        }
        if seen.len() > limit {
            return None;
        }
        for (_, next) in successors(&position) {
            if seen.insert(Shape::of(&next)) {
                let astray = |&card: &Card| !next.is_placed(card) && !next.home().contains(card);
                waiting[Card::all().filter(astray).count()].push(next);
            }
        }
    }
    Some(false)
}

/// The length of a shortest winning line, if there is one within `limit` positions.
pub fn shortest(start: &Position, limit: usize) -> Option<usize> {
    let mut seen = FxHashSet::from_iter([Shape::of(start)]);
    let mut waiting = VecDeque::from([(start.clone(), 0)]);
    while let Some((position, length)) = waiting.pop_front().filter(|_| seen.len() <= limit) {
        if position.is_won() {
            return Some(length);
        }
        let fresh = successors(&position).filter(|(_, next)| seen.insert(Shape::of(next)));
        waiting.extend(fresh.map(|(_, next)| (next, length + 1)));
    }
    None
}
