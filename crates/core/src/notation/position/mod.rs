//! Reads a position in whichever format it has.
//!
//! Text is sorted into a `sheet` of `keys`, `section`s and `line`s, whose `layout` is `columns`,
//! `rows` or a `deck`. JSON is an `object`. Either gives a `draft`, whose rules `naming` settles.
//! `finish` settles which cards are face down (`faces`), and has it checked.

mod columns;
mod deck;
mod draft;
mod faces;
mod finish;
mod grid;
mod keys;
mod layout;
mod line;
mod naming;
mod object;
mod reading;
mod rows;
mod section;
mod setup_error;
mod sheet;
mod stray_keys;

pub(super) use faces::{could_be_dealt, lacks_its_marks};
pub use line::LineKind;
pub use reading::{Note, ReadOptions, Reading};

use super::error::ReadError;
use super::piece::Piece;

pub(super) fn read_text(input: Piece<'_>, options: &ReadOptions) -> Result<Reading, ReadError> {
    let mut sheet = sheet::Sheet::sort(input)?;
    let is_contest_input = !sheet.draft.titles.is_empty() && sheet.is_contest_input();
    naming::settle(&mut sheet.draft, options, is_contest_input)?;
    layout::read(&sheet, options)
}

pub(super) fn read_object(
    object: Piece<'_>,
    titles: Vec<Piece<'_>>,
    options: &ReadOptions,
) -> Result<Reading, ReadError> {
    let mut draft = object::read(object, titles)?;
    naming::settle(&mut draft, options, false)?;
    finish::finish(draft)
}
