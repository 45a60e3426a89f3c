//! The games that the checker's reasoning is argued for.

use scorpion_core::{Build, Description, Direction, EmptyColumn, Goal, Stock};

/// The size of a stock, if there is one. It falls in one row, since no game has fewer columns.
const STOCK_SIZE: usize = 3;

/// Whether `moves` lists every move that these rules allow, and `facts` knows their won games.
///
/// The checker lets every base shift. Rules that forbid that only have fewer moves.
pub fn is_argued_for(description: &Description) -> bool {
    let &Description {
        layout: _,
        build: Build::Suit,
        direction: Direction::Down,
        wrap: false,
        empty_column: EmptyColumn::King | EmptyColumn::AnyCard,
        bases_shift: _,
        cells: 0,
        filled_cells: 0,
        reserves,
        stock: Stock::AnyTime | Stock::WhenStuck,
        goal: Goal::WholeSuits | Goal::InPlace,
        back_from_home: false,
    } = description
    else {
        return false;
    };
    // What `board` knows at the deal, it knows of cards in columns.
    matches!((description.stock_size(), reserves), (0, _) | (STOCK_SIZE, 0))
}
