//! The pruning rules that several strategies use, and the switches of all. Each rule's file opens
//! with the argument for why it loses no win.
//!
//! A stock that must wait until no card can move only takes lines away. So a rule that drops only
//! lost states, or that begins after the deal, holds there as it stands. The others say why they do.

pub mod circular_wait;
pub mod dead_layouts;
pub mod dead_states;
pub mod home_at_once;
pub mod last_column;
pub mod probing;
pub mod safe_moves;

/// Which pruning rules are on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pruning {
    /// See [`circular_wait`].
    pub circular_wait: bool,
    /// See [`safe_moves`].
    pub safe_moves: bool,
    /// See [`dead_states`] and [`dead_layouts`].
    pub dead_states: bool,
    /// See [`probing`].
    pub probing: bool,
    /// See `traps` in `scorpion-dfs`.
    pub traps: bool,
    /// See [`home_at_once`].
    pub home_at_once: bool,
    /// See [`last_column`].
    pub last_column: bool,
    /// See `column_count` in `scorpion-dfs`.
    pub column_count: bool,
    /// See `whole_runs` in `scorpion-dfs`.
    pub whole_runs: bool,
    /// See `length_bound` in `scorpion-bfs`.
    pub length_bound: bool,
}

impl Pruning {
    /// Every rule, or none.
    pub const fn all(on: bool) -> Pruning {
        Pruning {
            circular_wait: on,
            safe_moves: on,
            dead_states: on,
            probing: on,
            traps: on,
            home_at_once: on,
            last_column: on,
            column_count: on,
            whole_runs: on,
            length_bound: on,
        }
    }
}
