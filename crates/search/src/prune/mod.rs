//! The pruning rules that several strategies use, and the switches of all. Each rule's file opens
//! with the argument for why it loses no win, and says what that [`needs`] of a game.
//!
//! A stock that must wait until no card can move only takes lines away. So a rule that drops only
//! lost states, or that begins after the deal, holds there as it stands. The others say why they do.

pub mod circular_wait;
pub mod column_count;
pub(crate) mod dead_boards;
pub mod dead_layouts;
pub mod dead_states;
pub mod home_at_once;
pub mod last_column;
pub mod needs;
pub mod probing;
pub mod safe_builds;
pub mod safe_moves;

use scorpion_core::Description;

use crate::features::fits_table;

/// Which pruning rules are on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pruning {
    /// See [`circular_wait`].
    pub circular_wait: bool,
    /// See [`safe_moves`] and [`safe_builds`].
    pub safe_moves: bool,
    /// See [`dead_states`], [`dead_layouts`] and `dead_boards`.
    pub dead_states: bool,
    /// See [`probing`].
    pub probing: bool,
    /// See `traps` and `loose_game` in `scorpion-dfs`.
    pub traps: bool,
    /// See [`home_at_once`].
    pub home_at_once: bool,
    /// See [`last_column`].
    pub last_column: bool,
    /// See [`column_count`].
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

    /// The rules that are argued for a game.
    #[inline]
    pub fn sound_in(description: &Description) -> Pruning {
        let moves_once = needs::moves_once(description);
        let one_target = needs::one_target(description);
        let free_columns = needs::free_columns(description);
        let kings_alone = needs::kings_alone(description);
        let known_moves = needs::known_moves(description);
        // These have an argument for each model. Every game so far meets that of its own.
        let in_its_model = if fits_table(description) { one_target } else { known_moves };
        Pruning {
            circular_wait: moves_once,
            safe_moves: kings_alone,
            dead_states: in_its_model,
            probing: moves_once,
            traps: in_its_model,
            home_at_once: known_moves,
            last_column: free_columns,
            column_count: free_columns,
            whole_runs: free_columns || kings_alone,
            length_bound: one_target,
        }
    }
}

#[cfg(test)]
mod tests {
    use scorpion_core::Game;

    use super::*;
    use crate::Model;

    #[test]
    fn a_rule_is_on_only_in_the_games_that_it_is_argued_for() {
        let games_with = |is_on: fn(Pruning) -> bool| {
            let has = |game: &&Game| is_on(Pruning::sound_in(game.rules().description()));
            Vec::from_iter(Game::ALL.iter().filter(has).map(|game| game.name())).join(" ")
        };
        assert_eq!(games_with(|it| it.circular_wait || it.probing), "open");
        assert_eq!(
            games_with(|it| it.safe_moves),
            "open scorpion scorpion-ii three-blind-mice russian-spider"
        );
        assert_eq!(games_with(|it| it.last_column || it.column_count), "wasp wasp-ii");
        for game in Game::ALL {
            let pruning = Pruning::sound_in(game.rules().description());
            let Pruning { dead_states, traps, home_at_once, whole_runs, length_bound, .. } =
                pruning;
            let is_fast = Model::of(game.rules()) != Model::General;
            assert_eq!([whole_runs, length_bound], [is_fast; 2], "{game}");
            assert_eq!([dead_states, traps, home_at_once], [true; 3], "{game}");
        }
    }
}
