//! Readers for a contest's judges, which take one spelling only.
//!
//! Their errors have a line and a column, but no labels.

use super::encoding::check_size;
use super::error::ReadError;
use super::game_file::read_position;
use super::moves::{Answer, Claim, WrittenTurn};
use super::piece::Piece;
use super::position::ReadOptions;
use super::wording::{counted, quoted};
use crate::{Card, Game, Move, Position, Rules};

/// Reads exactly the contest's input: seven lines, each a count and its cards, with single spaces
/// between them and `\n` after each line.
///
/// ```
/// use scorpion_core::notation::strict::read_input;
///
/// let error = read_input(b"1 KC\r\n").unwrap_err();
/// assert_eq!(error.place, Some((1, 5)));
/// ```
pub fn read_input(bytes: &[u8]) -> Result<Position, ReadError> {
    check_size(bytes)?;
    let text = String::from_utf8_lossy(bytes);
    check_layout(Piece::whole(&text)).map_err(|error| error.located_in(&text).without_labels())?;
    let options = ReadOptions { game: Some(Game::Open), ..ReadOptions::default() };
    let view = read_position(bytes, &options).map_err(ReadError::without_labels)?.view;
    view.position().cloned().ok_or_else(|| ReadError::new("some cards are unknown"))
}

fn check_layout(input: Piece<'_>) -> Result<(), ReadError> {
    let mut rest = input;
    for number in 1..=Rules::from(Game::Open).columns() {
        let stated = take_word(&mut rest);
        let count = canonical_number(stated).filter(|&count| count <= Card::COUNT);
        let count = count.ok_or_else(|| {
            expected(&format!("the count of column {number}, from 0 to 52"), stated, rest)
        })?;
        for listed in 0..count {
            take_mark(&mut rest, ' ', &format!("a space and card {} of {count}", listed + 1))?;
            let word = take_word(&mut rest);
            word.text.parse::<Card>().map_err(|_| expected("a card such as TH", word, rest))?;
        }
        take_mark(&mut rest, '\n', &format!("a line feed after {}", counted(count, "card")))?;
    }
    if rest.text.is_empty() {
        Ok(())
    } else {
        Err(expected("the end of the input", rest.part(&rest.text[..0]), rest))
    }
}

fn take_word<'a>(rest: &mut Piece<'a>) -> Piece<'a> {
    let length = rest.text.find(|c: char| c.is_ascii_whitespace()).unwrap_or(rest.text.len());
    let word = rest.part(&rest.text[..length]);
    *rest = rest.after(word);
    word
}

fn take_mark(rest: &mut Piece<'_>, mark: char, what: &str) -> Result<(), ReadError> {
    match rest.text.strip_prefix(mark) {
        Some(after) => *rest = rest.part(after),
        None => return Err(expected(what, rest.part(&rest.text[..0]), *rest)),
    }
    Ok(())
}

/// Names the word that was found or, if that is empty, what follows it.
fn expected(what: &str, word: Piece<'_>, rest: Piece<'_>) -> ReadError {
    let found = match word.text.chars().chain(rest.text.chars()).next() {
        None => "the end of the input".into(),
        Some('\u{FEFF}') => "a byte-order mark".into(),
        Some(_) if !word.text.is_empty() => quoted(word.text),
        Some(' ') => "a space".into(),
        Some('\t') => "a tab".into(),
        Some('\r') => "a carriage return".into(),
        Some('\n') => "a line feed".into(),
        Some(other) => quoted(&other.to_string()),
    };
    ReadError::new(format!("expected {what}, found {found}")).at(word.span())
}

/// Digits with no sign and no leading zero.
fn canonical_number(word: Piece<'_>) -> Option<usize> {
    word.number().filter(|number| number.to_string() == word.text)
}

/// Reads a contestant's output: `NO`, or `YES`, a count and just so many moves.
///
/// Any white space may part the tokens, but each must be spelled exactly; in `open` a move is a
/// bare card. An error means that the output is malformed. Whether a well-formed one is right is
/// for [`Position::replay`] to say.
///
/// ```
/// use scorpion_core::{Game, notation::strict::read_output};
///
/// assert_eq!(read_output(b"YES\r\n2\r\nQH 6C\r\n", Game::Open)?.line().len(), 2);
/// assert!(read_output(b"YES 2 QH", Game::Open).is_err());
/// assert!(read_output(b"no", Game::Open).is_err());
/// # Ok::<(), scorpion_core::notation::ReadError>(())
/// ```
pub fn read_output(bytes: &[u8], rules: impl Into<Rules>) -> Result<Answer, ReadError> {
    check_size(bytes).map_err(|_| ReadError::new("the output is larger than the limit of 1 MB"))?;
    let text = String::from_utf8_lossy(bytes);
    let text = text.strip_prefix('\u{FEFF}').unwrap_or(&text);
    read_tokens(Piece::whole(text), rules.into())
        .map_err(|error| error.located_in(text).without_labels())
}

fn read_tokens(output: Piece<'_>, rules: Rules) -> Result<Answer, ReadError> {
    let end = output.after(output);
    let expected = |what: &str, token: Piece<'_>| match token.text {
        "" => {
            ReadError::new(format!("expected {what}, found the end of the output")).at(end.span())
        }
        _ => expected(what, token, end),
    };
    let mut tokens = output.text.split_ascii_whitespace().map(|token| output.part(token));
    let mut next = || tokens.next().unwrap_or(end);
    let verdict = next();
    let mut answer = match verdict.text {
        "YES" => Answer::new(Claim::Win),
        "NO" => Answer::new(Claim::Loss),
        _ => return Err(expected("YES or NO", verdict)),
    };
    if answer.claim == Claim::Win {
        let stated = next();
        let count =
            canonical_number(stated).ok_or_else(|| expected("the number of moves", stated))?;
        answer.stated_count = Some(count);
        for number in 1..=count {
            let token = next();
            let is_allowed =
                |played: &Move| rules.names_empty_columns() || matches!(played, Move::Play(_));
            let played = token.text.parse().ok().filter(is_allowed);
            let played =
                played.ok_or_else(|| expected(&format!("move {number} of {count}"), token))?;
            answer.turns.push(WrittenTurn::new(played.into(), token.span()));
        }
    }
    match next() {
        extra if extra.text.is_empty() => Ok(answer),
        extra => Err(expected("the end of the output", extra)),
    }
}
