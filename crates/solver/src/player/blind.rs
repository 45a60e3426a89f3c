//! A whole game, played by hints alone.

use std::num::NonZeroUsize;

use scorpion_core::{Position, View};

use super::effect::Effect;
use super::hint::{HintOptions, hinted_move};
use crate::{Error, Options, Solver, Verdict};

/// How far to look for a proof that the game is already lost. It only saves time.
const LOSS_CHECK_STATES: u64 = 20_000;

/// Plays a game by following each [`hint`](crate::hint()), on the calling thread, and tells whether it was won;
/// `None` if the options' monitor was cancelled first.
///
/// The hidden cards have no bearing on any move, unless `how` says to peek. They only cut short a
/// game that is already lost.
///
/// ```
/// use scorpion_solver::{Game, HintOptions, Options, Position, play_blind};
///
/// let lost = Position::deal(Game::Scorpion, "2".parse()?);
/// assert_eq!(play_blind(&lost, &HintOptions::default(), &Options::default())?, Some(false));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn play_blind(
    start: &Position,
    how: &HintOptions,
    options: &Options,
) -> Result<Option<bool>, Error> {
    let options = Options { threads: Some(NonZeroUsize::MIN), ..options.for_verdicts() };
    let mut onlooker =
        Solver::new(Options { node_limit: Some(LOSS_CHECK_STATES), ..options.clone() });
    let mut position = start.clone();
    while !position.is_won() && onlooker.solve(&position)?.verdict != Verdict::Loss {
        let chosen = match position.legal_moves()[..] {
            [only] if Effect::of(&position, only) == Effect::Lasting => Some(only),
            _ => hinted_move(&View::from(position.clone()), how, &options)?,
        };
        if options.monitor.is_cancelled() {
            return Ok(None);
        }
        if chosen.is_none_or(|played| position.play(played).is_err()) {
            break;
        }
    }
    Ok(Some(position.is_won()))
}
