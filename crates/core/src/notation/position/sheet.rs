//! Sorts the lines of the text format, of which the contest's and Freecell Solver's are cases.

use super::draft::{Draft, NARROW, too_many_columns};
use super::keys::{self, Key};
use super::line::Line;
use super::section::{Banner, SOLVITAIRE_COLUMNS, Section};
use super::{columns, deck};
use crate::notation::caption::Caption;
use crate::notation::error::{Advice, ReadError, Span};
use crate::notation::piece::Piece;
use crate::notation::spelling;
use crate::notation::title::{MOST_TITLES, is_fence, is_rule, is_title};

/// Far more lines than one position needs, even with a card on each.
const MOST_LINES: usize = 200;

/// A text's lines, sorted by what they are.
#[derive(Default)]
pub(super) struct Sheet<'a> {
    /// All but the columns.
    pub(super) draft: Draft,
    pub(super) lines: Vec<Line<'a>>,
    pub(super) blanks: Vec<Span>,
    keys: Vec<(Key, Piece<'a>)>,
    section: Option<Section<'a>>,
    /// The columns have Solvitaire's banner.
    is_solvitaire: bool,
    /// The stock is listed with a card on each line.
    has_upright_stock: bool,
}

impl<'a> Sheet<'a> {
    pub(super) fn sort(input: Piece<'a>) -> Result<Sheet<'a>, ReadError> {
        let mut sheet = Sheet::default();
        for line in input.lines() {
            if sheet.is_verdict_below_board(line) {
                check_no_further_board(input.after(line))?;
                break;
            }
            sheet.add(line)?;
        }
        sheet.close_section(false)?;
        if sheet.is_solvitaire && sheet.has_upright_stock {
            sheet.draft.stock.cards.reverse();
            sheet.draft.note("the stock is dealt from its last line, as in Solvitaire");
        }
        if !sheet.lines.is_empty() || sheet.draft.deal.is_some() || deck::is_given(&sheet.draft) {
            return Ok(sheet);
        }
        let error = match sheet.draft.titles.first() {
            Some(title) => ReadError::new("the input holds no cards").at(title.span.clone()),
            None if input.text.trim().is_empty() => ReadError::new("the input is empty"),
            None => ReadError::new("the input holds no columns"),
        };
        Err(error.with_help("a position has one column a line, base first, as in `KD QD 5H`"))
    }

    pub(super) fn is_contest_input(&self) -> bool {
        columns::read(&self.lines, NARROW)
            .is_ok_and(|columns| Draft { columns, ..self.draft.clone() }.is_contest_input())
    }

    /// Whether what this program has said about a board starts here.
    fn is_verdict_below_board(&self, line: Piece<'_>) -> bool {
        ["YES: ", "NO: ", "UNKNOWN: ", "Why: "]
            .iter()
            .any(|word| line.text.trim_start().starts_with(word))
            && self.lines.first().is_some_and(Line::is_drawn_header)
    }

    fn add(&mut self, line: Piece<'a>) -> Result<(), ReadError> {
        let content = line.without_comment();
        let Some(first) = content.words().next() else {
            if content.text.len() == line.text.len() {
                self.blanks.push(line.span());
                if self.section.as_ref().is_some_and(Section::ends_at_blank_line) {
                    self.close_section(false)?;
                }
            }
            return Ok(());
        };
        if is_rule(content) || is_fence(content) {
            return Ok(());
        }
        if let Some(labelled) = Line::labelled(content, first) {
            self.close_section(false)?;
            return self.add_cards(labelled);
        }
        // Most lines start so, and a batch comes here for each of them.
        let is_plainly_cards = first.number().is_some() || spelling::card(first.text).is_some();
        // By itself, that is the game and no pile.
        let may_be_key = !is_plainly_cards && !content.trimmed().is_named("freecell");
        if may_be_key && let Some(banner) = Banner::of(content) {
            self.close_section(true)?;
            self.is_solvitaire |= banner.name.is_named(SOLVITAIRE_COLUMNS);
            self.section = banner.key.map(|_| Section { banner, lines: Vec::new() });
            return Ok(());
        }
        if let Some((name, _)) = content.split_once(':') {
            let (name, rest) = (name.trimmed(), line.part(&line.text[name.text.len() + 1..]));
            if let Some(key) = Key::before(name, rest) {
                return self.add_key(key, name, rest);
            }
            if looks_like_key(name) {
                return Err(keys::unknown(name));
            }
        } else if may_be_key
            && let Some(key) = Key::named(first).filter(|&key| key != Key::Deal)
            && key.read(first, line.after(first), &mut Draft::default()).is_ok()
        {
            return self.add_key(key, first, line.after(first));
        }
        let is_above_cards = self.lines.is_empty()
            && self.section.as_ref().is_none_or(|section| section.lines.is_empty());
        if is_above_cards && self.draft.titles.len() < MOST_TITLES && is_title(content) {
            self.draft.titles.push(Caption::of(line));
            Ok(())
        } else {
            self.add_cards(Line::unlabelled(content))
        }
    }

    /// Reads a key, and any more that share its line, as in `stock: 9C 2H 6H   home: S`.
    fn add_key(&mut self, key: Key, name: Piece<'a>, rest: Piece<'a>) -> Result<(), ReadError> {
        self.close_section(false)?;
        self.claim(key, name)?;
        let next = rest.without_comment().words().find_map(|word| {
            let name = word.part(word.text.strip_suffix(':')?);
            Some((Key::named(name)?, name, word))
        });
        let Some((next, next_name, word)) = next else {
            return key.read(name, rest, &mut self.draft);
        };
        key.read(name, rest.before(word), &mut self.draft)?;
        self.add_key(next, next_name, rest.after(word))
    }

    fn claim(&mut self, key: Key, name: Piece<'a>) -> Result<(), ReadError> {
        if let Some(&(_, earlier)) = self.keys.iter().find(|(seen, _)| *seen == key) {
            return Err(name.given_twice(earlier));
        }
        self.keys.push((key, name));
        Ok(())
    }

    /// `is_fenced` is whether a banner ends it.
    fn close_section(&mut self, is_fenced: bool) -> Result<(), ReadError> {
        let Some(section) = self.section.take() else { return Ok(()) };
        match section.banner.key.filter(|_| section.is_pile(is_fenced)) {
            Some(key) => {
                self.claim(key, section.banner.name)?;
                self.has_upright_stock |= key == Key::Stock && section.lines.len() > 1;
                section.read(key, &mut self.draft)
            }
            None => section.lines.into_iter().try_for_each(|line| self.add_cards(line)),
        }
    }

    fn add_cards(&mut self, line: Line<'a>) -> Result<(), ReadError> {
        let lines = self.section.as_mut().map_or(&mut self.lines, |section| &mut section.lines);
        if lines.len() == MOST_LINES {
            // A slip in the lines so far says more than their number does.
            columns::read(lines, NARROW)?;
            return Err(too_many_columns(line.whole.span()));
        }
        lines.push(line);
        Ok(())
    }
}

fn check_no_further_board(rest: Piece<'_>) -> Result<(), ReadError> {
    match rest.lines().find(|&line| Line::unlabelled(line).is_header()) {
        Some(header) => Err(ReadError::new("a second board starts here")
            .at(header.trimmed().span())
            .advising(Advice::ReadMany, "give one position")),
        None => Ok(()),
    }
}

/// A word or two, as against a sentence that happens to hold a colon.
fn looks_like_key(name: Piece<'_>) -> bool {
    name.text.len() <= 40
        && name.words().count() <= 2
        && name.text.chars().all(|c| c.is_alphabetic() || " -_".contains(c))
}
