//! The parts of a position other than its columns, and their names in text and in JSON.

use std::fmt::Display;

use super::draft::{Draft, Entry, Facing, Pile};
use crate::notation::error::{ReadError, Span};
use crate::notation::house;
use crate::notation::piece::Piece;
use crate::notation::spelling::{self, is_nothing};
use crate::notation::variant::Variant::{self, DealWhenStuck, InPlace};
use crate::notation::wording::quoted;
use crate::{Card, Game, Rules, Suit};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Key {
    Game,
    Rules,
    Variant(Variant),
    FaceDown,
    Deal,
    Stock,
    Reserves,
    Cells,
    Home,
}

/// Each key's own name, then those that other programs and people use.
const NAMES: [(Key, &[&str]); 10] = [
    (Key::Game, &["game"]),
    (Key::Rules, &["rules"]),
    (Key::Variant(InPlace), &[InPlace.key()]),
    (Key::Variant(DealWhenStuck), &[DealWhenStuck.key()]),
    (Key::FaceDown, &["face-down"]),
    (Key::Deal, &["deal"]),
    (Key::Stock, &["stock", "stockpile", "talon", "tail", "deck", "decks", "drawpile"]),
    (Key::Reserves, &["reserves", "reserve"]),
    (Key::Cells, &["cells", "freecells", "freecell", "fc"]),
    (Key::Home, &["home", "foundations", "foundation", "founds", "found"]),
];

impl Key {
    pub(super) fn named(name: Piece<'_>) -> Option<Key> {
        let is_spelt = |spellings: &[&str]| spellings.iter().any(|known| name.is_named(known));
        NAMES.iter().find(|(_, spellings)| is_spelt(spellings)).map(|&(key, _)| key)
    }

    /// The key of a line. Freecell Solver also calls its foundations decks, as in `Decks: H-0`.
    pub(super) fn before(name: Piece<'_>, rest: Piece<'_>) -> Option<Key> {
        let suit = rest.words().next().and_then(|word| word.split_once('-'));
        let lists_suits = suit.is_some_and(|(suit, _)| spelling::suit_alone(suit.text).is_some());
        if lists_suits && name.is_any_of(&["deck", "decks"]) {
            return Some(Key::Home);
        }
        Key::named(name)
    }

    pub(super) fn holds_cards(self) -> bool {
        matches!(self, Key::Stock | Key::Reserves | Key::Cells | Key::Home)
    }

    /// Reads what follows the key's `name` in its line, comment included.
    pub(super) fn read(
        self,
        name: Piece<'_>,
        rest: Piece<'_>,
        draft: &mut Draft,
    ) -> Result<(), ReadError> {
        // The `#` of `deal: #24` starts no comment.
        let marks: &[char] = if self == Key::Deal { &[' ', '#'] } else { &[] };
        let value = rest.part(rest.trimmed().text.trim_start_matches(marks));
        let value = value.without_comment().trimmed();
        let fault = |cause: &dyn Display| ReadError::new(cause.to_string()).at(value.span());
        match self {
            Key::Game if value.is_named(Rules::HOUSE) => draft.house_mark = Some(value.span()),
            Key::Game => {
                draft.game = Some(value.text.parse::<Game>().map_err(|it| fault(&it))?.rules());
            }
            Key::Rules => draft.house = Some((house::read_inline(value)?, name.span())),
            Key::Deal => draft.deal = Some(value.text.parse().map_err(|it| fault(&it))?),
            Key::Variant(variant) => {
                let cause = || fault(&format!("`{}` takes yes or no", variant.key()));
                draft.variants[variant] = Some(yes_or_no(value).ok_or_else(cause)?);
            }
            Key::FaceDown if value.is_named("as dealt") => draft.facing = Some(Facing::AsDealt),
            Key::FaceDown if value.is_named("none") => draft.facing = Some(Facing::AllUp),
            Key::FaceDown => return Err(fault(&"`face-down` takes `as dealt` or `none`")),
            _ => self.read_cards(value.words(), value.span(), draft)?,
        }
        Ok(())
    }

    /// Reads the words of a key that [holds cards](Self::holds_cards).
    pub(super) fn read_cards<'a>(
        self,
        words: impl Iterator<Item = Piece<'a>> + Clone,
        span: Span,
        draft: &mut Draft,
    ) -> Result<(), ReadError> {
        match self {
            Key::Home => draft.home = home(words.map(|word| Ok((at_home(word)?, word.span()))))?,
            Key::Reserves => draft.reserves = pile(words, span)?,
            Key::Cells => {
                let cells = words.clone().skip_while(|word| word.number().is_some());
                draft.empty_cells = gaps(cells.map(is_nothing));
                draft.cells = pile(words, span)?;
            }
            _ => draft.stock = pile(words, span)?,
        }
        Ok(())
    }
}

pub(super) fn gaps(are_empty: impl Iterator<Item = bool>) -> Vec<usize> {
    are_empty.enumerate().filter_map(|(at, is_empty)| is_empty.then_some(at)).collect()
}

pub(super) fn unknown(name: Piece<'_>) -> ReadError {
    let keys = || NAMES.iter().map(|(_, names)| names[0]);
    let typed = name.text.to_lowercase();
    let help = match keys().find(|key| strsim::osa_distance(key, &typed) <= key.len() / 3) {
        Some(key) => format!("did you mean `{key}:`?"),
        None => format!("the keys are {}", Vec::from_iter(keys()).join(", ")),
    };
    let error = ReadError::new(format!("unknown key {}", quoted(name.text))).at(name.span());
    error.with_help(format!("{help} (a remark starts with #)"))
}

pub(super) fn yes_or_no(value: Piece<'_>) -> Option<bool> {
    let is_yes = value.is_any_of(&["yes", "true", "on", "1"]);
    (is_yes || value.is_any_of(&["no", "false", "off", "0"])).then_some(is_yes)
}

fn pile<'a>(words: impl Iterator<Item = Piece<'a>>, span: Span) -> Result<Pile, ReadError> {
    let mut pile = Pile::at(span);
    let mut words = words.peekable();
    let count = words.next_if(|word| word.number().is_some());
    for word in words.filter(|&word| !is_nothing(word) && !word.is_any_of(&["dealt"])) {
        pile.push(Entry::read_starred(word)?)?;
    }
    count.map_or(Ok(()), |count| pile.check_count(count, "this line"))?;
    Ok(pile)
}

/// Reads an entry of the foundations as the card that it stands for. `H`, `♥` and `hearts` are a
/// king. Freecell Solver's `H-5` is 5H, and its `H-0` is no card.
pub(super) fn at_home(word: Piece<'_>) -> Result<Option<Card>, ReadError> {
    let text = word.text.trim_end_matches('*');
    let card = match text.split_once('-') {
        _ if is_nothing(word) || matches!(word.text, "" | "0") => return Ok(None),
        Some((suit, "0")) if spelling::suit_alone(suit).is_some() => return Ok(None),
        Some((suit, rank)) => {
            spelling::suit_alone(suit).and_then(|suit| spelling::card(&format!("{rank}{suit}")))
        }
        None => spelling::card(text).or(spelling::suit_alone(text).map(Suit::king)),
    };
    card.map(Some).ok_or_else(|| {
        ReadError::new(format!("{} is neither a card nor a suit", quoted(word.text)))
            .at(word.span())
            .with_help("name the top card of each foundation, or a whole suit by C, D, H or S")
    })
}

/// The entries that are cards.
pub(super) fn home(
    entries: impl Iterator<Item = Result<(Option<Card>, Span), ReadError>>,
) -> Result<Vec<(Card, Span)>, ReadError> {
    let cards = entries.filter_map(|it| it.map(|(card, span)| Some((card?, span))).transpose());
    // So many hold a card twice, which is told later.
    cards.take(2 * Card::COUNT).collect()
}
