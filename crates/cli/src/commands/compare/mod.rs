//! `scorpion compare`

mod contenders;
mod each;
mod export;
mod field;
mod findings;
mod plot;
mod table;

use std::num::NonZeroU64;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::ensure;
use scorpion_front::words;
use scorpion_solver::{Comparison, Strategy, TunedStrategy};

use self::contenders::Contender;
use self::each::EachFile;
use self::field::Field;
use self::findings::Findings;
use crate::deals::Deals;
use crate::input::PositionArgs;
use crate::interrupt::Reprieve;
use crate::progress::Progress;
use crate::search_args::{STRATEGY_HEADING, TuningArgs, strategy_parser};
use crate::status::Status;
use crate::unknown::Adviser;
use crate::{interrupt, output, report};

const MOST_DISAGREEMENTS_TOLD: usize = 10;
const MOST_RUNS: u64 = 1_000_000;

const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(1);
const TIME_LIMIT_HELP: &str = "Give up on a position after this long, as in 500ms, 10s or 2min \
    [default: 1s, or none with --node-limit]";

const EXAMPLES: &str = "\
Examples:
  scorpion compare position.txt
  scorpion compare --deals 1-100 --game open
  scorpion compare positions.jsonl --format markdown
  scorpion compare --deals 1-100 --game yukon --each times.csv --plot cactus.svg
  scorpion compare --deals 1-20 --game wasp --strategy dfs,dfs:prune=no --time-limit 5s";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("time_limit", |arg| arg.help(TIME_LIMIT_HELP)))]
pub(crate) struct Args {
    /// How to print the comparison
    #[arg(long, default_value = "table", ignore_case = true)]
    format: Format,

    /// Write a record for each position and row as it goes, to FILE.csv or FILE.jsonl
    #[arg(long, value_name = "FILE", value_hint = clap::ValueHint::FilePath)]
    each: Option<PathBuf>,

    /// Draw a cactus plot: how many positions each row decides in how long
    #[arg(long, value_name = "FILE.svg", value_hint = clap::ValueHint::FilePath)]
    plot: Option<PathBuf>,

    /// Time each row this many times [default: once, or more if it takes under 0.1 s]
    #[arg(long, value_name = "N", value_parser = parse_runs)]
    runs: Option<NonZeroU64>,

    #[command(flatten)]
    position: PositionArgs,

    /// Numbered deals, as in 1-1000 or 5,24,300-400; may be repeated
    #[arg(long, value_name = "LIST", help_heading = "Position")]
    #[arg(conflicts_with_all = ["file", "deal", "rows", "moves"])]
    deals: Vec<Deals>,

    /// Compare only these, each with any parameters, as in dfs,beam:width=16 [default: all of them, and the race]
    #[arg(long, value_name = "LIST", value_delimiter = ',', help_heading = STRATEGY_HEADING)]
    #[arg(value_parser = strategy_parser(Strategy::ALL), ignore_case = true)]
    strategy: Vec<TunedStrategy>,

    /// Keep the race beside --strategy, or choose its entrants
    #[arg(long, value_name = "LIST", help_heading = STRATEGY_HEADING)]
    #[arg(num_args = 0..=1, require_equals = true, value_delimiter = ',')]
    #[arg(value_parser = strategy_parser(Strategy::ENTRANTS), ignore_case = true)]
    race: Option<Vec<TunedStrategy>>,

    #[command(flatten)]
    tuning: TuningArgs,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Format {
    /// Aligned columns, in blocks that fit a terminal
    Table,
    /// One table for a document
    Markdown,
    /// A header, and a line for each row but the virtual best
    Csv,
    /// One line of JSON
    Json,
}

fn parse_runs(text: &str) -> Result<NonZeroU64, &'static str> {
    let runs = text.parse().ok().filter(|runs: &NonZeroU64| runs.get() <= MOST_RUNS);
    runs.ok_or("write a whole number from 1 to 1000000")
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Status> {
    let inputs = args.position.files();
    ensure!(args.each.is_none() || args.each != args.plot, "give --each and --plot a file each");
    args.plot.iter().try_for_each(|path| plot::check_destination(path, &inputs))?;
    args.each.iter().try_for_each(|path| each::check_destination(path, &inputs))?;
    let field = Field::load(&args.position, Deals::joined(&args.deals))?;
    let mut options = args.tuning.options();
    // Whoever counts states wants results that do not depend on the clock.
    if options.node_limit.is_none() {
        options.time_limit.get_or_insert(DEFAULT_TIME_LIMIT);
    }
    let contenders = contenders::choose(args, &field, &options)?;
    let mut each = args.each.as_deref().map(EachFile::create).transpose()?;

    let _reprieve = Reprieve::new();
    let comparison = compare(&field, &contenders, args.runs, each.as_mut())?;
    let finished = comparison.rows().len();
    if finished < contenders.len() {
        report::note(format_args!("stopped after {finished} of {} rows", contenders.len()));
    }
    let findings = Findings::new(&field, &options, &comparison);
    if finished > 0 {
        print(&findings, args.format)?;
        tell_faults(args, &findings, &comparison);
        args.plot.iter().try_for_each(|path| plot::write(path, &findings))?;
    }
    each.map_or(Ok(()), EachFile::finish)?;
    interrupt::exit_if_interrupted();
    Ok(findings.status())
}

/// Ends early after a signal, or if the records cannot be written.
fn compare<'a>(
    field: &'a Field,
    contenders: &[Contender],
    runs: Option<NonZeroU64>,
    mut each: Option<&mut EachFile>,
) -> anyhow::Result<Comparison<'a>> {
    let mut comparison = field.comparison();
    runs.into_iter().for_each(|runs| comparison.set_runs(runs));
    let rows = contenders.len();
    for (Contender { name, options }, row) in contenders.iter().zip(1..) {
        // Rows differ in speed too much for one bar to tell the time left.
        let progress = match (field.len(), runs.map_or(1, NonZeroU64::get)) {
            (1, 1) => Progress::searching(&options.monitor),
            (positions, 1) => Progress::counting(Some(positions), "positions"),
            (positions, runs) => Progress::counting(Some(positions * runs), "searches"),
        };
        progress.set_message(format!("({name}, row {row} of {rows})"));
        let record = |trials: &[_]| {
            if each.as_mut().is_some_and(|file| !file.add(field, name, trials)) {
                options.monitor.cancel();
            }
        };
        comparison.add_with_trials(name, options, || progress.advance(1), record)?;
        if options.monitor.is_cancelled() {
            break;
        }
    }
    Ok(comparison)
}

fn print(findings: &Findings, format: Format) -> anyhow::Result<()> {
    match format {
        Format::Table => output::print(&table::text(findings))?,
        Format::Markdown => output::print(&table::markdown(findings))?,
        Format::Csv => output::print(&export::csv(findings)?)?,
        Format::Json => output::print_json(&export::json(findings))?,
    }
    Ok(())
}

fn tell_faults(args: &Args, findings: &Findings, comparison: &Comparison) {
    for found in findings.disagreements.iter().take(MOST_DISAGREEMENTS_TOLD) {
        report::error(format_args!(
            "{}: {} wins, but {} says that it is lost; this is a bug, so please report it",
            found.position, found.win, found.loss
        ));
    }
    if findings.undecided > 0 {
        let positions = words::count(findings.undecided, "position");
        let finding = format!("{positions} stayed unknown in every row");
        // Advice on a width must go beyond the widest that was tried.
        let mut options = findings.options.clone();
        let named = args.strategy.iter().chain(args.race.iter().flatten());
        if let Some(widest) = named.max_by_key(|tuned| tuned.width()) {
            options.set_strategy(widest.clone());
        }
        Adviser { options: &options, rules: None }.note(&finding, &comparison.limits_met());
    }
}

/// A file's ending, in lower case.
fn ending(path: &Path) -> Option<String> {
    path.extension().map(|ending| ending.to_string_lossy().to_lowercase())
}
