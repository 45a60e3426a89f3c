//! `scorpion check`

use std::path::PathBuf;

use anyhow::bail;
use scorpion_core::notation::{Answer, Claim};
use scorpion_core::{Position, TurnError, View};
use scorpion_front::words;
use scorpion_solver::{Verdict, explain};

use super::solve::search;
use crate::input::{PositionArgs, all_known};
use crate::output;
use crate::render::CommandLine;
use crate::render::style::{BAD, GOOD, UNSURE};
use crate::search_args::SearchArgs;
use crate::status::Status;

const EXAMPLES: &str = "\
Examples:
  scorpion check position.txt --answer answer.txt
  ./my-solver < test.in | scorpion check test.in --answer -
  scorpion check --deal 24 --game wasp --answer moves.txt --format json";

/// Referee someone's answer: replay its line, or check its NO by solving
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// A plain, steps or json result, or a bare list of moves; - for standard input
    #[arg(long, value_name = "FILE", value_hint = clap::ValueHint::FilePath)]
    answer: PathBuf,

    /// How to print the finding
    #[arg(long, default_value = "text", ignore_case = true)]
    format: Format,

    #[command(flatten)]
    position: PositionArgs,

    #[command(flatten)]
    search: SearchArgs,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Format {
    /// One sentence
    Text,
    /// One line of JSON
    Json,
}

/// The JSON result. Scripts rely on its fields.
#[derive(serde::Serialize)]
struct Finding {
    /// `None` if that stayed unknown.
    correct: Option<bool>,
    legal: bool,
    won: bool,
    message: String,
}

impl Finding {
    fn without_moves(correct: Option<bool>, message: String) -> Finding {
        Finding { correct, legal: true, won: false, message }
    }
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Status> {
    let loaded = args.position.load()?;
    let answer = args.position.load_answer(&args.answer, &loaded.view)?;
    let finding = match answer.claim {
        Claim::Win => replay(loaded.view, &answer)?,
        Claim::Loss => {
            let position = all_known(&loaded)?;
            test_loss(position, &search(position, args.search.options())?.0.verdict)
        }
        _ => Finding::without_moves(None, "the answer gives no verdict to check".to_owned()),
    };
    let (status, style, word) = match finding.correct {
        Some(true) => (Status::Answered, GOOD, "correct"),
        Some(false) => (Status::Wrong, BAD, "wrong"),
        None => (Status::Unknown, UNSURE, "unknown"),
    };
    match args.format {
        Format::Text => output::print(&format!("{style}{word}{style:#}: {}\n", finding.message))?,
        Format::Json => output::print_json(&finding)?,
    }
    Ok(status)
}

fn replay(mut view: View, answer: &Answer) -> anyhow::Result<Finding> {
    for (written, number) in answer.turns.iter().zip(1..) {
        let played = written.turn.played;
        let cause = match written.misfit(&view) {
            Some(cause) => cause,
            None => match view.play(&written.turn) {
                Ok(()) => continue,
                Err(cause @ TurnError::Unnamed(_)) => {
                    bail!("move {number}, {played}, cannot be checked: {cause}")
                }
                Err(cause) => cause.to_string(),
            },
        };
        let message = format!("move {number}, {played}, is illegal: {cause}");
        return Ok(Finding { correct: Some(false), legal: false, won: false, message });
    }
    let won = view.position().is_some_and(Position::is_won);
    let length = words::count(answer.turns.len(), "move");
    let (correct, message) = match answer.miscount() {
        _ if !won => (false, format!("the line is legal, but the game is not won after {length}")),
        Some(miscount) => (false, format!("the line wins, yet {miscount}")),
        None => (true, format!("the line is legal and wins in {length}")),
    };
    Ok(Finding { correct: Some(correct), legal: true, won, message })
}

fn test_loss(position: &Position, verdict: &Verdict) -> Finding {
    let (correct, message) = match verdict {
        Verdict::Loss => (Some(true), format!("the game cannot be won: {}", explain(position))),
        Verdict::Win(line) if line.is_empty() => {
            (Some(false), "the answer is NO, but the game is already won".to_owned())
        }
        Verdict::Win(line) => {
            (Some(false), format!("the answer is NO, but this line wins: {}", words::spaced(line)))
        }
        Verdict::Unknown(limit) => (
            None,
            format!("the NO is neither proved nor refuted: {}", words::limit(&CommandLine, *limit)),
        ),
    };
    Finding::without_moves(correct, message)
}
