//! The ways in which a hint may be chosen.

use std::fmt;

use scorpion_core::Rules;

/// Who chooses a [`hint`](crate::hint()).
///
/// Stored surveys name their player, so a player who plays differently needs another name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Player {
    /// While a Wasp has cards to guess, plans over the visible cards as far as the next one that
    /// turns up, and judges the chance of a win from there. Otherwise plays as [`Wins`](Self::Wins).
    #[default]
    Planner,
    /// Goes by the samples that can still be won with every card known, and by nothing else.
    Wins,
}

impl Player {
    /// Every player.
    pub const ALL: &[Player] = &[Player::Planner, Player::Wins];

    /// The name that the command line and survey files use.
    pub const fn name(self) -> &'static str {
        match self {
            Player::Planner => "planner",
            Player::Wins => "wins",
        }
    }

    /// The plainest player who makes this one's moves in a game.
    pub(crate) fn under(self, rules: Rules) -> Player {
        if scorpion_planner::plays(rules) { self } else { Player::Wins }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
