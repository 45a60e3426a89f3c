//! Depth-first search of the [`table`](scorpion_search::table) model.

mod order;
mod thrift;
mod traps;
mod walk;

pub use thrift::Thrift;
pub(crate) use walk::{TableAgenda, TableNode, TableWalk};
