//! What follows from a step's facts, for any position that fits them.

use scorpion_core::{Card, CardSet, Column, Goal, Position};

use crate::{Counted, Facts, Place, Rulebook};

#[derive(Clone)]
pub(crate) struct Board<'a> {
    pub(crate) facts: &'a Facts,
    /// The position that the proof is for. It gives the columns, and the order of the stock.
    pub(crate) start: &'a Position,
    pub(crate) rules: Rulebook,
    /// If the stock is counted, the cards that are in it or have fallen in the deal that is under
    /// way. Nothing lies on them.
    pub(crate) stock: CardSet,
    /// How many of the start's stock have fallen, if it is counted and the count can be.
    pub(crate) fallen: Option<usize>,
    /// The cards that a stated card lies on.
    pub(crate) borne_on: CardSet,
    /// Those, and the cards that a loose card lies on unless it is in a cell.
    pub(crate) covered: CardSet,
    pub(crate) face_down: CardSet,
    /// The cards that are not on a foundation.
    pub(crate) held: CardSet,
    pub(crate) in_cells: CardSet,
    /// How many cells are taken, at least.
    cells_taken: usize,
    /// Whether no column is empty.
    pub(crate) is_full: bool,
    bases: CardSet,
    /// The loose cards that are held, and may be on their targets.
    linked: CardSet,
}

impl<'a> Board<'a> {
    pub(crate) fn new(facts: &'a Facts, start: &'a Position, rules: Rulebook) -> Board<'a> {
        let fallen = facts.stock.and_then(|it| start.stock().count().checked_sub(it.left.into()));
        let row = if rules.counted == Some(Counted::Rows) { start.rules().columns() } else { 1 };
        let stock = fallen.iter().flat_map(|it| start.stock().skip(it - it % row)).collect();
        let [mut borne_on, mut face_down, mut loose, mut bases] = [CardSet::EMPTY; 4];
        let [mut reserves, mut in_play] = [CardSet::EMPTY; 2];
        for (card, place) in facts.places() {
            match place {
                Place::On(support) => borne_on.insert(support),
                Place::OnFaceDown(support) => face_down.insert(support),
                Place::Base | Place::BaseOf(_) => bases.insert(card),
                Place::Loose => loose.insert(card),
                Place::Reserve => reserves.insert(card),
                Place::Home => {}
            }
            if !matches!(place, Place::Loose | Place::Home) {
                in_play.insert(card);
            }
        }
        let borne_on = borne_on | face_down;
        // A card that is in play keeps the higher cards of its suit off the foundation.
        let upward = |card| std::iter::successors(Some(card), |card: &Card| card.target());
        let held = match rules.goal {
            Goal::Aces => (in_play | borne_on).iter().flat_map(upward).collect(),
            Goal::WholeSuits | Goal::InPlace => CardSet::ALL,
        };
        let (loose, taken) = (loose & held, borne_on | stock | reserves);
        let may_be_linked = |&card: &Card| rules.target(card).is_some_and(|it| !taken.contains(it));
        let linked = loose.iter().filter(may_be_linked).collect();
        let mut board = Board {
            facts,
            start,
            rules,
            stock,
            fallen,
            borne_on,
            covered: borne_on,
            face_down,
            held,
            in_cells: CardSet::EMPTY,
            cells_taken: 0,
            is_full: false,
            bases,
            linked,
        };
        board.lodge(loose - linked);
        board
    }

    /// Works out where the loose cards are, given those that are off their targets.
    fn lodge(&mut self, adrift: CardSet) {
        let rules = self.rules;
        let no_bases = |cards: CardSet| cards.iter().filter(|&it| !rules.is_loose_as_base(it));
        self.in_cells = no_bases(adrift).flat_map(|card| self.cell_run(card)).collect();
        self.cells_taken = self.in_cells.len();
        let unsure = adrift - self.in_cells;
        let either: CardSet = unsure.iter().filter(|&card| self.fits_in_cells(card)).collect();
        self.bases |= unsure - either;
        // Each base takes a column, and so does each ring. Of the cards that could be in either
        // place, those that get none take cells: at the least, those with the shortest runs.
        let (rings, in_rings) = self.rings();
        let spare = self.start.rules().columns().saturating_sub(self.bases.len() + rings);
        let mut runs = Vec::from_iter(either.iter().map(|card| self.cell_run(card).count()));
        runs.sort_unstable();
        let cells_with =
            |columns| self.cells_taken + runs.iter().rev().skip(columns).sum::<usize>();
        self.is_full = spare == 0 || cells_with(spare - 1) > rules.cells;
        self.cells_taken = cells_with(spare);
        if spare == 0 {
            self.in_cells = (adrift - self.bases).iter().flat_map(|it| self.cell_run(it)).collect();
        }
        // On a full table there is no other base.
        let resting =
            if self.is_full { self.linked - in_rings } else { no_bases(self.linked).collect() };
        self.covered |= resting.iter().filter_map(|it| rules.target(it)).collect();
    }

    /// The cards that are in cells if this one is: itself, and each next lower card in turn that
    /// then has no other place to be.
    fn cell_run(&self, card: Card) -> impl Iterator<Item = Card> {
        let must_follow =
            |&lower: &Card| self.linked.contains(lower) && !self.rules.is_loose_as_base(lower);
        std::iter::successors(Some(card), move |card| card.next_lower().filter(must_follow))
    }

    /// Whether a card may be in a cell, beside those that are.
    pub(crate) fn fits_in_cells(&self, card: Card) -> bool {
        let run: CardSet = self.cell_run(card).collect();
        self.cells_taken + run.len() <= self.rules.cells && (run & self.borne_on).is_empty()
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
            passed |= way;
        }
        (rings, in_rings)
    }

    /// A card, then the card that it lies on if it lies on any, and so on as far as the facts go.
    fn way_down(&self, top: Card) -> impl Iterator<Item = Card> {
        let below = |&card: &Card| match self.facts.place(card)? {
            Place::Loose => self.rules.target(card).filter(|_| self.linked.contains(card)),
            place => place.support(),
        };
        std::iter::successors(Some(top), below).take(Card::COUNT)
    }

    /// A card, and the cards that are certainly under it if it is in a column.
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
            match self.rules.follower(card).filter(|&lower| !self.stock.contains(lower)) {
                Some(lower) if self.facts.place(lower)? == Place::Loose => card = lower,
                _ => return Some(tops),
            }
        }
        None
    }
}
