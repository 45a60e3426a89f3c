//! A whole deck, listed in the order of dealing.

use super::draft::{Draft, Entry, Facing, Pile, WIDE};
use super::line::{Heading, Line};
use crate::notation::error::{Advice, ReadError};
use crate::notation::spelling;
use crate::{Card, Game, Rules, Slot};

/// A list this long is meant as the deck, even if some cards are missing from it.
const FEWEST_CARDS: usize = 45;

/// The deck, if the lines are one list of cards: on one line, one card a line, or wrapped evenly
/// and wider than a board.
pub(super) fn in_lines(lines: &[Line<'_>]) -> Result<Option<Pile>, ReadError> {
    let is_bare =
        |line: &Line<'_>| line.heading == Heading::None && line.leading_number().is_none();
    let (Some(first), Some((last, full))) = (lines.first(), lines.split_last()) else {
        return Ok(None);
    };
    let length = |line: &Line<'_>| line.cards.words().count();
    let words = || lines.iter().flat_map(|line| line.cards.words());
    let is_deck = lines.iter().all(is_bare)
        && (length(first) == 1 || length(first) > WIDE)
        && full.iter().all(|line| length(line) == length(first))
        && length(last) <= length(first)
        && (FEWEST_CARDS..Card::COUNT * 2).contains(&words().count())
        && !words().any(spelling::is_nothing)
        && !are_suits(lines);
    if !is_deck {
        return Ok(None);
    }
    let mut deck = Pile::at(first.whole.trimmed().span());
    for word in words() {
        deck.push(Entry::read(word)?)?;
    }
    Ok(Some(deck))
}

/// Four lines of one suit each are rather a finished game, whose empty columns were left out.
fn are_suits(lines: &[Line<'_>]) -> bool {
    let is_one_suit = |line: &Line<'_>| {
        let mut suits = line.cards.words().map(|word| spelling::card(word.text).map(Card::suit));
        suits.next().is_some_and(|first| suits.all(|suit| suit == first))
    };
    lines.len() == 4 && lines.iter().all(is_one_suit)
}

/// Whether the draft has a deck, in the place of its stock, and nothing else.
pub(super) fn is_given(draft: &Draft) -> bool {
    draft.columns.is_empty()
        && draft.stock.cards.len() >= FEWEST_CARDS
        && draft.reserves.cards.is_empty()
        && draft.cells.cards.is_empty()
        && draft.home.is_empty()
}

/// Lays the deck out as the game that it returns does.
pub(super) fn deal(draft: &mut Draft, named: Option<Rules>) -> Result<Rules, ReadError> {
    let rules = named.unwrap_or(Game::Scorpion.rules());
    let Pile { span, cards, .. } = std::mem::take(&mut draft.stock);
    if cards.len() != Card::COUNT {
        return Err(ReadError::new(format!("a deck has 52 cards, but this has {}", cards.len()))
            .at(span)
            .with_help("list the whole deck in the order of dealing, or one column a line"));
    }
    if let Some(hidden) = cards.iter().find(|entry| matches!(entry.slot, Slot::Down(_))) {
        return Err(ReadError::new("a card is face down, but the list is read as a deck to deal")
            .at(hidden.span.clone())
            .with_help("leave it to the deal to turn cards down, or write one column a line"));
    }
    let mut cards = cards.into_iter();
    draft.columns = vec![Pile::at(span); rules.columns()];
    for ((column, is_face_down), mut entry) in rules.dealing_order().zip(&mut cards) {
        entry.is_lower_case = false;
        if is_face_down && draft.facing != Some(Facing::AllUp) {
            entry.turn_down();
        }
        draft.columns[column.index()].cards.push(entry);
    }
    draft.cells.cards = cards.by_ref().take(rules.description().filled_cells.into()).collect();
    draft.reserves.cards = cards.by_ref().take(rules.reserve_count()).collect();
    draft.stock.cards = cards.collect();
    let note =
        format!("took the cards for a deck, and dealt {rules} from its first card, row by row");
    draft.notes.push(match named {
        Some(_) => (note, None),
        None => (format!("{note}; name any other game with `game:`"), Some(Advice::NameGame)),
    });
    Ok(rules)
}
