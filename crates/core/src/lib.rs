//! Scorpion solitaire, played as the rules say and with no cleverness.
//!
//! A [`Position`] is always valid, and [`Position::play`] is the referee that every winning line
//! must satisfy.
//!
//! ```
//! use scorpion_core::{Game, Position};
//!
//! let mut position = Position::deal(Game::Scorpion, "1".parse()?);
//! position.play("5S".parse()?)?;
//! assert!(position.play("KC".parse()?).is_err());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod card;
mod card_set;
mod deal_number;
mod home;
mod lines;
mod moves;
pub mod notation;
mod position;
mod referee;
mod relatives;
mod rules;
mod setup;
mod shuffle;
mod twister;
mod view;

pub use card::{Card, ParseCardError, Rank, Suit};
pub use card_set::CardSet;
pub use deal_number::{DealNumber, DealRange, ParseDealError};
pub use lines::Lines;
pub use moves::{Column, Move, ParseMoveError};
pub use position::Position;
pub use referee::{IllegalMove, LineError};
pub use rules::{
    Build, Description, Direction, EmptyColumn, Game, Goal, Layout, Rules, RulesError, RulesFile,
    Stock,
};
pub use setup::{Setup, SetupError, Slot, Spot};
pub use view::{Turn, TurnError, View};
