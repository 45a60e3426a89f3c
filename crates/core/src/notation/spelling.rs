//! Every spelling of a card.

use std::borrow::Cow;
use std::sync::LazyLock;

use super::error::ReadError;
use super::piece::Piece;
use super::wording::quoted;
use crate::{Card, Rank, Slot, Suit};

/// Each suit's symbols, its name, and the start of its row of Unicode's playing cards.
const SUITS: [(Suit, &str, &str, u32); 4] = [
    (Suit::Clubs, "Cc♣♧", "clubs", 0x1F0D0),
    (Suit::Diamonds, "Dd♦♢", "diamonds", 0x1F0C0),
    (Suit::Hearts, "Hh♥♡❤", "hearts", 0x1F0B0),
    (Suit::Spades, "Ss♠♤", "spades", 0x1F0A0),
];

/// What stands around a face-down card.
const FACE_DOWN: [(char, char); 2] = [('<', '>'), ('(', ')')];
const UNKNOWN: [&str; 7] = ["??", "?", "XX", "X", "**", "##", "🂠"];
const NO_CARD: [&str; 8] = ["-", "--", ".", "_", "[]", "empty", "(empty)", "none"];

pub(super) fn suit(symbol: char) -> Option<Suit> {
    SUITS.iter().find(|(_, symbols, ..)| symbols.contains(symbol)).map(|&(suit, ..)| suit)
}

/// A suit on its own: `H`, `♥` or `hearts`.
pub(super) fn suit_alone(word: &str) -> Option<Suit> {
    let by_name = || SUITS.iter().find(|(_, _, name, _)| word.eq_ignore_ascii_case(name));
    word.parse().ok().and_then(suit).or_else(|| by_name().map(|&(suit, ..)| suit))
}

/// A letter, or a number from 1 to 13, which may be padded as in `04`.
fn rank(word: &str) -> Option<Rank> {
    match Piece::whole(word).number() {
        Some(number) if word.len() <= 2 => Rank::all().nth(number.checked_sub(1)?),
        _ => Rank::from_letter(word.parse::<char>().ok()?.to_ascii_uppercase()),
    }
}

fn pictured(picture: char) -> Option<Card> {
    const KNIGHT: usize = 12;
    let (row, place) = (u32::from(picture) & !0xF, picture as usize & 0xF);
    let &(suit, ..) = SUITS.iter().find(|&&(.., start)| start == row && place != KNIGHT)?;
    Some(Card::new(Rank::all().nth(place.checked_sub(1 + usize::from(place > KNIGHT))?)?, suit))
}

/// Whether one character is a whole card, or the back of one.
pub(super) fn is_picture(c: char) -> bool {
    SUITS.iter().any(|&(.., start)| u32::from(c) & !0xF == start)
}

pub(super) fn card(word: &str) -> Option<Card> {
    // An index, because branches on shuffled cards took a quarter of the time of a reading.
    static BY_BYTE: LazyLock<[(Option<Rank>, Option<Suit>); 256]> = LazyLock::new(|| {
        std::array::from_fn(|byte| char::from(byte as u8))
            .map(|letter| (rank(letter.encode_utf8(&mut [0; 4])), suit(letter)))
    });
    if let [first, second] = *word.as_bytes() {
        let (first, second) = (BY_BYTE[usize::from(first)], BY_BYTE[usize::from(second)]);
        return match (first, second) {
            ((Some(rank), _), (_, Some(suit))) | ((_, Some(suit)), (Some(rank), _)) => {
                Some(Card::new(rank, suit))
            }
            _ => None,
        };
    }
    let (first, last) = (word.chars().next()?, word.chars().next_back()?);
    let of = |symbol, rest| suit(symbol).and_then(|suit| Some(Card::new(rank(rest)?, suit)));
    of(last, &word[..word.len() - last.len_utf8()])
        .or_else(|| of(first, &word[first.len_utf8()..]))
        .or_else(|| word.parse().ok().and_then(pictured))
}

pub(super) fn slot(word: &str) -> Option<Slot> {
    let inner =
        FACE_DOWN.iter().find_map(|&(open, close)| word.strip_prefix(open)?.strip_suffix(close));
    let bare = inner.unwrap_or(word);
    match (card(bare), inner) {
        (Some(card), Some(_)) => Some(Slot::Down(card)),
        (Some(card), None) => Some(Slot::Up(card)),
        (None, _) => Piece::whole(bare).is_any_of(&UNKNOWN).then_some(Slot::Unknown),
    }
}

/// Puts `??` for each `##` that stands among cards alone. Any other `#` starts a comment.
pub(super) fn with_hashes_as_unknown(text: &str) -> Cow<'_, str> {
    let unhashed = |line: &str| {
        let Some(start) = line.find('#') else { return line.to_owned() };
        let is_comment = |word: &Piece<'_>| word.text.starts_with('#') && word.text != "##";
        let words = Piece::whole(line).words().skip_while(|word| word.span().end <= start);
        let (mut cards, is_first) = (words.take_while(|word| !is_comment(word)), start == 0);
        let is_among_cards = cards.clone().count() > usize::from(is_first)
            && cards.all(|word| slot(word.text).is_some() || word.text.len() <= 2);
        if is_among_cards { line.replace("##", "??") } else { line.to_owned() }
    };
    if text.contains("##") {
        text.split_inclusive('\n').map(unhashed).collect()
    } else {
        text.into()
    }
}

/// Whether the word says that there is no card here.
pub(super) fn is_nothing(word: Piece<'_>) -> bool {
    word.is_any_of(&NO_CARD)
}

/// Whether the word spells a slot in a way that prose has too, as `C1`, `St`, `12h` and `X` do.
pub(super) fn is_doubtful(word: &str) -> bool {
    let is_usual = |slot: Slot| word.replace("10", "T").eq_ignore_ascii_case(&slot.to_string());
    word.is_ascii() && slot(word).is_some_and(|slot| !is_usual(slot))
}

pub(super) fn not_a_card(word: Piece<'_>) -> ReadError {
    let bare = word.text.trim_matches(|c: char| c.is_ascii_punctuation());
    let help = match card(bare) {
        _ if word.text.starts_with('[') && (bare.is_empty() || word.text.starts_with("[[")) => {
            r#"in JSON, a position is an object: {"columns": [[…], …]}"#.into()
        }
        Some(card) => format!("write {card} for a face-up card, or <{card}> for a face-down one"),
        None if bare.is_empty() => "write ?? for an unknown card, or - for an empty column".into(),
        None => "a card is a rank (A, 2 to 10, T, J, Q, K) and then a suit (C, D, H, S)".into(),
    };
    ReadError::new(format!("{} is not a card", quoted(word.text))).at(word.span()).with_help(help)
}
