//! A seeded set of tests for the contest problem, made to catch solutions that are nearly right.
//!
//! This crate is internal to Scorpion, and may change in any release.
//!
//! Each test is of a [`Kind`], which is a fact about its position that is checked, not hoped for.
//! Most kinds are found from nothing at once. Those that take seconds to breed start from a
//! position in `stock.txt`, and take a random walk from it within their kind.

mod columns;
mod kind;
mod layout;
mod maker;
mod measure;
mod pitfall;
mod playouts;
mod set;

pub use kind::{Ending, Kind};
pub use layout::Layout;
pub use maker::Maker;
pub use set::{Error, Test, test_set};
