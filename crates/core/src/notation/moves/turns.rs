//! Moves as people write them, from `5H` to a whole sentence.
//!
//! ```text
//! turn    = (carry | removal | "deal" ["the stock"]) [turned]
//! carry   = [verb ["the"]] CARD ["from" (column | "the reserve")] ["@" place | (arrow | "onto") target]
//! target  = CARD ["in" column] | ["empty"] column | "empty" | place
//! place   = NUMBER | "home"
//! removal = "take home the finished suit from" CARD ["in" column]
//! turned  = "=" CARD… | CARD "turns up" | ":" CARD… (after "the stock")
//! ```

use super::tokens::{ARROWS, is_move_number, tokens};
use super::written::{Remark, WrittenTurn};
use crate::notation::error::ReadError;
use crate::notation::piece::Piece;
use crate::notation::spelling;
use crate::notation::wording::quoted;
use crate::{Card, Column, Game, Move, Rules, Turn};

const VERBS: [&str; 3] = ["move", "play", "put"];
const ONTO: [&str; 3] = ["onto", "on", "to"];
const ARTICLES: [&str; 3] = ["the", "an", "a"];
const COLUMN: [&str; 3] = ["column", "col", "pile"];
const HOME: [&str; 3] = ["home", "foundation", "foundations"];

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
        .with_help("a move is written like 5H, 5H -> 6H, KS@4, KS@home or deal")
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
        if self.take_any(&["from"]) {
            self.take_any(&ARTICLES);
            let remark = if self.take_any(&["reserve", "reserves"]) {
                Remark::InReserve(card)
            } else {
                Remark::InColumn(card, self.column()?)
            };
            self.remarks.push(remark);
        }
        if self.take_any(&["@"]) {
            self.place(card).ok_or_else(|| {
                self.next();
                ReadError::new("`@` takes a column's number, counted from 1, or `home`")
            })?
        } else if self.take_any(&ARROWS) || self.take_any(&ONTO) {
            self.target(card)
        } else {
            Ok(Move::Play(card))
        }
    }

    /// `None` if the next token is no place.
    fn place(&mut self, card: Card) -> Option<Result<Move, ReadError>> {
        if self.take_any(&HOME) {
            return Some(home(card));
        }
        self.take(column_number).map(|column| Ok(Move::PlayTo(card, column)))
    }

    fn target(&mut self, card: Card) -> Result<Move, ReadError> {
        self.take_any(&ARTICLES);
        if let Some(target) = self.take_card() {
            check_target(card, target)?;
            self.whereabouts(target)?;
            return Ok(Move::Play(card));
        }
        let is_empty = self.take_any(&["empty"]);
        self.take_any(&COLUMN);
        match self.place(card).transpose()? {
            Some(played @ Move::PlayTo(_, column)) if is_empty => {
                self.remarks.push(Remark::Empty(column));
                Ok(played)
            }
            Some(played) => Ok(played),
            None if is_empty && card.is_king() => Ok(Move::Play(card)),
            None if is_empty => {
                Err(ReadError::new(format!("which empty column does {card} go to?"))
                    .with_help(format!("give its number, as in {card}@4")))
            }
            None => Err(ReadError::new(format!("the target of {card} is missing")).with_help(
                "name a card, a column's number or `home`, or write the moved card alone",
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
        self.take_phrase(&["the", "finished", "suit", "from"]);
        let king = self.take_card().ok_or_else(|| {
            ReadError::new("which suit goes home?").with_help("name its king, as in KS@home")
        })?;
        self.whereabouts(king)?;
        home(king)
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
        if self.take_any(&["="]) || is_deal && self.take_phrase(&["the", "stock:"]) {
            let due = if is_deal { Rules::from(Game::Scorpion).stock_size() } else { 1 };
            return (0..due).map(|_| self.listed_card()).collect();
        }
        let is_told = self.rest.get(1..).is_some_and(|rest| starts_with(rest, &["turns", "up"]));
        let told = is_told.then(|| self.take_card()).flatten();
        if told.is_some() {
            self.take_phrase(&["turns", "up"]);
        }
        Ok(told.into_iter().collect())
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

fn check_target(card: Card, target: Card) -> Result<(), ReadError> {
    let help = match card.target() {
        Some(due) if due == target => return Ok(()),
        Some(due) => format!("{card} goes only onto {due}; correct one of the two cards"),
        None => format!("a king goes only to an empty column, as in {card}@4"),
    };
    Err(ReadError::new(format!("{card} cannot be put on {target}")).with_help(help))
}

fn home(card: Card) -> Result<Move, ReadError> {
    let played = Move::Home(card.suit().king());
    if card.is_king() {
        return Ok(played);
    }
    Err(ReadError::new("only a whole suit goes home")
        .with_help(format!("name it by its king: {played}")))
}
