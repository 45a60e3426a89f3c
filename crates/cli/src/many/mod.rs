//! A file of many positions, as a stream: one a line, seven lines each, or in a JSON array.
//!
//! [`Entries`] only divides the stream, which is quick. [`Entry::read`] does the rest, on any
//! thread.

mod document;
mod entry;
mod heading;
mod notes;

use std::collections::VecDeque;
use std::io::{self, Read};

use entry::Content;
pub(crate) use entry::Entry;
use heading::Headings;
pub(crate) use notes::Notes;
use scorpion_core::notation::{self, LineKind};
use scorpion_core::{Card, DealNumber, Lines};

const COLUMNS: usize = 7;
/// The last is the fence of a block of code, as in a forum post.
const COMMENT_MARKS: [&str; 3] = ["#", "//", "```"];
/// No column's line is this long, and that bounds the size of an entry of seven.
const LONGEST_COLUMN: usize = 4096;
/// The most that is held at once: a line, or an array.
const MOST_HELD: usize = 64 << 20;

/// What a line looks like, before anyone reads its cards.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Shape {
    Blank,
    Comment,
    /// JSON, a deck, or the counts of most columns.
    Whole,
    /// One count and its cards, or cards without a count.
    Column,
    /// Deal numbers, and nothing else.
    Numbers(usize),
    /// A game's name or a rule.
    Rules,
    Other,
}

impl Shape {
    fn of(text: &str) -> Shape {
        let is_count = |word: &str| word.bytes().all(|byte| byte.is_ascii_digit());
        let is_number = |word: &str| is_count(word) || word.parse::<DealNumber>().is_ok();
        let all = || words(text).take_while(|word| !word.starts_with('#'));
        match words(text).next() {
            None => Shape::Blank,
            Some(first) if COMMENT_MARKS.iter().any(|it| first.starts_with(it)) => Shape::Comment,
            Some(first) if first.starts_with('{') => Shape::Whole,
            Some(first) if first != "0" && all().all(is_number) => Shape::Numbers(all().count()),
            Some(first) if is_count(first) => match all().filter(|word| is_count(word)).count() {
                counts if counts > COLUMNS / 2 + 1 => Shape::Whole,
                _ => Shape::Column,
            },
            Some(_) => match LineKind::of(text) {
                LineKind::Cards if all().count() == Card::COUNT => Shape::Whole,
                LineKind::Cards => Shape::Column,
                LineKind::Rules => Shape::Rules,
                LineKind::Other => Shape::Other,
            },
        }
    }
}

fn is_hashed(text: &str) -> bool {
    text.starts_with('#') && !text.starts_with("# ") && text.parse::<DealNumber>().is_ok()
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split([' ', '\t', ',', ';', '|', '"', '\'']).filter(|word| !word.is_empty())
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Layout {
    /// No position has been complete yet.
    Undecided,
    Numbers,
    OneLine,
    SevenLines,
}

/// Divides a stream into entries. Blank lines and comments are passed over.
pub(crate) struct Entries<R> {
    lines: Lines<R>,
    /// That of the last line.
    number: u64,
    layout: Layout,
    /// Blank lines stand within positions, so they say nothing about where one ends.
    double_spaced: bool,
    /// The lines so far of a position of seven.
    columns: Vec<(u64, String)>,
    /// The first comment that looks like a deal's number.
    hashed: Option<u64>,
    headings: Headings,
    ready: VecDeque<Entry>,
}

impl<R: Read> Entries<R> {
    pub(crate) fn new(reader: R) -> Entries<R> {
        Entries {
            lines: Lines::new(reader, MOST_HELD),
            number: 0,
            layout: Layout::Undecided,
            double_spaced: false,
            columns: Vec::new(),
            hashed: None,
            headings: Headings::default(),
            ready: VecDeque::new(),
        }
    }

    /// The next entries, up to `most`, or none at the end. It waits only for the first.
    pub(crate) fn next_few(&mut self, most: usize) -> io::Result<Vec<Entry>> {
        while self.ready.is_empty() || self.ready.len() < most && self.lines.is_ready() {
            let Some(line) = self.lines.next().transpose()? else {
                self.end_position();
                break;
            };
            self.number += 1;
            if line.len() > MOST_HELD {
                return Err(io::Error::other(format!("line {} does not seem to end", self.number)));
            } else if document::starts_at(&line) {
                self.add_document(line)?;
            } else {
                self.add(&line);
            }
        }
        Ok(self.ready.drain(..most.min(self.ready.len())).collect())
    }

    fn add_document(&mut self, mut text: String) -> io::Result<()> {
        self.end_position();
        let (first, mut may_end) = (self.number, true);
        let entries = loop {
            if let Some(entries) = may_end.then(|| document::entries(&text, first, false)).flatten()
            {
                break entries;
            }
            let Some(line) = self.lines.next().transpose()? else {
                break document::entries(&text, first, true).unwrap_or_default();
            };
            (self.number, may_end) = (self.number + 1, ["]", "}"].contains(&line.trim_end()));
            text.extend(["\n", &line]);
            if text.len() > MOST_HELD {
                return Err(io::Error::other("the JSON is over 64 MB; write one object a line"));
            }
        };
        let entries = entries.into_iter();
        self.ready.extend(entries.map(|entry| Entry { heading: self.headings.latest(), ..entry }));
        Ok(())
    }

    fn add(&mut self, line: &str) {
        let text = match notation::decode(line.as_bytes()) {
            Ok(text) => text.replace('\n', " "),
            Err(error) => return self.add_alone(Content::Fault(error.to_string())),
        };
        let shape = match (Shape::of(&text), self.layout) {
            // Among numbers, `0` is no empty column and `#24` no comment.
            (_, Layout::Numbers) if text.trim() == "0" || is_hashed(&text) => Shape::Numbers(1),
            (shape, _) => shape,
        };
        let has_begun = !self.columns.is_empty();
        if matches!(shape, Shape::Whole | Shape::Column | Shape::Numbers(_)) {
            self.headings.close();
        }
        if self.layout == Layout::Numbers && matches!(shape, Shape::Whole | Shape::Column) {
            self.layout = Layout::Undecided;
            let cause = "positions follow what was read as deal numbers; keep the two apart";
            self.add_alone(Content::Fault(cause.into()));
        }
        match (shape, self.layout) {
            (Shape::Comment, _) => {
                self.hashed = self.hashed.or(is_hashed(&text).then_some(self.number))
            }
            (Shape::Blank, _) => {
                self.double_spaced |= self.layout == Layout::Undecided && self.columns.len() == 1;
                if !self.double_spaced {
                    self.end_position();
                }
            }
            (Shape::Rules, _) => {
                self.end_position();
                let fault = self.headings.add(self.number, &text);
                self.add_alone(Content::Fault(fault));
            }
            (Shape::Numbers(1), Layout::Undecided | Layout::Numbers) if !has_begun => {
                self.layout = Layout::Numbers;
                let doubt = self
                    .hashed
                    .take()
                    .map(|line| format!("line {line} was taken for a comment; take its # out"));
                doubt.into_iter().for_each(|cause| self.add_alone(Content::Fault(cause)));
                self.add_alone(Content::Number(words(&text).take(1).collect()));
            }
            (Shape::Numbers(_), _) if !has_begun => {
                let cause =
                    "deal numbers go one to a line, with no separators, in a file of their own";
                self.add_alone(Content::Fault(cause.into()));
            }
            // A column with a slip in it must not push the following positions out of step.
            (_, Layout::Undecided | Layout::SevenLines)
                if (shape == Shape::Column || has_begun && shape != Shape::Whole)
                    && text.len() <= LONGEST_COLUMN =>
            {
                self.columns.push((self.number, text));
                if self.columns.len() == COLUMNS {
                    self.layout = Layout::SevenLines;
                    self.end_position();
                }
            }
            _ => {
                if shape == Shape::Whole && self.layout == Layout::Undecided {
                    self.layout = Layout::OneLine;
                }
                self.add_alone(Content::Text(text));
            }
        }
    }

    /// Makes an entry of the last line.
    fn add_alone(&mut self, content: Content) {
        self.end_position();
        let (lines, heading) = (vec![self.number], self.headings.latest());
        self.ready.push_back(Entry { lines, content, heading });
    }

    fn end_position(&mut self) {
        if !self.columns.is_empty() {
            let (lines, texts): (Vec<u64>, Vec<String>) = self.columns.drain(..).unzip();
            let content = Content::Text(texts.join("\n"));
            self.ready.push_back(Entry { lines, content, heading: self.headings.latest() });
        }
    }
}

impl<R: Read> Iterator for Entries<R> {
    type Item = io::Result<Entry>;

    fn next(&mut self) -> Option<io::Result<Entry>> {
        self.next_few(1).map(|mut entries| entries.pop()).transpose()
    }
}
