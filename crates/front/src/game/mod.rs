//! A game in progress: its moves, undo, the cards named as they turn up, and help with it.
//!
//! ```
//! use scorpion_core::{Game, Position, View};
//! use scorpion_front::game::GameInProgress;
//!
//! let table = View::from(Position::deal(Game::Scorpion, "5".parse()?)).without_peeking();
//! let mut game = GameInProgress::new(table, None);
//! game.play(&"9H".parse::<scorpion_core::Move>()?.into())?;
//! assert_eq!(game.to_name("deal".parse()?), [None; 3]);
//! assert!(game.undo() && game.moves().is_empty());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod advice;
mod ending;
mod file;
mod naming;
mod text;
mod winnable;

pub use advice::{Outlook, Retrospect};
pub use naming::RenameError;
use scorpion_core::{
    Card, Column, DealNumber, IllegalMove, Move, Position, Rules, Turn, TurnError, View,
};
pub use text::{GameText, TextError};
pub use winnable::NoDeal;

use crate::input::{Loaded, learn, play_as_printed};

/// A game that goes on. Whatever fails changes nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameInProgress {
    /// The start, before any card was named.
    given: View,
    deal: Option<DealNumber>,
    /// The moves that are played, and then those that can be redone.
    line: Vec<Move>,
    /// The position before each move of the line, and after the last. Each has every named card.
    views: Vec<View>,
    played: usize,
}

impl TryFrom<&Loaded> for GameInProgress {
    type Error = TurnError;

    /// The game with its moves, which can be undone. A save whose past is lost starts at its board.
    fn try_from(loaded: &Loaded) -> Result<GameInProgress, TurnError> {
        let mut game = GameInProgress::new(loaded.given.clone(), loaded.deal);
        loaded.turns.iter().try_for_each(|turn| game.play(turn))?;
        Ok(game)
    }
}

impl GameInProgress {
    /// A game with no moves yet, and the deal that it is, if that is known.
    pub fn new(start: View, deal: Option<DealNumber>) -> GameInProgress {
        let views = vec![start.clone()];
        GameInProgress { views, given: start, deal, line: vec![], played: 0 }
    }

    /// The rules that it is played by.
    pub fn rules(&self) -> Rules {
        self.given.rules()
    }

    /// The deal that it began as, if that is known.
    pub fn deal(&self) -> Option<DealNumber> {
        self.deal
    }

    /// The start as it was given, from which [`turns`](Self::turns) lead here.
    pub fn given(&self) -> &View {
        &self.given
    }

    /// The start, with every card that has been named. It shows hidden cards.
    pub fn start(&self) -> &View {
        &self.views[0]
    }

    /// The position, with all that is known of it. It shows hidden cards.
    pub fn known(&self) -> &View {
        &self.views[self.played]
    }

    /// The position as the player sees it. Only a last hidden card is known, as anyone can tell it.
    pub fn seen(&self) -> View {
        self.known().without_peeking()
    }

    /// The moves that are played, as results write them.
    pub fn moves(&self) -> &[Move] {
        &self.line[..self.played]
    }

    /// The moves that can be redone, the next one first.
    pub fn undone(&self) -> &[Move] {
        &self.line[self.played..]
    }

    /// Every legal move.
    pub fn legal_moves(&self) -> Vec<Move> {
        self.known().legal_moves()
    }

    /// The legal moves of a card, each with the column that it goes to. A move home or to a cell
    /// has none.
    pub fn destinations(&self, card: Card) -> Vec<(Move, Option<Column>)> {
        let Some(table) = stand_in(self.known()) else { return Vec::new() };
        let to_column = |to| {
            Some((play_as_printed(&mut table.clone(), Move::PlayTo(card, to)).ok()?, Some(to)))
        };
        let is_aside = |played: &Move| [Move::Home(card), Move::Cell(card)].contains(played);
        let aside = table.legal_moves().into_iter().filter(is_aside).map(|played| (played, None));
        table.columns().filter_map(to_column).chain(aside).collect()
    }

    /// A legal move as results write it: `5H` for `5H@3`, or `AH@home` for `AH`.
    pub fn as_printed(&self, played: Move) -> Result<Move, IllegalMove> {
        stand_in(self.known()).map_or(Ok(played), |mut table| play_as_printed(&mut table, played))
    }

    /// Plays a turn. It fails with [`TurnError::Unnamed`] until it names the cards that
    /// [`to_name`](Self::to_name) asks for. If it names other cards than were named before an undo,
    /// the new names hold. What could be redone is forgotten, unless this is the next of it.
    pub fn play(&mut self, turn: &Turn) -> Result<(), TurnError> {
        let Some(mut corrected) = self.corrected_by(turn) else { return self.advance(turn) };
        corrected.advance(turn)?;
        *self = corrected;
        Ok(())
    }

    fn advance(&mut self, turn: &Turn) -> Result<(), TurnError> {
        let mut next = self.known().clone();
        next.play(turn)?;
        let played = self.as_printed(turn.played)?;
        if self.undone().first() != Some(&played) {
            let learnt = (next.unknown() != self.known().unknown()).then(|| {
                let mut start = self.start().setup();
                learn(&mut start, &next.setup(), turn);
                start.validate().map_err(|_| TurnError::Unnamed(played))
            });
            let learnt = learnt.transpose()?;
            self.line.truncate(self.played);
            self.views.truncate(self.played + 1);
            self.line.push(played);
            self.views.push(next);
            if let Some(start) = learnt {
                self.replay_from(start);
            }
        }
        self.played += 1;
        Ok(())
    }

    /// Plays the line again from another start, and drops it from the first move that fails.
    fn replay_from(&mut self, mut view: View) {
        self.views = vec![view.clone()];
        let after = |&played: &Move| view.play(&played.into()).ok().map(|()| view.clone());
        self.views.extend(self.line.iter().map_while(after));
        self.line.truncate(self.views.len() - 1);
    }

    /// Takes back a move, if there is one. The cards that were named stay known.
    pub fn undo(&mut self) -> bool {
        self.played > 0 && self.go_to(self.played - 1)
    }

    /// Plays again the move that was undone last, if there is one.
    pub fn redo(&mut self) -> bool {
        self.go_to(self.played + 1)
    }

    /// Undoes or redoes until so many moves are played, if there are so many.
    pub fn go_to(&mut self, played: usize) -> bool {
        let exists = played <= self.line.len();
        if exists {
            self.played = played;
        }
        exists
    }

    /// The cards that the move with this number, from 1, turns up, from the left and in a column
    /// from its base.
    pub fn turned_up_by(&self, number: usize) -> Vec<Card> {
        let table = |played: usize| stand_in(self.views.get(played)?);
        match (number.checked_sub(1).and_then(table), table(number)) {
            (Some(before), Some(after)) => turned_up(&before, &after),
            _ => Vec::new(),
        }
    }
}

/// The view with its unknown cards in any order, which has no bearing on what is legal.
fn stand_in(view: &View) -> Option<Position> {
    view.arranged(&Vec::from_iter(view.unknown().iter()))
}

/// The cards that are hidden before a move and face up after it, in the order of a [`Turn`].
fn turned_up(before: &Position, after: &Position) -> Vec<Card> {
    let mut cards = Vec::from_iter((before.hidden() - after.hidden()).iter());
    cards.sort_by_key(|&card| (after.column_of(card), after.depth_of(card)));
    cards
}
