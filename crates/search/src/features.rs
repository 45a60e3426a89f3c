//! The rules that the fast models are argued for. Any other game is left to the
//! [general](crate::general) model, which plays them all.

use scorpion_core::{Build, Description, Direction, EmptyColumn, Goal, Rules, Stock, Suit};

/// The most columns in the [`chains`](crate::chains) model.
pub const MOST_CHAIN_COLUMNS: usize = 7;

/// The size of a stock in the [`table`](crate::table) model.
pub const STOCK_SIZE: usize = 3;

/// A set of columns: bit 0 is the leftmost.
pub type Columns = u16;

/// The fastest model that can play some rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Model {
    /// [`chains`](crate::chains). The table model can play these rules too.
    Chains,
    /// [`table`](crate::table).
    Table,
    /// [`general`](crate::general).
    General,
}

impl Model {
    /// The model for these rules.
    #[inline]
    pub fn of(rules: Rules) -> Model {
        match rules.description() {
            description if !fits_table(description) => Model::General,
            description if moves_once(description) && rules.columns() <= MOST_CHAIN_COLUMNS => {
                Model::Chains
            }
            _ => Model::Table,
        }
    }
}

/// Whether a card that is not placed moves exactly once, and nothing else ever happens. The chains
/// model and its pruning rules all rest on this.
#[inline]
pub fn moves_once(description: &Description) -> bool {
    let Description {
        layout,
        build: Build::Suit,
        direction: Direction::Down,
        wrap: false,
        empty_column: EmptyColumn::King,
        bases_shift: false,
        cells: 0,
        filled_cells: 0,
        reserves: 0,
        stock: Stock::AnyTime,
        goal: Goal::InPlace,
        back_from_home: false,
    } = description
    else {
        return false;
    };
    description.stock_size() == 0 && !layout.hides_cards()
}

/// Whether a card can be only where it started, on its one target, at a base, or home with its suit.
#[inline]
pub(crate) fn fits_table(description: &Description) -> bool {
    let &Description {
        layout,
        build: Build::Suit,
        direction: Direction::Down,
        wrap: false,
        empty_column,
        bases_shift,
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
    // Without shifts the model's moves name no column. A key has fields for just three stock cards.
    let stock_fits = match description.stock_size() {
        0 => true,
        size => size == STOCK_SIZE && bases_shift && reserves == 0,
    };
    stock_fits
        && match empty_column {
            EmptyColumn::King => true,
            // `last_column` sees no gain in playing a reserve. It and `column_count` need a won
            // game to have a column to spare.
            EmptyColumn::AnyCard => {
                bases_shift && reserves == 0 && layout.columns() > Suit::ALL.len()
            }
        }
}

#[cfg(test)]
mod tests {
    use scorpion_core::Game;

    use super::*;

    #[test]
    fn a_game_gets_a_fast_model_only_if_it_is_of_scorpions_kind() {
        let served = |model| {
            let games = Game::ALL.iter().filter(|game| Model::of(game.rules()) == model);
            Vec::from_iter(games.map(|game| game.name())).join(" ")
        };
        assert_eq!(served(Model::Chains), "open");
        assert_eq!(
            served(Model::Table),
            "scorpion scorpion-ii wasp wasp-ii three-blind-mice russian-spider"
        );
    }
}
