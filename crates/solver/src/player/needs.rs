//! What the reasons need of a game.

use scorpion_core::{Build, Description, Direction, EmptyColumn, Goal, Stock};

/// Whether a card leaves its place only for its one target, an empty column, a cell or home. The
/// arguments in `waits` and `deadlock` rest on this.
pub(super) fn one_target(description: &Description) -> bool {
    matches!(
        description,
        Description {
            layout: _,
            build: Build::Suit,
            direction: Direction::Down,
            wrap: _,
            empty_column: EmptyColumn::King | EmptyColumn::AnyCard,
            bases_shift: _,
            cells: _,
            filled_cells: _,
            reserves: _,
            stock: Stock::AnyTime | Stock::WhenStuck | Stock::IntoSpaces,
            goal: Goal::WholeSuits | Goal::InPlace | Goal::Aces,
            back_from_home: _,
        }
    )
}
