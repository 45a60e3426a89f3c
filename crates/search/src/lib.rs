//! What the strategies share: compact states, pruning rules, limits, and the [`Search`] trait.
//!
//! This crate is internal to Scorpion, and may change in any release. Programs use
//! `scorpion-solver`.
//!
//! There are two models of the game. [`chains`] is the fast one, for rules under which each card
//! moves exactly once; [`table`] plays any rules. Each is offered as a [`Space`], for strategies
//! that go layer by layer, and as a [`Walk`], for those that follow one line and backtrack. The
//! first is also a [`lattice`], whose states are swept in blocks.

mod bits;
pub mod chains;
mod job;
pub mod lattice;
mod layers;
mod memory;
mod meter;
mod per_id;
pub mod prune;
mod space;
mod stacks;
pub mod table;
mod vectors;
mod walk;

pub use job::{Job, Outcome, Report, Search};
pub use layers::Layers;
pub use memory::{Lease, Memory};
pub use meter::{Halt, Meter, Never, Stop};
pub use prune::Pruning;
pub use space::{Key, Space, SpaceSearch, search_space};
pub use vectors::Vectors;
pub use walk::{Trap, Walk};
