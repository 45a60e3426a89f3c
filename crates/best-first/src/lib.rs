//! Best-first search: keeps every state that it reaches, and expands the most promising.
//!
//! This crate is internal to Scorpion, and may change in any release. Programs use
//! `scorpion-solver`.
//!
//! Both strategies take their states in the order of `rounds`. [`BestFirst`] looks for any win. [`Astar`]
//! also counts the moves to each state, and holds back those that cannot be on a short enough line.

mod any_win;
mod astar;
mod rounds;
mod weight;

pub use any_win::BestFirst;
pub use astar::{Astar, Measured};
pub use weight::Weight;
