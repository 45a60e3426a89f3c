//! A file of many positions, as a stream: one position a line, or seven lines each.
//!
//! [`Entries`] only divides the stream, which is quick. [`Entry::read`] does the rest, on any
//! thread.

mod heading;
pub(crate) mod lines;

use std::collections::VecDeque;
use std::io::{self, Read};
use std::sync::Arc;
use std::task::Poll;

use heading::{Heading, Headings};
use lines::{Line, Lines};
use scorpion_core::notation::{self, Advice, LineKind, MAX_BYTES, ReadOptions};
use scorpion_core::{Card, DealNumber, Position};

use crate::input;

const COLUMNS: usize = 7;
/// The last is the fence of a block of code, as in a forum post.
const COMMENT_MARKS: [&str; 3] = ["#", "//", "```"];
/// No column's line is this long, and that bounds the size of an entry of seven.
const LONGEST_COLUMN: usize = 4096;

/// The text of one position, or of what stands in the place of one.
#[derive(Debug)]
pub(crate) struct Entry {
    /// The numbers of its lines in the stream. There is at least one.
    lines: Vec<u64>,
    text: Result<String, String>,
    heading: Option<Arc<Heading>>,
}

/// Of the options that a reader may advise, only `--game` goes with many positions.
fn with_option(text: &str, advice: Option<Advice>) -> String {
    input::with_option(text, advice.filter(|&advice| advice == Advice::NameGame))
}

/// An entry that has been read.
pub(crate) struct Listed {
    pub(crate) position: Position,
    pub(crate) deal: Option<DealNumber>,
    pub(crate) notes: Vec<String>,
}

impl Entry {
    /// The line that it starts on, counted from 1.
    pub(crate) fn line(&self) -> u64 {
        self.lines.first().copied().unwrap_or_default()
    }

    /// The position, or what is wrong and where in the entry, as one printable line.
    pub(crate) fn read(&self, options: &ReadOptions) -> Result<Listed, String> {
        let text = self.text.as_ref().map_err(String::clone)?;
        let reading = notation::read_position(text.as_bytes(), options)
            .map_err(|error| self.describe(&error, text))?;
        if let Some(heading) = &self.heading {
            heading.check(text, &reading.view, options)?;
        }
        match reading.view.position() {
            Some(position) => {
                let notes = reading.advised_notes().map(|(note, advice)| with_option(note, advice));
                Ok(Listed {
                    position: position.clone(),
                    deal: reading.deal,
                    notes: notes.collect(),
                })
            }
            None => Err(format!(
                "{} cards are unknown; name them all, or use `scorpion hint`",
                reading.view.unknown().len()
            )),
        }
    }

    fn describe(&self, error: &notation::ReadError, text: &str) -> String {
        if let Ok(deal) = text.parse::<DealNumber>() {
            return format!(
                r#"a number alone is no position; for a deal, write {{"deal":"{deal}"}}"#
            );
        }
        if text.trim() == "{" || text.trim_start().starts_with('[') {
            return "JSON must be one object a line; convert it with `jq -c .`, or an array with \
                    `jq -c '.[]'`"
                .to_owned();
        }
        let place = match (error.line_and_column(), &self.lines[..]) {
            (Some((_, character)), [_]) => format!("character {character}: "),
            (Some((line, character)), lines) if line <= lines.len() => {
                format!("line {}, character {character}: ", lines[line - 1])
            }
            (_, [first, .., last]) => format!("lines {first}-{last}: "),
            _ => String::new(),
        };
        let help = error.help().map(|help| format!("; {}", with_option(help, error.advice())));
        let help = help.unwrap_or_default();
        format!("{place}{}{help}", error.message())
    }
}

/// What a line looks like, before anyone reads its cards.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Shape {
    Blank,
    Comment,
    /// JSON, a deck, or the counts of most columns.
    Whole,
    /// One count and its cards.
    Column,
    /// Cards without a count, or with a slip in it.
    Cards,
    /// A game's name or a rule.
    Rules,
    Other,
}

impl Shape {
    fn of(text: &str) -> Shape {
        let is_separator = |c: char| " \t,;|\"'".contains(c);
        let mut words = text.split(is_separator).filter(|word| !word.is_empty());
        let is_count = |word: &str| word.bytes().all(|byte| byte.is_ascii_digit());
        match words.next() {
            None => Shape::Blank,
            Some(first) if COMMENT_MARKS.iter().any(|mark| first.starts_with(mark)) => {
                Shape::Comment
            }
            Some(first) if first.starts_with('{') => Shape::Whole,
            Some(first) if is_count(first) => {
                let mut rest = words.take_while(|word| !word.starts_with('#')).peekable();
                if rest.peek().is_none() && first != "0" {
                    Shape::Other
                } else if rest.filter(|word| is_count(word)).count() > COLUMNS / 2 {
                    Shape::Whole
                } else {
                    Shape::Column
                }
            }
            Some(_) => match LineKind::of(text) {
                LineKind::Cards if words.count() + 1 == Card::COUNT => Shape::Whole,
                LineKind::Cards => Shape::Cards,
                LineKind::Rules => Shape::Rules,
                _ => Shape::Other,
            },
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Layout {
    /// No position has been complete yet.
    Undecided,
    OneLine,
    SevenLines,
}

/// Divides a stream into entries. Blank lines and comments are passed over.
pub(crate) struct Entries<R> {
    lines: Lines<R>,
    layout: Layout,
    /// Blank lines stand within positions, so they say nothing about where one ends.
    double_spaced: bool,
    /// The lines so far of a position of seven.
    columns: Vec<(u64, String)>,
    headings: Headings,
    ready: VecDeque<Entry>,
}

impl<R: Read> Entries<R> {
    pub(crate) fn new(reader: R) -> Entries<R> {
        Entries {
            lines: Lines::new(reader, MAX_BYTES),
            layout: Layout::Undecided,
            double_spaced: false,
            columns: Vec::new(),
            headings: Headings::default(),
            ready: VecDeque::new(),
        }
    }

    /// The next entries, up to `most`, or none at the end. It waits only for the first.
    pub(crate) fn next_few(&mut self, most: usize) -> io::Result<Vec<Entry>> {
        while self.ready.len() < most {
            match self.lines.poll() {
                Poll::Ready(Some(line)) => self.add(line),
                Poll::Ready(None) => {
                    self.end_position();
                    break;
                }
                Poll::Pending if self.ready.is_empty() => self.lines.fill()?,
                Poll::Pending => break,
            }
        }
        Ok(self.ready.drain(..most.min(self.ready.len())).collect())
    }

    fn add(&mut self, Line { number, bytes }: Line) {
        let text = match bytes.as_deref().map(notation::decode) {
            Some(Ok(text)) => Ok(text.replace('\n', " ")),
            Some(Err(error)) => Err(error.to_string()),
            None => Err("the line is longer than the limit of 1 MB".to_owned()),
        };
        let shape = text.as_deref().map_or(Shape::Other, Shape::of);
        let has_begun = !self.columns.is_empty();
        if matches!(shape, Shape::Whole | Shape::Column | Shape::Cards) {
            self.headings.close();
        }
        match (shape, text) {
            (Shape::Comment, _) => {}
            (Shape::Blank, _) => {
                self.double_spaced |= self.layout == Layout::Undecided && self.columns.len() == 1;
                if !self.double_spaced {
                    self.end_position();
                }
            }
            // A first column with a slip in its count must not push the following positions out of
            // step.
            (Shape::Column | Shape::Cards | Shape::Other, Ok(text))
                if self.layout != Layout::OneLine
                    && (has_begun || shape != Shape::Other)
                    && text.len() <= LONGEST_COLUMN =>
            {
                self.columns.push((number, text));
                if self.columns.len() == COLUMNS {
                    self.layout = Layout::SevenLines;
                    self.end_position();
                }
            }
            (Shape::Rules, Ok(text)) => {
                self.end_position();
                let text = Err(self.headings.add(number, &text));
                self.ready.push_back(Entry { lines: vec![number], text, heading: None });
            }
            (_, text) => {
                if shape == Shape::Whole && self.layout == Layout::Undecided {
                    self.layout = Layout::OneLine;
                }
                self.end_position();
                self.ready.push_back(Entry {
                    lines: vec![number],
                    text,
                    heading: self.headings.latest(),
                });
            }
        }
    }

    fn end_position(&mut self) {
        if !self.columns.is_empty() {
            let (lines, texts): (Vec<u64>, Vec<String>) = self.columns.drain(..).unzip();
            self.ready.push_back(Entry {
                lines,
                text: Ok(texts.join("\n")),
                heading: self.headings.latest(),
            });
        }
    }
}

impl<R: Read> Iterator for Entries<R> {
    type Item = io::Result<Entry>;

    fn next(&mut self) -> Option<io::Result<Entry>> {
        self.next_few(1).map(|mut entries| entries.pop()).transpose()
    }
}
