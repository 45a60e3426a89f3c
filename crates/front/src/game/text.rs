//! A game as text: its moves for a list, and the whole of it for another thread or a later day.

use scorpion_core::notation::{self, ReadError, ReadOptions};
use scorpion_core::{Move, ParseDealError, Position, Turn, TurnError, View};
use serde::{Deserialize, Serialize};

use super::{GameInProgress, stand_in};

/// The whole of a game, in the notations that the readers take. Only `start` must be given.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameText {
    /// The start as it was given, in any text format.
    pub start: String,
    /// The deal that the start is, if that is known.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub deal: Option<String>,
    /// The start with every named card, if some were named in moves that are now forgotten.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub named: Option<String>,
    /// The moves that are played, with the cards that they turned up.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub moves: String,
    /// Likewise those that can be redone.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub undone: String,
}

/// Why a [`GameText`] is no game.
#[derive(Debug, thiserror::Error)]
pub enum TextError {
    /// A position or a list of moves is faulty.
    #[error(transparent)]
    Text(#[from] ReadError),
    /// The deal's number is faulty.
    #[error(transparent)]
    Deal(#[from] ParseDealError),
    /// The move with this number, from 1, cannot be played.
    #[error("move {0}, {1}, cannot be played: {2}")]
    Move(usize, Move, TurnError),
    /// The start with the named cards is another position.
    #[error("the named cards do not fit the start")]
    Misfit,
}

impl GameInProgress {
    /// The moves that are played. Each names what it turned up, where the given start has `??`.
    pub fn turns(&self) -> Vec<Turn> {
        self.turns_after(0)
    }

    /// The [`turns`](Self::turns) but for the first so many.
    pub fn turns_after(&self, skipped: usize) -> Vec<Turn> {
        (skipped..self.played).map(|before| self.turn(before + 1)).collect()
    }

    fn turn(&self, number: usize) -> Turn {
        let has_names = !self.named().is_empty();
        let cards = if has_names { self.turned_up_by(number) } else { Vec::new() };
        let is_news = cards.iter().any(|&card| self.given.unknown().contains(card));
        Turn::new(self.line[number - 1], if is_news { cards } else { Vec::new() })
    }

    /// The game as text, from which [`from_text`](Self::from_text) makes an equal one.
    pub fn to_text(&self) -> GameText {
        let turns: Vec<Turn> = (1..=self.line.len()).map(|number| self.turn(number)).collect();
        let told = turns.iter().flat_map(|turn| turn.turned_up.iter().copied()).collect();
        let is_told = (self.named() - told).is_empty();
        let turns: Vec<String> = turns.iter().map(Turn::to_string).collect();
        GameText {
            start: notation::write_text(&self.given),
            deal: self.deal.map(|deal| deal.to_string()),
            named: (!is_told).then(|| notation::write_text(self.start())),
            moves: turns[..self.played].join(" "),
            undone: turns[self.played..].join(" "),
        }
    }

    /// Reads a game, and checks each of its moves. It runs no search. A number that names another
    /// deal than the start is left out, since the game is whole without it.
    pub fn from_text(text: &GameText) -> Result<GameInProgress, TextError> {
        let mut options = ReadOptions::default();
        options.is_exact = true;
        let read = |text: &str| notation::read_position(text.as_bytes(), &options);
        let start = read(&text.start)?;
        let deal = text.deal.as_deref().map(str::parse).transpose()?;
        let is_dealt =
            |&number: &_| fills_in(&Position::deal(start.view.rules(), number).into(), &start.view);
        let deal = deal.filter(is_dealt).or(start.deal);
        let mut game = GameInProgress::new(start.view, deal);
        if let Some(named) = &text.named {
            let named = read(named)?.view;
            if !fills_in(&named, &game.given) {
                return Err(TextError::Misfit);
            }
            game.replay_from(named);
        }
        game.play_list(&text.moves)?;
        let played = game.played;
        game.play_list(&text.undone)?;
        game.go_to(played);
        Ok(game)
    }

    fn play_list(&mut self, list: &str) -> Result<(), TextError> {
        let mut list = notation::read_moves(list.as_bytes())?;
        // Only the table tells how many cards a turn names.
        list.check_subject(self.known(), self.deal)?;
        for written in list.turns {
            let (number, turn) = (self.played + 1, written.turn);
            self.play(&turn).map_err(|cause| TextError::Move(number, turn.played, cause))?;
        }
        Ok(())
    }
}

/// Whether one view is another, but for naming some of its unknown cards.
pub(super) fn fills_in(named: &View, given: &View) -> bool {
    let Some(table) = stand_in(named) else { return false };
    let cards = table.columns().flat_map(|column| table.cards(column)).chain(table.stock());
    let in_unknown_places: Vec<_> = cards.filter(|&card| given.unknown().contains(card)).collect();
    (named.unknown() - given.unknown()).is_empty()
        && given.arranged(&in_unknown_places).as_ref() == Some(&table)
}
