//! Where every card is.

use std::fmt;

use crate::rules::{FEWEST_COLUMNS, MOST_CELLS};
use crate::{Build, Card, CardSet, Column, DealNumber, DealRange, Rules, Suit, shuffle};

/// Tables by card have room to spare, so that a loop over one compiles to whole vectors.
const TABLE: usize = 64;
/// In `Position::column_of`: the card is in the stock, a reserve, a cell or home.
const OFF_TABLE: u8 = u8::MAX;
/// Each column is dealt a card.
const MOST_IN_STOCK: usize = Card::COUNT - FEWEST_COLUMNS as usize;

/// A valid position with every card known.
///
/// It comes from [`Position::deal`] or from a [`Setup`](crate::Setup), and changes only through
/// [`Position::play`].
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Position {
    column_of: [u8; TABLE],
    /// How many cards lie under each card.
    depth_of: [u8; TABLE],
    under: [Option<Card>; TABLE],
    exposed: [Option<Card>; Column::MOST],
    heights: [u8; Column::MOST],
    pub(crate) face_down: CardSet,
    pub(crate) reserves: CardSet,
    /// The stock's cards, in the order in which they will fall.
    pub(crate) stock: [Option<Card>; MOST_IN_STOCK],
    pub(crate) cells: [Option<Card>; MOST_CELLS],
    pub(crate) home: CardSet,
    rules: Rules,
}

impl Position {
    /// The start of a numbered deal, as PySolFC lays it out.
    #[inline]
    pub fn deal(rules: impl Into<Rules>, number: DealNumber) -> Position {
        Position::lay_out(rules.into(), &shuffle::shuffled(number))
    }

    /// The starts of a range of deals. From number 32,000 on, that is several times as fast as dealing each.
    ///
    /// ```
    /// use scorpion_core::{DealRange, Game, Position};
    ///
    /// let range: DealRange = "31990-32040".parse()?;
    /// let one_by_one = range.iter().map(|number| Position::deal(Game::Wasp, number));
    /// assert!(Position::deal_each(Game::Wasp, range).eq(one_by_one));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn deal_each(rules: impl Into<Rules>, range: DealRange) -> impl Iterator<Item = Position> {
        let rules = rules.into();
        shuffle::each_shuffled(range).map(move |deck| Position::lay_out(rules, &deck))
    }

    /// Deals from the deck's end: the columns, the cells, the reserves. The rest is the stock.
    fn lay_out(rules: Rules, deck: &[Card; Card::COUNT]) -> Position {
        let mut position = Position::bare(rules);
        for ((column, is_face_down), &card) in rules.dealing_order().zip(deck.iter().rev()) {
            position.put(card, column);
            if is_face_down {
                position.face_down.insert(card);
            }
        }
        let mut cards = deck.iter().rev().skip(rules.description().layout.order.len()).copied();
        position.cells[..rules.description().filled_cells.into()].fill_with(|| cards.next());
        position.reserves = cards.by_ref().take(rules.reserve_count()).collect();
        position.stock.iter_mut().zip(cards).for_each(|(slot, card)| *slot = Some(card));
        position
    }

    /// The rules that the position is played by.
    #[inline]
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The game's columns, from the left.
    #[inline]
    pub fn columns(&self) -> impl DoubleEndedIterator<Item = Column> + Clone + use<> {
        (0..self.rules.columns() as u8).map(Column)
    }

    /// A column's cards, base first.
    pub fn cards(&self, column: Column) -> Vec<Card> {
        let mut cards: Vec<Card> = self.downward_from(self.exposed(column)).collect();
        cards.reverse();
        cards
    }

    /// The number of cards in a column.
    #[inline]
    pub fn height(&self, column: Column) -> usize {
        self.heights[column.index()].into()
    }

    /// A column's exposed card, unless it is empty.
    #[inline]
    pub fn exposed(&self, column: Column) -> Option<Card> {
        self.exposed[column.index()]
    }

    /// The column that holds a card, unless it is in the stock, a reserve, a cell or home.
    #[inline]
    pub fn column_of(&self, card: Card) -> Option<Column> {
        Column::from_index(self.column_of[card.index()].into())
    }

    /// How many cards lie under a card: 0 for a base, and for a card that is in no column.
    #[inline]
    pub fn depth_of(&self, card: Card) -> usize {
        self.depth_of[card.index()].into()
    }

    /// The card that a card lies directly on.
    #[inline]
    pub fn under(&self, card: Card) -> Option<Card> {
        self.under[card.index()]
    }

    /// Whether a card lies as it would in a finished run: on a next higher card that it may be put
    /// on or, for a king, at a base.
    #[inline]
    pub fn is_placed(&self, card: Card) -> bool {
        match self.under(card) {
            Some(under) if self.rules.description().build == Build::Suit => {
                card.target() == Some(under)
            }
            Some(under) => self.rules.in_run_on(card).contains(under),
            None => card.is_king() && self.column_of(card).is_some(),
        }
    }

    /// The face-down cards in the columns.
    #[inline]
    pub fn face_down(&self) -> CardSet {
        self.face_down
    }

    /// What is left of the stock, in the order in which it will fall.
    #[inline]
    pub fn stock(&self) -> impl Iterator<Item = Card> + Clone + use<> {
        self.stock.into_iter().map_while(|card| card)
    }

    /// Whether there is a stock still to deal.
    #[inline]
    pub fn has_stock(&self) -> bool {
        self.stock[0].is_some()
    }

    /// The cards that a player cannot see: those face down and those in the stock.
    pub fn hidden(&self) -> CardSet {
        self.face_down | self.stock().collect()
    }

    /// The reserve cards.
    #[inline]
    pub fn reserves(&self) -> CardSet {
        self.reserves
    }

    /// The game's cells, from the left.
    #[inline]
    pub fn cells(&self) -> &[Option<Card>] {
        &self.cells[..self.rules.cell_count()]
    }

    /// The cards that are home.
    #[inline]
    pub fn home(&self) -> CardSet {
        self.home
    }

    /// Whether a suit's king is home. Where runs are of one suit, so is the rest of it.
    #[inline]
    pub fn is_home(&self, suit: Suit) -> bool {
        self.home.contains(suit.king())
    }

    /// A table with no cards, for a constructor to fill.
    #[inline]
    pub(crate) fn bare(rules: Rules) -> Position {
        Position {
            column_of: [OFF_TABLE; TABLE],
            depth_of: [0; TABLE],
            under: [None; TABLE],
            exposed: [None; Column::MOST],
            heights: [0; Column::MOST],
            face_down: CardSet::EMPTY,
            reserves: CardSet::EMPTY,
            stock: [None; MOST_IN_STOCK],
            cells: [None; MOST_CELLS],
            home: CardSet::EMPTY,
            rules,
        }
    }

    pub(crate) fn downward_from(&self, top: Option<Card>) -> impl Iterator<Item = Card> {
        std::iter::successors(top, |&card| self.under(card))
    }

    /// Puts a card that is in no column on top of one.
    #[inline]
    pub(crate) fn put(&mut self, card: Card, column: Column) {
        self.column_of[card.index()] = column.0;
        self.depth_of[card.index()] = self.heights[column.index()];
        self.under[card.index()] = self.exposed[column.index()].replace(card);
        self.heights[column.index()] += 1;
    }

    /// Takes a column's exposed card off the table.
    pub(crate) fn take(&mut self, column: Column) {
        let Some(card) = self.exposed(column) else { return };
        self.column_of[card.index()] = OFF_TABLE;
        self.depth_of[card.index()] = 0;
        self.exposed[column.index()] = self.under[card.index()].take();
        self.heights[column.index()] -= 1;
    }

    /// Carries a card, and all that lies on it, from its column to the top of another.
    #[inline]
    pub(crate) fn carry(&mut self, card: Card, from: Column, to: Column) {
        let cut = self.depth_of[card.index()];
        let rise = self.heights[to.index()].wrapping_sub(cut);
        for (column, depth) in self.column_of.iter_mut().zip(&mut self.depth_of) {
            let carried = (*column == from.0) & (*depth >= cut);
            // Arithmetic in place of a branch: replay is a fifth of an average solve.
            let mask = u8::from(carried).wrapping_neg();
            *column ^= mask & (from.0 ^ to.0);
            *depth = depth.wrapping_add(mask & rise);
        }
        self.heights[to.index()] += self.heights[from.index()] - cut;
        self.heights[from.index()] = cut;
        let uncovered = std::mem::replace(&mut self.under[card.index()], self.exposed[to.index()]);
        self.exposed[to.index()] = std::mem::replace(&mut self.exposed[from.index()], uncovered);
    }

    /// Turns up a column's exposed card.
    #[inline]
    pub(crate) fn turn_up(&mut self, column: Column) {
        if !self.face_down.is_empty()
            && let Some(card) = self.exposed(column)
        {
            self.face_down.remove(card);
        }
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:", self.rules)?;
        for column in self.columns() {
            for card in self.cards(column) {
                if self.face_down.contains(card) {
                    write!(f, " <{card}>")?;
                } else {
                    write!(f, " {card}")?;
                }
            }
            f.write_str(" /")?;
        }
        let (stock, cells) = (Vec::from_iter(self.stock()), self.cells());
        write!(f, " stock {stock:?}, reserves {:?}, cells {cells:?}", self.reserves)
    }
}
