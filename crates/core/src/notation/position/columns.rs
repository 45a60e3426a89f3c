//! Lines of cards as columns: one a line, or as their counts divide them.

use super::draft::{Entry, MOST_COLUMNS, NARROW, Pile, WIDE, too_many_columns};
use super::line::{Heading, Line};
use crate::notation::error::{Advice, ReadError, Span};
use crate::notation::piece::Piece;
use crate::notation::spelling::is_nothing;

struct Column<'a> {
    pile: Pile,
    label: Option<usize>,
    count: Option<Piece<'a>>,
    /// It was written as `-`.
    is_closed: bool,
}

impl Column<'_> {
    fn at(span: Span) -> Self {
        Column { pile: Pile::at(span), label: None, count: None, is_closed: false }
    }

    fn is_untouched(&self) -> bool {
        self.pile.cards.is_empty() && self.count.is_none() && !self.is_closed
    }

    /// Whether its cards may go on in the next line.
    fn wants_more(&self) -> bool {
        match self.count.and_then(Piece::number) {
            Some(count) => self.pile.cards.len() < count,
            None => self.label.is_some() && self.is_untouched(),
        }
    }
}

/// `width` is the fewest columns that the board may have.
pub(super) fn read(lines: &[Line<'_>], width: usize) -> Result<Vec<Pile>, ReadError> {
    let is_indexed = lines.len() >= width.min(NARROW) && is_indexed(lines);
    let is_stream = is_stream(lines);
    let mut columns: Vec<Column<'_>> = Vec::with_capacity(WIDE);
    for line in lines {
        let mut words = line.cards.words();
        let label = match line.heading {
            Heading::None if is_indexed => words.next().and_then(Piece::number),
            Heading::None | Heading::Colon => None,
            Heading::Number(number) | Heading::Column(number) => Some(number),
            Heading::Row(_) => {
                return Err(ReadError::new("this is a row, but each line is read as a column")
                    .at(line.whole.trimmed().span())
                    .advising(Advice::ReadRows, "read the board by rows"));
            }
        };
        let has_heading = label.is_some() || line.heading == Heading::Colon;
        let mut column =
            match columns.pop_if(|last| !has_heading && (is_stream || last.wants_more())) {
                Some(unfinished) => unfinished,
                None => Column { label, ..Column::at(line.whole.trimmed().span()) },
            };
        for word in words {
            if word.number().is_some() {
                if !column.is_untouched() {
                    columns.push(std::mem::replace(&mut column, Column::at(word.span())));
                }
                column.count = Some(word);
            } else if is_nothing(word) && column.pile.cards.is_empty() && !column.is_closed {
                column.is_closed = true;
            } else if is_nothing(word) || column.is_closed {
                return Err(ReadError::new(
                    "the mark of an empty column must stand alone on its line",
                )
                .at(word.span())
                .advising(Advice::ReadRows, "if it marks a gap in a row, read the board by rows"));
            } else {
                column.pile.push(Entry::read(word)?)?;
            }
            if columns.len() > MOST_COLUMNS {
                return Err(too_many_columns(word.span()));
            }
        }
        columns.push(column);
    }
    for (column, number) in columns.iter_mut().zip(1..) {
        if let Some(count) = column.count {
            column.pile.check_count(count, format_args!("column {number}"))?;
        }
    }
    order_by_labels(&mut columns)?;
    Ok(columns.into_iter().map(|column| column.pile).collect())
}

/// Whether the lines start with 1, 2, 3 and so on. Where those are counts, the columns are the same.
fn is_indexed(lines: &[Line<'_>]) -> bool {
    lines.iter().zip(1..).all(|(line, number)| line.leading_number() == Some(number))
}

/// Whether this is the contest's input, broken into more lines than any game has columns. Then only
/// a count starts a column, so that a wrong count is told as such.
fn is_stream(lines: &[Line<'_>]) -> bool {
    let counts = || lines.iter().flat_map(|line| line.cards.words()).filter_map(Piece::number);
    lines.len() > WIDE && counts().count() == NARROW
}

/// Labels may start at 0, and come in any order if every column has one.
fn order_by_labels(columns: &mut [Column<'_>]) -> Result<(), ReadError> {
    if columns.iter().all(|column| column.label.is_some()) {
        columns.sort_by_key(|column| column.label);
    }
    let first = usize::from(columns.first().is_none_or(|column| column.label != Some(0)));
    for (column, due) in columns.iter().zip(first..) {
        let cause = match column.label {
            Some(label) if label > due => {
                format!("this is labelled {label}, but column {due} is not listed")
            }
            Some(label) if label < due => {
                format!("this is labelled {label}, but column {label} is already listed")
            }
            _ => continue,
        };
        return Err(ReadError::new(cause)
            .at(column.pile.span.clone())
            .with_help("number each column once, the empty ones too, as in `5: -`"));
    }
    Ok(())
}
