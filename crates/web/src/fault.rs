//! Why a request failed, with the place where the input is to blame.

use std::error::Error;

use scorpion_core::notation::{self, Advice, Label, ReadError};
use serde::Serialize;

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "generator", derive(ts_rs::TS))]
pub(crate) struct Fault {
    pub(crate) message: String,
    help: Option<String>,
    excerpt: Option<Box<Excerpt>>,
}

/// The text that was read, and the stretches of it to point at, the main one first.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "generator", derive(ts_rs::TS))]
struct Excerpt {
    field: Field,
    source: String,
    marks: Vec<Mark>,
}

/// Which of the player's texts was read.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "generator", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Field {
    Position,
    Moves,
}

/// It counts in UTF-16 units, as JavaScript does.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "generator", derive(ts_rs::TS))]
struct Mark {
    start: usize,
    end: usize,
    text: String,
}

impl<Cause: Error> From<Cause> for Fault {
    fn from(cause: Cause) -> Fault {
        Fault::new(cause.to_string())
    }
}

impl Fault {
    pub(crate) fn new(message: impl AsRef<str>) -> Fault {
        let message = notation::printable(message.as_ref()).into_owned();
        Fault { message, help: None, excerpt: None }
    }

    pub(crate) fn with_help(self, help: &str) -> Fault {
        Fault { help: Some(help.to_owned()), ..self }
    }

    /// A reader's own message, at its place in what it read.
    pub(crate) fn of_reader(error: &ReadError, field: Field, bytes: &[u8]) -> Fault {
        let help = error.help.as_deref().map(|help| with_control(help, error.advice));
        let excerpt = notation::decode(bytes).ok().map(|source| {
            let units = |at| source.get(..at).map(|before: &str| before.encode_utf16().count());
            let mark = |Label { span, text, .. }: &Label| {
                Some(Mark { start: units(span.start)?, end: units(span.end)?, text: text.clone() })
            };
            let marks = error.labels.iter().filter_map(mark).collect();
            Box::new(Excerpt { field, source: source.into_owned(), marks })
        });
        Fault { help, excerpt, ..Fault::new(&error.message) }
    }
}

/// A reader's help or note, completed with the control that follows it on the page.
pub(crate) fn with_control(text: &str, advice: Option<Advice>) -> String {
    let ending = match advice {
        Some(Advice::ReadRows) => ": tick “Each line is a row”",
        Some(Advice::ReadColumns) => ": untick “Each line is a row”",
        Some(Advice::NameGame) => " or the list of games",
        _ => "",
    };
    format!("{text}{ending}")
}
