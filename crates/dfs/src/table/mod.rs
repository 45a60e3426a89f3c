//! Depth-first search of the [`table`](scorpion_search::table) model.

mod order;
mod traps;
mod walk;

pub(crate) use walk::{TableAgenda, TableNode, TableWalk};
