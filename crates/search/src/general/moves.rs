//! The moves from a board.

use scorpion_core::{Card, CardSet, Description, EmptyColumn, Goal, Stock};

use super::{Board, GeneralKey, Place};

/// A move.
#[derive(Clone, Copy)]
pub(crate) enum Step {
    /// A card, with all that lies on it, to another place.
    Send(Card, Place),
    /// The finished run that this king heads.
    Remove(Card),
    Deal,
}

/// The cards that the foundations want next.
#[inline]
pub(crate) fn next_for_home(home: CardSet) -> CardSet {
    (CardSet::from_bits(home.bits() << 4) | CardSet::ACES) - home
}

impl Board<'_> {
    /// Visits each legal move, but for those that differ only in what a key leaves out.
    #[inline(always)]
    pub(crate) fn steps(&self, mut visit: impl FnMut(Step)) {
        let &Description {
            layout: _,
            // These three are in the tables of the model.
            build: _,
            direction: _,
            wrap: _,
            empty_column,
            bases_shift,
            cells,
            filled_cells: _,
            reserves: _,
            stock,
            goal: _,
            back_from_home,
        } = self.model.rules.description();
        let places = self.places;
        let home_tops = places.home - CardSet::from_bits(places.home.bits() >> 4);
        let back = if back_from_home { home_tops } else { CardSet::EMPTY };
        let free = (places.table - places.face_down) | places.reserves | places.cells | back;
        let mut send = |cards: CardSet, to| {
            let moving =
                cards.iter().filter(|&card| self.key.place(card) != to || self.refills(card));
            moving.for_each(|card| visit(Step::Send(card, to)));
        };

        let (mut is_stuck, mut has_tried_unnamed) = (true, false);
        for (column, &top) in self.tops().iter().enumerate() {
            if let Some(top) = top {
                let movers = (self.model.followers[top.index()] & free) - self.down_from(top);
                is_stuck &= (movers - back).is_empty();
                send(movers, Place::On(top));
            } else if !has_tried_unnamed {
                has_tried_unnamed = column >= self.named();
                let takes = match empty_column {
                    EmptyColumn::King => free & CardSet::KINGS,
                    EmptyColumn::AnyCard => free,
                };
                let movers = if bases_shift { takes } else { takes - places.bases };
                send(movers, Place::Base(column.min(self.named())));
            }
        }
        if places.cells.len() < cells.into() {
            send(self.exposed | places.reserves | back, Place::Cell);
        }
        self.homeward().for_each(|(step, _)| visit(step));
        let may_deal = match stock {
            Stock::AnyTime => true,
            Stock::WhenStuck => is_stuck,
            Stock::IntoSpaces => false,
        };
        if may_deal && !self.stock.is_empty() {
            visit(Step::Deal);
        }
    }

    /// Each move home, with the cards that go.
    #[inline]
    pub(crate) fn homeward(&self) -> impl Iterator<Item = (Step, CardSet)> {
        let (places, goal) = (self.places, self.model.rules.description().goal);
        let last_cards = match goal {
            Goal::InPlace => CardSet::EMPTY,
            Goal::WholeSuits => self.exposed & self.placed & CardSet::ACES,
            Goal::Aces => {
                next_for_home(places.home) & (self.exposed | places.reserves | places.cells)
            }
        };
        last_cards.iter().filter_map(move |last| match goal {
            Goal::Aces => Some((Step::Send(last, Place::Home), CardSet::of(last))),
            _ => self.run_under(last),
        })
    }

    /// The removal of the run that ends in this ace, if that is finished.
    fn run_under(&self, ace: Card) -> Option<(Step, CardSet)> {
        let (mut card, mut run) = (ace, CardSet::of(ace));
        while !card.is_king() {
            match self.key.place(card) {
                Place::On(under) if self.placed.contains(card) => card = under,
                _ => return None,
            }
            run.insert(card);
        }
        (!self.places.face_down.contains(card)).then_some((Step::Remove(card), run))
    }

    /// Whether cards of the stock fall when this one moves.
    #[inline]
    pub(super) fn refills(&self, card: Card) -> bool {
        self.model.rules.description().stock == Stock::IntoSpaces
            && self.places.bases.contains(card)
            && !self.stock.is_empty()
    }

    #[inline]
    pub(crate) fn after(&self, step: Step) -> GeneralKey {
        match step {
            Step::Send(card, to) => self.moved(card, to),
            Step::Remove(king) => {
                let mut next = self.moved(king, Place::Home);
                self.up_from(king).iter().for_each(|card| next.put(card, Place::Home));
                next
            }
            Step::Deal => self.dealt(),
        }
    }

    #[inline]
    fn moved(&self, card: Card, to: Place) -> GeneralKey {
        let mut next = self.key;
        next.put(card, to);
        match self.key.place(card) {
            Place::On(under) => next.turn_up(under),
            base if self.refills(card) => {
                self.stock.iter().take(self.model.rules.fall_size()).fold(base, |place, &card| {
                    next.put(card, place);
                    Place::On(card)
                });
            }
            _ => {}
        }
        next
    }

    fn dealt(&self) -> GeneralKey {
        let mut next = self.key;
        for (column, (top, &card)) in self.tops().iter().zip(self.stock).enumerate() {
            next.put(card, top.map_or(Place::Base(column), Place::On));
        }
        let named = self.stock.len().saturating_sub(self.tops().len());
        for card in Card::all() {
            if let Place::Base(column) = next.place(card) {
                next.put(card, Place::Base(column.min(named)));
            }
        }
        next
    }
}
