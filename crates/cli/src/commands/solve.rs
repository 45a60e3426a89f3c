//! `scorpion solve`

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use indicatif::HumanCount;
use scorpion_core::Position;
use scorpion_front::record::Record;
use scorpion_front::words::{self, Part};
use scorpion_solver::{Limit, Options, Solution, Solver, Verdict, explain};

use crate::input::{PositionArgs, all_known};
use crate::interrupt::Reprieve;
use crate::progress::Progress;
use crate::render::{self, board};
use crate::search_args::{SearchArgs, ShortestArgs};
use crate::status::Status;
use crate::unknown::{self, Adviser};
use crate::{interrupt, output, proof, report, resources};

const EXAMPLES: &str = "\
Examples:
  scorpion solve position.txt
  scorpion solve < input.txt > output.txt            A contest solution
  scorpion solve --deal 93500419852916506624         A deal of Scorpion in PySolFC
  scorpion solve saved.pso                           A game in progress
  scorpion solve --deal 5 --shortest                 The fewest moves
  scorpion solve --deal 1 --proof proof.txt          A NO that anyone can check
  scorpion solve --deal 24 --game wasp --race --time-limit 10s --format json";

#[derive(Debug, Default, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// How to print the result [default: steps on a terminal, else plain]
    #[arg(long, ignore_case = true)]
    format: Option<Format>,

    /// For a loss, write a proof to this file, which `check --proof` verifies
    #[arg(long, value_name = "FILE", value_hint = clap::ValueHint::FilePath)]
    proof: Option<PathBuf>,

    #[command(flatten)]
    shortest: ShortestArgs,

    #[command(flatten)]
    position: PositionArgs,

    #[command(flatten)]
    search: SearchArgs,
}

impl Args {
    /// With no option.
    pub(super) fn of(file: Option<PathBuf>) -> Args {
        Args { position: PositionArgs { file, ..PositionArgs::default() }, ..Args::default() }
    }
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Format {
    /// The board, then numbered moves in words
    Steps,
    /// The contest's output: NO, or YES, the number of moves and the moves
    Plain,
    /// One line of JSON
    Json,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Status> {
    if let Some(path) = &args.proof {
        proof::check_destination(path, &args.position.files())?;
    }
    let loaded = args.position.load()?;
    let position = all_known(&loaded)?;
    let as_given = args.search.options();
    let options = args.shortest.applied_to(as_given.clone());
    // Ctrl-C waits for the best line so far.
    let _reprieve = options.shortest.then(Reprieve::new);
    let is_race = !options.race.is_empty();
    let (solution, time) = search(position, options.clone())?;
    let verdict = &solution.verdict;
    let default = if output::is_terminal() { Format::Steps } else { Format::Plain };
    let format = args.format.unwrap_or(default);
    let adviser = Adviser { options: &options, rules: Some(position.rules()) };
    match format {
        Format::Steps => {
            let mut parts = words::verdict(&adviser, position, verdict, solution.lower_bound);
            parts.extend(is_race.then(|| Part::Text(race(&solution, time))));
            output::print(&render::page(board::heading(&loaded), parts))?;
        }
        Format::Plain => {
            output::print(&plain(verdict))?;
            if let (Verdict::Win(line), bound @ Some(_)) = (verdict, solution.lower_bound) {
                report::note(words::length(line.len(), bound));
            }
        }
        Format::Json => {
            let reason = (*verdict == Verdict::Loss).then(|| explain(position));
            // After some moves, the verdict is no longer the deal's.
            let deal = loaded.deal.filter(|_| loaded.turns.is_empty());
            let record = Record::new(position.rules(), deal, &solution, time);
            output::print_json(&record.with_reason(reason.as_ref()))?;
        }
    }
    // The steps have said it, and a denial gets its own note after any format.
    if let (Verdict::Unknown(limit), Format::Plain | Format::Json) = (verdict, format)
        && !resources::was_denied_memory()
    {
        report::note(words::limit(&adviser, *limit));
    }
    // More time would not help, as it would after the usual limit.
    if solution.shortening_limit == Some(Limit::Memory) && !resources::was_denied_memory() {
        report::note(words::limit(&Adviser { rules: None, ..adviser }, Limit::Memory));
    }
    match (&args.proof, verdict) {
        (Some(path), Verdict::Loss) => return write_proof(path, position, as_given, time),
        (Some(_), Verdict::Win(_)) => report::note("no proof is written: the line proves the win"),
        (Some(_), Verdict::Unknown(_)) => report::note("no proof is written: there is no verdict"),
        (None, _) => {}
    }
    Ok(Status::of(verdict))
}

fn write_proof(
    path: &Path,
    position: &Position,
    options: Options,
    spent: Duration,
) -> anyhow::Result<Status> {
    match proof::search(position, options, spent)? {
        Ok(found) => {
            proof::write(path, &found)?;
            let steps = words::count(found.steps(), "step");
            report::note(format_args!("{} holds a checked proof of {steps}", path.display()));
            Ok(Status::Answered)
        }
        Err(cause) => {
            report::note(format_args!("no proof is written: {cause}"));
            Ok(Status::Unknown)
        }
    }
}

/// One timed search, with progress. After Ctrl-C it returns only a line that was being shortened.
pub(super) fn search(
    position: &Position,
    options: Options,
) -> anyhow::Result<(Solution, Duration)> {
    let progress = Progress::searching(&options.monitor);
    progress.set_message(format!("(until {}, or Ctrl-C)", unknown::limits(&options)));
    let mut solver = Solver::new(options);
    let started = Instant::now();
    let solution = solver.solve(position)?;
    let time = started.elapsed();
    if solution.lower_bound.is_none() {
        interrupt::exit_if_interrupted();
    }
    Ok((solution, time))
}

pub(super) fn plain(verdict: &Verdict) -> String {
    match verdict {
        Verdict::Win(line) => format!("YES\n{}\n{}\n", line.len(), words::spaced(line)),
        Verdict::Loss => "NO\n".to_owned(),
        Verdict::Unknown(_) => "UNKNOWN\n".to_owned(),
    }
}

/// Who won a race, and what it took.
fn race(solution: &Solution, time: Duration) -> String {
    let (Solution { verdict, states, .. }, strategy) = (solution, solution.strategy_name());
    let time = words::time(time.as_secs_f64());
    let states = format!("{} state{}", HumanCount(*states), if *states == 1 { "" } else { "s" });
    match verdict {
        Verdict::Unknown(_) => format!("Nobody won the race in {time}, with {states} in all.\n"),
        _ => format!("{strategy} won the race in {time}, with {states} in all.\n"),
    }
}
