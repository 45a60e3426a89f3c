//! Asking where a card goes that was named alone, and has several places.

use scorpion_core::notation;
use scorpion_core::{Card, Move, Slot};

use super::dialogue::{Dialogue, Halt};
use super::entry::{self, Entry};
use super::lines::Line;
use super::slip::Slip;
use crate::render::style::{self, STRONG};

impl Dialogue {
    /// The move that the next entry chooses. Any other entry calls the move off, so that a pipe
    /// which does not expect the question loses no more than that entry.
    pub(super) fn ask_for_place(&mut self, card: Card) -> Result<Move, Halt> {
        let (places, columns) = (self.game.destinations(card), self.game.known().setup().columns);
        let mut choices = Vec::from_iter(places.iter().map(|&(played, column)| {
            match column.map(|column| (column, columns[column.index()].last())) {
                Some((column, Some(&Slot::Up(top)))) => {
                    format!("{column} (on {})", style::card(top))
                }
                Some((column, _)) => format!("{column} (empty)"),
                None if played == Move::Home(card) => "home".to_owned(),
                None => "cell".to_owned(),
            }
        }));
        let (last, face) = (choices.pop().unwrap_or_default(), style::card(card));
        let others = choices.join(", ");
        self.say(&format!(
            "{STRONG}Where does{STRONG:#} {face} {STRONG}go?{STRONG:#} {others} or {last}; Enter for none\n"
        ))?;
        let line = match self.ask("place> ")? {
            Line::Text(line) => line,
            Line::Dropped => return self.call_off(Move::Play(card), Halt::Dropped),
            Line::End => return self.call_off(Move::Play(card), Halt::Quit),
        };
        let place = line.trim().trim_start_matches('@');
        // A card alone is no answer: in a pipe it is more likely the next move.
        let to_place = entry::cards(place).is_none().then(|| format!("{card} to {place}"));
        let mut meant = to_place.iter().chain([&line]).filter_map(|text| self.only_move(text));
        match (meant.find(|&it| places.iter().any(|place| place.0 == it)), entry::read(&line)) {
            (Some(played), _) => Ok(played),
            (_, Ok(Entry::Quit)) => self.call_off(Move::Play(card), Halt::Quit),
            (_, Ok(Entry::Undo(_) | Entry::Enter)) => {
                self.call_off(Move::Play(card), Halt::Dropped)
            }
            _ => {
                let moves = Vec::from_iter(places.iter().map(|place| place.0.to_string()));
                Err(Slip::new(format!("that is no place for {card}, so nothing was played"))
                    .with_help(format!("write {}", moves.join(" or ")))
                    .into())
            }
        }
    }

    /// The legal move that a text names, if it is just one.
    fn only_move(&self, text: &str) -> Option<Move> {
        let mut list = notation::read_moves(text.as_bytes()).ok()?;
        list.check_subject(self.game.known(), None).ok()?;
        let [written] = &list.turns[..] else { return None };
        let is_true = written.misfit(self.game.known()).is_none();
        self.game.as_printed(written.turn.played).ok().filter(|_| is_true)
    }

    /// Tells that a question has ended without its move.
    pub(super) fn call_off<T>(&self, played: Move, halt: Halt) -> Result<T, Halt> {
        self.note(&format!("{played} was not played"))?;
        Err(halt)
    }
}
