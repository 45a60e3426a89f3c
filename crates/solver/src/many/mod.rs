//! Deciding many positions: for a win rate, or to compare strategies.

mod blind;
mod compare;
mod survey;

pub use blind::BlindWins;
pub use compare::{Claim, Comparison, ComparisonRow, Disagreement, Estimate, Trial};
pub use survey::{Counts, DealSet, Survey, SurveyError, WinRate};
