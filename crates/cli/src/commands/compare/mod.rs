//! `scorpion compare`

mod export;
mod field;
mod findings;
mod table;

use anyhow::bail;
use scorpion_core::Rules;
use scorpion_front::words;
use scorpion_solver::{Comparison, Error, Options, Strategy, TunedStrategy};

use self::field::Field;
use self::findings::Findings;
use crate::deals::Deals;
use crate::input::PositionArgs;
use crate::interrupt::Reprieve;
use crate::progress::Progress;
use crate::search_args::{STRATEGY_HEADING, TuningArgs, entrants, strategy_parser};
use crate::status::Status;
use crate::unknown::Adviser;
use crate::{interrupt, output, report};

const MOST_DISAGREEMENTS_TOLD: usize = 10;

const EXAMPLES: &str = "\
Examples:
  scorpion compare position.txt
  scorpion compare --deals 1-100 --game open
  scorpion compare positions.jsonl --format markdown
  scorpion compare --deals 1-20 --game wasp --strategy dfs,beam --time-limit 1s";

/// Run the strategies side by side, on one position, a FILE of many, or numbered deals
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// How to print the comparison
    #[arg(long, default_value = "table", ignore_case = true)]
    format: Format,

    #[command(flatten)]
    position: PositionArgs,

    /// Numbered deals, as in 1-1000 or 5,24,300-400; may be repeated
    #[arg(long, value_name = "LIST", help_heading = "Position")]
    #[arg(conflicts_with_all = ["file", "deal", "rows", "moves"])]
    deals: Vec<Deals>,

    /// Compare only these strategies [default: all of them, and the race]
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
    /// A header, and a line for each strategy
    Csv,
    /// One line of JSON
    Json,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Status> {
    let field = Field::load(&args.position, Deals::joined(&args.deals))?;
    let options = args.tuning.options();
    let contenders = contenders(args, &field, options.clone())?;
    let _reprieve = Reprieve::new();
    let comparison = compare(&field, &contenders)?;
    let finished = comparison.rows().len();
    if finished < contenders.len() {
        report::note(format_args!("stopped after {finished} of {} rows", contenders.len()));
    }
    if finished == 0 {
        interrupt::exit_if_interrupted();
    }
    let findings = Findings::new(&field, &comparison);
    match args.format {
        Format::Table => output::print(&table::text(&findings))?,
        Format::Markdown => output::print(&table::markdown(&findings))?,
        Format::Csv => output::print(&export::csv(&findings)?)?,
        Format::Json => output::print_json(&export::json(&findings))?,
    }
    for found in findings.disagreements.iter().take(MOST_DISAGREEMENTS_TOLD) {
        report::error(format_args!(
            "{}: {} wins, but {} says that it is lost; this is a bug, so please report it",
            found.position, found.win, found.loss
        ));
    }
    if findings.undecided > 0 {
        let positions = words::count(findings.undecided, "position");
        let finding = format!("{positions} stayed unknown in every row");
        Adviser { options: &options, rules: None }.note(&finding, &comparison.limits_met());
    }
    Ok(findings.status())
}

/// The name and the options of each row. A strategy that cannot serve is left out with a note.
fn contenders(
    args: &Args,
    field: &Field,
    mut shared: Options,
) -> anyhow::Result<Vec<(String, Options)>> {
    shared.memory_limit = shared.memory_limit.saturating_sub(field.memory());
    let all_rules = field.rules();
    let unserved = |strategy: Strategy| -> Option<Rules> {
        all_rules.iter().copied().find(|&rules| !strategy.serves(rules))
    };

    let mut contenders = Vec::new();
    let all = Vec::from_iter(Strategy::ALL.iter().copied().map(TunedStrategy::from));
    let listed = if args.strategy.is_empty() { &all } else { &args.strategy };
    shared.set_race(listed.iter().cloned());
    let wanted = shared.tuned_race();
    shared.set_race([]);
    for tuned in wanted {
        let strategy = tuned.strategy();
        match unserved(strategy) {
            Some(rules) if args.strategy == [tuned.clone()] && args.race.is_none() => {
                bail!(Error::Unsupported(strategy, rules))
            }
            Some(rules) => {
                report::note(format_args!("{strategy} is left out: it cannot search {rules}"));
            }
            None => {
                let mut options = shared.clone();
                options.set_strategy(tuned.clone());
                contenders.push((tuned.to_string(), options));
            }
        }
    }
    if args.race.is_some() || args.strategy.is_empty() {
        shared.set_race(entrants(args.race.as_deref().unwrap_or_default()));
        if shared.race.iter().any(|&entrant| unserved(entrant).is_none()) {
            contenders.push(("race".to_owned(), shared));
        } else {
            report::note("the race is left out: none of its entrants can search these positions");
        }
    }
    if contenders.is_empty() {
        bail!("no strategy is left to compare; leave out --strategy");
    }
    Ok(contenders)
}

fn compare<'a>(
    field: &'a Field,
    contenders: &[(String, Options)],
) -> anyhow::Result<Comparison<'a>> {
    let mut comparison = field.comparison();
    let rows = contenders.len();
    for ((name, options), row) in contenders.iter().zip(1..) {
        // Rows differ in speed too much for one bar to tell the time left.
        let progress = match field.len() {
            1 => Progress::searching(&options.monitor),
            positions => Progress::counting(Some(positions), "positions"),
        };
        progress.set_message(format!("({name}, row {row} of {rows})"));
        comparison.add_as(name, options, || progress.advance(1))?;
        if options.monitor.is_cancelled() {
            break;
        }
    }
    Ok(comparison)
}
