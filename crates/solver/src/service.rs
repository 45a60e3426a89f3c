//! What only some games have. Every game has verdicts.

use std::fmt;

use scorpion_core::{Game, Rules};
use scorpion_dfs::Prover;

use crate::player::has_players;

/// Something beyond a verdict, which is argued only for some games.
///
/// ```
/// use scorpion_solver::{Game, Service};
///
/// assert!(Service::Hints.serves(Game::RussianSpider.rules()));
/// assert!(Service::Proofs.check(Game::Yukon.rules()).is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Service {
    /// [`hint`](crate::hint()), and games that are played by hints.
    Hints,
    /// [`review`](crate::review()).
    Reviews,
    /// [`grade`](crate::grade), and the simple player behind it.
    Grades,
    /// A game in progress, in a front end.
    Play,
    /// [Proofs](crate::Proof) of losses.
    Proofs,
}

impl Service {
    /// Whether a game has this.
    pub fn serves(self, rules: Rules) -> bool {
        match self {
            Service::Hints | Service::Reviews | Service::Grades | Service::Play => {
                has_players(rules)
            }
            Service::Proofs => Prover::serves(rules),
        }
    }

    /// Refuses a game that does not have this.
    pub fn check(self, rules: Rules) -> Result<(), Unserved> {
        if self.serves(rules) { Ok(()) } else { Err(Unserved { service: self, rules }) }
    }

    /// The built-in games that have this.
    pub fn games(self) -> impl Iterator<Item = Game> {
        Game::ALL.iter().copied().filter(move |game| self.serves(game.rules()))
    }
}

/// A game does not have the [`Service`] that was asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Unserved {
    /// What was asked for.
    pub service: Service,
    /// The game.
    pub rules: Rules,
}

impl fmt::Display for Unserved {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lack = match self.service {
            Service::Hints => "there are no hints",
            Service::Reviews => "there are no reviews",
            Service::Grades => "there are no grades",
            Service::Play => "there is no play move by move",
            Service::Proofs => "there are no proofs",
        };
        let kind = match self.service {
            Service::Proofs => "games where a card has one target",
            _ => "games of Scorpion's kind",
        };
        let games = Vec::from_iter(self.service.games().map(Game::name)).join(", ");
        write!(f, "{lack} in {}, only in {kind} ({games})", self.rules)
    }
}

impl std::error::Error for Unserved {}
