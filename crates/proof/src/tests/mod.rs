//! The checker, held against the referee.

mod changes;
mod facts;
mod forbidden;
mod reading;
mod rejections;
mod stored;
mod table;
mod truths;

use scorpion_core::{Card, Position, Rules};

use crate::board::Board;
use crate::{Facts, Rulebook};

fn rulebook(rules: impl Into<Rules>) -> Rulebook {
    Rulebook::of(rules.into()).unwrap()
}

fn board<'a>(facts: &'a Facts, position: &'a Position) -> Board<'a> {
    Board::new(facts, position, rulebook(position.rules()))
}

fn card(text: &str) -> Card {
    text.parse().unwrap()
}
