//! Depth-first search of the [`chains`](scorpion_search::chains) model.

mod order;
mod traps;
mod walk;

pub(crate) use walk::{ChainAgenda, ChainNode, ChainWalk};
