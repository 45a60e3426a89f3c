//! Reads a position in whichever format it has.
//!
//! Text is sorted into a `sheet` of `keys`, `section`s and `line`s, whose `layout` is `columns`,
//! `rows` or a `deck`. JSON is an `object`. Either gives a `draft`, and `finish` settles its rules
//! (`titles`) and which cards are face down (`faces`), and has it checked.

mod columns;
mod deck;
mod draft;
mod faces;
mod finish;
mod grid;
mod keys;
mod layout;
mod line;
mod line_kind;
mod object;
mod reading;
mod rows;
mod section;
mod setup_error;
mod sheet;
mod stray_keys;
mod titles;

use std::str::FromStr;

pub(super) use layout::could_be_dealt;
pub use line_kind::LineKind;
pub use reading::{ReadOptions, Reading};

use super::caption::Caption;
use super::encoding::decode;
use super::error::ReadError;
use super::json;
use super::piece::Piece;
use crate::Position;

/// Reads a position in the contest, text or JSON format, or in Freecell Solver's or Solvitaire's.
///
/// Where neither `options` nor the input names the game, ten columns are `three-blind-mice`, seven
/// with all 52 cards face up are `open`, and all else is `scorpion`.
///
/// ```
/// use scorpion_core::notation::{ReadOptions, read_position};
///
/// let error = read_position(b"KD QD\nJD 0D", &ReadOptions::default()).unwrap_err();
/// assert_eq!(error.message(), "`0D` is not a card");
/// assert_eq!(error.line_and_column(), Some((2, 4)));
/// ```
pub fn read_position(bytes: &[u8], options: &ReadOptions) -> Result<Reading, ReadError> {
    let text = decode(bytes)?;
    read(Piece::whole(&text), options).map_err(|error| error.located_in(&text))
}

pub(super) fn read(input: Piece<'_>, options: &ReadOptions) -> Result<Reading, ReadError> {
    match json::find(input) {
        Some((titles, object)) => {
            let draft = object::read(object, titles.into_iter().map(Caption::of).collect())?;
            titles::check_played(&draft, options, || false)?;
            finish::finish(draft, options)
        }
        None => {
            let sheet = sheet::Sheet::sort(input)?;
            titles::check_played(&sheet.draft, options, || sheet.is_contest_input())?;
            layout::read(&sheet, options)
        }
    }
}

/// Reads any format that [`read_position`] does. Every card must be known.
///
/// ```
/// # use scorpion_core::{Game, Position};
/// let position: Position = "game: wasp\ndeal: 24".parse()?;
/// assert_eq!(position.rules().game(), Game::Wasp);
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
