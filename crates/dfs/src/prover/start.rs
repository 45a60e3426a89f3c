//! The position that is to be proved lost, as the search reads it.

use scorpion_core::{Column, Position};
use scorpion_search::bits::{Id, Mask};
use scorpion_search::table::{STOCK_SIZE, Table};

/// What stays the same from state to state.
pub(super) struct Start {
    pub(super) table: Table,
    pub(super) columns: u32,
    /// Whether an empty column takes any card, so that a card may leave its target.
    pub(super) splits: bool,
}

impl Start {
    pub(super) fn new(position: &Position) -> Start {
        let table = Table::new(position);
        Start {
            columns: table.all_columns.count_ones(),
            splits: table.empty_takes_any_card(),
            table,
        }
    }

    /// The column that a card starts in.
    #[inline]
    pub(super) fn column(&self, card: Id) -> Option<Column> {
        Column::from_index(self.table.start.stacks.column[card].into())
    }

    /// The cards that start in the stock.
    #[inline]
    pub(super) fn stock(&self) -> Mask {
        self.table.start.stock
    }

    /// Each of these cards that starts in the stock, after its slot.
    #[inline]
    pub(super) fn slots(&self, cards: Mask) -> impl Iterator<Item = (usize, Id)> {
        let cards = cards & self.stock();
        (0..STOCK_SIZE).zip(self.table.stock).filter(move |&(_, card)| cards.has(card))
    }
}
