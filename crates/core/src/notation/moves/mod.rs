//! Reads answers and lists of moves.

mod answer;
mod result;
mod text;
mod tokens;
mod turns;
mod written;

pub use answer::{Answer, Claim};
pub(super) use text::read_line;
pub use written::WrittenTurn;
pub(super) use written::fitted;

use super::encoding::decode;
use super::error::ReadError;
use super::json;
use super::piece::Piece;

/// Reads a `plain`, `steps` or `json` result, or a bare list of moves.
///
/// ```
/// use scorpion_core::notation::{Claim, read_answer};
///
/// let answer = read_answer("yes\n3\n10♥, ks@4".as_bytes())?;
/// assert_eq!(answer.claim, Claim::Win);
/// assert_eq!(answer.line(), ["TH".parse()?, "KS@4".parse()?]);
/// assert_eq!(answer.miscount().unwrap(), "the count is 3, but the list has 2 moves");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn read_answer(bytes: &[u8]) -> Result<Answer, ReadError> {
    read(bytes)?.ok_or_else(|| {
        ReadError::new("the answer is empty").with_help("give NO, or YES and the moves")
    })
}

/// Reads moves to play: what [`read_answer`] takes for a win, or nothing at all. A wrong count is
/// an error here.
///
/// ```
/// use scorpion_core::notation::read_moves;
///
/// let moves = read_moves(b"1. 5h=9c\n2. deal=AD,7C,TS")?;
/// assert_eq!(moves.turns[1].turn.turned_up.len(), 3);
/// # Ok::<(), scorpion_core::notation::ReadError>(())
/// ```
pub fn read_moves(bytes: &[u8]) -> Result<Answer, ReadError> {
    let notes = vec!["there are no moves to play".into()];
    let answer = read(bytes)?.unwrap_or(Answer { notes, ..Answer::new(Claim::Win) });
    if answer.claim != Claim::Win {
        return Err(ReadError::new("this result is not a win, so it has no moves to play"));
    }
    match answer.miscount() {
        Some(cause) => Err(ReadError::new(cause).with_help("correct the count, or leave it out")),
        None => Ok(answer),
    }
}

fn read(bytes: &[u8]) -> Result<Option<Answer>, ReadError> {
    let text = decode(bytes)?;
    let input = Piece::whole(&text);
    let found = json::find(input).filter(|(titles, _)| titles.iter().all(|&it| text::is_title(it)));
    let answer = match found {
        Some((titles, object)) => result::read(object).map(|answer| Some(answer.under(titles))),
        None if text.trim_start().starts_with('[') => result::read_list(input).map(Some),
        None => text::read(input),
    };
    answer.map_err(|error| error.located_in(&text))
}
