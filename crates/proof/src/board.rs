//! What follows from a step's facts, for any position that fits them.

use scorpion_core::{Card, CardSet, Column, Position};

use crate::{Facts, Place};

#[derive(Clone)]
pub(crate) struct Board<'a> {
    pub(crate) facts: &'a Facts,
    /// The position that the proof is for. It gives the rules, and the order of the stock.
    pub(crate) start: &'a Position,
    /// The stock's cards, if the deal is not over. Nothing lies on them until it is.
    pub(crate) stock: CardSet,
    /// The cards that something lies on.
    pub(crate) covered: CardSet,
    pub(crate) face_down: CardSet,
    /// Whether no column is empty.
    pub(crate) is_full: bool,
    bases: CardSet,
    /// The loose cards that may be on their targets.
    linked: CardSet,
}

impl<'a> Board<'a> {
    pub(crate) fn new(facts: &'a Facts, start: &'a Position) -> Board<'a> {
        let stock = if facts.stock.is_some() { start.stock().collect() } else { CardSet::EMPTY };
        let [mut covered, mut face_down, mut loose, mut bases] = [CardSet::EMPTY; 4];
        for (card, place) in facts.places() {
            match place {
                Place::On(support) => covered.insert(support),
                Place::OnFaceDown(support) => face_down.insert(support),
                Place::Base | Place::BaseOf(_) => bases.insert(card),
                Place::Loose => loose.insert(card),
                Place::Reserve | Place::Home => {}
            }
        }
        let covered = covered | face_down;
        // A loose card that cannot be on its target is a base.
        let is_free = |target| !covered.contains(target) && !stock.contains(target);
        let linked = loose.iter().filter(|card| card.target().is_some_and(is_free)).collect();
        let bases = bases | (loose - linked);
        let mut board =
            Board { facts, start, stock, covered, face_down, is_full: false, bases, linked };
        // Each base takes a column, and so does each ring. If that makes all the columns, there
        // is no other base, so the linked cards outside the rings are on their targets.
        let (rings, in_rings) = board.rings();
        if bases.len() + rings >= start.rules().columns() {
            board.is_full = true;
            board.covered = covered | (linked - in_rings).iter().filter_map(Card::target).collect();
        }
        board
    }

    /// What is known once the stock is being dealt, unless it cannot be. Where it must wait until no
    /// card can move, a clear card that would take its next lower must bear it already.
    pub(crate) fn at_the_deal(&self) -> Option<Board<'a>> {
        let mut board = self.clone();
        let clear = self.facts.clear();
        // The stock's own cards were not there when the deal began.
        for target in (clear - self.stock).iter().filter(|_| self.start.rules().deal_when_stuck()) {
            let Some(card) = target.next_lower() else { continue };
            let is_face_up = clear.contains(card) || !self.start.face_down().contains(card);
            let is_apart = self.way_down(target).all(|under| under != card)
                && self.way_down(target).any(|under| self.bases.contains(under));
            if is_face_up && is_apart && !self.stock.contains(card) {
                match self.facts.place(card) {
                    None | Some(Place::Loose) => board.covered.insert(target),
                    Some(place) if place.support() == Some(target) => {}
                    Some(_) => return None,
                }
            }
        }
        Some(board)
    }

    /// The number of rings, and their cards. A ring is a way down that comes back to its first
    /// card. No column does that, so one of the ring's loose cards is a base.
    fn rings(&self) -> (usize, CardSet) {
        let (mut rings, mut in_rings, mut passed) = (0, CardSet::EMPTY, CardSet::EMPTY);
        for first in self.linked.iter() {
            let mut way = CardSet::EMPTY;
            for card in self.way_down(first).skip(1).take_while(|&card| !passed.contains(card)) {
                way.insert(card);
                if card == first {
                    (rings, in_rings) = (rings + 1, in_rings | way);
                    break;
                }
            }
            passed = passed | way;
        }
        (rings, in_rings)
    }

    /// A card, then the card that it lies on if it lies on any, and so on as far as the facts go.
    fn way_down(&self, top: Card) -> impl Iterator<Item = Card> {
        let below = |&card: &Card| match self.facts.place(card)? {
            Place::Loose => card.target().filter(|_| self.linked.contains(card)),
            place => place.support(),
        };
        std::iter::successors(Some(top), below).take(Card::COUNT)
    }

    /// A card, and the cards that are certainly under it.
    pub(crate) fn pile_under(&self, top: Card) -> impl Iterator<Item = Card> {
        let lower = self.way_down(top).skip(1);
        std::iter::once(top).chain(lower.take_while(|&card| self.covered.contains(card)))
    }

    /// The column that a card is in, if that is certain.
    pub(crate) fn column_of(&self, card: Card) -> Option<Column> {
        match self.facts.place(self.pile_under(card).last()?)? {
            Place::BaseOf(column) => Some(column),
            _ => None,
        }
    }

    pub(crate) fn base_of(&self, column: Column) -> Option<Card> {
        let is_base = |&(_, place): &(Card, Place)| place == Place::BaseOf(column);
        self.facts.places().find(is_base).map(|(card, _)| card)
    }

    /// Cards of which one is exposed in this base's column, if the facts go as far as its top.
    pub(crate) fn tops_over(&self, base: Card) -> Option<CardSet> {
        let (mut card, mut tops) = (base, CardSet::EMPTY);
        for _ in 0..Card::COUNT {
            // A stock card that has fallen is in an earlier column, so this one ends below it.
            if self.stock.contains(card) {
                return Some(tops);
            }
            let lies_on_it = |&(_, place): &(Card, Place)| place.support() == Some(card);
            if let Some((cover, _)) = self.facts.places().find(lies_on_it) {
                card = cover;
                continue;
            }
            if !self.facts.clear().contains(card) {
                return None;
            }
            tops.insert(card);
            match card.next_lower().filter(|&lower| !self.stock.contains(lower)) {
                Some(lower) if self.facts.place(lower)? == Place::Loose => card = lower,
                _ => return Some(tops),
            }
        }
        None
    }
}
