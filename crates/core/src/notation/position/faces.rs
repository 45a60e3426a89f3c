//! Settles which cards are face down, where a spelling could mean that or nothing.
//!
//! A mark can mean "face down" only if some cards lack it, and those that have it lie under them.

use super::draft::{Dialect, Draft, Entry};
use crate::notation::error::ReadError;
use crate::notation::spelling::Mark;
use crate::{Game, Rules, Slot};

/// `named` is the game, if anything names it.
pub(super) fn settle(draft: &mut Draft, named: Option<Game>) -> Result<(), ReadError> {
    if draft.in_columns().all(|entry| entry.mark == Mark::None)
        || named.is_some_and(|game| !Rules::from(game).hides_cards())
    {
        return Ok(());
    }
    if let Some(parentheses) = Pattern::of(draft, Mark::Parentheses, named)
        && !draft.in_columns().any(Entry::is_face_up)
    {
        return Err(parentheses.question("in parentheses", "the parentheses"));
    }
    if let Some(stars) = Pattern::of(draft, Mark::Star, named)
        && stars.lies_under_the_rest
        && !stars.has_rival
        && !(draft.dialect == Dialect::Drawn && named.is_some())
    {
        return Err(stars.question("with a star", "the stars"));
    }
    let Some(lower) = Pattern::of(draft, Mark::LowerCase, named) else { return Ok(()) };
    let would_be_open = named.is_none() && draft.inferred_game() == Game::Open;
    let meaning = match draft.dialect {
        Dialect::Solvitaire => in_solvitaire(&lower, would_be_open),
        _ if named.is_none() && draft.is_contest_input() => Meaning::Nothing,
        _ => among_upper_case(&lower, would_be_open),
    };
    match meaning {
        Meaning::Unclear => return Err(lower.question("in lower case", "the lower case")),
        Meaning::Nothing => {
            let is_doubtful = lower.has_contrast || draft.dialect == Dialect::Solvitaire;
            let could_hide = lower.lies_under_the_rest && lower.is_as_dealt;
            if is_doubtful && lower.has_base && (could_hide || !lower.has_rival) && !would_be_open {
                draft.note("read the cards in lower case as face up; write <JD> for face down");
            }
        }
        Meaning::FaceDown => {
            let entries = draft.columns.iter_mut().flat_map(|column| &mut column.cards);
            entries.filter(|entry| entry.mark == Mark::LowerCase).for_each(Entry::turn_down);
            if draft.dialect != Dialect::Solvitaire {
                draft.note(
                    "read the cards in lower case as face down; if they are face up, write them \
                     in upper case",
                );
            }
        }
    }
    Ok(())
}

enum Meaning {
    Nothing,
    FaceDown,
    Unclear,
}

/// There, lower case is face down unless the game has no such cards.
fn in_solvitaire(lower: &Pattern, would_be_open: bool) -> Meaning {
    let could_hide = lower.lies_under_the_rest && (!lower.is_exposed || lower.is_as_dealt);
    if lower.has_contrast && (could_hide || !would_be_open) {
        Meaning::FaceDown
    } else {
        Meaning::Nothing
    }
}

fn among_upper_case(lower: &Pattern, would_be_open: bool) -> Meaning {
    if !lower.lies_under_the_rest || !lower.is_covered || lower.has_rival {
        Meaning::Nothing
    } else if lower.is_as_dealt && !lower.is_exposed && !would_be_open {
        Meaning::FaceDown
    } else if lower.is_as_dealt || lower.is_a_block {
        Meaning::Unclear
    } else {
        Meaning::Nothing
    }
}

/// Where the cards with a mark lie.
struct Pattern {
    first: Entry,
    /// Some face-up card lacks the mark.
    has_contrast: bool,
    /// Some card is written face down in so many words, as `<JD>`.
    has_rival: bool,
    has_base: bool,
    /// None lies on an unmarked face-up card.
    lies_under_the_rest: bool,
    /// Some lies under an unmarked card.
    is_covered: bool,
    is_exposed: bool,
    /// All lie where the game deals its face-down cards.
    is_as_dealt: bool,
    /// They fill several columns to the same depth, as a deal's do if it is mirrored or transposed.
    is_a_block: bool,
}

impl Pattern {
    /// `None` if no card has the mark.
    fn of(draft: &Draft, mark: Mark, named: Option<Game>) -> Option<Pattern> {
        let first = draft.in_columns().find(|entry| entry.mark == mark)?.clone();
        let is_unmarked = |entry: &Entry| entry.mark != mark && entry.is_face_up();
        let dealt = match named.unwrap_or_else(|| draft.inferred_game()) {
            Game::Open => Game::Scorpion.row(),
            game => game.row(),
        };
        // For each column that has any: its index, its cards, and how far up the marks reach.
        let marked = draft.columns.iter().enumerate().filter_map(|(index, column)| {
            let reach = column.cards.iter().rposition(|entry| entry.mark == mark)? + 1;
            Some((index, &column.cards, reach))
        });
        let marked: Vec<_> = marked.collect();
        let reach_of_first = marked.first()?.2;
        let is_rival = |entry: &Entry| entry.mark != mark && matches!(entry.slot, Slot::Down(_));
        Some(Pattern {
            first,
            has_contrast: draft.in_columns().any(is_unmarked),
            has_rival: draft.in_columns().any(is_rival),
            has_base: marked.iter().any(|(_, cards, _)| cards[0].mark == mark),
            lies_under_the_rest: marked
                .iter()
                .all(|&(_, cards, reach)| !cards[..reach].iter().any(is_unmarked)),
            is_covered: marked.iter().any(|&(_, cards, reach)| reach < cards.len()),
            is_exposed: marked.iter().any(|&(_, cards, reach)| reach == cards.len()),
            is_as_dealt: marked.iter().all(|(index, _, reach)| {
                dealt.face_down_columns.contains(index) && *reach <= dealt.face_down_depth
            }),
            is_a_block: marked.len() >= dealt.face_down_depth
                && reach_of_first >= dealt.face_down_depth
                && marked.iter().all(|&(.., reach)| reach == reach_of_first),
        })
    }

    fn question(&self, how_written: &str, the_marks: &str) -> ReadError {
        let card = self.first.slot.card().map(|card| card.to_string()).unwrap_or_default();
        ReadError::new(format!("are the cards {how_written} face down, or face up?"))
            .at(self.first.span.clone())
            .with_help(format!(
                "in place of {the_marks}, write <{card}> for a face-down card and {card} for a \
                 face-up one"
            ))
    }
}
