//! Deciding many positions: for a win rate, or to compare strategies.

mod blind;
mod compare;
mod survey;

pub use blind::BlindWins;
pub use compare::{Comparison, ComparisonRow, Disagreement, Estimate};
pub use survey::{Counts, DealSet, Survey, SurveyError, WinRate};
