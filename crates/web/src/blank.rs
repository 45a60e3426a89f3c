//! A game's table with no cards on it, for a player to copy real ones into.

use scorpion_core::{Build, Goal};
use serde::Serialize;

use crate::choice::{Choice, key_of};
use crate::fault::Fault;

#[derive(Serialize)]
#[cfg_attr(feature = "generator", derive(ts_rs::TS))]
pub(crate) struct Blank {
    /// The same for all rules that deal alike, so that entered cards outlast a switch.
    name: String,
    columns: Vec<BlankColumn>,
    /// The piles beside the columns whose cards are entered.
    sides: Vec<BlankSide>,
    /// The size of the stock at the start, and each time that it has fallen and has cards left.
    stocks: Vec<usize>,
    home: Option<HomeEntry>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "generator", derive(ts_rs::TS))]
struct BlankColumn {
    down: usize,
    height: usize,
}

#[derive(Serialize)]
#[cfg_attr(feature = "generator", derive(ts_rs::TS))]
struct BlankSide {
    side: Side,
    dealt: usize,
}

/// By its key in a position.
#[derive(Serialize)]
#[cfg_attr(feature = "generator", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
enum Side {
    Reserves,
    Cells,
    Home,
}

/// What tells which cards are home.
#[derive(Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "generator", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
enum HomeEntry {
    Suits,
    /// The top card of each foundation.
    Tops,
    /// All of them, since runs mix suits.
    Cards,
}

pub(crate) fn blank(choice: &Choice) -> Result<Blank, Fault> {
    let rules = choice.rules()?;
    let description = rules.description();
    let home = match (description.goal, description.build) {
        (Goal::InPlace, _) => None,
        (Goal::Aces, _) => Some(HomeEntry::Tops),
        (Goal::WholeSuits, Build::Suit) => Some(HomeEntry::Suits),
        (Goal::WholeSuits, _) => Some(HomeEntry::Cards),
    };
    let sides = [
        (Side::Reserves, rules.reserve_count() > 0, rules.reserve_count()),
        (Side::Cells, rules.cell_count() > 0, description.filled_cells.into()),
        (Side::Home, home.is_some_and(|home| home != HomeEntry::Suits), 0),
    ];
    let side = |(side, exists, dealt): (_, bool, _)| exists.then_some(BlankSide { side, dealt });
    let column =
        |at| BlankColumn { down: rules.dealt_face_down(at), height: rules.dealt_height(at) };
    let deals = |line: &&String| ["deal", "reserves", "filled-cells"].contains(&key_of(line));
    Ok(Blank {
        name: [&choice.game]
            .into_iter()
            .chain(choice.house.iter().filter(deals))
            .cloned()
            .collect(),
        columns: (0..rules.columns()).map(column).collect(),
        sides: sides.into_iter().filter_map(side).collect(),
        stocks: (1..=rules.stock_size()).rev().step_by(rules.fall_size()).collect(),
        home,
    })
}
