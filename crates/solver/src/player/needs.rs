//! What the reasons and the players need of a game.

use scorpion_core::{Build, Description, Direction, EmptyColumn, Goal, Rules, Stock};
use scorpion_search::Model;
use scorpion_search::table::STOCK_SIZE;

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

/// Whether there are no cells or foundations either, no king goes on an ace, and any stock falls in
/// one deal. The arguments in `effect` and `prospect` rest on this.
fn is_of_scorpions_kind(description: &Description) -> bool {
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

/// Whether the players know a game. They make thousands of solves, so it must have a fast model too.
pub(crate) fn has_players(rules: Rules) -> bool {
    is_of_scorpions_kind(rules.description()) && Model::of(rules) != Model::General
}
