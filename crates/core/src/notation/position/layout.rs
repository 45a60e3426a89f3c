//! Decides whether the lines of cards are columns, rows or a deck.

use super::draft::{Draft, NARROW, WIDE};
use super::faces::{self, could_be_dealt};
use super::finish::finish;
use super::line::{Heading, Line};
use super::reading::{ReadOptions, Reading};
use super::sheet::Sheet;
use super::{columns, deck, rows};
use crate::notation::error::{Advice, ReadError, Span};
use crate::notation::piece::Piece;
use crate::notation::spelling;

const AS_ROWS: &str = "if each line is a row, read the board by rows";

/// Reads the lines as columns, unless they are said to be something else or plainly are.
pub(super) fn read(sheet: &Sheet<'_>, options: &ReadOptions) -> Result<Reading, ReadError> {
    let draft = Draft { is_exact: options.is_exact, ..sheet.draft.clone() };
    let Some(first) = sheet.lines.first() else { return finish(draft) };
    let is_width = |count| sheet.draft.width_near(count) == count;
    if draft.off_table().is_none()
        && !is_width(sheet.lines.len())
        && let Some(stock) = deck::in_lines(&sheet.lines)?
    {
        return finish(Draft { stock, ..draft });
    }
    let by_rows = |draft| finish(rows::read(&sheet.lines, draft)?);
    if options.rows || first.is_drawn_header() {
        return by_rows(draft);
    } else if first.is_header() && sheet.lines.len() > 1 {
        // The numbers may as well count the places in each column.
        return Err(typed_by_rows(&sheet.lines[1..]));
    } else if !may_be_rows(&sheet.lines) || !is_width(first.cards.words().count()) {
        return by_columns(sheet, draft);
    }
    let is_dealt = |reading: &Reading| could_be_dealt(&reading.view.setup());
    let width = |reading: &Reading| reading.view.rules().columns();
    match (by_columns(sheet, draft.clone()), by_rows(draft).ok().filter(is_dealt)) {
        (Ok(mut columns), Some(rows)) if is_dealt(&columns) && width(&columns) == width(&rows) => {
            let note = format!("each line was read as a column; {AS_ROWS}");
            columns.notes.push((note, Some(Advice::ReadRows)));
            Ok(columns)
        }
        (_, Some(_)) => Err(typed_by_rows(&sheet.lines)),
        (Err(error), None) if !is_width(sheet.lines.len()) => {
            let help =
                error.help.as_deref().map_or(AS_ROWS.into(), |help| format!("{help}; {AS_ROWS}"));
            Err(error.advising(Advice::ReadRows, help))
        }
        (outcome, None) => outcome,
    }
}

fn by_columns(sheet: &Sheet<'_>, draft: Draft) -> Result<Reading, ReadError> {
    let mut draft = Draft { columns: columns::read(&sheet.lines, draft.width_near(0))?, ..draft };
    if draft.game.is_none_or(|game| game.hides_cards())
        && !draft.is_contest_input()
        && let Some(bar) = dividing_bar(&sheet.lines)
    {
        return Err(faces::question("are the cards before the bar face down, or face up?", bar));
    }
    let found = draft.columns.len();
    let wanted = draft.width_near(found);
    let is_inner = |blank: &&Span| {
        let follows = |line: &Line<'_>| blank.start > line.whole.start;
        sheet.lines.first().is_some_and(follows) && !sheet.lines.last().is_some_and(follows)
    };
    let inner_blanks = sheet.blanks.iter().filter(is_inner);
    if draft.game.is_none() && found == NARROW && found + inner_blanks.clone().count() == WIDE {
        draft.note("skipped the blank lines; if they are empty columns, write `-`");
    }
    // A title that says nothing may be a column with a slip in it.
    let title = draft.titles.iter().rfind(|it| !it.speaks_of_rules()).map(|it| it.span.clone());
    match (inner_blanks.chain(&sheet.blanks).next(), title) {
        (Some(blank), _) if (1..wanted).contains(&found) && found == sheet.lines.len() => {
            let cause = "a blank line may stand for an empty column";
            Err(ReadError::new(format!("{cause}: only {found} of {wanted} columns are listed"))
                .at(blank.clone())
                .with_help("write `-` for each empty column"))
        }
        (_, Some(title)) if found < wanted => {
            finish(draft).map_err(|error| error.label(title, "skipped as a title"))
        }
        _ => finish(draft),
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

/// Whether nothing marks the lines as columns.
fn may_be_rows(lines: &[Line<'_>]) -> bool {
    lines.len() > 1
        && lines.iter().all(|line| matches!(line.heading, Heading::None | Heading::Number(_)))
}
