//! The moves that could change a step's facts, and what is known after each.
//!
//! A card takes along whatever lies on it, so a move changes the place of one card, or sends one
//! suit home. It covers only a target, so a clear card stays clear. And a loose card stays loose
//! wherever it moves by itself. That leaves the moves of the other stated cards, those of whole
//! suits, and the deal.

use scorpion_core::{Card, CardSet, Column, Goal, Rank, Suit};

use crate::board::Board;
use crate::{Counted, Facts, Place, Stock};

/// A move that may lead out of a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    /// The card moves onto its target.
    Play(Card),
    /// The card moves to an empty column.
    ToEmpty(Card),
    /// The card moves to a cell.
    ToCell(Card),
    /// The card goes home: to its foundation, or as a king with its suit.
    Home(Card),
    /// The stock's next card falls. Where the stock refills columns, that is because some base has
    /// left which the step does not state as one.
    Deal,
    /// The stock's next card falls on this card.
    DealOn(Card),
    /// The stock's next card falls on an empty column.
    DealOnEmpty,
}

impl Exit {
    /// The exit that serves for this one where a step does not list it.
    pub(crate) fn in_general(self) -> Exit {
        match self {
            Exit::ToEmpty(card) | Exit::ToCell(card) | Exit::Home(card) => Exit::Play(card),
            Exit::DealOn(_) | Exit::DealOnEmpty => Exit::Deal,
            exit => exit,
        }
    }
}

impl Board<'_> {
    /// Shows `is_caught` each move that the facts allow and that could change them, with the
    /// facts after it. Returns the first that is not caught.
    pub(crate) fn each_change(
        &self,
        mut is_caught: impl FnMut(Exit, &Facts) -> bool,
    ) -> Result<(), Exit> {
        let (rules, columns) = (self.rules, self.start.rules().columns());
        if let (Some(stock), Some(Counted::Rows)) = (self.facts.stock, rules.counted) {
            self.at_the_deal().map_or(Ok(()), |board| board.each_fall(stock, &mut is_caught))?;
            if self.fallen.is_none_or(|fallen| fallen % columns > 0) {
                return Ok(());
            }
        }
        let mut need = |exit, after: Facts| is_caught(exit, &after).then_some(()).ok_or(exit);
        let bases = || self.facts.places().filter(|(_, place)| place.is_base()).count();
        if self.may_refill() && bases() < columns {
            need(Exit::Deal, self.after_refill(*self.facts))?;
        }
        for (card, place) in self.facts.places() {
            let is_gone = place == Place::Home && !rules.back_from_home;
            if place == Place::Loose || is_gone || self.face_down.contains(card) {
                continue;
            }
            if let Some(target) = rules.target(card).filter(|&target| self.may_take(target, card)) {
                need(Exit::Play(card), self.after_move(card, Place::On(target)))?;
            }
            if !self.is_full && rules.empty_takes(card) {
                need(Exit::ToEmpty(card), self.after_move(card, Place::Base))?;
            }
            if self.fits_in_cells(card) {
                need(Exit::ToCell(card), self.after_move(card, Place::Loose))?;
            }
            if rules.goal == Goal::Aces && self.may_go_home(card) {
                need(Exit::Home(card), self.after_move(card, Place::Home))?;
            }
        }
        for suit in self.suits_that_may_go() {
            let mut after = self.after_move(suit.king(), Place::Home);
            Rank::all().for_each(|rank| after.state(Card::new(rank, suit), Place::Home));
            need(Exit::Home(suit.king()), after)?;
        }
        Ok(())
    }

    /// Whether a target may be exposed, in another column than the card that wants it.
    fn may_take(&self, target: Card, card: Card) -> bool {
        !self.covered.contains(target)
            && !self.stock.contains(target)
            && self.facts.place(target) != Some(Place::Reserve)
            && !self.in_cells.contains(target)
            && self.pile_under(target).all(|under| under != card)
    }

    /// Whether a card may be exposed, and the next for its foundation.
    fn may_go_home(&self, card: Card) -> bool {
        !self.borne_on.contains(card) && card.next_lower().is_none_or(|it| !self.held.contains(it))
    }

    fn after_move(&self, card: Card, place: Place) -> Facts {
        let mut after = *self.facts;
        after.state(card, place);
        let uncovered = self.facts.place(card).and_then(Place::support);
        if let (Some(stock), Some(uncovered)) = (&mut after.stock, uncovered) {
            stock.clear.insert(uncovered);
        }
        let empties = self.may_refill() && self.facts.place(card).is_some_and(Place::is_base);
        if empties { self.after_refill(after) } else { after }
    }

    fn may_refill(&self) -> bool {
        self.facts.stock.is_some() && self.rules.counted == Some(Counted::Refills)
    }

    /// The facts once the stock's next cards have made a column.
    fn after_refill(&self, mut facts: Facts) -> Facts {
        let mut undealt = self.start.stock().filter(|&card| self.stock.contains(card));
        let mut place = Place::Base;
        for card in undealt.by_ref().take(self.start.rules().fall_size()) {
            facts.state(card, place);
            place = Place::On(card);
        }
        let left = undealt.count() as u8;
        facts.stock = (left > 0).then_some(Stock { left, clear: CardSet::EMPTY });
        facts
    }

    /// The suits that have a stated card, and may be one face-up run with its ace exposed.
    fn suits_that_may_go(&self) -> impl Iterator<Item = Suit> {
        let (mut is_stated, mut is_broken) = ([false; 4], [false; 4]);
        for card in (self.stock | self.face_down).iter() {
            is_broken[card.suit() as usize] = true;
        }
        for (card, place) in self.facts.places() {
            is_stated[card.suit() as usize] = true;
            let (support, target) = (place.support(), card.target());
            let may_be_in_run = card.is_king() || place == Place::Loose || support == target;
            let is_off_table = matches!(place, Place::Reserve | Place::Home);
            is_broken[card.suit() as usize] |= is_off_table || !may_be_in_run;
            if let Some(support) = support.filter(|_| support != target) {
                is_broken[support.suit() as usize] = true;
            }
        }
        let removes = self.rules.goal == Goal::WholeSuits;
        let may_go = move |&suit: &Suit| is_stated[suit as usize] && !is_broken[suit as usize];
        Suit::ALL.into_iter().filter(may_go).filter(move |_| removes)
    }

    /// The same as `each_change`, for each place where the stock's next card may fall.
    fn each_fall(
        &self,
        stock: Stock,
        is_caught: &mut impl FnMut(Exit, &Facts) -> bool,
    ) -> Result<(), Exit> {
        let mut falls = self.start.stock().zip(self.start.columns().cycle());
        let (card, column) = self.fallen.and_then(|fallen| falls.nth(fallen)).ok_or(Exit::Deal)?;
        let mut elsewhere = *self.facts;
        let clear = stock.clear | CardSet::from_iter([card]);
        elsewhere.stock = (stock.left > 1).then(|| Stock { left: stock.left - 1, clear });
        // If it does not matter where the card falls, only a fall on a clear card changes more.
        let is_anywhere = is_caught(Exit::Deal, &elsewhere);
        if is_anywhere && self.facts.clear().is_empty() {
            return Ok(());
        }
        let base = self.base_of(column);
        let tops = base.and_then(|base| self.tops_over(base)).unwrap_or(CardSet::ALL);
        let tops = if is_anywhere { tops & stock.clear } else { tops };
        for top in tops.iter().filter(|&top| self.may_top(top, column)) {
            let mut after = elsewhere;
            after.state(card, Place::On(top));
            match &mut after.stock {
                Some(stock) if self.rules.target(card) == Some(top) => stock.clear.insert(top),
                Some(stock) => stock.clear.remove(top),
                None => {}
            }
            is_caught(Exit::DealOn(top), &after).then_some(()).ok_or(Exit::DealOn(top))?;
        }
        if !is_anywhere && base.is_none() && !self.is_full {
            elsewhere.state(card, Place::BaseOf(column));
            is_caught(Exit::DealOnEmpty, &elsewhere).then_some(()).ok_or(Exit::DealOnEmpty)?;
        }
        Ok(())
    }

    /// Whether a card may be exposed in the column that the stock's next card falls on.
    fn may_top(&self, card: Card, column: Column) -> bool {
        !self.covered.contains(card)
            && !self.stock.contains(card)
            && self.facts.place(card) != Some(Place::Home)
            && self.column_of(card).is_none_or(|its| its == column)
    }
}
