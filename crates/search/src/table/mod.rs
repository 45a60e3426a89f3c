//! The model for games of Scorpion's kind: one target, face-down cards, a stock of three, reserves,
//! removal, and any card to an empty column.
//!
//! However a game goes, a card can be in only a few places, so two bits say where it is:
//!
//! ```text
//!  on_target  on_ground
//!      0          0       where it started: on its first support, in the stock or in a reserve
//!      1          0       on its target, which is face up; it stays so when its suit goes home
//!      0          1       a base
//!      1          1       a king that is home, or a stock card on whatever it fell on
//! ```
//!
//! A card is face down just while the card that started on it has not moved. That leaves the stock.
//! Each of its cards has a *field* of six bits. Before the deal the field names the base of the
//! column that the card will fall on; afterwards, the card that it fell on, while it lies there.
//! The order of the other columns is left out, since it cannot matter.

mod key;
mod layout;
mod steps;

pub use crate::features::{Columns, STOCK_SIZE};
pub use key::TableKey;
pub use layout::{Layout, Table};
pub use steps::Step;
