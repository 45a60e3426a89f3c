//! Entries, line by line: through an editor at a terminal, and as they come from anywhere else.

use std::collections::VecDeque;
use std::io::{self, BufRead, IsTerminal};

use anyhow::{Context, bail};
use rustyline::DefaultEditor;
use rustyline::error::ReadlineError;
use scorpion_core::notation::{self, MAX_BYTES, Transcoder};

use crate::output;

const UNREADABLE: &str = "cannot read standard input";

/// What came of a prompt.
pub(super) enum Line {
    Text(String),
    /// Ctrl-C, in the editor.
    Dropped,
    End,
}

pub(super) enum Lines {
    /// With the lines of a paste that have not had their turn.
    Edited(Box<DefaultEditor>, VecDeque<String>),
    Plain(Plain),
}

impl Lines {
    pub(super) fn open() -> Lines {
        let is_watched = io::stdin().is_terminal() && output::is_terminal();
        match is_watched.then(DefaultEditor::new) {
            Some(Ok(editor)) => Lines::Edited(Box::new(editor), VecDeque::new()),
            _ => Lines::Plain(Plain::default()),
        }
    }

    pub(super) fn is_edited(&self) -> bool {
        matches!(self, Lines::Edited(..))
    }

    /// The number of the last line, unless a person has just typed it.
    pub(super) fn number(&self) -> Option<usize> {
        match self {
            Lines::Plain(plain) if !io::stdin().is_terminal() => Some(plain.number),
            _ => None,
        }
    }

    /// The next line. One that was not typed at this prompt is printed after it.
    pub(super) fn read(&mut self, prompt: &str) -> anyhow::Result<Line> {
        let line = match self {
            Lines::Edited(editor, pasted) => match pasted.pop_front() {
                Some(line) => line,
                None => return edit(editor, pasted, prompt),
            },
            Lines::Plain(plain) => {
                let Some(line) = plain.next()? else { return Ok(Line::End) };
                line
            }
        };
        let echo = format!("{prompt}{}", notation::printable(&line.replace('\t', " ")));
        output::print_part(&format!("{}\n", echo.trim_end()))?;
        Ok(Line::Text(line))
    }
}

fn edit(
    editor: &mut DefaultEditor,
    pasted: &mut VecDeque<String>,
    prompt: &str,
) -> anyhow::Result<Line> {
    let text = match editor.readline(prompt) {
        Ok(text) => text,
        Err(ReadlineError::Interrupted) => return Ok(Line::Dropped),
        Err(ReadlineError::Eof) => return Ok(Line::End),
        // A key that is not UTF-8 spoils only its line.
        Err(ReadlineError::Io(cause)) if cause.kind() == io::ErrorKind::InvalidData => {
            return Ok(Line::Dropped);
        }
        Err(cause) => return Err(cause).context(UNREADABLE),
    };
    // An empty line in a paste is no press of Enter.
    for line in decoded(text.as_bytes()).lines().filter(|line| !line.trim().is_empty()) {
        editor.add_history_entry(line)?;
        pasted.push_back(line.to_owned());
    }
    Ok(Line::Text(pasted.pop_front().unwrap_or_default()))
}

/// What is no text stays as it is, to be refused as an entry.
fn decoded(bytes: &[u8]) -> String {
    notation::decode(bytes).unwrap_or_else(|_| String::from_utf8_lossy(bytes)).into_owned()
}

/// Standard input, with any encoding and any line ends. It never waits for more than a line.
#[derive(Default)]
pub(super) struct Plain {
    transcoder: Transcoder,
    unread: VecDeque<u8>,
    number: usize,
    is_after_return: bool,
    has_ended: bool,
}

impl Plain {
    fn next(&mut self) -> anyhow::Result<Option<String>> {
        let mut line = Vec::new();
        while let Some(byte) = self.byte().context(UNREADABLE)? {
            let is_after_return = std::mem::replace(&mut self.is_after_return, byte == b'\r');
            match byte {
                b'\n' if is_after_return => {}
                b'\n' | b'\r' => {
                    self.number += 1;
                    return Ok(Some(decoded(&line)));
                }
                _ if line.len() == MAX_BYTES => {
                    let (number, most) = (self.number + 1, MAX_BYTES >> 20);
                    bail!("line {number} is longer than {most} MB, the limit for an entry");
                }
                _ => line.push(byte),
            }
        }
        self.number += 1;
        Ok(Some(decoded(&line)).filter(|last| !last.trim().is_empty()))
    }

    fn byte(&mut self) -> io::Result<Option<u8>> {
        while self.unread.is_empty() && !self.has_ended {
            let (mut stdin, mut text) = (io::stdin().lock(), Vec::new());
            let block = match stdin.fill_buf() {
                Err(cause) if cause.kind() == io::ErrorKind::Interrupted => continue,
                block => block?,
            };
            match block {
                // The transcoder would wait for a second byte to tell the encoding.
                b"\n" if self.number == 0 => text.extend(block),
                _ => self.transcoder.feed(block, &mut text),
            }
            let length = block.len();
            stdin.consume(length);
            (self.unread, self.has_ended) = (text.into(), length == 0);
        }
        Ok(self.unread.pop_front())
    }
}
