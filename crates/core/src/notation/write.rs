//! Writes positions. Whatever is written here reads back as the same view.

use std::fmt::{self, Display};

use serde_json::Value;

use super::house::write_game;
use super::position::{could_be_dealt, lacks_its_marks};
use super::variant::Variant;
use crate::home::has_mixed_runs;
use crate::{Game, Position, Setup, Slot, View};

/// The contest's format cannot hold the position: it names no game, so it always means `open`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "the contest format holds only the game open, with all 52 cards face up in 7 columns, \
     and this is {0}"
)]
pub struct NotContest(&'static str);

/// Writes the text format: the game, any cards off the table, then one column a line.
///
/// ```
/// # use scorpion_core::{Game, Position, notation::write_text};
/// let text = write_text(&Position::deal(Game::Scorpion, "1".parse()?).into());
/// assert!(text.starts_with("game: scorpion\nstock: 9C 2H 6H\n<JD> <5H> <KH> AS 4H TH 8D\n"));
/// # Ok::<(), scorpion_core::ParseDealError>(())
/// ```
pub fn write_text(view: &View) -> String {
    let setup = view.setup();
    let mut lines = Vec::new();
    lines.extend(Variant::of(setup.rules).map(|variant| format!("{}: yes", variant.key())));
    lines.extend(lacks_its_marks(&setup).then(|| "face-down: none".into()));
    for (key, entries) in off_table(&setup) {
        let entries = Vec::from_iter(entries.iter().map(|entry| entry.as_str().unwrap_or("-")));
        lines.push(format!("{key}: {}", entries.join(" ")));
    }
    // Without labels, so many face-down cards in a line would pass for a row.
    let needs_labels = !could_be_dealt(&setup);
    for (slots, number) in setup.columns.iter().zip(1..) {
        let cards = if slots.is_empty() { "-".into() } else { names(slots).join(" ") };
        lines.push(if needs_labels { format!("column {number}: {cards}") } else { cards });
    }
    write_game(setup.rules) + &lines.join("\n") + "\n"
}

/// The [text format](write_text) without its last line feed. It parses back.
///
/// ```
/// # use scorpion_core::{Game, Position};
/// let position = Position::deal(Game::Wasp, "24".parse()?);
/// assert_eq!(position.to_string().parse::<Position>()?, position);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
impl Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(write_text(&self.clone().into()).trim_end())
    }
}

/// Writes the contest's seven lines.
///
/// ```
/// # use scorpion_core::{Game, Position, notation::write_contest};
/// let text = write_contest(&Position::deal(Game::Open, "1".parse()?).into())?;
/// assert!(text.starts_with("8 JD 5H KH AS 4H TH 8D 9C\n"));
/// assert!(write_contest(&Position::deal(Game::Wasp, "1".parse()?).into()).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn write_contest(view: &View) -> Result<String, NotContest> {
    if view.rules().game() != Some(Game::Open) {
        return Err(NotContest(view.rules().name()));
    }
    let line = |slots: &Vec<Slot>| {
        let cards: String = slots.iter().map(|slot| format!(" {slot}")).collect();
        format!("{}{cards}\n", slots.len())
    };
    Ok(view.setup().columns.iter().map(line).collect())
}

/// Writes one line of JSON, with its line feed. Keys that would be empty or false are left out.
///
/// ```
/// # use scorpion_core::{Game, Position, notation::write_json};
/// let json = write_json(&Position::deal(Game::Wasp, "1".parse()?).into());
/// assert!(json.starts_with(r#"{"game":"wasp","columns":[["<JD>","<5H>","#));
/// # Ok::<(), scorpion_core::ParseDealError>(())
/// ```
pub fn write_json(view: &View) -> String {
    let setup = view.setup();
    let columns: Value = setup.columns.iter().map(|slots| names(slots)).collect();
    let mut fields = vec![("game", Value::from(setup.rules.name()).to_string())];
    let house = setup.rules.house_file().and_then(|file| serde_json::to_string(&file).ok());
    fields.extend(house.map(|keys| ("rules", keys)));
    fields.push(("columns", columns.to_string()));
    fields.extend(off_table(&setup).map(|(key, entries)| (key, Value::from(entries).to_string())));
    let fields = fields.iter().map(|(key, value)| format!("\"{key}\":{value}"));
    let variants = Variant::of(setup.rules).map(|variant| format!("\"{}\":true", variant.field()));
    format!("{{{}}}\n", Vec::from_iter(fields.chain(variants)).join(","))
}

/// The piles beside the columns, where there are any. An empty cell is null.
fn off_table(setup: &Setup) -> impl Iterator<Item = (&'static str, Vec<Value>)> {
    let name = |card: &dyn Display| Value::from(card.to_string());
    let are_suits = setup.rules.removes_suits() && !has_mixed_runs(setup.rules);
    let stock = setup.stock.iter().map(|card| name(&card.map_or(Slot::Unknown, Slot::Up)));
    let reserves = setup.reserves.iter().map(|card| name(card));
    let cells = setup.cells.iter().map(|cell| cell.map_or(Value::Null, |card| name(&card)));
    let home = setup.home.iter().map(|top| if are_suits { name(&top.suit()) } else { name(top) });
    let piles = [stock.collect(), reserves.collect(), cells.collect(), Vec::from_iter(home)];
    ["stock", "reserves", "cells", "home"].into_iter().zip(piles).filter(|it| !it.1.is_empty())
}

fn names(items: &[impl Display]) -> Vec<String> {
    items.iter().map(ToString::to_string).collect()
}
