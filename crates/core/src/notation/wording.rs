//! Puts the user's text into a message, in a form that a terminal may be shown.

use std::borrow::Cow;

/// Replaces each character that could steer a terminal with a visible one. Line breaks count too.
///
/// ```
/// # use scorpion_core::notation::printable;
/// assert_eq!(printable("\x1b[2J7♥"), "␛[2J7♥");
/// ```
pub fn printable(text: &str) -> Cow<'_, str> {
    const CONTROL_PICTURES: u32 = 0x2400;
    let steers =
        |c: char| c.is_control() || is_invisible(c) || matches!(c, '\u{2028}' | '\u{2029}');
    if !text.contains(steers) {
        return Cow::Borrowed(text);
    }
    let visible = |c: char| match c {
        '\0'..' ' => char::from_u32(CONTROL_PICTURES + u32::from(c)),
        _ => (!steers(c)).then_some(c),
    };
    text.chars().map(|c| visible(c).unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

/// Soft hyphens, zero-width characters, marks of direction and the byte-order mark.
pub(super) fn is_invisible(c: char) -> bool {
    matches!(c, '\u{AD}' | '\u{61C}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}'
        | '\u{2060}'..='\u{2069}' | '\u{FEFF}')
}

/// The user's text in backticks, cut short if it is long.
pub(super) fn quoted(text: &str) -> String {
    const MOST_CHARACTERS: usize = 40;
    match text.char_indices().nth(MOST_CHARACTERS) {
        Some((cut, _)) => format!("`{}…`", printable(&text[..cut])),
        None => format!("`{}`", printable(text)),
    }
}

/// `1 card`, `2 cards`.
pub(super) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
