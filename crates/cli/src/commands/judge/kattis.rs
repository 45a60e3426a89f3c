//! `scorpion judge kattis`

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::Context;
use clap::ValueHint::{DirPath, FilePath};

use super::FAILED;
use super::ruling::{Outcome, Ruling, Test, read_bounded};
use crate::input::name_of;
use crate::status::Status;
use crate::{disk, report};

pub(super) const ACCEPTED: Status = Status::Convention(42);
pub(super) const REJECTED: Status = Status::Convention(43);

const AFTER_HELP: &str = "\
Examples:
  scorpion judge kattis 01.in 01.ans feedback/ < contestant.out

Exit status:
  42  accepted
  43  wrong, malformed or over 1 MB
  3   the test, the jury's answer or the command line is at fault";

/// Check the output on standard input, as a Kattis or DOMjudge output validator does
#[derive(Debug, clap::Args)]
#[command(after_help = AFTER_HELP)]
pub(crate) struct Args {
    /// The test's input
    #[arg(value_hint = FilePath)]
    input: PathBuf,

    /// The jury's answer
    #[arg(value_hint = FilePath)]
    answer: PathBuf,

    /// The directory in which judgemessage.txt gets the reason
    #[arg(value_hint = DirPath)]
    feedback_dir: PathBuf,

    /// The problem's validator flags, which are ignored
    #[arg(value_name = "FLAGS", allow_hyphen_values = true)]
    _flags: Vec<OsString>,
}

pub(super) fn run(args: &Args) -> anyhow::Result<Status> {
    let Ruling { outcome, message } = Test::open(&args.input, &args.answer)
        .and_then(|test| test.rule_on(&read_bounded(Path::new("-"), "the contestant's output")?))
        .unwrap_or_else(Ruling::from);
    let (status, prefix) = match outcome {
        Outcome::Accepted => (ACCEPTED, "accepted"),
        Outcome::Wrong => (REJECTED, "wrong answer"),
        Outcome::Malformed => (REJECTED, "malformed output"),
        Outcome::Failed => (FAILED, "judge error"),
    };
    report::say(format_args!("{prefix}: {message}"));
    let path = args.feedback_dir.join("judgemessage.txt");
    // Its name tells its kind.
    disk::check_destination(&path, "the message", &[&args.input, &args.answer], |_| true)?;
    std::fs::write(&path, format!("{prefix}: {message}\n"))
        .with_context(|| format!("cannot write {}", name_of(Some(&path))))?;
    Ok(status)
}
