//! What goes into a reading besides the text, and what comes out.

use crate::notation::error::Advice;
use crate::notation::variant::Variant;
use crate::{DealNumber, Game, View};

/// What the caller knows about a position, beyond what its text says.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The game, whatever the input names.
    pub game: Option<Game>,
    /// Play in place, even if the input does not say so.
    pub in_place: bool,
    /// Let the stock wait until no card can move, even if the input does not say so.
    pub deal_when_stuck: bool,
    /// Each line of text is a row across the columns.
    pub rows: bool,
}

impl ReadOptions {
    pub(super) fn asks_for(&self, variant: Variant) -> bool {
        match variant {
            Variant::InPlace => self.in_place,
            Variant::DealWhenStuck => self.deal_when_stuck,
        }
    }
}

/// A position that has been read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// What the input tells of the position.
    pub view: View,
    /// The deal's number, if the input gave that in place of cards.
    pub deal: Option<DealNumber>,
    /// What the user should be told, such as that a title was skipped.
    pub notes: Vec<String>,
    /// For each of the notes.
    advice: Vec<Option<Advice>>,
}

/// Something that a reader assumed or passed over, and the setting that would change that.
pub(super) type Note = (String, Option<Advice>);

impl Reading {
    /// Each of the [`notes`](Self::notes), with the setting that it ends on, if it takes one.
    pub fn advised_notes(&self) -> impl Iterator<Item = (&str, Option<Advice>)> {
        self.notes.iter().map(String::as_str).zip(self.advice.iter().copied())
    }

    pub(super) fn new(view: View, deal: Option<DealNumber>, notes: Vec<Note>) -> Reading {
        let (notes, advice) = notes.into_iter().unzip();
        Reading { view, deal, notes, advice }
    }

    pub(super) fn with_note(mut self, (text, advice): Note) -> Reading {
        self.notes.push(text);
        self.advice.push(advice);
        self
    }
}
