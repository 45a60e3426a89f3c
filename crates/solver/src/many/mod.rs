//! Deciding many positions: for their results, for a win rate, or to compare strategies.

mod batch;
mod compare;
mod survey;

pub use batch::{Answers, Worker, batch};
pub use compare::{Comparison, ComparisonRow, Disagreement, Estimate};
pub use survey::{Counts, DealSet, Survey, SurveyError, WinRate};
