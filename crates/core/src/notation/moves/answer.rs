//! An answer, as it was written.

use super::written::WrittenTurn;
use crate::notation::caption::{Caption, Rule};
use crate::notation::game_name::Named;
use crate::notation::piece::Piece;
use crate::notation::title::skipped;
use crate::notation::variant::ByVariant;
use crate::notation::wording::counted;
use crate::{Game, Move, View};

/// What an answer says of its position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Claim {
    /// `YES`, or moves with no verdict above them.
    Win,
    /// `NO`.
    Loss,
    /// `UNKNOWN`.
    Unknown,
}

impl Claim {
    pub(super) fn spelt(word: Piece<'_>) -> Option<Claim> {
        let spellings: [(Claim, &[&str]); 3] = [
            (Claim::Win, &["yes", "win"]),
            (Claim::Loss, &["no", "loss"]),
            (Claim::Unknown, &["unknown"]),
        ];
        spellings
            .into_iter()
            .find(|(_, spellings)| word.is_any_of(spellings))
            .map(|(claim, _)| claim)
    }
}

/// Someone's answer to a position, not yet refereed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Answer {
    /// The verdict that it gives.
    pub claim: Claim,
    /// Its moves. Only a win has any.
    pub turns: Vec<WrittenTurn>,
    /// The number of moves that it states, if it states one. That may be wrong.
    pub stated_count: Option<usize>,
    /// What the user should be told, such as that a title was skipped.
    pub notes: Vec<String>,
    pub(super) subject: Subject,
}

/// What an answer tells of the position that it is for.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Subject {
    pub(super) game: Option<Game>,
    pub(super) variants: ByVariant<Option<bool>>,
    pub(super) board: Option<View>,
}

impl Answer {
    pub(in crate::notation) fn new(claim: Claim) -> Answer {
        Answer {
            claim,
            turns: Vec::new(),
            stated_count: None,
            notes: Vec::new(),
            subject: Subject::default(),
        }
    }

    /// Adds what the titles above it say, and a note for each.
    pub(super) fn under(mut self, titles: Vec<Piece<'_>>) -> Answer {
        for title in titles.into_iter().map(Caption::of) {
            let game = title.stated().find_map(|(named, _)| match named {
                Named::Game(game) if !named.is_everyday() => Some(game),
                _ => None,
            });
            self.subject.game = self.subject.game.or(game);
            for variant in title.variants(Rule::Stated) {
                self.subject.variants[variant] = Some(true);
            }
            self.notes.push(skipped(&title.quoted));
        }
        self
    }

    /// The moves alone.
    pub fn line(&self) -> Vec<Move> {
        self.turns.iter().map(|written| written.turn.played).collect()
    }

    /// A sentence that says so, if the stated number of moves is not the number listed.
    pub fn miscount(&self) -> Option<String> {
        let stated = self.stated_count.filter(|&stated| stated != self.turns.len())?;
        Some(format!(
            "the count is {stated}, but the list has {}",
            counted(self.turns.len(), "move")
        ))
    }

    /// A sentence that says so, if the answer names other rules or shows other cards than these.
    pub fn misfit(&self, view: &View) -> Option<String> {
        let Subject { game, variants, board } = &self.subject;
        let rules = view.rules();
        let meant = ByVariant::from_fn(|variant| variants[variant].unwrap_or(variant.is_in(rules)))
            .rules(game.unwrap_or(rules.game()));
        if meant != rules {
            return Some(format!("this is written for {meant}, but the position is of {rules}"));
        }
        let board = board.as_ref()?.without_peeking().setup();
        (board.columns != view.without_peeking().setup().columns)
            .then(|| "this is written for another board than the position's".into())
    }
}
