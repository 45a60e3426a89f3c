//! Moves as people write them, from `5H` to a whole sentence.
//!
//! ```text
//! turn    = (carry | removal | "deal" ["the stock"]) [turned]
//! carry   = [verb ["the"]] CARD [source] [["@"] pile | "@" NUMBER | (arrow | "onto") target]
//! source  = "from" (column | pile | "the reserve")
//! target  = CARD ["in" column] | ["empty"] column | "empty" | pile
//! pile    = "home" | "cell"
//! removal = "take home" ["the finished suit from"] CARD [source | "in" column]
//! turned  = "=" CARD… | CARD… "turn up" | ":" CARD… (after "the stock")
//! ```

use super::tokens::{ARROWS, is_move_number, tokens};
use super::written::{Remark, WrittenTurn};
use crate::notation::error::ReadError;
use crate::notation::piece::Piece;
use crate::notation::spelling;
use crate::notation::wording::quoted;
use crate::{Card, Column, Game, Move, Turn};

const VERBS: [&str; 4] = ["move", "play", "put", "send"];
const ONTO: [&str; 4] = ["onto", "on", "to", "into"];
const ARTICLES: [&str; 4] = ["the", "an", "a", "its"];
const COLUMN: [&str; 3] = ["column", "col", "pile"];
const HOME: [&str; 3] = ["home", "foundation", "foundations"];
const CELL: [&str; 4] = ["cell", "cells", "freecell", "fc"];
/// What follows the cards that a move shows.
const TOLD: [&[&str]; 2] = [&["turns", "up"], &["turn", "up"]];

/// Reads all the turns in a stretch of one line.
pub(super) fn read(line: Piece<'_>) -> Result<Vec<WrittenTurn>, ReadError> {
    let tokens: Vec<_> = tokens(line).collect();
    let mut reader = Reader { rest: &tokens, last: line, remarks: Vec::new() };
    let mut turns = Vec::new();
    while let Some(first) = reader.next() {
        if is_verb(first) && !reader.rest.is_empty() {
            if reader.rest.len() > 1 {
                reader.take_any(&["the"]);
            }
        } else if !is_move_number(first) {
            turns.push(reader.turn(first)?);
        }
    }
    Ok(turns)
}

pub(super) fn is_verb(token: Piece<'_>) -> bool {
    token.is_any_of(&VERBS)
}

pub(super) fn not_a_move(word: Piece<'_>) -> ReadError {
    ReadError::new(format!("{} is not a move", quoted(word.text)))
        .at(word.span())
        .with_help("a move is written like 5H, 5H -> 6H, KS@4, KS@home, 5H@cell or deal")
}

struct Reader<'a> {
    rest: &'a [Piece<'a>],
    /// The token that was taken last.
    last: Piece<'a>,
    /// Those of the turn that is being read.
    remarks: Vec<Remark>,
}

impl<'a> Reader<'a> {
    fn next(&mut self) -> Option<Piece<'a>> {
        self.last = *self.rest.split_off_first()?;
        Some(self.last)
    }

    /// Takes the next token, if `read` makes something of it.
    fn take<T>(&mut self, read: impl FnOnce(Piece<'a>) -> Option<T>) -> Option<T> {
        let value = read(*self.rest.first()?)?;
        self.next();
        Some(value)
    }

    fn take_any(&mut self, words: &[&str]) -> bool {
        self.take(|token| token.is_any_of(words).then_some(())).is_some()
    }

    /// Takes all of the words, or none.
    fn take_phrase(&mut self, phrase: &[&str]) -> bool {
        let is_next = starts_with(self.rest, phrase);
        is_next && phrase.iter().all(|_| self.next().is_some())
    }

    fn take_card(&mut self) -> Option<Card> {
        self.take(|token| spelling::card(token.text))
    }

    fn turn(&mut self, first: Piece<'a>) -> Result<WrittenTurn, ReadError> {
        let played = match spelling::card(first.text) {
            Some(card) => self.carry(card),
            None if first.is_any_of(&["deal"]) => self.deal(),
            None if first.is_any_of(&["take"]) && self.take_any(&HOME) => self.removal(),
            None => return Err(not_a_move(first)),
        };
        let turn = played.and_then(|played| Ok(Turn::new(played, self.turned_up(played)?)));
        let span = first.start..self.last.span().end;
        match turn {
            Ok(turn) => Ok(WrittenTurn { turn, span, remarks: std::mem::take(&mut self.remarks) }),
            Err(error) if error.labels.is_empty() => Err(error.at(span)),
            Err(error) => Err(error),
        }
    }

    fn carry(&mut self, card: Card) -> Result<Move, ReadError> {
        self.source(card)?;
        if self.take_any(&["@"]) {
            self.place(card).ok_or_else(|| {
                self.next();
                ReadError::new("`@` takes a column's number, counted from 1, `home` or `cell`")
            })
        } else if self.take_any(&ARROWS) || self.take_any(&ONTO) {
            self.target(card)
        } else {
            Ok(self.pile(card).unwrap_or(Move::Play(card)))
        }
    }

    /// Takes `from column 4`, or from wherever else, if that follows.
    fn source(&mut self, card: Card) -> Result<(), ReadError> {
        if !self.take_any(&["from"]) {
            return Ok(());
        }
        self.take_any(&ARTICLES);
        let remark = match self.pile(card) {
            Some(Move::Home(_)) => Remark::AtHome(card),
            Some(_) => Remark::InCell(card),
            None if self.take_any(&["reserve", "reserves"]) => Remark::InReserve(card),
            None => Remark::InColumn(card, self.column()?),
        };
        self.remarks.push(remark);
        Ok(())
    }

    /// The move to the foundations or the cells, if one of them is named next.
    fn pile(&mut self, card: Card) -> Option<Move> {
        if self.take_any(&CELL) || self.take_phrase(&["free", "cell"]) {
            // All cells are alike.
            self.take(Piece::number);
            return Some(Move::Cell(card));
        }
        self.take_any(&HOME).then_some(Move::Home(card))
    }

    /// `None` if the next token is no place.
    fn place(&mut self, card: Card) -> Option<Move> {
        self.pile(card).or_else(|| self.take(column_number).map(|to| Move::PlayTo(card, to)))
    }

    fn target(&mut self, card: Card) -> Result<Move, ReadError> {
        self.take_any(&ARTICLES);
        if let Some(target) = self.take_card() {
            check_target(card, target)?;
            self.remarks.push(Remark::Onto(card, target));
            self.whereabouts(target)?;
            return Ok(Move::Play(card));
        }
        let is_empty = self.take_any(&["empty"]);
        self.take_any(&COLUMN);
        match self.place(card) {
            Some(played @ Move::PlayTo(_, column)) if is_empty => {
                self.remarks.push(Remark::Empty(column));
                Ok(played)
            }
            Some(played) => Ok(played),
            None if is_empty && card.is_king() => {
                self.remarks.push(Remark::ToSpace(card));
                Ok(Move::Play(card))
            }
            None if is_empty => {
                Err(ReadError::new(format!("which empty column does {card} go to?"))
                    .with_help(format!("give its number, as in {card}@4")))
            }
            None => Err(ReadError::new(format!("the target of {card} is missing")).with_help(
                "name a card, a column's number, `home` or `cell`, or write the moved card alone",
            )),
        }
    }

    /// Takes `in column 4`, if that follows.
    fn whereabouts(&mut self, card: Card) -> Result<(), ReadError> {
        if self.take_any(&["in"]) {
            let column = self.column()?;
            self.remarks.push(Remark::InColumn(card, column));
        }
        Ok(())
    }

    fn column(&mut self) -> Result<Column, ReadError> {
        self.take_any(&COLUMN);
        self.take(column_number)
            .ok_or_else(|| ReadError::new("a column's number, counted from 1, must follow"))
    }

    fn removal(&mut self) -> Result<Move, ReadError> {
        self.take_any(&["the"]);
        let _ = ["suit", "run"].iter().any(|what| self.take_phrase(&["finished", what, "from"]));
        let card = self.take_card().ok_or_else(|| {
            ReadError::new("what goes home?")
                .with_help("name the card, or the king of a finished run, as in KS@home")
        })?;
        self.source(card)?;
        self.whereabouts(card)?;
        Ok(Move::Home(card))
    }

    fn deal(&mut self) -> Result<Move, ReadError> {
        if self.take_any(&["@"]) {
            return Err(ReadError::new("`deal` takes no column"));
        }
        let _ = self.take_phrase(&["the", "stock"]) || self.take_any(&["stock"]);
        Ok(Move::Deal)
    }

    fn turned_up(&mut self, played: Move) -> Result<Vec<Card>, ReadError> {
        let is_deal = played == Move::Deal;
        let is_named = self.take_any(&["="]) || is_deal && self.take_phrase(&["the", "stock:"]);
        let is_card = |token: &&Piece<'_>| spelling::card(token.text).is_some();
        let in_a_row = self.rest.iter().take_while(is_card).count();
        let is_listed = in_a_row > 0 && starts_with(&self.rest[in_a_row..], &["and"]);
        if !is_named {
            let (count, length) = if is_listed { (in_a_row + 1, in_a_row + 2) } else { (1, 1) };
            let after = self.rest.get(length..).unwrap_or_default();
            let mut endings = TOLD.iter().filter(|_| in_a_row > 0);
            let Some(ending) = endings.find(|it| starts_with(after, it)) else { return Ok(vec![]) };
            let cards = (0..count).map(|_| self.listed_card()).collect();
            self.take_phrase(ending);
            return cards;
        }
        // Nothing ends a bare list, so this takes as many as Scorpion shows. The table corrects it.
        let starts_a_move = |next: &Piece<'_>| {
            [&["@", "=", "from"][..], &ARROWS, &ONTO, &HOME, &CELL]
                .iter()
                .any(|it| next.is_any_of(it))
        };
        let bare =
            in_a_row.saturating_sub(self.rest.get(in_a_row).is_some_and(starts_a_move).into());
        let usual = if is_deal { Game::Scorpion.rules().stock_size() } else { 1 };
        let count = if is_listed { in_a_row + 1 } else { bare.clamp(1, usual) };
        (0..count).map(|_| self.listed_card()).collect()
    }

    fn listed_card(&mut self) -> Result<Card, ReadError> {
        self.take_any(&["and"]);
        let name = self.next().ok_or_else(|| {
            ReadError::new("a card is missing after `=`")
                .with_help("name all that turned up, as in 5H=9C or deal=AD,7C,TS")
        })?;
        spelling::card(name.text).ok_or_else(|| spelling::not_a_card(name))
    }
}

fn starts_with(tokens: &[Piece<'_>], phrase: &[&str]) -> bool {
    tokens.len() >= phrase.len()
        && tokens.iter().zip(phrase).all(|(token, word)| token.is_any_of(&[word]))
}

fn column_number(token: Piece<'_>) -> Option<Column> {
    Column::from_index(token.number()?.checked_sub(1)?)
}

/// Refuses a target that no game allows. Whether this game does is told when the move is played.
fn check_target(card: Card, target: Card) -> Result<(), ReadError> {
    let steps = (card.index() / 4).abs_diff(target.index() / 4);
    if steps == 1 || steps == Card::COUNT / 4 - 1 {
        return Ok(());
    }
    Err(ReadError::new(format!("{card} cannot be put on {target}"))
        .with_help("a card goes only onto the next in rank; correct one of the two cards"))
}
