//! The ruling on a contestant's output, whichever convention will report it.

use std::io::Read;
use std::num::NonZeroUsize;
use std::path::Path;

use anyhow::{Context, anyhow, bail};
use scorpion_core::Position;
use scorpion_core::notation::{self, Claim, MAX_BYTES, strict};
use scorpion_front::words;
use scorpion_solver::{Options, Solver, Verdict};

use crate::input::{self, name_of};

/// The effort spent on doubting a NO that the jury and the contestant share. It counts states, so
/// that a ruling does not depend on the judge's load.
const MOST_STATES: u64 = 1_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Outcome {
    Accepted,
    Wrong,
    Malformed,
    /// The test, the jury's answer or the checker is at fault.
    Failed,
}

pub(super) struct Ruling {
    pub(super) outcome: Outcome,
    pub(super) message: String,
}

/// A test whose input is valid, and whose jury has a winning line or says NO.
pub(super) struct Test {
    position: Position,
    jury_wins: bool,
}

impl Test {
    pub(super) fn open(input: &Path, answer: &Path) -> anyhow::Result<Test> {
        let position = read_position(&read_bounded(input, "the input")?)
            .with_context(|| format!("the input, {}, is invalid", name_of(Some(input))))?;
        let jury =
            strict::read_output(&read_bounded(answer, "the jury's answer")?, position.rules())
                .with_context(|| {
                    format!("the jury's answer, {}, is malformed", name_of(Some(answer)))
                })?;
        let jury_wins = jury.claim == Claim::Win;
        if jury_wins {
            position.replay(&jury.line()).context("the jury's line is wrong")?;
        }
        Ok(Test { position, jury_wins })
    }

    /// An error is the jury's failure, or the checker's.
    pub(super) fn rule_on(&self, output: &[u8]) -> anyhow::Result<Ruling> {
        let ruling = |outcome, message: String| Ok(Ruling { outcome, message });
        let answer = match strict::read_output(output, self.position.rules()) {
            Ok(answer) => answer,
            Err(cause) => return ruling(Outcome::Malformed, cause.to_string()),
        };
        let line = answer.line();
        let replayed = (answer.claim == Claim::Win).then(|| self.position.replay(&line));
        match (replayed, self.jury_wins) {
            (Some(Err(cause)), _) => ruling(Outcome::Wrong, cause.to_string()),
            (Some(Ok(())), true) => {
                ruling(Outcome::Accepted, format!("a win in {}", words::count(line.len(), "move")))
            }
            (Some(Ok(())), false) => bail!("the jury says NO, but the contestant's line wins"),
            (None, true) => ruling(Outcome::Wrong, "NO, but the jury's line wins".to_owned()),
            (None, false) => ruling(Outcome::Accepted, self.doubt_loss()?.to_owned()),
        }
    }

    fn doubt_loss(&self) -> anyhow::Result<&'static str> {
        let mut options = Options::default();
        options.node_limit = Some(MOST_STATES);
        options.threads = Some(NonZeroUsize::MIN);
        match Solver::new(options).solve(&self.position)?.verdict {
            Verdict::Win(line) => {
                bail!("the jury says NO, but this line wins: {}", words::spaced(&line))
            }
            Verdict::Loss => Ok("NO, as the jury says and the solver proves"),
            Verdict::Unknown(_) => Ok("NO, as the jury says"),
        }
    }
}

impl From<anyhow::Error> for Ruling {
    fn from(cause: anyhow::Error) -> Ruling {
        Ruling { outcome: Outcome::Failed, message: format!("{cause:#}") }
    }
}

/// Reads a file, or standard input for `-`: no more than a reader needs to find it past the limit.
/// Too long an output is the contestant's fault, so that is not an error here.
pub(super) fn read_bounded(path: &Path, what: &str) -> anyhow::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    input::open(Some(path), what)?
        .take(MAX_BYTES as u64 + 1)
        .read_to_end(&mut bytes)
        .with_context(|| format!("cannot read {}", name_of(Some(path))))?;
    Ok(bytes)
}

fn read_position(bytes: &[u8]) -> anyhow::Result<Position> {
    let view = notation::read_position(bytes, &notation::ReadOptions::default())?.view;
    view.position().cloned().ok_or_else(|| anyhow!("some of its cards are unknown"))
}
