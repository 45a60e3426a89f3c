//! Settles which cards are face down, and refuses a board that leaves that in doubt.

use super::draft::{Draft, Entry, Facing};
use crate::notation::error::{ReadError, Span};
use crate::{Game, Rules, Setup, Slot};

/// `named` is the game, if anything names it.
pub(super) fn settle(draft: &mut Draft, named: Option<Rules>) -> Result<(), ReadError> {
    let is_open = named.is_none() && draft.inferred_game() == Game::Open;
    let rules =
        named.unwrap_or(if is_open { Game::Scorpion } else { draft.inferred_game() }.rules());
    let marked = draft.in_columns().find(|entry| !entry.is_face_up()).map(|it| it.span.clone());
    match (draft.facing, marked) {
        (Some(facing), marked) => follow(facing, marked, rules, draft),
        (_, Some(first)) if !draft.in_columns().any(Entry::is_face_up) => {
            Err(question("are all these cards face down, or face up?", first))
        }
        _ if !rules.hides_cards() || is_open && draft.is_contest_input() => Ok(()),
        _ => read_lower_case(draft, rules, is_open),
    }
}

/// `marked` is the first card that is written as hidden.
fn follow(
    facing: Facing,
    marked: Option<Span>,
    rules: Rules,
    draft: &mut Draft,
) -> Result<(), ReadError> {
    for (column, pile) in draft.columns.iter_mut().enumerate() {
        for (depth, entry) in pile.cards.iter_mut().enumerate() {
            let is_hidden = facing == Facing::AsDealt && depth < rules.dealt_face_down(column);
            if let Some(first) = marked.clone().filter(|_| is_hidden == entry.is_face_up()) {
                let error = ReadError::new("`face-down` and the marks on the cards disagree");
                return Err(error.at(first).with_help("leave the key out"));
            } else if is_hidden {
                entry.turn_down();
            }
        }
    }
    Ok(())
}

/// Lower case can mean "face down" only where it lies under upper case.
fn read_lower_case(draft: &mut Draft, rules: Rules, is_open: bool) -> Result<(), ReadError> {
    let is_upper = |entry: &Entry| entry.is_face_up() && !entry.is_lower_case;
    let first = draft
        .in_columns()
        .find(|entry| entry.is_lower_case && entry.is_face_up())
        .map(|it| it.span.clone());
    let Some(first) = first.filter(|_| draft.in_columns().any(is_upper)) else { return Ok(()) };
    // For each column that has any: its index, its cards, and how far up the lower case reaches.
    let lower = Vec::from_iter(draft.columns.iter().enumerate().filter_map(|(column, pile)| {
        Some((column, &pile.cards, pile.cards.iter().rposition(|entry| entry.is_lower_case)? + 1))
    }));
    let lies_under = lower.iter().all(|&(_, cards, reach)| !cards[..reach].iter().any(is_upper));
    let exposed = lower.iter().filter(|&&(_, cards, reach)| reach == cards.len()).count();
    let is_as_dealt = lower.iter().all(|&(at, _, reach)| reach <= rules.dealt_face_down(at));
    let is_a_block = lower.len() >= 3 && lower.iter().all(|&(.., reach)| reach >= 3);
    let has_marks = draft.in_columns().any(|entry| matches!(entry.slot, Slot::Down(_)));
    if draft.is_solvitaire {
        if is_open && !(lies_under && (exposed == 0 || is_as_dealt)) {
            return Ok(());
        }
    } else if has_marks || !lies_under || exposed == lower.len() || !is_as_dealt && !is_a_block {
        if !is_open {
            draft.note("read the cards in lower case as face up; write <JD> for face down");
        }
        return Ok(());
    } else if is_as_dealt && exposed == 0 && !is_open {
        draft.note("read the cards in lower case as face down; write JD for face up");
    } else {
        return Err(question("are the cards in lower case face down, or face up?", first));
    }
    let entries = draft.columns.iter_mut().flat_map(|column| &mut column.cards);
    entries.filter(|entry| entry.is_lower_case).for_each(Entry::turn_down);
    Ok(())
}

pub(super) fn question(cause: &str, span: Span) -> ReadError {
    ReadError::new(cause)
        .at(span)
        .with_help("write <JD> for a face-down card, and just JD for a face-up one")
}

/// The number of face-down cards at the base of each column.
pub(super) fn pattern(setup: &Setup) -> Vec<usize> {
    let is_hidden = |slot: &&Slot| !matches!(slot, Slot::Up(_));
    setup.columns.iter().map(|slots| slots.iter().take_while(is_hidden).count()).collect()
}

/// Whether no card lies face down deeper than in a deal, as some would if rows were columns.
pub(in crate::notation) fn could_be_dealt(setup: &Setup) -> bool {
    let dealt = (0..setup.rules.columns()).map(|column| setup.rules.dealt_face_down(column));
    pattern(setup).into_iter().max() <= dealt.max()
}

/// Whether this is a fresh deal in all but its face-down cards, of which it has none.
pub(in crate::notation) fn lacks_its_marks(setup: &Setup) -> bool {
    let rules = setup.rules;
    let is_as_dealt = |(at, slots): (usize, &Vec<Slot>)| slots.len() == rules.dealt_height(at);
    rules.hides_cards()
        && (setup.stock.len(), setup.reserves.len()) == (rules.stock_size(), rules.reserve_count())
        && setup.home.is_empty()
        && setup.columns.iter().enumerate().all(is_as_dealt)
        && pattern(setup).iter().all(|&count| count == 0)
}
