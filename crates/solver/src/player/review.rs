//! The move that lost a game.
//!
//! No move turns a loss into a win, so the positions of a game are some wins and then some losses,
//! and bisection finds the edge between them.

use std::collections::BTreeMap;

use scorpion_core::{LineError, Move, Position, TurnError, View};

use super::prospect::Prospects;
use super::samples::stand_in;
use crate::{Error, Limit, Options, Verdict};

/// Where a game was lost, if it was. Its verdicts assume knowing every card.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Review {
    /// The verdict before the first move.
    pub start: Verdict,
    /// The verdict after the last move.
    pub end: Verdict,
    /// The most moves after which the game is known to be a win.
    pub last_win: Option<usize>,
    /// The fewest moves after which the game is known to be a loss.
    pub first_loss: Option<usize>,
    /// The moves that would have kept the win, in place of the one that lost it.
    pub instead: Vec<Move>,
    /// The other moves there whose verdict stayed unknown.
    pub undecided: Vec<Move>,
    /// The limit that left a part of this review unknown, if any did.
    pub limit: Option<Limit>,
}

impl Review {
    /// The number, from 1, of the move that turned a win into a loss. `None` if no move did, or if
    /// unknown positions hide which.
    pub fn lost_at(&self) -> Option<usize> {
        self.first_loss.filter(|&loss| self.last_win.is_some_and(|win| win + 1 == loss))
    }
}

/// Why there is no [`Review`].
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReviewError {
    /// One of the moves is illegal.
    #[error(transparent)]
    Line(#[from] LineError),
    /// The move with this number, from 1, turns up a card that the view does not know.
    #[error("move {0} turns up an unknown card; name that card in the starting position")]
    Unnamed(usize),
    /// The solver failed.
    #[error(transparent)]
    Solver(#[from] Error),
}

/// Finds the move that turned a win into a loss, in a number of solves that is logarithmic in the
/// number of moves, and then solves after each move that could have been made instead.
///
/// ```
/// use scorpion_solver::{Game, Options, Position, Verdict, review};
///
/// let start = Position::deal(Game::Scorpion, "2".parse()?);
/// let review = review(&start, &["deal".parse()?], &Options::default())?;
/// assert_eq!((review.lost_at(), review.start), (None, Verdict::Loss));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn review(start: &Position, moves: &[Move], options: &Options) -> Result<Review, ReviewError> {
    review_view(&start.clone().into(), moves, options)
}

/// A [`review`] of a game in which some cards never turned up. `start` must know those that did.
///
/// Here a position is a win if some arrangement of the unknown cards can be won, and its line wins
/// in one of them. It is a loss if it is proved that none can. With the cards as they really lie,
/// the game may have been lost earlier. The limits in `options` are for all the arrangements of one
/// position together, and without a node limit there is a default one.
///
/// ```
/// use scorpion_solver::{Game, Options, Position, View, review_view};
///
/// let seen = View::from(Position::deal(Game::Scorpion, "5".parse()?)).without_peeking();
/// let review = review_view(&seen, &["9H".parse()?], &Options::default())?;
/// assert_eq!((review.lost_at(), review.end.name()), (None, "win"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn review_view(start: &View, moves: &[Move], options: &Options) -> Result<Review, ReviewError> {
    let after = |played: usize| view_after(start, &moves[..played]);
    let mut prospects = Prospects::new(options);
    // The end comes first, which finds an illegal move before any search.
    let probes = Probes::bisect(moves.len(), |played| {
        Ok::<_, ReviewError>(prospects.after(&after(played)?, None)?)
    })?;

    let (last_win, first_loss) = (probes.last_win(), probes.first_loss());
    let verdict_after = |played: usize| match last_win.map(|win| (win, &probes.0[&win])) {
        Some((win, Verdict::Win(rest))) if played <= win => {
            Verdict::Win([&moves[played..win], &rest[..]].concat())
        }
        _ if first_loss.is_some_and(|loss| played >= loss) => Verdict::Loss,
        _ => probes.0[&played].clone(),
    };
    let mut review = Review {
        start: verdict_after(0),
        end: verdict_after(moves.len()),
        last_win,
        first_loss,
        instead: Vec::new(),
        undecided: Vec::new(),
        limit: probes.limit(),
    };
    if let Some(number) = review.lost_at() {
        let before = after(number - 1)?;
        for other in before.legal_moves() {
            match prospects.after(&before, Some(other))? {
                Verdict::Win(_) => review.instead.push(other),
                Verdict::Unknown(limit) => {
                    review.undecided.push(other);
                    review.limit = Some(limit);
                }
                Verdict::Loss => {}
            }
        }
    }
    Ok(review)
}

fn view_after(start: &View, moves: &[Move]) -> Result<View, ReviewError> {
    let mut view = start.clone();
    for (&played, number) in moves.iter().zip(1..) {
        if let Err(error) = view.play(&played.into()) {
            if let TurnError::Illegal(_) = error {
                stand_in(start).play_all(moves)?;
            }
            return Err(ReviewError::Unnamed(number));
        }
    }
    Ok(view)
}

/// The verdicts found, by the number of moves played.
struct Probes(BTreeMap<usize, Verdict>);

impl Probes {
    /// Probes the end, then the start unless the end is a win, and then closes in on the edge.
    fn bisect<E>(
        length: usize,
        mut solve_after: impl FnMut(usize) -> Result<Verdict, E>,
    ) -> Result<Probes, E> {
        let mut probes = Probes(BTreeMap::new());
        while let Some(played) = probes.next(length) {
            probes.0.insert(played, solve_after(played)?);
        }
        Ok(probes)
    }

    /// Unknown verdicts may lie between the last win and the first loss. The gap on each side of
    /// them is halved, and those among them are left: each would cost a whole limit.
    fn next(&self, length: usize) -> Option<usize> {
        if self.last_win() == Some(length) {
            return None;
        }
        if let Some(end) = [length, 0].into_iter().find(|end| !self.0.contains_key(end)) {
            return Some(end);
        }
        let (low, high) = (self.last_win().unwrap_or(0), self.first_loss().unwrap_or(length));
        let probed: Vec<usize> =
            self.0.keys().copied().filter(|played| (low..=high).contains(played)).collect();
        let gaps = [probed.last_chunk(), probed.first_chunk()];
        gaps.into_iter()
            .flatten()
            .find(|[from, to]| to - from > 1)
            .map(|[from, to]| (from + to) / 2)
    }

    /// The limit met at a position that neither a later win nor an earlier loss settles.
    fn limit(&self) -> Option<Limit> {
        let unsettled = self.0.range(self.last_win().unwrap_or(0)..);
        unsettled.take_while(|(_, verdict)| **verdict != Verdict::Loss).find_map(
            |probe| match probe {
                (_, &Verdict::Unknown(limit)) => Some(limit),
                _ => None,
            },
        )
    }

    fn last_win(&self) -> Option<usize> {
        let mut probes = self.0.iter();
        probes.rfind(|(_, verdict)| matches!(verdict, Verdict::Win(_))).map(|(&played, _)| played)
    }

    fn first_loss(&self) -> Option<usize> {
        self.0.iter().find(|(_, verdict)| **verdict == Verdict::Loss).map(|(&played, _)| played)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A game of 100 moves whose positions are wins, then unknown, then losses.
    fn probe(wins: usize, unknown: usize) -> Probes {
        let verdict = |played| match played {
            _ if played < wins => Verdict::Win(Vec::new()),
            _ if played < wins + unknown => Verdict::Unknown(Limit::Nodes),
            _ => Verdict::Loss,
        };
        Probes::bisect(100, |played| Ok::<_, ()>(verdict(played))).unwrap()
    }

    #[test]
    fn the_edge_takes_a_logarithmic_number_of_solves() {
        for wins in 1..=100 {
            let probes = probe(wins, 0);
            assert_eq!((probes.last_win(), probes.first_loss()), (Some(wins - 1), Some(wins)));
            assert!(probes.0.len() <= 2 + 7);
        }
        assert_eq!((probe(101, 0).0.len(), probe(0, 0).0.len()), (1, 2));
    }

    #[test]
    fn both_edges_of_an_unknown_stretch_are_found_as_quickly() {
        for (wins, unknown) in (0..=100).flat_map(|wins| (1..=101 - wins).map(move |n| (wins, n))) {
            let probes = probe(wins, unknown);
            assert_eq!(probes.last_win(), wins.checked_sub(1));
            assert_eq!(probes.first_loss(), Some(wins + unknown).filter(|&loss| loss <= 100));
            assert!(probes.0.len() <= 2 + 2 * 7);
        }
    }
}
