//! The simple player, who looks one move ahead, and the grade that comes from its games.

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use scorpion_core::{Move, Position};

use super::effect::{Effect, takes_room, turns_up};

/// The number of games behind a grade.
const PLAYOUTS: u32 = 100;

/// The simple player's liking for a move, from the most liked.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Liking {
    TurnUp,
    TurnUpTakingRoom,
    Home,
    Place,
    TakeRoom,
    Deal,
    /// A split or a shift, which could go on for ever.
    Never,
}

impl Liking {
    pub(super) fn of(position: &Position, played: Move) -> Liking {
        if matches!(Effect::of(position, played), Effect::Split | Effect::Shift) {
            return Liking::Never;
        }
        match (played, turns_up(position, played), takes_room(position, played)) {
            (_, true, false) => Liking::TurnUp,
            (_, true, true) => Liking::TurnUpTakingRoom,
            (Move::Home(_), ..) => Liking::Home,
            (Move::Deal, ..) => Liking::Deal,
            (_, false, false) => Liking::Place,
            (_, false, true) => Liking::TakeRoom,
        }
    }
}

/// Whether the simple player wins a game from this position.
///
/// The player sees no hidden card. It turns a card up if it can; else it sends cards home, puts a
/// card on a target, fills an empty column or a cell or, last of all, deals. It chooses among equals by a
/// seeded draw, so a position always gives the same answer.
///
/// ```
/// use scorpion_solver::{Game, Position};
///
/// let lost = Position::deal(Game::Scorpion, "2".parse()?);
/// assert!(!scorpion_solver::simple_player_wins(&lost));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn simple_player_wins(position: &Position) -> bool {
    play_out(position.clone(), &mut ChaCha8Rng::seed_from_u64(0))
}

/// How easy a position is: the share of 100 games that the [simple player](simple_player_wins)
/// wins from it, from 0 to 1. No search and no option has any bearing on it.
///
/// ```
/// use scorpion_solver::{Game, Position};
///
/// let grade = scorpion_solver::grade(&Position::deal(Game::Wasp, "1".parse()?));
/// assert!((0.0..=1.0).contains(&grade));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn grade(position: &Position) -> f64 {
    let rng = &mut ChaCha8Rng::seed_from_u64(0);
    let wins: u32 = (0..PLAYOUTS).map(|_| u32::from(play_out(position.clone(), rng))).sum();
    f64::from(wins) / f64::from(PLAYOUTS)
}

fn play_out(mut position: Position, rng: &mut ChaCha8Rng) -> bool {
    while let Some(played) = choose(&position, rng)
        && position.play(played).is_ok()
    {}
    position.is_won()
}

fn choose(position: &Position, rng: &mut ChaCha8Rng) -> Option<Move> {
    let mut moves = position.legal_moves();
    let best = moves.iter().map(|&played| Liking::of(position, played)).min()?;
    moves.retain(|&played| Liking::of(position, played) == best && best != Liking::Never);
    moves.choose(rng).copied()
}
