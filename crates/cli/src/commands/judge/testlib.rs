//! `scorpion judge testlib`

use std::path::PathBuf;

use anyhow::Context;
use clap::ValueHint::FilePath;
use scorpion_core::notation;

use super::FAILED;
use super::ruling::{Outcome, Ruling, Test, read_bounded};
use crate::input::{is_standard_input, name_of};
use crate::status::Status;
use crate::{disk, report};

const AFTER_HELP: &str = "\
testlib's --testset and --group are ignored, each with its value.

Examples:
  scorpion judge testlib 01.in contestant.out 01.ans
  scorpion judge testlib 01.in contestant.out 01.ans report.xml -appes

Exit status:
  0  accepted
  1  wrong answer
  2  presentation error: the output is missing, malformed or over 1 MB
  3  the test, the jury's answer or the command line is at fault";

/// Check a contestant's output, as a testlib checker does (Codeforces, Polygon)
#[derive(Debug, clap::Args)]
#[command(after_help = AFTER_HELP)]
pub(crate) struct Args {
    /// The test's input
    #[arg(value_hint = FilePath)]
    input: PathBuf,

    /// The contestant's output
    #[arg(value_hint = FilePath)]
    output: PathBuf,

    /// The jury's answer
    #[arg(value_hint = FilePath)]
    answer: PathBuf,

    /// A file to write the reason to, as well as to standard error
    #[arg(value_hint = FilePath)]
    report: Option<PathBuf>,

    /// Write the report as XML
    #[arg(value_parser = ["-appes"], ignore_case = true, allow_hyphen_values = true)]
    xml: Option<String>,
}

pub(super) fn run(args: &Args) -> anyhow::Result<Status> {
    let Ruling { outcome, message } = rule(args).unwrap_or_else(Ruling::from);
    let (status, prefix, xml_name) = match outcome {
        Outcome::Accepted => (Status::Convention(0), "ok", "accepted"),
        Outcome::Wrong => (Status::Convention(1), "wrong answer", "wrong-answer"),
        Outcome::Malformed => (Status::Convention(2), "wrong output format", "presentation-error"),
        Outcome::Failed => (FAILED, "FAIL", "fail"),
    };
    report::say(format_args!("{prefix} {message}"));
    if let Some(path) = &args.report {
        let text = if args.xml.is_some() { xml(xml_name, &message) } else { message };
        let inputs = [&*args.input, &args.output, &args.answer];
        disk::check_destination(path, "the report", &inputs, is_report)?;
        std::fs::write(path, text + "\n")
            .with_context(|| format!("cannot write {}", name_of(Some(path))))?;
    }
    Ok(status)
}

/// A report has no mark of its own, but it is one line of words: no JSON, and no list of cards.
fn is_report(bytes: &[u8]) -> bool {
    let line = str::from_utf8(bytes).unwrap_or_default().trim();
    line.contains(' ')
        && !line.contains(char::is_control)
        && !line.starts_with(['{', '['])
        && !notation::read_moves(bytes).is_ok_and(|list| !list.turns.is_empty())
}

fn rule(args: &Args) -> anyhow::Result<Ruling> {
    let test = Test::open(&args.input, &args.answer)?;
    // A program that wrote no output file is the contestant's fault.
    if !is_standard_input(Some(&args.output)) && matches!(args.output.try_exists(), Ok(false)) {
        let message = format!("there is no output file {}", name_of(Some(&args.output)));
        return Ok(Ruling { outcome: Outcome::Malformed, message });
    }
    test.rule_on(&read_bounded(&args.output, "the contestant's output")?)
}

/// All ASCII, so that it reads the same whichever encoding a contest system assumes.
fn xml(outcome: &str, message: &str) -> String {
    let escaped = |character: char| match character {
        '<' | '>' | '&' | '\u{7F}'..='\u{FFFD}' => format!("&#{};", u32::from(character)),
        ' '..='~' => character.to_string(),
        _ => "?".to_owned(),
    };
    let text: String = message.chars().map(escaped).collect();
    format!(r#"<?xml version="1.0"?><result outcome="{outcome}">{text}</result>"#)
}
