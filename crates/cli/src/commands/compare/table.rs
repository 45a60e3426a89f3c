//! A comparison for a person: in blocks that fit a terminal, or as Markdown.

use std::time::Duration;

use bytesize::ByteSize;
use indicatif::HumanCount;
use scorpion_front::words;
use scorpion_solver::{ComparisonRow, Estimate};

use super::field::Field;
use super::findings::Findings;
use crate::render::style::{self, STRONG};
use crate::survey::text::ranges;
use crate::unknown;

const SCREEN_WIDTH: usize = 80;
const GAP: &str = "  ";

#[derive(Clone, Copy)]
enum Align {
    Left,
    Right,
}

/// A heading, and a cell for each row, all padded to one width.
struct Column {
    cells: Vec<String>,
    width: usize,
    align: Align,
}

impl Column {
    fn new(
        heading: &str,
        align: Align,
        rows: &[&ComparisonRow],
        cell: impl Fn(&ComparisonRow) -> String,
    ) -> Column {
        let cells = rows.iter().map(|row| cell(row));
        let texts = Vec::from_iter([heading.to_owned()].into_iter().chain(cells));
        let width = texts.iter().map(|text| style::width(text)).max().unwrap_or(0);
        let pad = |text: &String| match align {
            Align::Left => format!("{text:<width$}"),
            Align::Right => format!("{text:>width$}"),
        };
        Column { cells: texts.iter().map(pad).collect(), width, align }
    }
}

struct Columns {
    names: Column,
    /// What each row found and how fast, its times on single positions, and what it cost.
    topics: [Vec<Column>; 3],
}

impl Columns {
    fn new(findings: &Findings) -> Columns {
        let rows = &findings.all_rows();
        let figures = |heading, cell: &dyn Fn(&ComparisonRow) -> String| {
            Column::new(heading, Align::Right, rows, cell)
        };
        let results = vec![
            figures("wins", &|row| HumanCount(row.wins).to_string()),
            figures("losses", &|row| HumanCount(row.losses).to_string()),
            figures("unknown", &|row| HumanCount(row.unknown).to_string()),
            figures("only", &|row| HumanCount(row.only).to_string()),
            figures("moves", &|row| moves(row.mean_moves)),
            figures("time", &|row| words::time(row.seconds.mean)),
            figures("ratio", &|row| ratio(row.ratio)),
        ];
        let times = vec![
            figures("median", &|row| time(row.median)),
            figures("p90", &|row| time(row.p90)),
            figures("p99", &|row| time(row.p99)),
            figures("PAR-2", &|row| time(row.par2)),
            Column::new("slowest position", Align::Left, rows, |row| {
                let time = words::time(row.slowest_time.as_secs_f64());
                format!("{time:>7} ({})", findings.field.name(row.slowest_position))
            }),
        ];
        let costs = vec![
            figures("states", &|row| HumanCount(row.states).to_string()),
            figures("states/s", &|row| rate(row.states_per_second())),
            figures("memory", &|row| ByteSize(row.peak_memory).display().si().to_string()),
        ];
        let names = Column::new("strategy", Align::Left, rows, |row| row.name.clone());
        Columns { names, topics: [results, times, costs] }
    }

    /// A block for each topic, and one more wherever a column would pass the edge of the screen.
    /// Each starts with the names.
    fn blocks(&self) -> Vec<Vec<&Column>> {
        let mut blocks = Vec::new();
        for topic in &self.topics {
            let mut block = vec![&self.names];
            for column in topic {
                let start: usize = block.iter().map(|column| column.width + GAP.len()).sum();
                if start + column.width > SCREEN_WIDTH && block.len() > 1 {
                    blocks.push(std::mem::replace(&mut block, vec![&self.names]));
                }
                block.push(column);
            }
            blocks.push(block);
        }
        blocks
    }
}

pub(super) fn text(findings: &Findings) -> String {
    let mut text = format!("{}\n{}\n", title(findings.field), limits(findings));
    for block in Columns::new(findings).blocks() {
        text += &format!("\n{STRONG}{}{STRONG:#}\n", line(&block, 0, GAP).trim_end());
        for row in 1..=findings.all_rows().len() {
            text.extend([line(&block, row, GAP).trim_end(), "\n"]);
        }
    }
    let shared = words::count(findings.shared_wins, "position");
    let rows = if findings.rows.iter().any(|row| row.wins == 0) { "row with a win" } else { "row" };
    text += &match findings.shared_wins {
        0 if findings.rows.iter().all(|row| row.wins == 0) => "\nmoves: no row won\n".to_owned(),
        0 => format!("\nmoves: no position was won by every {rows}\n"),
        _ => format!("\nmoves: the mean over the {shared} that every {rows} won\n"),
    };
    if findings.rows.iter().any(|row| row.unknown > 0) {
        text += "only: decided by this row and no other, apart from a race that it runs in\n";
        text += "median, p90, p99: - if fewer positions than that share were decided\n";
        text += match findings.options.time_limit {
            Some(_) => "PAR-2: the mean time, with twice the time limit for each unknown\n",
            None => "PAR-2: with an unknown position, it needs a --time-limit\n",
        };
    }
    text
}

pub(super) fn markdown(findings: &Findings) -> String {
    let Columns { names, topics } = Columns::new(findings);
    let all = Vec::from_iter([&names].into_iter().chain(topics.iter().flatten()));
    let rule = all.iter().map(|column| match column.align {
        Align::Left => format!(":{}", "-".repeat(column.width - 1)),
        Align::Right => format!("{}:", "-".repeat(column.width - 1)),
    });
    let mut lines = Vec::from_iter((0..names.cells.len()).map(|row| line(&all, row, " | ")));
    lines.insert(1, Vec::from_iter(rule).join(" | "));
    lines.iter().map(|line| format!("| {line} |\n")).collect()
}

/// The headings are row 0.
fn line(columns: &[&Column], row: usize, gap: &str) -> String {
    Vec::from_iter(columns.iter().map(|column| column.cells[row].as_str())).join(gap)
}

/// The games and the positions: by name if that fits the screen, or else by number.
pub(super) fn title(field: &Field) -> String {
    let rules = field.rules();
    let (games, positions) = (
        words::list(rules.iter().copied().map(words::in_full)),
        words::count(field.len() as usize, "position"),
    );
    let named = match field {
        Field::Deals(_, deals) => format!("{games}, deals {}", ranges(&deals.0)),
        Field::Listed { .. } => format!("{games}, {positions}"),
    };
    match rules.len() {
        _ if style::width(&named) <= SCREEN_WIDTH => named,
        1 => format!("{games}, {positions}"),
        several => format!("{several} games, {positions}"),
    }
}

pub(super) fn limits(findings: &Findings) -> String {
    format!("limits for each position: {}", unknown::limits(findings.options))
}

fn time(time: Option<Duration>) -> String {
    time.map_or("-".to_owned(), |time| words::time(time.as_secs_f64()))
}

fn moves(mean: Option<f64>) -> String {
    mean.map_or("-".to_owned(), |moves| format!("{moves:.1}"))
}

fn ratio(ratio: Estimate) -> String {
    let figure = |value: f64| match words::decimals(ratio.mean) {
        0 => HumanCount(value.round() as u64).to_string(),
        decimals => format!("{value:.decimals$}"),
    };
    let deviation = ratio.deviation.map(|deviation| format!(" ± {}", figure(deviation)));
    figure(ratio.mean) + &deviation.unwrap_or_default()
}

fn rate(per_second: f64) -> String {
    match per_second {
        1e9.. => format!("{:.1} G", per_second / 1e9),
        1e6.. => format!("{:.1} M", per_second / 1e6),
        1e3.. => format!("{:.1} k", per_second / 1e3),
        _ => format!("{per_second:.0}"),
    }
}

#[cfg(test)]
mod tests {
    use scorpion_core::{DealRange, Game, Position, Rules};
    use scorpion_solver::{Comparison, Options};
    use scorpion_testkit::fixtures::sample;

    use super::*;
    use crate::deals::Deals;

    /// A row with a million of each verdict, whose last position is its slowest.
    fn row(name: &str, seconds: f64, states: u64) -> ComparisonRow {
        let positions = [sample(1)];
        let mut comparison = Comparison::new(&positions);
        comparison.add_as(name, &Options::default(), || ()).unwrap();
        let mut row = comparison.rows()[0].clone();
        (row.wins, row.losses, row.unknown) = (1_000_000, 1_000_000, 1_000_000);
        (row.states, row.peak_memory) = (states, states);
        (row.slowest_position, row.slowest_time) = (999_999, Duration::from_secs_f64(seconds));
        (row.seconds.mean, row.ratio.mean) = (seconds, seconds * 1e6);
        [row.median, row.p90, row.p99, row.par2] = [Some(row.slowest_time); 4];
        row.ratio.deviation = Some(row.ratio.mean * 0.7);
        row
    }

    #[test]
    fn the_largest_figures_fit_the_screen_and_none_is_cut() {
        const LONG_NAME: &str = "beam:width=65536:without=traps";
        for (first, name) in
            [(1, LONG_NAME), (10u128.pow(19), LONG_NAME), (10u128.pow(38), "bidirectional")]
        {
            let rows = &[row("dfs", 1e-6, 1), row(name, 1e6, u64::MAX)];
            let deals: DealRange = format!("{first}-{}", first + 999_999).parse().unwrap();
            let field = Field::Deals(
                Rules::from(Game::ThreeBlindMice).with_in_place(true),
                Deals(vec![deals]),
            );
            let text = text(&Findings {
                field: &field,
                options: &Options::default(),
                rows,
                virtual_best: Some(row("virtual best", 1e-6, 1)),
                disagreements: vec![],
                undecided: 0,
                shared_wins: 0,
            });
            assert!(text.lines().all(|line| style::width(line) <= 80), "{text}");
            let slowest = format!("1.00 µs (deal {})", deals.last());
            for figure in [&slowest, "18,446,744,073,709,551,615", "1,000,000,000,000 ± "] {
                assert!(text.contains(figure), "no {figure} in:\n{text}");
            }
        }
    }

    #[test]
    fn too_many_games_to_name_are_counted() {
        let deal = |&game: &Game| {
            let rules = Rules::from(game).with_in_place(true);
            Position::deal(rules, "1".parse().unwrap())
        };
        let positions = scorpion_testkit::random::FAST_GAMES.iter().map(deal).collect();
        let (field, count) = (
            Field::Listed { positions, names: Vec::new() },
            scorpion_testkit::random::FAST_GAMES.len(),
        );
        assert_eq!(title(&field), format!("{count} games, {count} positions"));
    }
}
