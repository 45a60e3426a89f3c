//! The words and signs of a line of moves.

use crate::notation::piece::Piece;

/// Each stands between a card and its target. Longer ones come first.
pub(super) const ARROWS: [&str; 8] = ["-->", "->", "=>", "→", "⇒", "➡", ">", "-"];

/// The words, with `@`, `=` and arrows as words of their own, and `12.` cut off the move that it
/// numbers.
pub(super) fn tokens(line: Piece<'_>) -> impl Iterator<Item = Piece<'_>> {
    line.words().flat_map(|word| {
        let digits = word.text.bytes().take_while(u8::is_ascii_digit).count();
        let is_numbered = digits > 0 && word.text[digits..].starts_with(['.', ')', ':']);
        let (number, mut rest) = word.text.split_at(if is_numbered { digits + 1 } else { 0 });
        let parts = std::iter::from_fn(move || {
            let length = sign_length(rest).unwrap_or_else(|| {
                let mut starts = rest.char_indices().map(|(at, _)| at);
                starts.find(|&at| sign_length(&rest[at..]).is_some()).unwrap_or(rest.len())
            });
            let part;
            (part, rest) = rest.split_at(length);
            (length > 0).then_some(part)
        });
        is_numbered.then_some(number).into_iter().chain(parts).map(move |part| word.part(part))
    })
}

fn sign_length(text: &str) -> Option<usize> {
    ARROWS.iter().chain(&["@", "="]).find(|sign| text.starts_with(**sign)).map(|sign| sign.len())
}

pub(super) fn is_move_number(token: Piece<'_>) -> bool {
    token
        .text
        .strip_suffix(['.', ')', ':'])
        .and_then(|digits| token.part(digits).number())
        .is_some()
}
