//! How a player who cannot see the hidden cards plays Wasp. No solver is involved.
//!
//! A [`Beam`] searches the visible cards as far as the next card that turns up. A [`Judge`], which
//! `examples/fit` has taught by playing, gives the chance of a win from the end of each plan.
//! [`advise`] looks a card or two further along the best few, and names the first move of the best.
//!
//! ```
//! use scorpion_core::{Game, Position};
//! use scorpion_planner::{Table, advise};
//!
//! let deal = Position::deal(Game::Wasp, "1".parse()?);
//! let advice = Table::of(&deal).and_then(|table| advise(&table));
//! assert!(advice.is_some_and(|advice| deal.legal_moves().contains(&advice.played)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod advice;
mod beam;
mod chain;
mod features;
mod fitted;
mod judge;
mod table;
#[cfg(test)]
mod tests;

pub use advice::{Advice, advise};
pub use beam::{Beam, Plan};
pub use features::{FEATURES, Features};
pub use judge::{FIRST, Judge, Judgement, SECOND, add};
pub use table::{Step, Table, plays};
