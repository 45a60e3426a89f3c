//! Where each card is.

use std::hash::{Hash, Hasher};

use scorpion_core::{Card, CardSet, Position, Stock};

use crate::Key;

const WORDS: usize = Card::COUNT.div_ceil(8);

// A card's byte is one of these. The highest bit is set too if it is face down.
//
//     0cccccc   on the card with this index
//     100nnnn   a base: of the column with this index, up to the number of named columns
//     11000kk   off the table
const GROUND: u8 = 0x40;
const STOCK: u8 = 0x60;
const RESERVE: u8 = 0x61;
const CELL: u8 = 0x62;
const HOME: u8 = 0x63;
const FACE_DOWN: u8 = 0x80;

/// Where one card is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// Directly on this card.
    On(Card),
    /// At the base of this column or, if that is not named, of any other that is not.
    Base(usize),
    /// In the stock.
    Stock,
    /// In a reserve.
    Reserve,
    /// In a cell.
    Cell,
    /// Home.
    Home,
}

/// The cards in each sort of place.
#[derive(Clone, Copy)]
pub(crate) struct Places {
    /// In a column.
    pub(crate) table: CardSet,
    pub(crate) bases: CardSet,
    pub(crate) face_down: CardSet,
    pub(crate) stock: CardSet,
    pub(crate) reserves: CardSet,
    pub(crate) cells: CardSet,
    pub(crate) home: CardSet,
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

    #[inline]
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

    /// Where a card is.
    #[inline]
    pub fn place(&self, card: Card) -> Place {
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

    /// Whether a card is face down in a column.
    #[inline]
    pub fn is_face_down(&self, card: Card) -> bool {
        self.code(card) & FACE_DOWN != 0
    }

    /// The cards whose bytes have this bit.
    #[inline(always)]
    fn having(&self, bit: u8) -> CardSet {
        // The product gathers the lowest bit of each byte in the highest byte.
        let gather =
            |word: u64| (word & (u64::MAX / 0xFF)).wrapping_mul(0x0102_0408_1020_4080) >> 56;
        let bytes = self.words().map(|word| gather(word >> bit.trailing_zeros()));
        CardSet::from_bits(bytes.zip(0..).fold(0, |all, (byte, at)| all | byte << (8 * at)))
    }

    #[inline(always)]
    pub(super) fn places(&self) -> Places {
        let off = self.having(GROUND) & self.having(STOCK - GROUND);
        let (odd, high) = (self.having(RESERVE - STOCK), self.having(CELL - STOCK));
        Places {
            table: CardSet::ALL - off,
            bases: self.having(GROUND) - off,
            face_down: self.having(FACE_DOWN),
            stock: off - odd - high,
            reserves: (off & odd) - high,
            cells: (off & high) - odd,
            home: off & odd & high,
        }
    }

    /// By card: the one that lies on it. The entries beyond the cards mean nothing.
    #[inline(always)]
    pub(crate) fn covers(&self) -> [Option<Card>; FACE_DOWN as usize] {
        let mut covers = [None; FACE_DOWN as usize];
        Card::all().for_each(|card| covers[usize::from(self.code(card) & !FACE_DOWN)] = Some(card));
        covers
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

    /// The cards that have another place in the other key.
    pub(crate) fn changed(&self, other: &GeneralKey) -> CardSet {
        let differs = |&card: &Card| (self.code(card) ^ other.code(card)) & !FACE_DOWN != 0;
        Card::all().filter(differs).collect()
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
