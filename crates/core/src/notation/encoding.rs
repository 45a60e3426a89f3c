//! From a file's bytes to plain text.

use std::borrow::Cow;

use encoding_rs::UTF_8;
use infer::MatcherType;

use super::error::ReadError;
use super::spelling::is_picture;
use super::wording::is_invisible;

/// The most bytes that a position, an answer or a list of moves may have.
pub const MAX_BYTES: usize = 1 << 20;

/// Makes plain text of a file in UTF-8, or in UTF-16 with a byte-order mark. The spans of errors
/// refer to this text.
///
/// Every line ends in `\n`, typographic spaces, dashes and quotes become their ASCII kin, and
/// invisible marks and a terminal's codes are dropped.
///
/// ```
/// # use scorpion_core::notation::decode;
/// assert_eq!(decode(b"\xff\xfeK\0\xa0\0\r\0\n\0")?, "K \n");
/// # Ok::<(), scorpion_core::notation::ReadError>(())
/// ```
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    check_size(bytes)?;
    let (text, _, is_malformed) = UTF_8.decode(bytes);
    // A fold has no early exit, so it compiles to vectors: a batch comes here for every record.
    if text.bytes().fold(true, |plain, byte| plain & matches!(byte, b' '..=b'~' | b'\n' | b'\t')) {
        return Ok(text);
    }
    if text.contains('\0') || is_malformed && infer::is_archive(bytes) {
        return Err(not_text(bytes));
    }
    let text = anstream::adapter::strip_str(&text).to_string().replace("\r\n", "\n");
    let mut plain = String::with_capacity(text.len());
    for c in text.chars().filter_map(plain_form) {
        // Pictures of cards need no space between them, but words do.
        if is_picture(c) && plain.ends_with(is_picture) {
            plain.push(' ');
        }
        plain.push(c);
    }
    Ok(plain.into())
}

pub(super) fn check_size(bytes: &[u8]) -> Result<(), ReadError> {
    if bytes.len() > MAX_BYTES {
        return Err(ReadError::new("the input is larger than the limit of 1 MB"));
    }
    Ok(())
}

fn not_text(bytes: &[u8]) -> ReadError {
    let Some(kind) = infer::get(bytes) else {
        return ReadError::new("the input is binary data, or UTF-16 with no byte-order mark")
            .with_help("save it as plain text, in UTF-8");
    };
    let way_out = match kind.matcher_type() {
        MatcherType::Archive if kind.extension() != "pdf" => "unpack it, and give what is in it",
        MatcherType::Doc => "save it as plain text, in UTF-8",
        _ => "type the cards as text",
    };
    let cause = format!("the input is binary data: a .{} file", kind.extension());
    ReadError::new(cause).with_help(way_out)
}

fn plain_form(c: char) -> Option<char> {
    const FULL_WIDTH_SHIFT: u32 = 0xFEE0;
    match c {
        '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\t' => Some('\t'),
        // The emoji selectors.
        '\u{FE0E}' | '\u{FE0F}' => None,
        '‐'..='―' | '−' => Some('-'),
        '‘' | '’' => Some('\''),
        '“' | '”' | '„' => Some('"'),
        '！'..='～' => char::from_u32(u32::from(c) - FULL_WIDTH_SHIFT),
        _ if c.is_whitespace() => Some(' '),
        _ => (!is_invisible(c)).then_some(c),
    }
}
