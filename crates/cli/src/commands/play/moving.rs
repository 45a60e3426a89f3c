//! Playing moves, and taking them back.

use std::collections::VecDeque;
use std::mem::take;

use scorpion_core::notation::{Answer, WrittenTurn};
use scorpion_core::{Card, IllegalMove, Move, Turn, TurnError};
use scorpion_front::words::{self, count};

use super::dialogue::{Dialogue, Halt};
use super::slip::Slip;
use crate::render::CommandLine;
use crate::render::style::FAINT;

/// So many moves of an undo or a redo are named, which take two lines at most.
const MOST_NAMED: usize = 16;

impl Dialogue {
    /// Plays the moves of a line, up to the first that cannot be played.
    pub(super) fn play_written(&mut self, mut list: Answer) -> Result<(), Halt> {
        let (mut news, mut unplayed) = (String::new(), VecDeque::new());
        let outcome = self.play_list(&mut list, &mut unplayed, &mut news);
        // After a failure, the board may hold a move that is not saved.
        let is_shown = !news.is_empty() && !matches!(outcome, Err(Halt::Failure(_)));
        let Some(&last) = self.game.moves().last().filter(|_| is_shown) else { return outcome };
        self.show(&news)?;
        outcome.map_err(|halt| match halt {
            Halt::Slip(slip) => {
                slip.with_help(stopped_after(last, unplayed.make_contiguous())).into()
            }
            other => other,
        })
    }

    fn play_list(
        &mut self,
        list: &mut Answer,
        unplayed: &mut VecDeque<WrittenTurn>,
        news: &mut String,
    ) -> Result<(), Halt> {
        while !list.turns.is_empty() {
            // The table tells what the words mean, but only as far as the first question.
            list.check_subject(self.game.known(), None).map_err(Slip::from)?;
            *unplayed = take(&mut list.turns).into();
            while let Some(written) = unplayed.front() {
                let is_plain = written.play(1, &mut self.game.known().clone()).is_ok();
                self.check_words(written, unplayed.get(1))?;
                *news += &self.play(written.turn.clone())?;
                unplayed.pop_front();
                if !is_plain {
                    list.turns = take(unplayed).into();
                }
            }
        }
        Ok(())
    }

    pub(super) fn finish(&mut self) -> Result<(), Halt> {
        let Some(line) = self.game.finishing() else {
            let cause = match self.game.known().position() {
                Some(table) if table.is_won() => return Err(Slip::new("the game is won").into()),
                Some(table) if table.hidden().is_empty() => "some moves are still to be chosen",
                _ => "some cards are still hidden",
            };
            let slip = Slip::new(format!("the game cannot finish itself yet: {cause}"));
            return Err(slip.with_help("Enter plays the hint").into());
        };
        let news: Result<String, _> = line.into_iter().map(|it| self.play(it.into())).collect();
        self.show(&news?)
    }

    /// Refuses words that are not true of the board, or that could be meant in two ways.
    fn check_words(&self, written: &WrittenTurn, next: Option<&WrittenTurn>) -> Result<(), Slip> {
        let played = written.turn.played;
        if let Some(cause) = written.misfit(self.game.known()) {
            return Err(unplayable(played, cause));
        }
        let to_name = self.game.to_name(played).len();
        let must_ask = written.turn.turned_up.is_empty() && to_name > 0;
        match next.and_then(|next| next.turn.played.card()) {
            Some(card) if must_ask && self.game.unseen().contains(card) => {
                let more = ",CARD".repeat(to_name - 1);
                Err(Slip::new(format!("is {card} a move, or what {played} turns up?")).with_help(
                    format!("write {played}={card}{more}, or {played} alone to be asked"),
                ))
            }
            _ => Ok(()),
        }
    }

    /// Plays a turn, asks for the place and the cards that it leaves open, and tells it as a
    /// numbered step.
    pub(super) fn play(&mut self, mut turn: Turn) -> Result<String, Halt> {
        let (before, named) = (self.game.known().clone(), self.game.named());
        turn.played = match (self.game.as_printed(turn.played), turn.played) {
            (Ok(printed), _) => printed,
            (Err(IllegalMove::Ambiguous(..)), Move::Play(card)) => self.ask_for_place(card)?,
            (Err(cause), _) => return Err(self.explained(&turn, cause.into()).into()),
        };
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
                let columns = self.game.known().setup().columns;
                let mut in_the_way = self.game.legal_moves();
                in_the_way.retain(|other| match other {
                    Move::PlayTo(_, column) => !columns[column.index()].is_empty(),
                    other => matches!(other, Move::Play(_)),
                });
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
        self.pass_to(played.saturating_sub(most), "Took back")
    }

    pub(super) fn redo(&mut self, most: usize) -> Result<(), Halt> {
        match self.game.undone().len() {
            0 => Err(Slip::new("there is no move to redo").into()),
            undone => self.pass_to(self.game.moves().len() + most.min(undone), "Played again"),
        }
    }

    pub(super) fn go_to(&mut self, played: usize) -> Result<(), Halt> {
        self.game.go_to(played);
        self.plan.clear();
        self.has_changed()
    }

    fn pass_to(&mut self, played: usize, verb: &str) -> Result<(), Halt> {
        let before = self.game.moves().len();
        self.go_to(played)?;
        let passed = match before.checked_sub(played) {
            Some(undone) => &self.game.undone()[..undone],
            None => &self.game.moves()[before..],
        };
        let (named, others) = passed.split_at(passed.len().min(MOST_NAMED));
        let (moves, more) =
            (count(passed.len(), "move"), if others.is_empty() { "" } else { " …" });
        self.show(&format!("{verb} {moves}: {}{more}\n", words::spaced(named)))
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
