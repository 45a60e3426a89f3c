//! The results of a batch as JSON lines or CSV. Scripts rely on the fields and their order.

use std::fmt::{self, Display};
use std::io::{self, Write};
use std::time::Duration;

use scorpion_core::{DealNumber, Rules};
use scorpion_front::record::{self, Record, Text};
use scorpion_solver::{BlindWins, Reason, Solution, Verdict};
use serde::Serialize;

use crate::output::write_json_line;

/// The columns that every CSV table starts with, after `line` if there is a file.
const COLUMNS: &str = "deal,game,in_place,verdict,moves,limit,reason,strategy,states,seconds";

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(super) enum Format {
    /// One JSON object a line
    Json,
    /// A header, then one row a line
    Csv,
}

/// The result of one position.
pub(super) struct Row<'a> {
    pub(super) line: Option<u64>,
    pub(super) deal: Option<DealNumber>,
    pub(super) rules: Rules,
    pub(super) solution: &'a Solution,
    pub(super) reason: Option<Reason>,
    pub(super) time: Duration,
    pub(super) grade: Option<f64>,
    pub(super) blind: Option<BlindWins>,
    /// Only for a loss.
    pub(super) certified: Option<bool>,
}

/// The shape of a batch's output.
pub(super) struct Table {
    pub(super) format: Format,
    pub(super) has_lines: bool,
    pub(super) graded: bool,
    pub(super) blind: bool,
    pub(super) certified: bool,
    pub(super) shortest: bool,
}

#[derive(Serialize)]
struct JsonRow<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<u64>,
    #[serde(flatten)]
    record: Record<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    grade: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    blind: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    simple: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    certified: Option<bool>,
}

#[derive(Serialize)]
struct JsonError<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    deal: Option<Text<DealNumber>>,
    error: &'a str,
}

impl Table {
    pub(super) fn header(&self) -> String {
        let line = if self.has_lines { "line," } else { "" };
        let grade = if self.graded { ",grade" } else { "" };
        match self.format {
            Format::Json => String::new(),
            Format::Csv => {
                let last = self.last_cells([
                    &"blind",
                    &"simple",
                    &"certified",
                    &"lower_bound",
                    &"shortest",
                ]);
                format!("{line}{COLUMNS}{grade},error,length,peak_memory,deal_when_stuck{last}\n")
            }
        }
    }

    /// Those of the cells at the end of a line that `--blind`, `--certify` and `--shortest` ask for.
    fn last_cells(&self, cells: [&dyn Display; 5]) -> String {
        let are_there = [self.blind, self.blind, self.certified, self.shortest, self.shortest];
        cells.iter().zip(are_there).filter(|it| it.1).map(|(cell, _)| format!(",{cell}")).collect()
    }

    pub(super) fn write_row(&self, page: &mut Vec<u8>, row: &Row<'_>) {
        let Row { line, grade, certified, .. } = *row;
        let (blind, simple) = row.blind.map(|wins| (wins.hinted, wins.simple)).unzip();
        in_memory(match self.format {
            Format::Json => {
                let record = Record::new(row.rules, row.deal, row.solution, row.time)
                    .with_reason(row.reason.as_ref());
                write_json_line(page, &JsonRow { line, record, grade, blind, simple, certified })
            }
            Format::Csv => {
                let (bound, shortest) = (row.solution.lower_bound, row.solution.is_shortest());
                let last = self.last_cells([
                    &Cell(blind),
                    &Cell(simple),
                    &Cell(certified),
                    &Cell(bound),
                    &Cell(shortest),
                ]);
                write_csv_row(page, row, &last)
            }
        });
    }

    pub(super) fn write_error(
        &self,
        page: &mut Vec<u8>,
        line: Option<u64>,
        deal: Option<DealNumber>,
        error: &str,
    ) {
        in_memory(match self.format {
            Format::Json => write_json_line(page, &JsonError { line, deal: deal.map(Text), error }),
            Format::Csv => {
                let line = line.map(|line| format!("{line},")).unwrap_or_default();
                let commas = ",".repeat(COLUMNS.split(',').count() + usize::from(self.graded));
                let last = self.last_cells([&""; 5]);
                writeln!(page, "{line}{}{commas}{},,,{last}", Cell(deal), text_cell(error))
            }
        });
    }
}

fn in_memory(written: io::Result<()>) {
    debug_assert!(written.is_ok(), "a vector takes any write");
}

/// Only the cell of house rules can hold a comma, a quote or any text of the user's.
fn write_csv_row(page: &mut Vec<u8>, row: &Row<'_>, last: &str) -> io::Result<()> {
    let Solution { verdict, states, peak_memory, .. } = row.solution;
    let strategy = row.solution.strategy_name();
    if let Some(line) = row.line {
        write!(page, "{line},")?;
    }
    // The header is out before a file shows its games, so house rules get no column of their own.
    let house = row.rules.house_file().map(|file| serde_json::to_string(&file)).transpose()?;
    let house = house.map(|json| text_cell(&format!("{} {json}", Rules::HOUSE)));
    let (game, in_place) = (house.as_deref().unwrap_or(row.rules.name()), row.rules.in_place());
    write!(page, "{},{game},{in_place},{},", Cell(row.deal), verdict.name())?;
    if let Verdict::Win(moves) = verdict {
        for (index, played) in moves.iter().enumerate() {
            write!(page, "{}{played}", if index == 0 { "" } else { " " })?;
        }
    }
    let limit = if let Verdict::Unknown(limit) = verdict { Some(limit) } else { None };
    let reason = row.reason.as_ref().map(|reason| reason.kind().name());
    let seconds = record::seconds(row.time);
    write!(page, ",{},{},{strategy},{states},{seconds},", Cell(limit), Cell(reason))?;
    if let Some(grade) = row.grade {
        write!(page, "{grade},")?;
    }
    let length = if let Verdict::Win(moves) = verdict { Some(moves.len()) } else { None };
    writeln!(page, ",{},{peak_memory},{}{last}", Cell(length), row.rules.deal_when_stuck())
}

/// A cell that may be empty.
struct Cell<T>(Option<T>);

impl<T: Display> Display for Cell<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.as_ref().map_or(Ok(()), |value| value.fmt(f))
    }
}

/// Quotes text so that no part of it can become a formula, even in a spreadsheet that expects
/// another delimiter and so starts a new cell in the middle of it.
fn text_cell(text: &str) -> String {
    let mut cell = String::from('"');
    let mut at_cell_start = true;
    for character in text.chars() {
        match character {
            '=' | '+' | '-' | '@' if at_cell_start => cell.push('\''),
            '"' => cell.push('"'),
            _ => {}
        }
        cell.push(character);
        at_cell_start = matches!(character, ',' | ';' | '\t' | '|')
            || at_cell_start && matches!(character, ' ' | '"');
    }
    cell + "\""
}

#[cfg(test)]
mod tests {
    use super::text_cell;

    #[test]
    fn text_stays_text() {
        assert_eq!(text_cell("=1+1"), r#""'=1+1""#);
        assert_eq!(text_cell(r#"a;"@b", -c"#), r#""a;""'@b"", '-c""#);
        assert_eq!(text_cell("lines 1-7: 5H=9C"), r#""lines 1-7: 5H=9C""#);
    }
}
