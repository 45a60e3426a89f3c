//! Finds the column of each card in a row that has gaps.

use std::ops::Range;

use super::line::{Heading, Line};
use crate::notation::piece::{Piece, is_delimiter};

/// What the full rows show of where the columns stand.
pub(super) struct Grid {
    width: usize,
    /// The characters that each column covers. It is empty unless all full rows agree.
    ruler: Vec<Range<usize>>,
    /// The delimiters before the first column: a table's border, or the one after a row's number.
    margin: usize,
    /// A short row that keeps to the left is known to mean it.
    is_exact: bool,
}

impl Grid {
    pub(super) fn of(
        header: Option<&Line<'_>>,
        rows: &[Line<'_>],
        width: usize,
        is_exact: bool,
    ) -> Grid {
        let is_full = |row: &&Line<'_>| row.cards.words().count() == width;
        let mut full = rows.iter().chain(header).filter(is_full);
        let mut ruler: Vec<_> = full.next().map(|row| extents(row).collect()).unwrap_or_default();
        if !full.all(|row| aligned(row, &ruler).is_some()) {
            ruler.clear();
        }
        let margin = match rows.iter().find(is_full) {
            Some(row) => cells(row).next().unwrap_or_default(),
            None => rows.first().is_some_and(|bases| has_margin(bases, width)).into(),
        };
        Grid { width, ruler, margin, is_exact }
    }

    /// Each word's column, if the row shows that by its length, its delimiters or its alignment.
    pub(super) fn places(&self, row: &Line<'_>) -> Option<Vec<usize>> {
        let length = row.cards.words().count();
        if length >= self.width {
            return Some((0..length).collect());
        }
        let has_empty_cells = delimiters(row.cards) >= length + self.margin;
        let by_cells: Option<Vec<_>> = cells(row).map(|at| at.checked_sub(self.margin)).collect();
        let is_packed = |places: &Vec<usize>| places.last().is_some_and(|last| last + 1 == length);
        by_cells.filter(|places| has_empty_cells && ascend(places)).or_else(|| {
            aligned(row, &self.ruler).filter(|places| self.is_exact || !is_packed(places))
        })
    }
}

/// Whether a row's first delimiter ends its number or is a border, and so ends no empty cell.
fn has_margin(row: &Line<'_>, width: usize) -> bool {
    let text = row.cards.text.trim_start_matches(' ');
    let has_spare_delimiter = delimiters(row.cards) >= width;
    text.bytes().next().is_some_and(is_delimiter)
        && match row.heading {
            Heading::None if row.cards.start > row.whole.start => true,
            Heading::None => has_spare_delimiter && text.starts_with('|'),
            _ => has_spare_delimiter,
        }
}

fn ascend(places: &[usize]) -> bool {
    places.is_sorted_by(|left, right| left < right)
}

fn delimiters(piece: Piece<'_>) -> usize {
    piece.text.bytes().filter(|&byte| is_delimiter(byte)).count()
}

/// The number of delimiters before each word.
fn cells(row: &Line<'_>) -> impl Iterator<Item = usize> {
    row.cards.words().map(|word| delimiters(row.cards.before(word)))
}

/// Each word's column, if each stands under just one mark of the ruler.
fn aligned(row: &Line<'_>, ruler: &[Range<usize>]) -> Option<Vec<usize>> {
    let place = |word: Range<usize>| {
        let mut above =
            (0..ruler.len()).filter(|&at| ruler[at].start < word.end && word.start < ruler[at].end);
        above.next().filter(|_| above.next().is_none())
    };
    let places: Vec<usize> = extents(row).map(place).collect::<Option<_>>()?;
    (!row.whole.text.contains('\t') && ascend(&places)).then_some(places)
}

/// The characters of its line that each word covers.
fn extents(row: &Line<'_>) -> impl Iterator<Item = Range<usize>> {
    row.cards.words().map(|word| {
        let start = row.whole.before(word).text.chars().count();
        start..start + word.text.chars().count()
    })
}
