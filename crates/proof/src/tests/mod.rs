//! The checker, held against the referee.

mod changes;
mod facts;
mod forbidden;
mod reading;
mod rejections;
mod stored;
mod table;
mod truths;

use scorpion_core::Card;

fn card(text: &str) -> Card {
    text.parse().unwrap()
}
