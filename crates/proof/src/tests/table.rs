//! A second reading of the facts, which shares nothing with the checker's.

use scorpion_core::{Card, CardSet, Column, Position, Rules};

use crate::{Facts, Place};

/// Where a card really is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Spot {
    On { under: Card, is_face_down: bool },
    Base(Column),
    Reserve,
    Cell,
    Home,
    Stock,
}

impl Spot {
    pub(super) fn fits(self, card: Card, place: Place, rules: Rules) -> bool {
        match (place, self) {
            (Place::On(stated), Spot::On { under, .. }) => under == stated,
            (Place::OnFaceDown(stated), Spot::On { under, is_face_down }) => {
                under == stated && is_face_down
            }
            (Place::BaseOf(stated), Spot::Base(column)) => column == stated,
            (Place::Loose, Spot::On { under, .. }) => rules.may_lie_on(card, under),
            (Place::Loose, Spot::Base(_)) if rules.cell_count() > 0 || rules.builds_on_aces() => {
                card.is_king() || rules.empty_takes_any_card()
            }
            (Place::Loose, Spot::Home) => rules.builds_on_aces(),
            (Place::Base | Place::Loose, Spot::Base(_)) | (Place::Loose, Spot::Cell) => true,
            (Place::Reserve, Spot::Reserve) | (Place::Home, Spot::Home) => true,
            _ => false,
        }
    }
}

/// A position, or one of the two in the middle of a deal.
#[derive(Clone, Debug)]
pub(super) struct Table {
    pub(super) rules: Rules,
    pub(super) spots: [Spot; Card::COUNT],
    pub(super) columns: Vec<Vec<Card>>,
    pub(super) stock: Vec<Card>,
    pub(super) clear: CardSet,
}

impl Table {
    pub(super) fn of(position: &Position) -> Table {
        Table::after_falls(position, 0)
    }

    /// The table when so many of the stock's cards have fallen.
    pub(super) fn after_falls(position: &Position, fallen: usize) -> Table {
        let mut columns: Vec<_> = position.columns().map(|column| position.cards(column)).collect();
        let mut stock: Vec<Card> = position.stock().collect();
        columns.iter_mut().zip(stock.drain(..fallen)).for_each(|(cards, card)| cards.push(card));

        let mut spots = [Spot::Home; Card::COUNT];
        let mut clear = CardSet::ALL - position.face_down();
        stock.iter().for_each(|card| spots[card.index()] = Spot::Stock);
        position.reserves().iter().for_each(|card| spots[card.index()] = Spot::Reserve);
        position.cells().iter().flatten().for_each(|card| spots[card.index()] = Spot::Cell);
        for (cards, column) in columns.iter().zip(position.columns()) {
            let mut spot = Spot::Base(column);
            for &card in cards {
                spots[card.index()] = spot;
                if let Spot::On { under, .. } = spot
                    && !position.rules().may_lie_on(card, under)
                {
                    clear.remove(under);
                }
                spot = Spot::On { under: card, is_face_down: position.face_down().contains(card) };
            }
        }
        Table { rules: position.rules(), spots, columns, stock, clear }
    }

    pub(super) fn fits(&self, facts: &Facts) -> bool {
        facts.places().all(|(card, place)| self.spots[card.index()].fits(card, place, self.rules))
            && facts.stock.is_none_or(|stock| {
                usize::from(stock.left) == self.stock.len()
                    && stock.clear.iter().all(|card| self.clear.contains(card))
            })
    }
}
