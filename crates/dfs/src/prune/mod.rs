//! The pruning rules that only this search uses. Each file opens with the argument for why its rule
//! loses no win.

pub(crate) mod loose_game;
pub(crate) mod traps;
pub(crate) mod whole_runs;
