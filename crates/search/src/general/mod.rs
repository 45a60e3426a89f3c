//! The model for any rules. It is slower than the others, and its keys are larger.
//!
//! A state is what each card lies on, in a byte a card. The order of the cells is left out, and so
//! is that of the columns on which no stock can fall any more.

mod board;
mod estimate;
mod key;
mod moves;

pub use board::ByCard;
pub(crate) use board::{Board, General};
pub(crate) use key::Places;
pub use key::{GeneralKey, Place};
pub(crate) use moves::{Step, next_for_home};
