//! What the solver says of a game: a hint, a verdict and a review.

use scorpion_core::{Move, View};
use scorpion_solver::{
    Error, Hint, HintOptions, Limit, Options, Reason, Review, ReviewError, Solver, Verdict, explain,
};

use super::GameInProgress;
use crate::words::Reviewed;

/// A move that has led back to its position so often is a circle. Once may be the player's doing.
const MOST_ROUNDS: usize = 2;

/// Whether a game can still be won, by a player who knows the hidden cards.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outlook {
    /// By this line, which gives hidden cards away.
    Win(Vec<Move>),
    /// No, for this reason, which may name hidden cards.
    Loss(Reason),
    /// Some cards are unknown, and at least one arrangement of them can be won.
    SomeArrangement,
    /// Some cards are unknown, and no arrangement of them can be won.
    NoArrangement,
    /// The search met this limit.
    Unknown(Limit),
}

/// The review of a game, with the game as it was then.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Retrospect {
    /// What was found. [`GameInProgress::go_to`] its `last_win` leads back to a win.
    pub review: Review,
    start: View,
    moves: Vec<Move>,
}

impl Retrospect {
    /// For [`words`](crate::words::review) or a [`record`](crate::record::ReviewRecord).
    pub fn reviewed(&self) -> Reviewed<'_> {
        let undo = self.review.last_win.map(|win| self.moves.len() - win);
        Reviewed { start: &self.start, moves: &self.moves, review: &self.review, undo }
    }
}

impl GameInProgress {
    /// The best move, found without a look at hidden cards unless `how` says to peek.
    ///
    /// Hints under the same limit on states never come back to a position. Under a time limit, or
    /// in a race, they could; so a move that keeps leading back here gives way to a lasting one.
    pub fn hint(&self, how: &HintOptions, options: &Options) -> Result<Hint, Error> {
        let mut hint = scorpion_solver::hint(self.known(), how, options)?;
        if hint.best.is_some_and(|best| self.rounds(best) >= MOST_ROUNDS) {
            let mut lasting = hint.moves.iter().filter(|ranked| !ranked.reversible);
            let onward = lasting.find(|ranked| ranked.wins > 0 || hint.wins == 0);
            hint.best = onward.map(|ranked| ranked.played);
            hint.chance = None;
            hint.moves.sort_by_key(|ranked| Some(ranked.played) != hint.best);
        }
        Ok(hint)
    }

    /// How often a move has been played from the position that the game is in again.
    fn rounds(&self, played: Move) -> usize {
        let past = self.views.iter().zip(self.moves());
        past.filter(|&(view, &made)| made == played && view == self.known()).count()
    }

    /// Whether the game can still be won, with a line or a reason where every card is known.
    pub fn outlook(&self, options: &Options) -> Result<Outlook, ReviewError> {
        let position = self.known().position();
        let verdict = match position {
            Some(position) => Solver::new(options.clone()).solve(position)?.verdict,
            None => scorpion_solver::review_view(self.known(), &[], options)?.end,
        };
        Ok(match (verdict, position) {
            (Verdict::Win(line), Some(_)) => Outlook::Win(line),
            (Verdict::Win(_), None) => Outlook::SomeArrangement,
            (Verdict::Loss, Some(lost)) => Outlook::Loss(explain(lost)),
            (Verdict::Loss, None) => Outlook::NoArrangement,
            (Verdict::Unknown(limit), _) => Outlook::Unknown(limit),
        })
    }

    /// Which of the moves that are played lost the game, if one did.
    pub fn review(&self, options: &Options) -> Result<Retrospect, ReviewError> {
        let review = scorpion_solver::review_view(self.start(), self.moves(), options)?;
        Ok(Retrospect { review, start: self.start().clone(), moves: self.moves().to_vec() })
    }
}
