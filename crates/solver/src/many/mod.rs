//! Deciding many positions: for a win rate, or to compare strategies.

mod compare;
mod survey;

pub use compare::{Comparison, ComparisonRow, Disagreement, Estimate};
pub use survey::{Counts, DealSet, Survey, SurveyError, WinRate};
