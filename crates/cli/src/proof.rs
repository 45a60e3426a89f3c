//! Proofs on the command line: searching for one, and its file.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::time::Duration;

use anyhow::Context;
use scorpion_core::Position;
use scorpion_front::words;
use scorpion_solver::{Limit, NoProofs, Options, Proof, Proving, Solver};

use crate::progress::Progress;
use crate::render::CommandLine;
use crate::{disk, input, interrupt};

/// A checked proof of a loss, in what is left of the time limit, or why there is none.
pub(crate) fn search(
    position: &Position,
    mut options: Options,
    spent: Duration,
) -> anyhow::Result<Result<Proof, String>> {
    if let Err(lack) = NoProofs::check(position.rules()) {
        return Ok(Err(lack.to_string()));
    }
    options.time_limit = options.time_limit.map(|limit| limit.saturating_sub(spent));
    let _progress = Progress::searching(&options.monitor);
    let proving = Solver::new(options).prove(position)?;
    interrupt::exit_if_interrupted();
    let ignores_a_stock = position.has_stock() && !Proof::counts_the_stock(position.rules());
    Ok(match proving {
        Proving::Proved(proof) => Ok(proof),
        Proving::Unproved(Limit::GaveUp) if ignores_a_stock => {
            Err("in this game a proof cannot count the stock, and none was found without it"
                .to_owned())
        }
        Proving::Unproved(Limit::GaveUp) => {
            Err("this is one of the rare losses for which the search finds no proof".to_owned())
        }
        Proving::Unproved(limit) => Err(words::limit(&CommandLine, limit)),
    })
}

/// Reads a file, or standard input for `-`.
pub(crate) fn read(path: &Path) -> anyhow::Result<Proof> {
    Proof::read(input::open(Some(path), "a proof")?).map_err(|error| {
        let (name, (text, span)) = (input::name_of(Some(path)), error.excerpt());
        input::error_in_line(&name, (error.line(), text), span, error.cause())
    })
}

/// Refuses a place where the proof would do harm or cannot go.
pub(crate) fn check_destination(path: &Path, inputs: &[&Path]) -> anyhow::Result<()> {
    disk::check_is_not_the_output(path, "--proof")?;
    disk::check_destination(path, "the proof", inputs, |old| {
        let version = old.strip_prefix(b"scorpion proof ").and_then(<[u8]>::first);
        version.is_some_and(u8::is_ascii_digit)
    })
}

pub(crate) fn write(path: &Path, proof: &Proof) -> anyhow::Result<()> {
    // The file may have been made during the search.
    check_destination(path, &[])?;
    let fill = |file: &File| -> io::Result<()> {
        let mut file = BufWriter::new(file);
        write!(file, "{proof}")?;
        file.flush()
    };
    disk::write(path, fill).with_context(|| format!("cannot write the proof to {}", path.display()))
}
