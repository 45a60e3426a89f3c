//! A stretch of the input, and its lines and words.

use super::error::{ReadError, Span};
use super::wording::quoted;

/// A stretch of the decoded text that knows where it stands.
#[derive(Clone, Copy, Debug)]
pub(super) struct Piece<'a> {
    pub(super) text: &'a str,
    pub(super) start: usize,
}

/// What stands between the cells of a spreadsheet's row.
pub(super) const fn is_delimiter(byte: u8) -> bool {
    matches!(byte, b',' | b';' | b'\t' | b'|')
}

const fn is_separator(byte: u8) -> bool {
    matches!(byte, b' ' | b'\n' | b'"' | b'\'') || is_delimiter(byte)
}

impl<'a> Piece<'a> {
    pub(super) fn whole(text: &'a str) -> Piece<'a> {
        Piece { text, start: 0 }
    }

    pub(super) fn span(self) -> Span {
        self.start..self.start + self.text.len()
    }

    /// The piece for `part`, which must be a slice of this one's text.
    pub(super) fn part(self, part: &'a str) -> Piece<'a> {
        Piece { text: part, start: self.start + (part.as_ptr().addr() - self.text.as_ptr().addr()) }
    }

    /// What follows `part` in this piece.
    pub(super) fn after(self, part: Piece<'a>) -> Piece<'a> {
        self.part(&self.text[part.span().end - self.start..])
    }

    /// What stands before `part` in this piece.
    pub(super) fn before(self, part: Piece<'a>) -> Piece<'a> {
        self.part(&self.text[..part.start - self.start])
    }

    pub(super) fn split_once(self, mark: char) -> Option<(Piece<'a>, Piece<'a>)> {
        self.text.split_once(mark).map(|(left, right)| (self.part(left), self.part(right)))
    }

    pub(super) fn trimmed(self) -> Piece<'a> {
        self.part(self.text.trim_matches(|c| u8::try_from(c).is_ok_and(is_separator)))
    }

    pub(super) fn without_comment(self) -> Piece<'a> {
        self.split_once('#').map_or(self, |(before, _)| before)
    }

    pub(super) fn lines(self) -> impl Iterator<Item = Piece<'a>> + Clone {
        self.text.lines().map(move |line| self.part(line))
    }

    pub(super) fn words(self) -> impl Iterator<Item = Piece<'a>> + Clone {
        let bytes = self.text.as_bytes();
        let mut end = 0;
        std::iter::from_fn(move || {
            let start = end + bytes[end..].iter().position(|&byte| !is_separator(byte))?;
            let length = bytes[start..].iter().position(|&byte| is_separator(byte));
            end = length.map_or(bytes.len(), |length| start + length);
            Some(Piece { text: &self.text[start..end], start: self.start + start })
        })
    }

    pub(super) fn is_any_of(self, spellings: &[&str]) -> bool {
        spellings.iter().any(|spelling| self.text.eq_ignore_ascii_case(spelling))
    }

    /// Whether this is the name, in any case and however its words are joined:
    /// `In_Place` and `in place` are both `in-place`.
    pub(super) fn is_named(self, name: &str) -> bool {
        self.letters().eq(Piece::whole(name).letters())
    }

    /// The form in which names are compared.
    pub(super) fn letters(self) -> impl Iterator<Item = u8> {
        self.text.bytes().filter(|byte| !b" _-".contains(byte)).map(|b| b.to_ascii_lowercase())
    }

    /// The error for a key that has stood `earlier` too.
    pub(super) fn given_twice(self, earlier: Piece<'_>) -> ReadError {
        ReadError::new(format!("{} is given twice", quoted(self.text)))
            .at(self.span())
            .label(earlier.span(), "first here")
            .with_help("give one input, with each key once")
    }

    /// Digits alone, as a number.
    pub(super) fn number(self) -> Option<usize> {
        self.text.parse().ok().filter(|_| !self.text.starts_with('+'))
    }
}
