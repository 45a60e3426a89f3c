//! What goes into a reading besides the text, and what comes out.

use crate::notation::error::Advice;
use crate::notation::variant::{ByVariant, Variant};
use crate::{DealNumber, Game, Rules, Turn, View};

/// What the caller knows about a position, beyond what its text says.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The game, whatever the input names.
    pub game: Option<Game>,
    /// House rules, whatever the input names. They come before `game`.
    pub house: Option<Rules>,
    /// The game, if the input names none.
    pub game_unless_named: Option<Game>,
    /// House rules, if the input names no game.
    pub(in crate::notation) house_unless_named: Option<Rules>,
    /// The variants, if the input does not say.
    pub(in crate::notation) unless_named: ByVariant<bool>,
    /// Play in place, even if the input does not say so.
    pub in_place: bool,
    /// Let the stock wait until no card can move, even if the input does not say so.
    pub deal_when_stuck: bool,
    /// Each line of text is a row across the columns.
    pub rows: bool,
    /// A program wrote the text, so it lacks no mark of a face-down card.
    pub is_exact: bool,
}

impl ReadOptions {
    /// The rules for a numbered deal.
    pub fn rules(&self) -> Rules {
        let game = self.named().or(self.fallback()).unwrap_or(Game::Scorpion.rules());
        ByVariant::from_fn(|it| Some(self.asks_for(it) || self.unless_named[it])).rules(game)
    }

    pub(super) fn named(&self) -> Option<Rules> {
        self.house.or(self.game.map(Game::rules))
    }

    pub(super) fn fallback(&self) -> Option<Rules> {
        self.house_unless_named.or(self.game_unless_named.map(Game::rules))
    }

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
    /// What the input tells of the position, after any moves that it has.
    pub view: View,
    /// The deal's number, if the input gave that in place of cards.
    pub deal: Option<DealNumber>,
    /// For a game file, its start and its moves.
    pub history: Option<(View, Vec<Turn>)>,
    /// What the user should be told.
    pub notes: Vec<Note>,
}

/// Something that a reader assumed or passed over, and the setting that would change that.
pub type Note = (String, Option<Advice>);
