//! An entry that cannot be followed. It is explained, and the game goes on.

use scorpion_core::notation::ReadError;

use crate::render::style::NOTE;
use crate::report;

#[derive(Debug)]
pub(super) struct Slip {
    cause: String,
    helps: Vec<String>,
}

impl Slip {
    pub(super) fn new(cause: impl ToString) -> Slip {
        Slip { cause: cause.to_string(), helps: Vec::new() }
    }

    pub(super) fn with_help(mut self, help: impl ToString) -> Slip {
        self.helps.push(help.to_string());
        self
    }

    /// The lines of the report, to be measured.
    pub(super) fn plain(&self) -> String {
        let helps = self.helps.iter().map(|help| format!(" help: {help}\n"));
        format!("error: {}\n{}", self.cause, String::from_iter(helps))
    }

    /// Tells the user, with the number of the line if it came from a pipe or a file.
    pub(super) fn report(&self, line: Option<usize>) {
        let place = line.map(|number| format!("line {number}: ")).unwrap_or_default();
        report::error(format_args!("{place}{}", self.cause));
        for help in &self.helps {
            report::say(format_args!("{NOTE} help{NOTE:#}: {}", report::printable(help)));
        }
    }
}

impl From<ReadError> for Slip {
    fn from(error: ReadError) -> Slip {
        error.help.into_iter().fold(Slip::new(error.message), Slip::with_help)
    }
}
