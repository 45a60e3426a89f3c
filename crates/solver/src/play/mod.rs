//! Playing as a person must: without seeing the face-down cards or the stock.

mod allowance;
mod blind;
mod detour;
mod effect;
mod hint;
mod prospect;
mod samples;
mod simple;
mod weigh;

pub use blind::play_blind;
pub use hint::{Hint, HintOptions, RankedMove, hint};
pub(crate) use prospect::Prospects;
pub(crate) use samples::stand_in;
pub use simple::{grade, simple_player_wins};
