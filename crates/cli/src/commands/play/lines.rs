//! Entries, line by line: through an editor at a terminal, and as they come from anywhere else.

use std::collections::VecDeque;
use std::io::{self, IsTerminal, Stdin};

use anyhow::{Context, bail};
use rustyline::DefaultEditor;
use rustyline::error::ReadlineError;
use scorpion_core::notation::{self, MAX_BYTES};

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
    /// With the number of lines that have been read.
    Plain(scorpion_core::Lines<Stdin>, usize),
}

impl Lines {
    pub(super) fn open() -> Lines {
        let is_watched = io::stdin().is_terminal() && output::is_terminal();
        match is_watched.then(DefaultEditor::new) {
            Some(Ok(editor)) => Lines::Edited(Box::new(editor), VecDeque::new()),
            _ => Lines::Plain(scorpion_core::Lines::new(io::stdin(), MAX_BYTES), 0),
        }
    }

    pub(super) fn is_edited(&self) -> bool {
        matches!(self, Lines::Edited(..))
    }

    /// The number of the last line, unless a person has just typed it.
    pub(super) fn number(&self) -> Option<usize> {
        match self {
            Lines::Plain(_, number) if !io::stdin().is_terminal() => Some(*number),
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
            Lines::Plain(lines, number) => {
                let Some(line) = lines.next() else { return Ok(Line::End) };
                let (line, most) = (line.context(UNREADABLE)?, MAX_BYTES >> 20);
                *number += 1;
                if line.len() > MAX_BYTES {
                    bail!("line {number} is longer than {most} MB, the limit for an entry");
                }
                decoded(&line)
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
    for line in decoded(&text).lines().filter(|line| !line.trim().is_empty()) {
        editor.add_history_entry(line)?;
        pasted.push_back(line.to_owned());
    }
    Ok(Line::Text(pasted.pop_front().unwrap_or_default()))
}

/// What is no text stays as it is, to be refused as an entry.
fn decoded(line: &str) -> String {
    let text = notation::decode(line.as_bytes()).ok().filter(|text| !text.is_empty());
    text.unwrap_or(line.into()).into_owned()
}
