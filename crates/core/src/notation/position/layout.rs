//! Decides whether the lines of cards are columns, rows or a deck.

use super::draft::{Draft, NARROW, WIDE, usual_width};
use super::finish::finish;
use super::line::{Heading, Line};
use super::reading::{ReadOptions, Reading};
use super::sheet::Sheet;
use super::{columns, deck, rows};
use crate::notation::error::{Advice, ReadError, Span};
use crate::notation::piece::Piece;
use crate::notation::spelling;
use crate::{Game, Rules, Slot, View};

/// Reads the lines as columns, unless they are said to be something else or plainly are.
pub(super) fn read(sheet: &Sheet<'_>, options: &ReadOptions) -> Result<Reading, ReadError> {
    let Some(first) = sheet.lines.first() else { return finish(sheet.draft.clone(), options) };
    if sheet.draft.off_table().is_none()
        && let Some(stock) = deck::in_lines(&sheet.lines)?
    {
        return finish(Draft { stock, ..sheet.draft.clone() }, options);
    }
    if options.rows || first.is_drawn_header() {
        return by_rows(sheet, options);
    }
    if first.is_header() && sheet.lines.len() > 1 {
        // The numbers may as well count the places in each column.
        return Err(typed_by_rows(&sheet.lines[1..]));
    }
    let read_as_columns = by_columns(sheet, options);
    if !may_be_rows(&sheet.lines) {
        return read_as_columns;
    }
    match (read_as_columns, by_rows(sheet, options)) {
        (Ok(columns), Ok(rows)) if could_be_dealt(&rows.view) => {
            if !could_be_dealt(&columns.view)
                || columns.view.rules().columns() != rows.view.rules().columns()
            {
                return Err(typed_by_rows(&sheet.lines));
            }
            let note = "each line was read as a column; if each is a row, read the board by rows";
            Ok(columns.with_note((note.into(), Some(Advice::ReadRows))))
        }
        (Ok(columns), _) => Ok(columns),
        (Err(error), Ok(rows)) if is_face_up_square(&rows.view) => Err(error),
        (Err(_), Ok(rows)) if could_be_dealt(&rows.view) => Err(typed_by_rows(&sheet.lines)),
        (Err(_), Err(_)) if fit_only_as_rows(&sheet.lines) => Err(typed_by_rows(&sheet.lines)),
        (Err(error), _) => Err(error),
    }
}

fn by_rows(sheet: &Sheet<'_>, options: &ReadOptions) -> Result<Reading, ReadError> {
    let mut draft = sheet.draft.clone();
    let width = draft.named_game(options).map(|game| Rules::from(game).columns());
    rows::read(&sheet.lines, width, &mut draft)?;
    finish(draft, options)
}

fn by_columns(sheet: &Sheet<'_>, options: &ReadOptions) -> Result<Reading, ReadError> {
    let mut draft = Draft { columns: columns::read(&sheet.lines)?, ..sheet.draft.clone() };
    if draft.named_game(options).is_none_or(|game| Rules::from(game).hides_cards())
        && !draft.is_contest_input()
        && let Some(bar) = dividing_bar(&sheet.lines)
    {
        return Err(ReadError::new("are the cards before the bar face down, or face up?")
            .at(bar)
            .with_help(
                "in place of the bar, write <JD> for a face-down card and JD for a face-up one",
            ));
    }
    let found = draft.columns.len();
    let wanted = match draft.named_game(options) {
        Some(game) => Rules::from(game).columns(),
        None => usual_width(found),
    };
    let is_inner = |blank: &&Span| {
        let follows = |line: &Line<'_>| blank.start > line.whole.start;
        sheet.lines.first().is_some_and(follows) && !sheet.lines.last().is_some_and(follows)
    };
    let inner_blanks = sheet.blanks.iter().filter(is_inner);
    if draft.named_game(options).is_none()
        && found == NARROW
        && found + inner_blanks.clone().count() == WIDE
    {
        draft.note("skipped the blank lines; if they are empty columns, write `-`");
    }
    match (inner_blanks.chain(&sheet.blanks).next(), draft.skipped_title()) {
        (Some(blank), _) if (1..wanted).contains(&found) && found == sheet.lines.len() => {
            let cause = "a blank line may stand for an empty column";
            Err(ReadError::new(format!("{cause}: only {found} of {wanted} columns are listed"))
                .at(blank.clone())
                .with_help("write `-` for each empty column"))
        }
        (_, Some(title)) if found < wanted => {
            finish(draft, options).map_err(|error| error.label(title, "skipped as a title"))
        }
        _ => finish(draft, options),
    }
}

/// The first bar that may part face-down cards from the rest, as in `JD 5H KH | AS 4H`. There is
/// none if bars also serve as separators.
fn dividing_bar(lines: &[Line<'_>]) -> Option<Span> {
    let is_face_up = |word: Piece<'_>| spelling::card(word.text).is_some();
    let bar = lines.iter().find_map(|line| {
        let (under, over) = line.cards.split_once('|')?;
        let divides = under.words().last().is_some_and(is_face_up) && over.words().next().is_some();
        divides.then(|| under.span().end..over.start)
    })?;
    lines.iter().all(|line| line.cards.text.matches('|').count() < 2).then_some(bar)
}

fn typed_by_rows(lines: &[Line<'_>]) -> ReadError {
    let first = lines.first().map(|line| line.whole.trimmed().span());
    let cause = "the board seems to be typed row by row, but its lines are read as";
    let help = "if they are columns, label them `column 1:` and so on, with no numbers above; \
                if not, read the board by rows";
    ReadError::new(format!("{cause} {} columns", lines.len()))
        .label(first.unwrap_or_default(), "a row across the columns?")
        .advising(Advice::ReadRows, help)
}

/// Whether nothing marks the lines as columns, and the first is as long as a row.
fn may_be_rows(lines: &[Line<'_>]) -> bool {
    lines.len() > 1
        && lines.iter().all(|line| matches!(line.heading, Heading::None | Heading::Number(_)))
        && [NARROW, WIDE].contains(&lines[0].cards.words().count())
}

/// Whether the lines taper as rows do, with face-down cards only in the rows that are dealt so, and
/// no game has so many columns.
fn fit_only_as_rows(lines: &[Line<'_>]) -> bool {
    let lengths: Vec<usize> = lines.iter().map(|line| line.cards.words().count()).collect();
    let is_wide = lengths.first() == Some(&WIDE);
    let fits_row = |(depth, line): (usize, &Line<'_>)| {
        line.cards.words().all(|word| match spelling::slot(word.text) {
            Some(Slot::Up(_)) => true,
            Some(_) => depth < Game::Scorpion.row().face_down_depth,
            None => false,
        })
    };
    ![NARROW, WIDE].contains(&lines.len())
        && (is_wide || lines.len() > NARROW)
        && lengths.is_sorted_by(|upper, lower| upper >= lower)
        && lines.iter().enumerate().all(fits_row)
}

/// Such a board is as valid one way round as the other, so a fault says nothing about which it is.
fn is_face_up_square(view: &View) -> bool {
    let columns = view.setup().columns;
    let is_face_up = |slot: &Slot| matches!(slot, Slot::Up(_));
    columns.iter().all(|slots| slots.len() == columns.len() && slots.iter().all(is_face_up))
}

/// Whether no column has more face-down cards than a deal gives it.
pub(in crate::notation) fn could_be_dealt(view: &View) -> bool {
    let depth = view.rules().game().row().face_down_depth;
    view.setup()
        .columns
        .iter()
        .all(|slots| slots.get(depth).is_none_or(|slot| matches!(slot, Slot::Up(_))))
}
