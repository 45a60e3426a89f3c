//! Reads a position, which in a game file has its moves below it.

use std::str::FromStr;

use super::encoding::decode;
use super::error::ReadError;
use super::piece::Piece;
use super::position::{self, ReadOptions, Reading};
use super::{json, moves, spelling};
use crate::Position;

/// Reads a position in the contest, text or JSON format, or in Freecell Solver's or Solvitaire's.
///
/// Where neither `options` nor the input names the game, it is the first of `open`,
/// `three-blind-mice` and `scorpion` that could have such a board.
///
/// ```
/// use scorpion_core::notation::{ReadOptions, read_position};
///
/// let error = read_position(b"KD QD\nJD 0D", &ReadOptions::default()).unwrap_err();
/// assert_eq!(error.message, "`0D` is not a card");
/// assert_eq!(error.place, Some((2, 4)));
/// ```
pub fn read_position(bytes: &[u8], options: &ReadOptions) -> Result<Reading, ReadError> {
    let text = decode(bytes)?;
    let text = spelling::with_hashes_as_unknown(&text);
    read(Piece::whole(&text), options).map_err(|error| error.located_in(&text))
}

fn read(input: Piece<'_>, options: &ReadOptions) -> Result<Reading, ReadError> {
    if let Some((titles, object)) = json::find(input) {
        return position::read_object(object, titles, options);
    }
    let key =
        input.lines().filter_map(|line| line.split_once(':')).find(|it| it.0.is_named("moves"));
    let Some((key, rest)) = key else { return position::read_text(input, options) };
    let mut reading = position::read_text(input.before(key), options)?;
    let (start, mut written) = (reading.view.clone(), Vec::new());
    for line in input.part(&input.text[rest.start..]).lines() {
        written.extend(moves::read_line(line)?);
    }
    let mut turns = Vec::new();
    for written in moves::fitted(written, &start) {
        written.play(turns.len() + 1, &mut reading.view)?;
        turns.push(written.turn);
    }
    Ok(Reading { history: Some((start, turns)), ..reading })
}

/// Reads any format that [`read_position`] does. Every card must be known.
///
/// ```
/// # use scorpion_core::{Game, Position};
/// let position: Position = "game: wasp\ndeal: 24".parse()?;
/// assert_eq!(position.rules().game(), Some(Game::Wasp));
/// # Ok::<(), scorpion_core::notation::ReadError>(())
/// ```
impl FromStr for Position {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Position, ReadError> {
        let view = read_position(text.as_bytes(), &ReadOptions::default())?.view;
        view.position().cloned().ok_or_else(|| {
            ReadError::new(format!("{} cards are unknown", view.unknown().len()))
                .with_help("name them, or read the text as a `View`, with `read_position`")
        })
    }
}
