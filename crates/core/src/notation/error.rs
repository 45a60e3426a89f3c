//! What is wrong with an input, where, and what to do about it.

use std::fmt;
use std::ops::Range;

use super::wording::printable;

/// A range of bytes in the decoded text.
pub(super) type Span = Range<usize>;

/// A stretch of the input that an error points at.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Label {
    /// A range of bytes in the text that [`decode`](super::decode) makes of the input.
    pub span: Range<usize>,
    /// A remark on that stretch. May be empty.
    pub text: String,
}

/// A way out that takes one of the caller's own settings. The help or note ends by describing it
/// in general words, to which a front end can add the name that it has for the setting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Advice {
    /// Set [`ReadOptions::rows`](super::ReadOptions::rows).
    ReadRows,
    /// Do not set [`ReadOptions::rows`](super::ReadOptions::rows).
    ReadColumns,
    /// Set [`ReadOptions::game`](super::ReadOptions::game).
    NameGame,
    /// Divide the input, and read each position on its own.
    ReadMany,
}

/// Why an input cannot be read. None of its texts holds a control character.
///
/// `Display` gives the place, the cause and the way out on one line.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadError {
    /// The cause.
    pub message: String,
    /// The way out, where the cause does not make it plain.
    pub help: Option<String>,
    /// The setting that the help ends on, if it takes one.
    pub advice: Option<Advice>,
    /// The stretches to point at, the main one first.
    pub labels: Vec<Label>,
    /// The line of the main place, and the character in that line, both counted from 1.
    pub place: Option<(usize, usize)>,
}

impl ReadError {
    pub(super) fn new(message: impl AsRef<str>) -> ReadError {
        let message = printable(message.as_ref()).into_owned();
        ReadError { message, help: None, advice: None, labels: Vec::new(), place: None }
    }

    pub(super) fn at(self, span: Span) -> ReadError {
        self.label(span, "")
    }

    pub(super) fn label(mut self, span: Span, text: impl Into<String>) -> ReadError {
        self.labels.push(Label { span, text: text.into() });
        self
    }

    pub(super) fn with_help(mut self, help: impl Into<String>) -> ReadError {
        self.help = Some(help.into());
        self
    }

    pub(super) fn advising(self, advice: Advice, help: impl Into<String>) -> ReadError {
        ReadError { advice: Some(advice), ..self.with_help(help) }
    }

    /// Works out the line and column of the first label. Where it points at bytes that were not
    /// decoded, they are the cause.
    pub(super) fn located_in(mut self, text: &str) -> ReadError {
        let marked = |label: &Label| text.get(label.span.clone()).unwrap_or_default();
        if self.labels.iter().any(|label| marked(label).contains(char::REPLACEMENT_CHARACTER)) {
            self.message = "the text here is not UTF-8".into();
            (self.help, self.advice) = (Some("save the file as UTF-8".into()), None);
        }
        if let Some(before) = self.labels.first().and_then(|label| text.get(..label.span.start)) {
            let column = before.chars().rev().take_while(|&c| c != '\n').count() + 1;
            self.place = Some((before.matches('\n').count() + 1, column));
        }
        self
    }

    /// Keeps the place, for a text that is not the decoded one.
    pub(super) fn without_labels(mut self) -> ReadError {
        self.labels.clear();
        self
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((line, column)) = self.place {
            write!(f, "line {line}, character {column}: ")?;
        }
        f.write_str(&self.message)?;
        self.help.iter().try_for_each(|help| write!(f, "; {help}"))
    }
}

impl std::error::Error for ReadError {}
