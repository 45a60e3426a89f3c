//! A board typed as it lies on the table, row by row.

use super::draft::{Draft, Entry, Pile};
use super::grid::Grid;
use super::line::{Heading, Line};
use crate::notation::error::{Advice, ReadError};
use crate::notation::spelling::is_nothing;
use crate::notation::wording::counted;

const AS_COLUMNS: &str = "if each line is a column, read the board by columns";

/// Fills in the columns that the rows make.
pub(super) fn read(lines: &[Line<'_>], mut draft: Draft) -> Result<Draft, ReadError> {
    let (header, rows) = match lines {
        [first, rest @ ..] if first.is_header() => (Some(first), rest),
        _ => (None, lines),
    };
    let rows = &without_numbers(rows)?;
    let longest = rows.iter().map(|row| row.cards.words().count()).max().unwrap_or(0);
    // A header shows how wide a board is that names no game.
    let numbered = header.filter(|_| draft.game.is_none()).map(|it| it.cards.words().count());
    let width = numbered.filter(|&it| it == longest).unwrap_or(draft.width_near(longest));
    let is_drawn = header.is_some_and(Line::is_drawn_header);
    draft.is_exact |= is_drawn;
    let grid = Grid::of(header, rows, width, is_drawn);
    let places: Vec<_> = rows.iter().map(|row| grid.places(row)).collect();
    let shows_gaps = rows.iter().zip(&places).any(|(row, places)| {
        let skips = |places: &Vec<usize>| places.iter().enumerate().any(|(at, &place)| at != place);
        row.cards.words().any(is_nothing) || places.as_ref().is_some_and(skips)
    });
    let mut columns = vec![Pile::at(lines.first().map_or(0..0, |line| line.whole.span())); width];
    for (depth, (row, places)) in rows.iter().zip(places).enumerate() {
        let length = row.cards.words().count();
        let unfinished = columns.iter().filter(|column| column.cards.len() == depth).count();
        if places.is_none() && length < unfinished {
            if !shows_gaps && depth + 1 < rows.len() {
                return Err(short_row(row, length, unfinished));
            }
            let number = depth + 1;
            draft.note(format!("row {number} is short: its cards went to the leftmost columns"));
        }
        for (word, place) in row.cards.words().zip(places.unwrap_or_else(|| (0..length).collect()))
        {
            if !is_nothing(word) {
                let read = if is_drawn { Entry::read_starred } else { Entry::read };
                put(read(word)?, &mut columns, place, depth)?;
            }
        }
    }
    Ok(Draft { columns, ..draft })
}

/// The rows without their bare numbers, once all their labels have been found in order.
fn without_numbers<'a>(rows: &[Line<'a>]) -> Result<Vec<Line<'a>>, ReadError> {
    let counts_from =
        |first: usize| rows.iter().zip(first..).all(|(row, due)| row.leading_number() == Some(due));
    let is_numbered = counts_from(0) || counts_from(1);
    let mut first_number = None;
    let unnumbered = |(depth, row): (usize, &Line<'a>)| {
        let refusal = |cause: &str| ReadError::new(cause).at(row.whole.trimmed().span());
        let is_counted = !is_numbered && row.leading_number().is_some();
        if is_counted || matches!(row.heading, Heading::Column(_) | Heading::Colon) {
            return Err(refusal("this line is written as a column, but is read as a row")
                .advising(Advice::ReadColumns, AS_COLUMNS));
        }
        if let Heading::Number(label) | Heading::Row(label) = row.heading {
            let due = depth + *first_number.get_or_insert(usize::from(label != depth));
            if label != due {
                return Err(refusal(&format!("this is labelled {label}, but row {due} is due"))
                    .with_help("list the rows in order, and start with the row of bases"));
            }
        }
        let number = row.cards.words().next().filter(|_| is_numbered);
        Ok(Line { cards: number.map_or(row.cards, |number| row.cards.after(number)), ..*row })
    };
    rows.iter().enumerate().map(unnumbered).collect()
}

fn put(entry: Entry, columns: &mut [Pile], place: usize, depth: usize) -> Result<(), ReadError> {
    let (slot, width) = (entry.slot, columns.len());
    match columns.get_mut(place) {
        Some(column) if column.cards.len() == depth => column.push(entry),
        Some(_) => {
            Err(ReadError::new(format!("{slot} falls in column {}, below a gap", place + 1))
                .at(entry.span)
                .with_help(
                    "start with the row of bases, and write `-` wherever a column has no card",
                ))
        }
        None => Err(ReadError::new(format!("this row runs past the game's {width} columns"))
            .at(entry.span)
            .advising(Advice::ReadColumns, AS_COLUMNS)),
    }
}

fn short_row(row: &Line<'_>, length: usize, unfinished: usize) -> ReadError {
    let cards = counted(length, "card");
    ReadError::new(format!("this row has {cards} for {unfinished} columns: which have ended?"))
        .at(row.cards.trimmed().span())
        .with_help("write `-` wherever a column has no card")
}
