//! How many moves a win needs at the least. Every move counts as one, deals and moves home too.
//!
//! Each bound counts the moves that every win must make, and adds *landmarks*: sets of further moves,
//! of which every win makes one. No move is counted twice, so no win is shorter than the bound. Each
//! file gives the argument for its own.
//!
//! In the chains model there is nothing to bound: every win has one move for each card that is to move.

pub(crate) mod general;
mod landmarks;
pub mod table;

pub use landmarks::Landmarks;
