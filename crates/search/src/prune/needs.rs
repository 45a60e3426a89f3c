//! What the pruning rules need of a game. Each rule's file names one of these, and
//! [`Pruning::sound_in`](super::Pruning::sound_in) turns it off where that does not hold.
//!
//! Before a match here is widened, or given a new field, read the argument of each rule that names it.

use scorpion_core::{Build, Description, Direction, EmptyColumn, Goal, Stock, Suit};

use crate::features::STOCK_SIZE;
pub use crate::features::moves_once;

/// A card leaves its place only for a target, an empty column, a cell or home, and takes along what
/// lies on it. A stock only covers cards and fills columns. Every game that can be described so far is
/// like that.
#[inline]
pub fn known_moves(description: &Description) -> bool {
    let Description {
        layout: _,
        build: Build::Suit | Build::AlternateColour | Build::OtherSuit | Build::AnySuit,
        direction: Direction::Down | Direction::UpOrDown,
        wrap: _,
        empty_column: EmptyColumn::King | EmptyColumn::AnyCard,
        bases_shift: _,
        cells: _,
        filled_cells: _,
        reserves: _,
        stock: Stock::AnyTime | Stock::WhenStuck | Stock::IntoSpaces,
        goal: Goal::WholeSuits | Goal::InPlace | Goal::Aces,
        back_from_home: _,
    } = description;
    true
}

/// A card leaves its place only for its one target, for an empty column, or for home with its whole
/// suit. A stock falls in one deal.
#[inline]
pub fn one_target(description: &Description) -> bool {
    let Description {
        layout: _,
        build: Build::Suit,
        direction: Direction::Down,
        wrap: false,
        empty_column: EmptyColumn::King | EmptyColumn::AnyCard,
        bases_shift: _,
        cells: 0,
        filled_cells: 0,
        reserves: _,
        stock: Stock::AnyTime | Stock::WhenStuck,
        goal: Goal::WholeSuits | Goal::InPlace,
        back_from_home: false,
    } = description
    else {
        return false;
    };
    matches!(description.stock_size(), 0 | STOCK_SIZE)
}

/// As [`one_target`], and an empty column takes every face-up card, a base too. No card is in
/// reserve, and a won game has a column to spare.
#[inline]
pub fn free_columns(description: &Description) -> bool {
    let Description {
        layout,
        build: Build::Suit,
        direction: Direction::Down,
        wrap: false,
        empty_column: EmptyColumn::AnyCard,
        bases_shift: true,
        cells: 0,
        filled_cells: 0,
        reserves: 0,
        stock: Stock::AnyTime | Stock::WhenStuck,
        goal: Goal::WholeSuits | Goal::InPlace,
        back_from_home: false,
    } = description
    else {
        return false;
    };
    matches!(description.stock_size(), 0 | STOCK_SIZE) && layout.columns() > Suit::ALL.len()
}

/// As [`one_target`], and an empty column takes only a king, so that no card can leave its target.
#[inline]
pub fn kings_alone(description: &Description) -> bool {
    one_target(description) && description.empty_column == EmptyColumn::King
}
