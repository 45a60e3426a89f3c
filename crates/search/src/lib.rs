//! What the strategies share: compact states, pruning rules, limits, and the [`Search`] trait.
//!
//! This crate is internal to Scorpion, and may change in any release. Programs use
//! `scorpion-solver`.
//!
//! There are three models of the game, and [`Model`] picks one. [`chains`] is the fastest, for rules
//! under which each card moves exactly once; [`table`] plays games of Scorpion's kind; [`general`]
//! plays any rules. The models know no pruning rule. The rules in [`prune`] read the models, and a
//! [`Space`] is a model with those rules applied.

pub mod bits;
pub mod bounds;
pub mod chains;
mod features;
pub mod general;
mod job;
mod key;
mod layers;
mod memory;
mod meter;
pub mod per_id;
pub mod prune;
pub mod set;
mod space;
pub mod stacks;
pub mod table;
mod trap_store;
mod tree;
mod vectors;

pub use features::{MOST_CHAIN_COLUMNS, Model};
pub use job::{Job, Outcome, Report, Search};
pub use key::Key;
pub use layers::Layers;
pub use memory::{Lease, Memory};
pub use meter::{Halt, Meter, Never, Stop};
pub use prune::Pruning;
pub use space::{ChainSpace, GeneralSpace, Space, SpaceSearch, TableSpace, search_space};
pub use trap_store::TrapStore;
pub use tree::{StateNumber, Tree};
pub use vectors::Vectors;
