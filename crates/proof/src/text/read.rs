//! Reading a proof a line at a time, so that a wrong or endless input is refused early.

use std::fmt;
use std::io::Read;
use std::ops::Range;
use std::str::FromStr;

use scorpion_core::Lines;
use scorpion_core::notation::decode;

use super::phrases::{self, Fault};
use super::{HEADING, MOST_BYTES, MOST_IDLE_LINES, MOST_LINE_BYTES, MOST_STEPS, VERSION};
use crate::{Proof, Step};

/// Why a text is no proof.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadProofError {
    line: usize,
    text: String,
    span: Range<usize>,
    cause: String,
}

impl ReadProofError {
    /// The number of the line, from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The line as it was read, which may hold any character, and the bytes of it that are at fault.
    pub fn excerpt(&self) -> (&str, Range<usize>) {
        (&self.text, self.span.clone())
    }

    /// What is wrong. It quotes nothing from the input.
    pub fn cause(&self) -> &str {
        &self.cause
    }

    fn new(line: usize, text: &str, (part, cause): Fault<'_>) -> ReadProofError {
        let start = part.as_ptr().addr().saturating_sub(text.as_ptr().addr()).min(text.len());
        let span = start..(start + part.len()).min(text.len());
        ReadProofError { line, text: text.to_owned(), span, cause }
    }
}

impl fmt::Display for ReadProofError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let column = self.text.get(..self.span.start).map_or(0, |before| before.chars().count());
        write!(f, "line {}, column {}: {}", self.line, column + 1, self.cause)
    }
}

impl std::error::Error for ReadProofError {}

/// What has been read so far.
#[derive(Default)]
struct Reader {
    has_heading: bool,
    steps: Vec<Step>,
    idle_lines: usize,
    bytes: usize,
}

impl Proof {
    /// Reads a proof. That does not [check](Proof::check) it.
    pub fn read(input: impl Read) -> Result<Proof, ReadProofError> {
        let (mut reader, mut number) = (Reader::default(), 1);
        let refusal = |number, cause: String| ReadProofError::new(number, "", ("", cause));
        for line in Lines::new(input, MOST_LINE_BYTES) {
            let line = line.map_err(|error| refusal(number, format!("cannot read it: {error}")))?;
            let text =
                decode(line.as_bytes()).map_err(|error| refusal(number, error.to_string()))?;
            let taken = reader.take(&text, line.len());
            taken.map_err(|fault| ReadProofError::new(number, &text, fault))?;
            number += 1;
        }
        if reader.steps.is_empty() {
            return Err(refusal(number, "the text ends before the first step of a proof".into()));
        }
        Ok(Proof { steps: reader.steps })
    }
}

impl FromStr for Proof {
    type Err = ReadProofError;

    fn from_str(text: &str) -> Result<Proof, ReadProofError> {
        Proof::read(text.as_bytes())
    }
}

impl Reader {
    fn take<'a>(&mut self, text: &'a str, length: usize) -> Result<(), Fault<'a>> {
        let line = text.split_once('#').map_or(text, |(line, _)| line).trim();
        let too_much =
            |limit, what| Err((&text[..0], format!("a proof has at most {limit} {what}")));
        if !line.is_empty() && !self.has_heading {
            heading(line)?;
        }
        if length > MOST_LINE_BYTES {
            return too_much(MOST_LINE_BYTES, "bytes in a line");
        }
        self.bytes += length + 1;
        if self.bytes > MOST_BYTES {
            return too_much(MOST_BYTES, "bytes");
        }
        if line.is_empty() {
            self.idle_lines += 1;
            if self.idle_lines > MOST_IDLE_LINES {
                return too_much(MOST_IDLE_LINES, "lines with no step");
            }
        } else if std::mem::replace(&mut self.has_heading, true) {
            if self.steps.len() == MOST_STEPS {
                return too_much(MOST_STEPS, "steps");
            }
            let step = phrases::step(line, self.steps.len() + 1)?;
            self.steps.try_reserve(1).map_err(|_| (line, "there is no memory for more".into()))?;
            self.steps.push(step);
        }
        Ok(())
    }
}

fn heading(line: &str) -> Result<(), Fault<'_>> {
    let (name, version) = line.rsplit_once(char::is_whitespace).unwrap_or((line, ""));
    if !name.split_whitespace().eq(HEADING.split(' ')) {
        return Err((line, format!("this is no proof; one begins `{HEADING} {VERSION}`")));
    }
    if version != VERSION {
        let cause = format!("this release reads only version {VERSION} of proofs; try a later one");
        return Err((version, cause));
    }
    Ok(())
}
