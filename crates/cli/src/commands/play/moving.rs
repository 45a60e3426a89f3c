//! Playing moves, and taking them back.

use scorpion_core::notation::WrittenTurn;
use scorpion_core::{Card, IllegalMove, Move, Turn, TurnError};
use scorpion_front::words::{self, count};

use super::dialogue::{Dialogue, Halt};
use super::slip::Slip;
use crate::render::CommandLine;
use crate::render::style::FAINT;

impl Dialogue {
    /// Plays the moves of a line, up to the first that cannot be played.
    pub(super) fn play_written(&mut self, turns: &[WrittenTurn]) -> Result<(), Halt> {
        let (mut news, mut done) = (String::new(), 0);
        let outcome = turns.iter().try_for_each(|written| {
            self.check_words(written, turns.get(done + 1))?;
            news += &self.play(written.turn.clone())?;
            done += 1;
            Ok(())
        });
        let (played, unplayed) = turns.split_at(done);
        // After a failure, the board may hold a move that is not saved.
        let has_failed = matches!(outcome, Err(Halt::Failure(_)));
        let Some(last) = played.last().filter(|_| !has_failed) else { return outcome };
        self.show(&news)?;
        outcome.map_err(|halt| match halt {
            Halt::Slip(slip) => slip.with_help(stopped_after(last.turn.played, unplayed)).into(),
            other => other,
        })
    }

    /// Refuses words that are not true of the board, or that could be meant in two ways.
    fn check_words(&self, written: &WrittenTurn, next: Option<&WrittenTurn>) -> Result<(), Slip> {
        let played = written.turn.played;
        if let Some(cause) = written.misfit(self.game.known()) {
            return Err(unplayable(played, cause));
        }
        let must_ask = written.turn.turned_up.is_empty() && !self.game.to_name(played).is_empty();
        match next.and_then(|next| next.turn.played.card()) {
            Some(card) if must_ask && self.game.unseen().contains(card) => {
                let more = if played == Move::Deal { ",CARD,CARD" } else { "" };
                Err(Slip::new(format!("is {card} a move, or what {played} turns up?")).with_help(
                    format!("write {played}={card}{more}, or {played} alone to be asked"),
                ))
            }
            _ => Ok(()),
        }
    }

    /// Plays a turn, asks for the cards that it leaves unnamed, and tells it as a numbered step.
    pub(super) fn play(&mut self, mut turn: Turn) -> Result<String, Halt> {
        let (before, named) = (self.game.known().clone(), self.game.named());
        let was_told = !turn.turned_up.is_empty();
        if !was_told && !self.game.to_name(turn.played).is_empty() {
            turn.turned_up = self.ask_for_cards(turn.played)?;
        }
        self.game.play(&turn).map_err(|error| self.explained(&turn, error))?;
        self.has_changed()?;
        if self.plan.pop().as_ref() != self.game.moves().last() || named != self.game.named() {
            self.plan.clear();
        }
        let number = self.game.moves().len();
        let shown = self.game.turned_up_by(number);
        let step = words::step(&CommandLine, &before, turn.played, &shown);
        let reminder = match shown.first() {
            Some(&card) if turn.turned_up.is_empty() && named.contains(card) => format!(
                "{FAINT}That follows from the cards that you named. `rename` puts one right.{FAINT:#}\n"
            ),
            _ => String::new(),
        };
        Ok(format!("{number}. {step}\n{reminder}"))
    }

    fn explained(&self, turn: &Turn, error: TurnError) -> Slip {
        let played = turn.played;
        let others = played.card().map(|card| self.game.destinations(card)).unwrap_or_default();
        match error {
            // The error's own words would give a hidden card away.
            TurnError::WrongCard(found, named) if !self.game.named().contains(found) => {
                unplayable(played, format!("{named} is not what turns up there"))
                    .with_help(format!("the card is known, so write just {played}"))
            }
            TurnError::WrongCard(_, named) | TurnError::Elsewhere(named) => {
                self.already_placed(named)
            }
            TurnError::Illegal(_) if !others.is_empty() => {
                let others = words::spaced(&Vec::from_iter(others.iter().map(|pair| pair.0)));
                unplayable(played, error).with_help(format!("that card's legal moves: {others}"))
            }
            TurnError::Illegal(IllegalMove::NoStock) => Slip::new(error),
            TurnError::Illegal(IllegalMove::NotStuck(_)) => {
                let mut in_the_way = self.game.legal_moves();
                in_the_way.retain(|other| matches!(other, Move::Play(_)));
                let listed = words::spaced(&in_the_way);
                unplayable(played, error).with_help(format!("the moves that hold it up: {listed}"))
            }
            TurnError::Illegal(_) => {
                unplayable(played, error).with_help("`moves` lists the legal moves")
            }
            _ => unplayable(played, error),
        }
    }

    pub(super) fn undo(&mut self, most: usize) -> Result<(), Halt> {
        let played = self.game.moves().len();
        if played == 0 {
            return Err(Slip::new("there is no move to undo").into());
        }
        self.go_to(played.saturating_sub(most), "Took back")
    }

    pub(super) fn redo(&mut self, most: usize) -> Result<(), Halt> {
        match self.game.undone().len() {
            0 => Err(Slip::new("there is no move to redo").into()),
            undone => self.go_to(self.game.moves().len() + most.min(undone), "Played again"),
        }
    }

    fn go_to(&mut self, played: usize, verb: &str) -> Result<(), Halt> {
        let before = self.game.moves().len();
        self.game.go_to(played);
        self.has_changed()?;
        self.plan.clear();
        let passed = match before.checked_sub(played) {
            Some(undone) => &self.game.undone()[..undone],
            None => &self.game.moves()[before..],
        };
        self.show(&format!("{verb} {}: {}\n", count(passed.len(), "move"), words::spaced(passed)))
    }
}

fn unplayable(played: Move, cause: impl std::fmt::Display) -> Slip {
    Slip::new(format!("{played} cannot be played: {cause}"))
}

/// How far a line was played. `9H TH` is two moves, but is often meant as one.
fn stopped_after(last: Move, unplayed: &[WrittenTurn]) -> String {
    match (last.card().and_then(Card::target), unplayed) {
        (Some(target), [only]) if only.turn.played == Move::Play(target) => {
            format!("{last} was played; a move needs no target, so {target} was read as another")
        }
        _ => format!("the line was played up to {last}, and no further"),
    }
}
