//! `--each`: a record for each position and row. Scripts rely on the fields and their order.
//!
//! A record holds no free text, so nothing in it can become a formula: a position's name is made
//! here, and a row's has been read as a strategy. The word before a deal's number also keeps
//! readers from rounding its twenty digits.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use anyhow::{Context, bail};
use scorpion_front::record;
use scorpion_solver::Trial;
use serde::Serialize;

use super::field::Field;
use crate::input::name_of;
use crate::{disk, output};

const HEADER: &str = "position,strategy,verdict,length,states,seconds,peak_memory";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Format {
    Csv,
    JsonLines,
}

impl Format {
    /// A pipe's name has no ending.
    fn of(path: &Path) -> anyhow::Result<Format> {
        match super::ending(path).as_deref() {
            None | Some("csv") => Ok(Format::Csv),
            Some("jsonl" | "ndjson" | "json") => Ok(Format::JsonLines),
            Some(_) => bail!(
                "--each writes CSV or JSON Lines, but {} is named as neither; end the name in .csv \
                 or .jsonl",
                name_of(Some(path))
            ),
        }
    }
}

#[derive(Serialize)]
struct Record<'a> {
    position: String,
    strategy: &'a str,
    verdict: &'a str,
    length: Option<u32>,
    states: u64,
    seconds: f64,
    peak_memory: u64,
}

/// Refuses a place where the records would do harm or cannot go.
pub(super) fn check_destination(path: &Path, inputs: &[&Path]) -> anyhow::Result<()> {
    disk::check_is_not_the_output(path, "--each")?;
    disk::check_destination(path, "the records", inputs, |old| {
        let old = String::from_utf8_lossy(old);
        let first = old.lines().next().unwrap_or_default();
        let has_the_fields = |record: serde_json::Map<_, _>| {
            HEADER.split(',').all(|field| record.contains_key(field))
        };
        first == HEADER || serde_json::from_str(first).is_ok_and(has_the_fields)
    })?;
    Format::of(path).map(drop)
}

pub(super) struct EachFile {
    name: String,
    format: Format,
    file: BufWriter<File>,
    /// After a write has failed, no other is tried.
    written: io::Result<()>,
}

impl EachFile {
    pub(super) fn create(path: &Path) -> anyhow::Result<EachFile> {
        let (name, format) = (name_of(Some(path)), Format::of(path)?);
        let header = if format == Format::Csv { format!("{HEADER}\n") } else { String::new() };
        let file = File::create(path)
            .and_then(|mut file| file.write_all(header.as_bytes()).map(|()| file))
            .with_context(|| cannot_write(&name))?;
        Ok(EachFile { name, format, file: BufWriter::new(file), written: Ok(()) })
    }

    /// Whether the records have reached the file. If not, [`finish`](Self::finish) tells why.
    pub(super) fn add(&mut self, field: &Field, row: &str, trials: &[Trial]) -> bool {
        if self.written.is_ok() {
            let written = trials.iter().try_for_each(|trial| self.write(field, row, trial));
            self.written = written.and_then(|()| self.file.flush());
        }
        self.written.is_ok()
    }

    pub(super) fn finish(self) -> anyhow::Result<()> {
        self.written.with_context(|| cannot_write(&self.name))
    }

    fn write(&mut self, field: &Field, strategy: &str, trial: &Trial) -> io::Result<()> {
        let record = Record {
            position: field.name(trial.position),
            strategy,
            verdict: trial.claim.name(),
            length: trial.claim.length(),
            states: trial.states,
            seconds: record::seconds(trial.time),
            peak_memory: trial.peak_memory,
        };
        if self.format == Format::JsonLines {
            return output::write_json_line(&mut self.file, &record);
        }
        let Record { position, strategy, verdict, length, states, seconds, peak_memory } = record;
        let length = length.map(|length| length.to_string()).unwrap_or_default();
        writeln!(
            self.file,
            "{position},{strategy},{verdict},{length},{states},{seconds},{peak_memory}"
        )
    }
}

fn cannot_write(name: &str) -> String {
    format!("cannot write the records to {name}")
}
