//! Rules, moves, verdicts, hints and reviews in words, for a person with cards in hand.

mod hint;
mod moves;
mod phrases;
mod review;
mod rules;
mod verdict;
mod voice;

pub use hint::{distinct, hint, method, percent, plan, warning};
pub use moves::{action, card, face, spaced, step, symbol};
pub use phrases::{count, decimals, list, time};
pub use review::{Reviewed, review, review_without_peeking};
pub use rules::{Rule, in_full, rules};
use scorpion_core::{CardSet, View};
pub use verdict::{length, limit, verdict};
pub use voice::{Plain, Tone, Topic, Voice};

/// A part of what is told. A front end sets the parts one under another, with a gap between.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Part {
    /// Lines, each with its line feed.
    Text(String),
    /// A board for the front end to draw, with a `*` on each of these cards.
    Board(Box<View>, CardSet),
}

impl Part {
    fn board(view: &View) -> Part {
        Part::Board(Box::new(view.clone()), CardSet::EMPTY)
    }
}
