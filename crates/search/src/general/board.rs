//! A key laid out in columns.

use scorpion_core::{Card, CardSet, Goal, Position, Rules};

use super::key::{GeneralKey, Place, Places, named_columns};
use crate::features::Columns;

const MOST_COLUMNS: usize = Columns::BITS as usize;

/// A set for each card, with spare entries so that indexing needs no check.
pub type ByCard = [CardSet; 64];

/// What no move changes.
pub(crate) struct General {
    pub(crate) rules: Rules,
    /// In the order in which it falls.
    stock: Vec<Card>,
    pub(crate) targets: ByCard,
    pub(crate) followers: ByCard,
    pub(super) in_run_on: ByCard,
}

impl General {
    pub(crate) fn new(position: &Position) -> General {
        let rules = position.rules();
        let [mut targets, mut followers, mut in_run_on] = [[CardSet::EMPTY; 64]; 3];
        for card in Card::all() {
            targets[card.index()] = rules.targets(card);
            followers[card.index()] = rules.followers(card);
            in_run_on[card.index()] = rules.in_run_on(card);
        }
        General { rules, stock: position.stock().collect(), targets, followers, in_run_on }
    }

    #[inline]
    pub(crate) fn is_won(&self, key: &GeneralKey) -> bool {
        let is_placed = |card: Card| match key.place(card) {
            Place::On(under) => self.in_run_on[card.index()].contains(under),
            place => card.is_king() && matches!(place, Place::Base(_)),
        };
        match self.rules.description().goal {
            Goal::WholeSuits | Goal::Aces => key.is_all_home(),
            Goal::InPlace => Card::all().all(|card| is_placed(card) && !key.is_face_down(card)),
        }
    }
}

/// One state, ready to be played from.
pub(crate) struct Board<'a> {
    pub(crate) model: &'a General,
    pub(crate) key: GeneralKey,
    pub(crate) places: Places,
    pub(crate) exposed: CardSet,
    pub(crate) placed: CardSet,
    /// What is left of it.
    pub(super) stock: &'a [Card],
    /// By column.
    tops: [Option<Card>; MOST_COLUMNS],
    /// A card of a column, and all that lie under it.
    down_from: ByCard,
}

impl<'a> Board<'a> {
    #[inline(always)]
    pub(crate) fn new(model: &'a General, key: GeneralKey) -> Board<'a> {
        let (places, covers) = (key.places(), key.covers());
        let mut board = Board {
            model,
            key,
            places,
            exposed: CardSet::EMPTY,
            placed: places.bases & CardSet::KINGS,
            stock: &model.stock[model.stock.len().saturating_sub(places.stock.len())..],
            tops: [None; MOST_COLUMNS],
            down_from: [CardSet::EMPTY; 64],
        };
        let named = board.named();
        let mut unnamed = named..;
        for base in places.bases.iter() {
            let (mut top, mut pile) = (base, CardSet::of(base));
            board.down_from[base.index()] = pile;
            while let Some(card) = covers[top.index()] {
                let is_placed = model.in_run_on[card.index()].contains(top);
                board.placed |= CardSet::from_bits(u64::from(is_placed) << card.index());
                (top, pile) = (card, pile | CardSet::of(card));
                board.down_from[card.index()] = pile;
            }
            let column = match key.place(base) {
                Place::Base(column) if column < named => column,
                _ => unnamed.next().unwrap_or(named),
            };
            board.tops[column % MOST_COLUMNS] = Some(top);
            board.exposed.insert(top);
        }
        board
    }

    #[inline]
    pub(super) fn named(&self) -> usize {
        named_columns(self.model.rules.description().stock, self.stock.len())
    }

    /// Each column's exposed card.
    #[inline]
    pub(super) fn tops(&self) -> &[Option<Card>] {
        &self.tops[..self.model.rules.columns()]
    }

    /// A card and all that lie under it, or nothing if it is in no column.
    #[inline]
    pub(crate) fn down_from(&self, card: Card) -> CardSet {
        self.down_from[card.index()]
    }

    /// The column that a card is in, or nothing.
    #[inline]
    pub(super) fn column_with(&self, card: Card) -> CardSet {
        let columns = self.tops().iter().flatten().map(|&top| self.down_from(top));
        columns
            .fold(CardSet::EMPTY, |found, cards| if cards.contains(card) { cards } else { found })
    }

    /// A card and all that lie on it.
    #[inline]
    pub(super) fn up_from(&self, card: Card) -> CardSet {
        (self.column_with(card) - self.down_from(card)) | CardSet::of(card)
    }
}
