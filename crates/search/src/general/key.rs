//! Where each card is.

use std::hash::{Hash, Hasher};

use scorpion_core::{Card, Position, Stock};

use crate::Key;

const WORDS: usize = Card::COUNT.div_ceil(8);

/// The codes below this one are the indices of cards. A base adds its column's index, up to the
/// number of [named](named_columns) columns.
const GROUND: u8 = Card::COUNT as u8;
const STOCK: u8 = 0x7C;
const RESERVE: u8 = 0x7D;
const CELL: u8 = 0x7E;
const HOME: u8 = 0x7F;
const FACE_DOWN: u8 = 0x80;

/// Where one card is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Place {
    On(Card),
    /// At the base of this column or, if that is not named, of any other that is not.
    Base(usize),
    Stock,
    Reserve,
    Cell,
    Home,
}

/// A state of the general model.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GeneralKey([[u8; 8]; WORDS]);

impl Default for GeneralKey {
    fn default() -> GeneralKey {
        GeneralKey([[HOME; 8]; WORDS])
    }
}

impl Hash for GeneralKey {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write(self.0.as_flattened());
    }
}

impl Key for GeneralKey {
    const WORDS: usize = WORDS;

    fn words(self) -> impl Iterator<Item = u64> {
        self.0.into_iter().map(u64::from_le_bytes)
    }
}

/// How many columns from the left must be told apart, since a card of the stock will fall on each.
pub(super) fn named_columns(stock: Stock, cards_left: usize) -> usize {
    match stock {
        Stock::AnyTime | Stock::WhenStuck => cards_left,
        Stock::IntoSpaces => 0,
    }
}

impl GeneralKey {
    /// The key of a position.
    pub fn of(position: &Position) -> GeneralKey {
        let named = named_columns(position.rules().description().stock, position.stock().count());
        let mut key = GeneralKey::default();
        for card in Card::all() {
            match (position.under(card), position.column_of(card)) {
                (Some(under), _) => key.put(card, Place::On(under)),
                (None, Some(column)) => key.put(card, Place::Base(column.index().min(named))),
                (None, None) => {}
            }
        }
        position.stock().for_each(|card| key.put(card, Place::Stock));
        position.reserves().iter().for_each(|card| key.put(card, Place::Reserve));
        position.cells().iter().flatten().for_each(|&card| key.put(card, Place::Cell));
        position.face_down().iter().for_each(|card| *key.code_mut(card) |= FACE_DOWN);
        key
    }

    #[inline]
    fn code(&self, card: Card) -> u8 {
        self.0.as_flattened()[card.index()]
    }

    #[inline]
    fn code_mut(&mut self, card: Card) -> &mut u8 {
        &mut self.0.as_flattened_mut()[card.index()]
    }

    #[inline]
    pub(super) fn place(&self, card: Card) -> Place {
        let code = self.code(card) & !FACE_DOWN;
        match (Card::from_index(code.into()), code) {
            (Some(under), _) => Place::On(under),
            (None, STOCK) => Place::Stock,
            (None, RESERVE) => Place::Reserve,
            (None, CELL) => Place::Cell,
            (None, HOME) => Place::Home,
            (None, _) => Place::Base((code - GROUND).into()),
        }
    }

    #[inline]
    pub(super) fn is_face_down(&self, card: Card) -> bool {
        self.code(card) & FACE_DOWN != 0
    }

    /// Changes where a card is, and not which way up.
    #[inline]
    pub(super) fn put(&mut self, card: Card, place: Place) {
        let code = match place {
            Place::On(under) => under.index() as u8,
            Place::Base(column) => GROUND + column as u8,
            Place::Stock => STOCK,
            Place::Reserve => RESERVE,
            Place::Cell => CELL,
            Place::Home => HOME,
        };
        *self.code_mut(card) = code | self.code(card) & FACE_DOWN;
    }

    #[inline]
    pub(super) fn turn_up(&mut self, card: Card) {
        *self.code_mut(card) &= !FACE_DOWN;
    }

    #[inline]
    pub(super) fn is_all_home(&self) -> bool {
        *self == GeneralKey::default()
    }

    /// False if no single move can lead to the other key. Of the cards that lie on cards in both,
    /// a move changes at most one and turns up another.
    #[inline]
    pub(crate) fn is_near(&self, other: &GeneralKey) -> bool {
        let pairs = self.0.as_flattened().iter().zip(other.0.as_flattened());
        let differs =
            |&(&a, &b): &(&u8, &u8)| a != b && (a & !FACE_DOWN).max(b & !FACE_DOWN) < GROUND;
        pairs.filter(differs).count() <= 2
    }
}
