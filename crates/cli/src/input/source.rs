//! Opens files and standard input, and reads them within the limits.

use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Read};
use std::path::Path;

use anyhow::{anyhow, bail};
use scorpion_core::DealNumber;
use scorpion_core::notation::{self, ReadError, printable};
use scorpion_solver::Save;
use scorpion_solver::{Strategy, TunedStrategy};

use super::advice::with_option;
use super::diagnostic;
use crate::report;

const END_OF_INPUT: &str = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };

/// The whole of an input that is within its limit.
#[derive(Debug)]
pub(crate) struct Source {
    /// What messages call it. It is safe to print.
    pub(crate) name: String,
    pub(crate) bytes: Vec<u8>,
}

impl Source {
    /// Reads a file, or standard input for none or `-`. `what` is, say, "a position".
    pub(crate) fn read(path: Option<&Path>, what: &str) -> anyhow::Result<Source> {
        Source::read_from(open(path, what)?, path, what)
    }

    /// As [`read`](Self::read), for an input that is already open.
    pub(crate) fn read_from(
        mut input: impl Read,
        path: Option<&Path>,
        what: &str,
    ) -> anyhow::Result<Source> {
        let name = name_of(path);
        let mut bytes = Vec::new();
        let mut read_past = |limit: usize, bytes: &mut Vec<u8>| {
            let rest = (limit + 1 - bytes.len()) as u64;
            input.by_ref().take(rest).read_to_end(bytes).map_err(|cause| unreadable(path, &cause))
        };
        let (mut limit, mut what) = (notation::MAX_BYTES, what);
        read_past(limit, &mut bytes)?;
        if bytes.len() > limit && Save::is_save(&bytes) {
            (limit, what) = (Save::MAX_BYTES, "a save");
            read_past(limit, &mut bytes)?;
        }
        if bytes.len() > limit {
            bail!("{name} is larger than {} MB, the limit for {what}", limit >> 20);
        }
        Ok(Source { name, bytes })
    }

    /// A reader's error, with the lines that it points at.
    pub(crate) fn laid_out(&self, error: &ReadError) -> anyhow::Error {
        let labels = error.labels.iter().map(|label| (label.span.clone(), &*label.text));
        let help = error.help.as_deref().map(|help| with_option(help, error.advice));
        diagnostic::render(self, &error.message, labels.collect(), help.as_deref()).into()
    }
}

pub(crate) fn is_standard_input(path: Option<&Path>) -> bool {
    path.is_none_or(|path| path == Path::new("-"))
}

/// What messages call an input. It is safe to print.
pub(crate) fn name_of(path: Option<&Path>) -> String {
    match path.filter(|_| !is_standard_input(path)) {
        Some(path) => printable(&path.to_string_lossy()).into_owned(),
        None => "standard input".into(),
    }
}

/// Opens a file, or standard input for none or `-`. At a terminal it says that it waits for `what`.
pub(crate) fn open(path: Option<&Path>, what: &str) -> anyhow::Result<Box<dyn Read + Send>> {
    if let Some(file) = path.filter(|_| !is_standard_input(path)) {
        return Ok(Box::new(File::open(file).map_err(|cause| unreadable(path, &cause))?));
    }
    if io::stdin().is_terminal() {
        report::note(format_args!(
            "waiting for {what} on standard input: type or paste, then press {END_OF_INPUT} on a \
             new line; or name a file (see --help)"
        ));
    }
    Ok(Box::new(io::stdin()))
}

fn unreadable(path: Option<&Path>, cause: &io::Error) -> anyhow::Error {
    let name = name_of(path);
    let is_entrant = |word: &str| {
        word.parse::<TunedStrategy>()
            .is_ok_and(|tuned| Strategy::ENTRANTS.contains(&tuned.strategy()))
    };
    match cause.kind() {
        ErrorKind::NotFound if name.parse::<DealNumber>().is_ok() => {
            anyhow!(
                "cannot read {name}: no such file; for the deal of that number, write --deal {name}"
            )
        }
        ErrorKind::NotFound if name.split(',').all(is_entrant) => {
            anyhow!("cannot read {name}: no such file; to race those, write --race={name}")
        }
        ErrorKind::NotFound => anyhow!("cannot read {name}: no such file"),
        ErrorKind::IsADirectory => anyhow!("cannot read {name}: it is a directory, not a file"),
        _ => anyhow!("cannot read {name}: {cause}"),
    }
}
