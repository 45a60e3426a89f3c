//! A line of cards, and the label before it.

use super::keys::Key;
use crate::notation::caption::Caption;
use crate::notation::piece::Piece;
use crate::notation::spelling;
use crate::notation::title::is_title;
use crate::rules::{FEWEST_COLUMNS, MOST_COLUMNS};

const COLUMN_WORDS: [&str; 8] = ["", "column", "col", "col.", "c", "pile", "stack", "tableau"];

/// What one line is on its own, for a caller that divides a stream of many positions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineKind {
    /// It lists cards.
    Cards,
    /// It is a key or a title that tells of a game or a rule.
    Rules,
    /// Anything else.
    Other,
}

impl LineKind {
    /// The kind of a line of [decoded](crate::notation::decode) text.
    pub fn of(line: &str) -> LineKind {
        let line = Piece::whole(line).without_comment();
        let key = line.split_once(':').and_then(|(name, _)| Key::named(name.trimmed()));
        if key == Some(Key::Rules) {
            LineKind::Rules
        } else if line.words().any(|word| spelling::card(word.text).is_some()) && !is_title(line) {
            LineKind::Cards
        } else if key == Some(Key::Game) || Caption::of(line).speaks_of_rules() {
            LineKind::Rules
        } else {
            LineKind::Other
        }
    }
}

/// What a line's label says that the line is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Heading {
    None,
    /// Freecell Solver's leading colon.
    Colon,
    /// `3.` or `3:`, for a column or a row.
    Number(usize),
    Column(usize),
    Row(usize),
}

/// A line of cards.
#[derive(Clone, Copy, Debug)]
pub(super) struct Line<'a> {
    pub(super) whole: Piece<'a>,
    pub(super) heading: Heading,
    pub(super) cards: Piece<'a>,
}

impl<'a> Line<'a> {
    pub(super) fn unlabelled(whole: Piece<'a>) -> Line<'a> {
        Line { whole, heading: Heading::None, cards: whole }
    }

    /// The line, if it starts with `:`, `3.`, `3)`, `Column 3:`, `col3` or `Row 2:`. `first` is its
    /// first word.
    pub(super) fn labelled(whole: Piece<'a>, first: Piece<'a>) -> Option<Line<'a>> {
        split_heading(whole, first).map(|(heading, cards)| Line { whole, heading, cards })
    }

    /// The bare number that the line starts with: a count, or a label without its mark.
    pub(super) fn leading_number(&self) -> Option<usize> {
        self.cards.words().next().and_then(Piece::number)
    }

    /// Whether these are the numbers of the columns, written above them.
    pub(super) fn is_header(&self) -> bool {
        self.cards.words().zip(1..).all(|(word, number)| word.number() == Some(number))
            && self.cards.words().count() > 1
    }

    /// Whether this is the header of a board as this program draws it, with its spacing intact, so
    /// that the rows below can be trusted to line up.
    pub(super) fn is_drawn_header(&self) -> bool {
        const CELL: usize = 6;
        let ends = || self.cards.words().map(|word| word.span().end - self.whole.start);
        self.is_header()
            && self.whole.text.starts_with("  ")
            && self.whole.text.bytes().all(|byte| byte == b' ' || byte.is_ascii_digit())
            && (FEWEST_COLUMNS.into()..=MOST_COLUMNS.into()).contains(&ends().count())
            && ends().zip(ends().skip(1)).all(|(left, right)| right - left == CELL)
    }
}

fn split_heading<'a>(line: Piece<'a>, first: Piece<'a>) -> Option<(Heading, Piece<'a>)> {
    let text = &line.text[first.start - line.start..];
    if let Some(cards) = text.strip_prefix(':') {
        return Some((Heading::Colon, line.part(cards)));
    }
    let (name, rest) = text.split_at(text.find(|c: char| c.is_ascii_digit())?);
    let name = line.part(name.trim_end());
    let (digits, rest) =
        rest.split_at(rest.find(|c: char| !c.is_ascii_digit()).unwrap_or(rest.len()));
    let number = digits.parse().ok()?;
    let cards = match rest.trim_start_matches(' ').strip_prefix([':', '.', ')']) {
        Some(cards) => cards,
        None if name.text.len() > 1 && !rest.starts_with(char::is_alphanumeric) => rest,
        _ => return None,
    };
    let heading = match name.text {
        "" => Heading::Number(number),
        _ if name.is_any_of(&COLUMN_WORDS) => Heading::Column(number),
        _ if name.is_any_of(&["row"]) => Heading::Row(number),
        _ => return None,
    };
    let cards = line.part(cards);
    (!is_title(cards)).then_some((heading, cards))
}
