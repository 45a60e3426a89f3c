//! Tells the prose around a position or a list of moves from the thing itself.

use super::caption::{Caption, after_house};
use super::error::ReadError;
use super::piece::Piece;
use super::spelling;
use crate::Slot;

/// Prose that goes on for longer is some other document.
pub(super) const MOST_TITLES: usize = 20;

/// Whether a line reads as prose or as a drawn rule, and not as cards with a slip among them.
pub(super) fn is_title(line: Piece<'_>) -> bool {
    // The start of a line tells enough, and a batch comes here for every record.
    let words = || line.words().take(12).filter(|&word| !spelling::is_nothing(word));
    if !words().any(|word| spelling::slot(word.text).is_none() && is_prose(word.text)) {
        return false;
    }
    let (mut cards, mut doubtful) = (0, 0);
    for word in words() {
        match (spelling::slot(word.text), spelling::is_doubtful(word.text)) {
            (None, _) | (Some(Slot::Unknown), true) => {}
            (Some(_), true) => doubtful += 1,
            (Some(_), false) => cards += 1,
        }
    }
    // One is likely to be a word, as in "Problem C1".
    cards += if doubtful > 1 { doubtful } else { 0 };
    cards * 2 < words().count() || after_house(line).is_some()
}

/// Whether a line is only drawn across the page, as under the heading of a table.
pub(super) fn is_rule(line: Piece<'_>) -> bool {
    line.words()
        .all(|word| word.text.len() >= 3 && word.text.chars().all(|c| "-=*_~+:".contains(c)))
}

/// A word too long to be a misspelt card, a date, or a drawn rule.
fn is_prose(word: &str) -> bool {
    let is_made_of = |marks: &str| word.chars().all(|c| marks.contains(c));
    // By bytes, so that two characters of Chinese count.
    let length: usize = word.chars().filter(|c| c.is_alphabetic()).map(char::len_utf8).sum();
    // Bytes that were not decoded may be the spaces between cards.
    length >= 3 && !word.contains(char::REPLACEMENT_CHARACTER)
        || word.len() >= 3 && is_made_of("-=*_~")
        || word.len() >= 8 && is_made_of("0123456789-/") && word.contains(['-', '/'])
}

/// Whether a line opens or closes a block of code, as in a forum post.
pub(super) fn is_fence(line: Piece<'_>) -> bool {
    let language = line.text.trim().strip_prefix("```");
    language.is_some_and(|name| name.bytes().all(|byte| byte.is_ascii_lowercase()))
}

pub(super) fn skipped(title: &Caption) -> String {
    format!("skipped {} as a title", title.quoted)
}

pub(super) fn refused(title: &Caption, cause: &str, way_out: &str) -> ReadError {
    let help =
        format!("if the title is only a remark, take it out or put # before it; if not, {way_out}");
    ReadError::new(cause).at(title.span.clone()).with_help(help)
}
