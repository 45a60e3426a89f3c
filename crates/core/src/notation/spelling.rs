//! Every spelling of a card. The tables are all that there is to it: the functions only look up.

use std::sync::LazyLock;

use super::error::ReadError;
use super::piece::Piece;
use super::wording::quoted;
use crate::{Card, Rank, Slot, Suit};

/// From ace to king: the rank's spellings, and its place in a row of Unicode's playing cards, which
/// has a knight between jack and queen. A rank may stand before its suit or after it.
const RANKS: [(&[&str], u32); 13] = [
    (&["A", "1"], 1),
    (&["2"], 2),
    (&["3"], 3),
    (&["4"], 4),
    (&["5"], 5),
    (&["6"], 6),
    (&["7"], 7),
    (&["8"], 8),
    (&["9"], 9),
    (&["T", "10"], 10),
    (&["J", "11"], 11),
    (&["Q", "12"], 13),
    (&["K", "13"], 14),
];

/// Each suit's symbols, its name, and the start of its row of Unicode's playing cards.
const SUITS: [(Suit, &str, &str, u32); 4] = [
    (Suit::Clubs, "Cc♣♧", "clubs", 0x1F0D0),
    (Suit::Diamonds, "Dd♦♢", "diamonds", 0x1F0C0),
    (Suit::Hearts, "Hh♥♡❤", "hearts", 0x1F0B0),
    (Suit::Spades, "Ss♠♤", "spades", 0x1F0A0),
];

/// What stands around a face-down card.
const FACE_DOWN: [(char, char, Mark); 2] = [('<', '>', Mark::None), ('(', ')', Mark::Parentheses)];
const UNKNOWN: [&str; 6] = ["??", "?", "XX", "X", "**", "🂠"];
const NO_CARD: [&str; 8] = ["-", "--", ".", "_", "[]", "empty", "(empty)", "none"];

/// A trait of a spelling that means "face down" to some writers, and nothing to others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mark {
    None,
    /// `Jd`. The slot is face up.
    LowerCase,
    /// `(JD)`. The slot is face down.
    Parentheses,
    /// `JD*`. The slot is face up.
    Star,
}

/// What a word says of one place on the table.
#[derive(Clone, Copy, Debug)]
pub(super) struct Spelt {
    pub(super) slot: Slot,
    pub(super) mark: Mark,
}

pub(super) fn suit(symbol: char) -> Option<Suit> {
    SUITS.iter().find(|(_, symbols, ..)| symbols.contains(symbol)).map(|&(suit, ..)| suit)
}

/// A suit on its own: `H`, `♥` or `hearts`.
pub(super) fn suit_alone(word: &str) -> Option<Suit> {
    let by_name = || SUITS.iter().find(|(_, _, name, _)| word.eq_ignore_ascii_case(name));
    word.parse().ok().and_then(suit).or_else(|| by_name().map(|&(suit, ..)| suit))
}

fn rank(word: &str) -> Option<Rank> {
    Rank::all().nth(RANKS.iter().position(|(spellings, _)| is_any(word, spellings))?)
}

fn is_any(word: &str, spellings: &[&str]) -> bool {
    Piece::whole(word).is_any_of(spellings)
}

fn pictured(picture: char) -> Option<Card> {
    let (row, place) = (u32::from(picture) & !0xF, u32::from(picture) & 0xF);
    let &(suit, ..) = SUITS.iter().find(|&&(.., start)| start == row)?;
    Some(Card::new(Rank::all().nth(RANKS.iter().position(|&(_, at)| at == place)?)?, suit))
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

pub(super) fn spelt(word: &str) -> Option<Spelt> {
    let wrapped = FACE_DOWN.iter().find_map(|&(open, close, mark)| {
        Some((word.strip_prefix(open)?.strip_suffix(close)?, mark))
    });
    let bare = wrapped.map_or(word, |(inner, _)| inner);
    let (slot, mark) = match (card(bare), wrapped) {
        (Some(card), Some((_, mark))) => (Slot::Down(card), mark),
        (Some(card), None) => {
            let is_lower = |c: char| c.is_ascii_lowercase() && suit(c).is_some();
            (Slot::Up(card), if word.contains(is_lower) { Mark::LowerCase } else { Mark::None })
        }
        (None, _) if is_any(bare, &UNKNOWN) => (Slot::Unknown, Mark::None),
        (None, _) => return None,
    };
    Some(Spelt { slot, mark })
}

pub(super) fn slot(word: &str) -> Option<Slot> {
    spelt(word).map(|spelt| spelt.slot)
}

pub(super) fn read(word: Piece<'_>) -> Result<Spelt, ReadError> {
    spelt(word.text).ok_or_else(|| not_a_card(word))
}

/// As [`read`], on a drawn board, where a star may point a card out.
pub(super) fn read_starred(word: Piece<'_>) -> Result<Spelt, ReadError> {
    match word.text.strip_suffix('*').and_then(spelt) {
        Some(Spelt { slot: slot @ Slot::Up(_), .. }) => Ok(Spelt { slot, mark: Mark::Star }),
        Some(hidden) => Ok(hidden),
        None => read(word),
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
        _ if word.text.contains('\x1b') => "take out the terminal's control codes".into(),
        _ if word.text.starts_with('[') && (bare.is_empty() || word.text.starts_with("[[")) => {
            r#"in JSON, a position is an object: {"columns": [[…], …]}"#.into()
        }
        Some(card) => format!("write {card} for a face-up card, or <{card}> for a face-down one"),
        None if bare.is_empty() => "write ?? for an unknown card, or - for an empty column".into(),
        None => "a card is a rank (A, 2 to 10, T, J, Q, K) and then a suit (C, D, H, S)".into(),
    };
    ReadError::new(format!("{} is not a card", quoted(word.text))).at(word.span()).with_help(help)
}
