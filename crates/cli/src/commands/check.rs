//! `scorpion check`

use std::path::{Path, PathBuf};

use anyhow::bail;
use scorpion_core::notation::{Answer, Claim};
use scorpion_core::{Position, TurnError, View};
use scorpion_front::words;
use scorpion_solver::{NoProofs, Options, Proof, Verdict, explain};

use super::solve::search;
use crate::input::{PositionArgs, all_known};
use crate::render::style::{BAD, GOOD, UNSURE};
use crate::search_args::SearchArgs;
use crate::status::Status;
use crate::unknown::Adviser;
use crate::{output, proof};

const EXAMPLES: &str = "\
Examples:
  scorpion check position.txt --answer answer.txt
  ./my-solver < test.in | scorpion check test.in --answer -
  scorpion check --deal 24 --game wasp --answer moves.txt --format json
  scorpion check --deal 1 --proof proof.txt";

/// The states that the proof of a NO may take, unless the user sets a limit.
const STATES_FOR_A_PROOF: u64 = 1_000_000;

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(group = clap::ArgGroup::new("claim").args(["answer", "proof"]).required(true))]
pub(crate) struct Args {
    /// A plain, steps or json result, or a bare list of moves; - for standard input
    #[arg(long, value_name = "FILE", value_hint = clap::ValueHint::FilePath)]
    answer: Option<PathBuf>,

    /// A proof of a loss, as `solve --proof` writes it; - for standard input. It takes no search
    #[arg(long, value_name = "FILE", value_hint = clap::ValueHint::FilePath)]
    proof: Option<PathBuf>,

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
#[derive(Default, serde::Serialize)]
struct Finding {
    /// `None` if that stayed unknown.
    correct: Option<bool>,
    legal: bool,
    won: bool,
    /// Of a loss that is claimed: whether a proof of it passed the checker.
    #[serde(skip_serializing_if = "Option::is_none")]
    certified: Option<bool>,
    /// Where a proof fails.
    #[serde(skip_serializing_if = "Option::is_none")]
    step: Option<usize>,
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    escaping_move: Option<String>,
    message: String,
}

impl Finding {
    fn without_moves(correct: Option<bool>, message: String) -> Finding {
        Finding { correct, legal: true, message, ..Finding::default() }
    }

    fn of_loss(correct: Option<bool>, certified: bool, message: String) -> Finding {
        Finding { certified: Some(certified), ..Finding::without_moves(correct, message) }
    }
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Status> {
    let finding = match (&args.answer, &args.proof) {
        (Some(path), _) => check_answer(args, path)?,
        (None, Some(path)) => check_proof(args, path)?,
        (None, None) => bail!("give --answer or --proof"),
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

fn check_answer(args: &Args, path: &Path) -> anyhow::Result<Finding> {
    let loaded = args.position.load()?;
    let answer = args.position.load_answer(path, &loaded)?;
    match answer.claim {
        Claim::Win => replay(loaded.view, &answer),
        Claim::Loss => test_loss(all_known(&loaded)?, args.search.options()),
        _ => Ok(Finding::without_moves(None, "the answer gives no verdict to check".to_owned())),
    }
}

fn check_proof(args: &Args, path: &Path) -> anyhow::Result<Finding> {
    args.position.check_is_free(path, "the proof")?;
    let loaded = args.position.load()?;
    NoProofs::check(loaded.view.rules())?;
    let (position, proof) = (all_known(&loaded)?, proof::read(path)?);
    Ok(match proof.check(position) {
        Ok(()) => {
            let message = format!("the game cannot be won: {}", accepted(&proof));
            Finding::of_loss(Some(true), true, message)
        }
        Err(rejection) => {
            let rules = position.rules();
            let message = format!("this does not prove the position lost in {rules}: {rejection}");
            let (step, escaping_move) = (Some(rejection.step()), rejection.escaping_move());
            Finding { step, escaping_move, ..Finding::of_loss(Some(false), false, message) }
        }
    })
}

fn accepted(proof: &Proof) -> String {
    format!("a proof of {} passed the checker", words::count(proof.steps(), "step"))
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
        return Ok(Finding { correct: Some(false), message, ..Finding::default() });
    }
    let won = view.position().is_some_and(Position::is_won);
    let length = words::count(answer.turns.len(), "move");
    let (correct, message) = match answer.miscount() {
        _ if !won => (false, format!("the line is legal, but the game is not won after {length}")),
        Some(miscount) => (false, format!("the line wins, yet {miscount}")),
        None => (true, format!("the line is legal and wins in {length}")),
    };
    Ok(Finding { won, ..Finding::without_moves(Some(correct), message) })
}

fn test_loss(position: &Position, mut options: Options) -> anyhow::Result<Finding> {
    let (solution, time) = search(position, options.clone())?;
    let (correct, message) = match &solution.verdict {
        Verdict::Loss => {
            options.node_limit.get_or_insert(STATES_FOR_A_PROOF);
            let (certified, evidence) = match proof::search(position, options, time)? {
                Ok(proof) => (true, accepted(&proof)),
                Err(cause) => (false, format!("no proof was checked: {cause}")),
            };
            let message = format!("the game cannot be won: {} ({evidence})", explain(position));
            return Ok(Finding::of_loss(Some(true), certified, message));
        }
        Verdict::Win(line) if line.is_empty() => {
            (Some(false), "the answer is NO, but the game is already won".to_owned())
        }
        Verdict::Win(line) => {
            (Some(false), format!("the answer is NO, but this line wins: {}", words::spaced(line)))
        }
        Verdict::Unknown(limit) => {
            let adviser = Adviser { options: &options, rules: Some(position.rules()) };
            (
                None,
                format!("the NO is neither proved nor refuted: {}", words::limit(&adviser, *limit)),
            )
        }
    };
    Ok(Finding::of_loss(correct, false, message))
}
