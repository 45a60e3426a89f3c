//! The ways in which a hint may be chosen.

use std::fmt;

use scorpion_core::Rules;
use scorpion_search::Model;

/// Who chooses a [`hint`](crate::hint()).
///
/// Stored surveys name their player, so a player who plays differently needs another name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Player {
    /// While a Wasp has cards to guess, plans over the visible cards as far as the next one that
    /// turns up, and judges the chance of a win from there. In the other games of Scorpion's kind
    /// plays as [`Wins`](Self::Wins), and in the rest as [`Playouts`](Self::Playouts).
    #[default]
    Planner,
    /// Goes by the samples that can still be won with every card known, and by nothing else.
    Wins,
    /// Goes by those, and as much by the samples that a fast player who sees no hidden card goes on
    /// to win.
    Playouts,
}

impl Player {
    /// Every player.
    pub const ALL: &[Player] = &[Player::Planner, Player::Wins, Player::Playouts];

    /// The name that the command line and survey files use.
    pub const fn name(self) -> &'static str {
        match self {
            Player::Planner => "planner",
            Player::Wins => "wins",
            Player::Playouts => "playouts",
        }
    }

    /// The plainest player who makes this one's moves in a game.
    pub(crate) fn under(self, rules: Rules) -> Player {
        match self {
            Player::Planner if Model::of(rules) == Model::General => Player::Playouts,
            Player::Planner if !scorpion_planner::plays(rules) => Player::Wins,
            player => player,
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
