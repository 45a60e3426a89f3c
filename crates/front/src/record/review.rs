//! The result of a review.

use scorpion_core::Move;
use scorpion_solver::Limit;
use serde::Serialize;

use super::{Text, Texts};
use crate::words::Reviewed;

/// A review, with the move that lost the game.
#[derive(Debug, Serialize)]
pub struct ReviewRecord<'a> {
    start: &'static str,
    end: &'static str,
    lost_at: Option<usize>,
    r#move: Option<Text<Move>>,
    instead: Texts<'a, Move>,
    undo: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    limit: Option<Text<Limit>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    undecided: Option<Texts<'a, Move>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    unknown_cards: Option<usize>,
}

impl<'a> ReviewRecord<'a> {
    /// The record of a review.
    pub fn of(&Reviewed { start, moves, review, undo }: &Reviewed<'a>) -> ReviewRecord<'a> {
        ReviewRecord {
            start: review.start.name(),
            end: review.end.name(),
            lost_at: review.lost_at(),
            r#move: review.lost_at().map(|number| Text(moves[number - 1])),
            instead: Texts(&review.instead),
            undo,
            limit: review.limit.map(Text),
            undecided: (!review.undecided.is_empty()).then_some(Texts(&review.undecided)),
            unknown_cards: Some(start.unknown().len()).filter(|&count| count > 0),
        }
    }
}
