//! With real cards: asking which turned up, and putting a name right.

use scorpion_core::{Card, Move, Suit};
use scorpion_front::words::{self, count};

use super::dialogue::{Dialogue, Halt};
use super::entry::{self, Entry};
use super::lines::Line;
use super::slip::Slip;
use crate::render::CommandLine;
use crate::render::style::{self, STRONG};

const HOW_TO_ANSWER: &str = "write it like 9C; `help` lists those left, `undo` drops the move";

impl Dialogue {
    /// All the cards that a move turns up. Those of the stock may come on one line, or one by one.
    pub(super) fn ask_for_cards(&mut self, played: Move) -> Result<Vec<Card>, Halt> {
        let action = words::action(&CommandLine, self.game.known(), played);
        let mut places = self.game.to_name(played);
        let question = match (played, places.len()) {
            (Move::Deal, _) => "Which cards were dealt, from left to right?",
            (_, 1) => "Which card turned up?",
            _ => "Which cards fell into the space, from its base?",
        };
        self.say(&format!("{action}. {STRONG}{question}{STRONG:#}\n"))?;
        while let Some(next) = places.iter().position(Option::is_none) {
            let prompt = match (played, places.len()) {
                (Move::Deal, _) => format!("card on column {}> ", next + 1),
                (_, 1) => "card> ".to_owned(),
                (_, all) => format!("card {} of {all}> ", next + 1),
            };
            self.make_room("")?;
            match self.take_answer(&prompt, played, &mut places) {
                Ok(()) => {}
                Err(Halt::Slip(slip)) => self.explain(&slip)?,
                Err(halt) => return self.call_off(played, halt),
            }
        }
        Ok(places.into_iter().flatten().collect())
    }

    fn take_answer(
        &mut self,
        prompt: &str,
        played: Move,
        places: &mut Vec<Option<Card>>,
    ) -> Result<(), Halt> {
        let line = match self.ask(prompt)? {
            Line::Text(line) => line,
            Line::Dropped => return Err(Halt::Dropped),
            Line::End => return Err(Halt::Quit),
        };
        match (entry::read(&line), entry::cards(line.trim_start().trim_start_matches('='))) {
            (_, Some(cards)) if !cards.is_empty() => *places = self.filled(places, &cards)?,
            (Ok(Entry::Comment), _) => {}
            (Ok(Entry::Undo(_)), _) => return Err(Halt::Dropped),
            (Ok(Entry::Quit), _) => return Err(Halt::Quit),
            (Ok(Entry::Board), _) => self.show("")?,
            (Ok(Entry::Help), _) => self.say(&self.cards_left())?,
            (Ok(Entry::Rename(wrong, right)), _) => {
                let news = self.rename(wrong, right)?;
                self.say(&news)?;
                *places = self.game.to_name(played);
            }
            _ => return Err(Slip::new("a card is wanted here").with_help(HOW_TO_ANSWER).into()),
        }
        Ok(())
    }

    /// The places with these cards in the open ones, or in all if there is a card for each.
    fn filled(&self, places: &[Option<Card>], cards: &[Card]) -> Result<Vec<Option<Card>>, Slip> {
        let is_anew = cards.len() == places.len();
        let mut filled = if is_anew { vec![None; places.len()] } else { places.to_vec() };
        let open = count(places.iter().filter(|place| place.is_none()).count(), "card");
        for &card in cards {
            let Some(next) = filled.iter().position(Option::is_none) else {
                return Err(Slip::new(format!("name {open}, not {}", cards.len())));
            };
            if filled.contains(&Some(card)) {
                return Err(Slip::new(format!("{card} is named twice")));
            }
            if !self.game.unseen().contains(card) && places[next] != Some(card) {
                return Err(self.already_placed(card));
            }
            filled[next] = Some(card);
        }
        Ok(filled)
    }

    pub(super) fn already_placed(&self, card: Card) -> Slip {
        let slip = Slip::new(format!("{card} cannot turn up here: it is known to be elsewhere"));
        if self.game.named().contains(card) {
            return slip.with_help(format!(
                "if you named another card {card} by mistake, first `rename {card} CARD`"
            ));
        }
        slip
    }

    fn cards_left(&self) -> String {
        let unseen = self.game.unseen();
        let of_suit = |suit| unseen.iter().filter(move |card| card.suit() == suit);
        let cards: Vec<String> = Suit::ALL.into_iter().flat_map(of_suit).map(style::card).collect();
        format!(
            "Not yet seen: {}\nName the card, or call the move off with `undo`.\n",
            cards.join(" ")
        )
    }

    /// Gives a card another name, and tells what that did.
    pub(super) fn rename(&mut self, wrong: Card, right: Card) -> Result<String, Halt> {
        let is_swap = wrong != right && self.game.named().contains(right);
        self.game.rename(wrong, right).map_err(Slip::new)?;
        self.has_changed()?;
        self.plan.clear();
        let (wrong, right) = (style::card(wrong), style::card(right));
        Ok(if is_swap {
            format!("{wrong} and {right} have changed places.\n")
        } else {
            format!("{wrong} is now {right}.\n")
        })
    }
}
