//! Standard error: errors and notes.

use std::fmt;
use std::io::Write;

use scorpion_core::notation;
use scorpion_solver::{Error, NoProofs, ReviewError, SurveyError};

use crate::render::style::{ERROR, NOTE};
use crate::status::Status;
use crate::{output, screen};

const FOR_THREADS: &str = "raise its limit on processes (ulimit -u) or on memory (ulimit -v), \
    or ask for fewer, with a lower --threads and no --race";

/// An error that is already laid out, with its own `error:` heading and styles.
#[derive(Debug)]
pub(crate) struct Rendered(pub(crate) String);

impl fmt::Display for Rendered {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Rendered {}

/// Tells the user something that is no part of the result.
pub(crate) fn note(text: impl fmt::Display) {
    say(format_args!("{NOTE}note{NOTE:#}: {}", printable(&text.to_string())));
}

/// Reports an error after which the command goes on.
pub(crate) fn error(text: impl fmt::Display) {
    say(format_args!("{ERROR}error{ERROR:#}: {}", printable(&text.to_string())));
}

/// Reports the error that ended a command.
pub(crate) fn failure(cause: &anyhow::Error) -> Status {
    if output::pipe_is_closed() {
        return Status::Answered;
    }
    match cause.downcast_ref::<Rendered>() {
        Some(rendered) => say(rendered.0.trim_end()),
        None => error(explained(cause)),
    }
    Status::BadInput
}

/// Writes a line to standard error as it is.
pub(crate) fn say(line: impl fmt::Display) {
    // There is nowhere left to report a failure of this write.
    let _ = screen::suspend(|| writeln!(anstream::stderr(), "{line}"));
}

/// Defuses the control characters that a file's name or content may have brought into a message.
pub(crate) fn printable(text: &str) -> String {
    text.split('\n').map(notation::printable).collect::<Vec<_>>().join("\n")
}

/// An error with its causes, and with the way out if the system denied threads or the game lacks
/// what was asked for. The library cannot name that, because it knows no options of the command line.
pub(crate) fn explained(error: &anyhow::Error) -> String {
    let of_solver = match (error.downcast_ref(), error.downcast_ref()) {
        (Some(SurveyError::Solver(cause) | SurveyError::Deal(_, cause)), _)
        | (_, Some(ReviewError::Solver(cause))) => Some(cause),
        _ => error.downcast_ref(),
    };
    let way_out = match (of_solver, error.downcast_ref()) {
        (Some(Error::Threads(_)), _) => FOR_THREADS,
        (Some(Error::NoProofs(_)), _) | (_, Some(NoProofs { .. })) => {
            "without --certify or --proof there are verdicts in every game"
        }
        _ => return format!("{error:#}"),
    };
    format!("{error:#}; {way_out}")
}
