//! The generous game, looked at from the inside. The rule is held against real searches in `scorpion-dfs`.

use scorpion_core::{DealNumber, Game as Solitaire, Position};
use scorpion_testkit::fixtures;

use super::{Finding, Game, search};
use crate::Meter;
use crate::bits::{Id, Mask};
use crate::table::Table;

#[test]
fn a_search_that_has_too_many_states_claims_nothing() {
    let table = &Table::new(&Position::deal(Solitaire::Wasp, DealNumber::ms(920_502).unwrap()));
    let game = &mut Game::new(table, &table.start, Mask::EMPTY);
    assert!(search(game, 0, None, &mut Meter::unlimited()) == Ok(Finding::TooLarge));
}

#[test]
fn a_stock_card_is_ground_to_stand_on_also_as_a_base() {
    let columns = "KC-2C / KD-2D / KS-AS / KH-3H AH / / /";
    let table = &Table::new(&fixtures::drawn(Solitaire::Wasp, columns, "2H AC AD"));
    let game = &mut Game::new(table, &table.start, Mask::EMPTY);
    let (mut state, ace) = (game.start(), Id::of("AH".parse().unwrap()));
    assert!(game.ring(state, ace).is_none());
    state.bases |= ace.target().bit();
    assert!(game.ring(state, ace).is_none());
}
