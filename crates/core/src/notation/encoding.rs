//! From a file's bytes to plain text.

use std::borrow::Cow;

use encoding_rs::{Decoder, Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::error::ReadError;
use super::file_kind::{check_not_packed, not_text};
use super::spelling::is_picture;
use super::wording::is_invisible;

/// The most bytes that a position, an answer or a list of moves may have.
pub const MAX_BYTES: usize = 1 << 20;

/// Makes plain text of a file, however an editor saved it. The spans of errors refer to this text.
///
/// UTF-8, UTF-16 and Windows-1252 are understood. Every line ends in `\n`, typographic spaces,
/// dashes and quotes become their ASCII kin, and invisible marks and a terminal's colours are
/// dropped.
///
/// ```
/// # use scorpion_core::notation::decode;
/// assert_eq!(decode(b"\xff\xfeK\0\xa0\0\r\0\n\0")?, "K \n");
/// # Ok::<(), scorpion_core::notation::ReadError>(())
/// ```
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    check_not_packed(bytes)?;
    check_size(bytes)?;
    // A fold has no early exit, so it compiles to vectors: a batch comes here for every record.
    if bytes.iter().fold(true, |plain, &byte| plain & is_plain(byte))
        && let Ok(text) = str::from_utf8(bytes)
    {
        return Ok(Cow::Borrowed(text));
    }
    let text = match utf16_of(bytes) {
        Some(encoding) => match encoding.decode_with_bom_removal(bytes) {
            (text, false) => text.into_owned(),
            (_, true) => return Err(not_text()),
        },
        None => utf8_or_windows(bytes),
    };
    if is_binary(&text, bytes) {
        return Err(not_text());
    }
    let mut plain = String::with_capacity(text.len());
    for c in without_colours(&text).replace("\r\n", "\n").chars().filter_map(plain_form) {
        // Pictures of cards need no space between them, but words do.
        if is_picture(c) && plain.ends_with(is_picture) {
            plain.push(' ');
        }
        plain.push(c);
    }
    Ok(plain.into())
}

/// Prepares a stream of any length to be cut into lines, each of which [`decode`] then takes.
///
/// UTF-16 becomes UTF-8. Any other stream passes as it is, since its line ends are single bytes.
///
/// ```
/// # use scorpion_core::notation::Transcoder;
/// let (mut transcoder, mut text) = (Transcoder::default(), Vec::new());
/// for block in [&b"K\0D"[..], b"\0\n\0", b""] {
///     transcoder.feed(block, &mut text);
/// }
/// assert_eq!(text, b"KD\n");
/// ```
#[derive(Default)]
pub struct Transcoder {
    /// The start of the stream, until there is enough of it to tell its encoding.
    head: Vec<u8>,
    is_decided: bool,
    utf16: Option<Decoder>,
}

impl Transcoder {
    /// Takes the stream's next block, which is empty only at its end, and appends to `text`.
    pub fn feed(&mut self, block: &[u8], text: &mut Vec<u8>) {
        const ENOUGH: usize = 64;
        let is_last = block.is_empty();
        if self.is_decided {
            return self.convert(block, is_last, text);
        }
        self.head.extend_from_slice(block);
        // Whoever has written a whole line may be waiting for its answer.
        let has_line = self.head.len() > 1 && self.head.iter().any(|byte| b"\r\n".contains(byte));
        if is_last || has_line || self.head.len() >= ENOUGH {
            let head = std::mem::take(&mut self.head);
            self.utf16 = utf16_of(&head).map(Encoding::new_decoder_with_bom_removal);
            self.is_decided = true;
            self.convert(&head, is_last, text);
        }
    }

    fn convert(&mut self, block: &[u8], is_last: bool, text: &mut Vec<u8>) {
        let Some(decoder) = &mut self.utf16 else { return text.extend_from_slice(block) };
        let start = text.len();
        text.resize(start + decoder.max_utf8_buffer_length(block.len()).unwrap_or_default(), 0);
        let (_, _, written, _) = decoder.decode_to_utf8(block, &mut text[start..], is_last);
        text.truncate(start + written);
        if is_last {
            // A decoder must not be used after its end.
            self.utf16 = None;
        }
    }
}

pub(super) fn check_size(bytes: &[u8]) -> Result<(), ReadError> {
    if bytes.len() > MAX_BYTES {
        return Err(ReadError::new("the input is larger than the limit of 1 MB"));
    }
    Ok(())
}

fn is_binary(text: &str, bytes: &[u8]) -> bool {
    let controls = text.chars().filter(|&c| c.is_control() && !c.is_whitespace()).count();
    text.contains('\0') || controls * 16 > bytes.len() && str::from_utf8(bytes).is_err()
}

fn is_plain(byte: u8) -> bool {
    matches!(byte, b' '..=b'~' | b'\n' | b'\t')
}

/// The byte order of UTF-16. Without a mark, it is the one in which the first character is plain,
/// or most are, as they are even among suit symbols.
fn utf16_of(bytes: &[u8]) -> Option<&'static Encoding> {
    if let Some((marked, _)) = Encoding::for_bom(bytes) {
        return [UTF_16LE, UTF_16BE].contains(&marked).then_some(marked);
    }
    let (pairs, _) = bytes.as_chunks::<2>();
    let is_plain_at = |pair: &[u8; 2], low: usize| {
        pair[1 - low] == 0 && (is_plain(pair[low]) || pair[low] == b'\r')
    };
    let mostly = |low| pairs.iter().filter(|pair| is_plain_at(pair, low)).count() * 2 > pairs.len();
    let at_first = |low| pairs.first().is_some_and(|pair| is_plain_at(pair, low));
    let low = (0..2).find(|&low| mostly(low)).or_else(|| (0..2).find(|&low| at_first(low)))?;
    Some([UTF_16LE, UTF_16BE][low])
}

/// A file that has been edited in two programs may hold both.
fn utf8_or_windows(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        text.push_str(&WINDOWS_1252.decode_without_bom_handling(chunk.invalid()).0);
    }
    text
}

/// Drops each `ESC [ … m`. Other escapes may move or erase text, so they stay, to be refused.
fn without_colours(text: &str) -> String {
    const ESCAPE: &str = "\x1b[";
    let mut parts = text.split(ESCAPE);
    let mut plain = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        match part.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';').strip_prefix('m') {
            Some(rest) => plain.push_str(rest),
            None => plain.extend([ESCAPE, part]),
        }
    }
    plain
}

fn plain_form(c: char) -> Option<char> {
    const FULL_WIDTH_SHIFT: u32 = 0xFEE0;
    match c {
        '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\t' => Some('\t'),
        // The emoji selectors, and the end-of-file mark of DOS.
        '\u{FE0E}' | '\u{FE0F}' | '\x1A' => None,
        '‐'..='―' | '−' => Some('-'),
        '‘' | '’' => Some('\''),
        '“' | '”' | '„' => Some('"'),
        '！'..='～' => char::from_u32(u32::from(c) - FULL_WIDTH_SHIFT),
        _ if c.is_whitespace() => Some(' '),
        _ => (!is_invisible(c)).then_some(c),
    }
}
