//! The best move for a player who cannot see the hidden cards.

use std::cmp::Reverse;
use std::num::NonZeroU32;

use scorpion_core::{Move, Position, View};

use super::detour::Detours;
use super::effect::{Effect, leftmost_twin};
use super::kind::Player;
use super::prospect::Prospects;
use super::question::Question;
use super::simple::Liking;
use super::weigh::{Score, Tally};
use super::{course, instinct, planned, playouts};
use crate::{Error, Options};

/// When every sample is lost, so many states may go into proving that every arrangement is.
const STATES_TO_PROVE: u64 = 20_000;

/// What a [`hint`] may look at, and how it samples. Start from the default and set fields.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct HintOptions {
    /// Whether to use the face-down and stock cards that the view knows.
    pub peek: bool,
    /// How many arrangements of the unknown cards to try, unless there are fewer. By default 128,
    /// or 64 where solving is slow, and up to 512 where few of them can be won.
    pub samples: Option<NonZeroU32>,
    /// The seed from which samples are drawn.
    pub seed: u64,
    /// Who chooses the move.
    pub player: Player,
}

/// The move to make, and how each legal move fared.
///
/// Each sample is solved with all its cards known, so its wins are an upper bound on a player's.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// The move to make; `None` if no move makes progress.
    pub best: Option<Move>,
    /// If a [plan](Player::Planner) chose the move, its score: an estimate, in thousandths, of the
    /// chance to win by following hints. Otherwise there is none.
    pub chance: Option<u32>,
    /// Who chose the move.
    pub chosen_by: Player,
    /// Whether the figures are exact: the samples are all the arrangements of the unknown cards,
    /// and none stayed undecided, as it stands or after any move.
    pub exact: bool,
    /// Whether it is proved that the game cannot be won, however the unknown cards lie.
    pub lost: bool,
    /// The number of samples.
    pub samples: u32,
    /// The samples that can be won from the position as it stands.
    pub wins: u32,
    /// The samples that stayed undecided.
    pub unknown: u32,
    /// Every legal move: `best`, and then the others with the most wins first.
    pub moves: Vec<RankedMove>,
}

/// How a move fared over the samples of a [`Hint`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RankedMove {
    /// The move.
    pub played: Move,
    /// The samples that can still be won after it.
    pub wins: u32,
    /// The samples that stayed undecided after it.
    pub unknown: u32,
    /// Whether another move can take it back. Such a move keeps every win, but it is the hint only
    /// when it leads somewhere.
    pub reversible: bool,
}

/// A move, and the figures behind it.
pub(super) struct Choice {
    pub(super) best: Option<Move>,
    pub(super) chosen_by: Player,
    pub(super) chance: Option<u32>,
    pub(super) ranked: Vec<RankedMove>,
    pub(super) tally: Tally,
}

/// Has a [`Player`] choose a move, and ranks the others by how often they keep a win over the
/// possible hidden cards.
///
/// Following hints never comes back to a position, and with every card known it wins whatever can
/// be won. The limits in `options` are for each solve. Without a node limit there is a default
/// one, so that a hard sample counts as unknown and holds nothing up. Where many solves are hard,
/// more stay unknown. The number of threads has no bearing on the result, unless
/// there is a time limit or a race.
///
/// ```
/// use scorpion_solver::{Game, HintOptions, Options, Position, hint};
///
/// let view = Position::deal(Game::Scorpion, "1".parse()?).into();
/// let hint = hint(&view, &HintOptions::default(), &Options::default())?;
/// assert_eq!(hint.best, Some(hint.moves[0].played));
/// assert!(!hint.exact && hint.moves[0].wins < hint.samples);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn hint(view: &View, how: &HintOptions, options: &Options) -> Result<Hint, Error> {
    let view = seen(view, how);
    let question = Question::new(&view, how, options);
    let Choice { best, chosen_by, chance, mut ranked, tally } = match &question.planner {
        Some(table) => planned::choose(&question, table)?,
        None => by_wins(&question)?,
    };
    ranked.sort_by_key(|ranked| Some(ranked.played) != best);
    let is_every_one = question.samples.exact_count() == Some(tally.samples);
    let is_decided = tally.standing.unknown == 0 && ranked.iter().all(|ranked| ranked.unknown == 0);
    let node_limit = options.node_limit.unwrap_or(u64::MAX).min(STATES_TO_PROVE);
    let briefly = Options { node_limit: Some(node_limit), ..question.options.clone() };
    Ok(Hint {
        best,
        chance,
        chosen_by,
        exact: is_every_one && is_decided,
        lost: tally.alive.is_empty()
            && (is_every_one || Prospects::new(&briefly).is_lost(&view)?),
        samples: tally.samples,
        wins: tally.standing.wins,
        unknown: tally.standing.unknown,
        moves: ranked,
    })
}

/// The [`best`](Hint::best) move of the [`hint`], without the figures that cannot change it.
pub(super) fn hinted_move(
    view: &View,
    how: &HintOptions,
    options: &Options,
) -> Result<Option<Move>, Error> {
    let view = seen(view, how);
    let question = Question::new(&view, how, options);
    match &question.planner {
        Some(table) => planned::best(&question, table),
        None => obvious(&question).map_or_else(|| Ok(by_wins(&question)?.best), |it| Ok(Some(it))),
    }
}

fn seen(view: &View, how: &HintOptions) -> View {
    if how.peek { view.clone() } else { view.without_peeking() }
}

/// A move that needs no figures. In games of Scorpion's kind `wins` goes by its figures all the same.
fn obvious(question: &Question<'_>) -> Option<Move> {
    let table = &question.table;
    let applies = question.plays_out || question.is_slow;
    instinct::obvious_move(table, &table.legal_moves()).filter(|_| applies)
}

fn by_wins(question: &Question<'_>) -> Result<Choice, Error> {
    let Question { table, samples, options, .. } = question;
    let lasting = question.lasting_moves();
    let (tally, for_detours) = question.weigh(&lasting)?;
    let ranked = rank(table, &lasting, &tally);
    let obvious = obvious(question);
    let plays_out = question.plays_out && obvious.is_none();
    let played_out = plays_out.then(|| playouts::choose(question, &lasting, &tally)).flatten();
    let best = match (obvious.or(played_out), for_detours) {
        (Some(chosen), _) => Some(chosen),
        // With no win to head for, no hint splits a run, so a join stays made.
        _ if tally.alive.is_empty() => ranked
            .iter()
            .map(|ranked| ranked.played)
            .find(|&played| matches!(Effect::of(table, played), Effect::Lasting | Effect::Join)),
        (None, Some(allowance)) => {
            let mut detours = Detours::new(table, samples, &tally.alive, allowance, options);
            with_detours(table, &ranked, &tally, &mut detours)?
        }
        (None, None) => with_course(question, &ranked, &tally)?,
    };
    let chosen_by = if played_out.is_some() { Player::Playouts } else { Player::Wins };
    Ok(Choice { best, chosen_by, chance: None, ranked, tally })
}

/// Every legal move, best first; among equals, as the simple player likes them.
pub(super) fn rank(table: &Position, lasting: &[Move], tally: &Tally) -> Vec<RankedMove> {
    let ranked = table.legal_moves().into_iter().map(|played| {
        let twin = leftmost_twin(table, played);
        let place = lasting.iter().position(|&other| other == twin);
        let Score { wins, unknown, .. } = place.map_or(tally.standing, |place| tally.score(place));
        RankedMove { played, wins, unknown, reversible: place.is_none() }
    });
    let mut ranked: Vec<RankedMove> = ranked.collect();
    ranked.sort_by_key(|ranked| {
        (Reverse((ranked.wins, ranked.unknown)), Liking::of(table, ranked.played))
    });
    ranked
}

/// The best lasting move, or if it keeps no win, a step towards one that does.
fn with_course(
    question: &Question<'_>,
    ranked: &[RankedMove],
    tally: &Tally,
) -> Result<Option<Move>, Error> {
    let lasting = ranked.iter().find(|ranked| !ranked.reversible);
    let has_hope = tally.standing.wins > 0 || question.samples.exact_count() == Some(1);
    let step = match lasting.is_none_or(|ranked| ranked.wins == 0) && has_hope {
        true => course::first_step(question, &tally.alive)?,
        false => None,
    };
    Ok(step.or(lasting.map(|ranked| ranked.played)))
}

/// The best of the moves that make progress.
fn with_detours(
    table: &Position,
    ranked: &[RankedMove],
    tally: &Tally,
    detours: &mut Detours<'_>,
) -> Result<Option<Move>, Error> {
    let moves = ranked.iter().map(|ranked| (ranked, Effect::of(table, ranked.played)));
    for (&RankedMove { played, wins, .. }, effect) in moves {
        match effect {
            Effect::Join if detours.is_near_after(played)? => return Ok(Some(played)),
            Effect::Lasting if wins > 0 && wins == tally.standing.wins => return Ok(Some(played)),
            Effect::Lasting if wins > 0 => {
                return Ok(detours.shift_for_deal(wins)?.or(Some(played)));
            }
            _ => {}
        }
    }
    let lasting = ranked.iter().find(|ranked| !ranked.reversible).map(|ranked| ranked.played);
    if ranked.iter().all(|ranked| !ranked.reversible) {
        return Ok(lasting);
    }
    Ok(detours.first_step()?.or(lasting))
}
