//! The model for any rules. It is slower than the others, and its keys are larger.
//!
//! A state is what each card lies on, in a byte a card. The order of the cells is left out, and so
//! is that of the columns on which no stock can fall any more.

mod board;
mod key;

pub(crate) use board::{Board, General};
pub use key::GeneralKey;
