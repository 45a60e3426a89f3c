//! Ties each fault of a setup to its place in the input, and adds the way out.

use super::draft::{Draft, Pile};
use super::faces;
use crate::notation::error::{Advice, ReadError, Span};
use crate::{Card, Game, Rules, Setup, SetupError, Spot, relatives};

/// A card typed a hundred times needs no hundred pointers.
const MOST_PLACES_OF_A_CARD: usize = 4;

pub(super) fn explain(fault: &SetupError, setup: &Setup, draft: &Draft) -> ReadError {
    let error = ReadError::new(fault.to_string());
    let other_game = "or name the game that is meant, with `game:`";
    match *fault {
        SetupError::ColumnCount(rules, found) => column_count(error, rules, found, draft),
        SetupError::StockSize(rules, _) if rules.stock_size() == 0 => error
            .at(draft.stock.span.clone())
            .advising(Advice::NameGame, format!("leave it out, {other_game}")),
        SetupError::StockSize(..) => error
            .at(draft.stock.span.clone())
            .with_help("list the whole stock, with ?? for each card that you have not seen"),
        SetupError::ReserveCount(..) | SetupError::CellCount(..) => {
            error.at(draft.reserves.span.clone()).advising(
                Advice::NameGame,
                format!("list only the reserves that are left, {other_game}"),
            )
        }
        SetupError::NoRemoval(_) => error
            .at(span_of(Spot::Home(0), draft))
            .with_help("write a finished suit as a column, from king to ace"),
        SetupError::NoFaceDown(_, spot) => error
            .at(span_of(spot, draft))
            .advising(Advice::NameGame, format!("write every card face up, {other_game}")),
        SetupError::FaceDownOnFaceUp(spot) => error
            .at(span_of(spot, draft))
            .with_help("list each column from its base, so that its face-down cards come first"),
        SetupError::HomeTwice(_, spot)
        | SetupError::UnknownExposed(spot)
        | SetupError::NoWholeRuns(spot)
        | SetupError::HomeUnknown(spot) => error.at(span_of(spot, draft)),
        SetupError::Deck { ref duplicates, missing, unknown } => {
            let error = label_duplicates(error, duplicates, draft);
            match forgotten_pile(missing.len().saturating_sub(unknown), setup) {
                Some(help) if duplicates.is_empty() => error.with_help(help),
                _ => error,
            }
        }
    }
}

/// Refuses a board that names no game, and hides cards where the game that it suggests never does.
pub(super) fn check_reach(setup: &Setup, draft: &Draft) -> Result<(), ReadError> {
    let (pattern, game) = (faces::pattern(setup), setup.rules.name());
    let most = |column| setup.rules.dealt_face_down(column);
    let Some(column) = (0..pattern.len()).find(|&at| pattern[at] > most(at)) else { return Ok(()) };
    let fitting = Vec::from_iter(relatives::hiding(&pattern)).join(", ");
    let cause = match &*fitting {
        // The number of columns is the plainer fault.
        "" if pattern.len() != setup.rules.columns() => return Ok(()),
        "" => format!("{game} never has these cards face down"),
        _ => format!("{game} never has these cards face down; they fit {fitting}"),
    };
    let error = ReadError::new(cause).at(span_of(Spot::Column(column, most(column)), draft));
    Err(error.advising(Advice::NameGame, "to play it all the same, name its rules with `game:`"))
}

fn column_count(error: ReadError, rules: Rules, found: usize, draft: &Draft) -> ReadError {
    if let Some(extra) = draft.columns.get(rules.columns()) {
        let label = format!("this would be column {}", rules.columns() + 1);
        let error = error.label(extra.span.clone(), label);
        if found >= 2 * rules.columns() {
            return error.advising(Advice::ReadMany, "give one position");
        }
        return error.with_help(
            "keep each column in one piece, and put `stock:` or `reserves:` before such cards",
        );
    }
    let error = error.with_help("list every column, the empty ones too: `-` in text, [] in JSON");
    match draft.columns.last() {
        Some(last) => error.label(last.span.clone(), format!("column {found} is the last")),
        None => error,
    }
}

fn label_duplicates(
    mut error: ReadError,
    duplicates: &[(Card, Vec<Spot>)],
    draft: &Draft,
) -> ReadError {
    for (card, spots) in duplicates {
        let Some((&first, later)) = spots.split_first() else { continue };
        for &spot in later.iter().take(MOST_PLACES_OF_A_CARD) {
            error = error.label(span_of(spot, draft), format!("{card} is also {first}"));
        }
        error = error.at(span_of(first, draft));
    }
    error
}

/// Advice for when just so many cards are absent as some pile would hold.
fn forgotten_pile(absent: usize, setup: &Setup) -> Option<&'static str> {
    let mice = Rules::from(Game::ThreeBlindMice);
    if setup.rules.game() == mice.game() && (1..=mice.reserve_count()).contains(&absent) {
        Some("if they are the reserves, list them after `reserves:`")
    } else if setup.stock.is_empty() && absent == Rules::from(Game::Scorpion).stock_size() {
        Some("if they are the stock, list them after `stock:`, or write `stock: ?? ?? ??`")
    } else if absent > 0 && absent.is_multiple_of(Card::COUNT / 4) {
        Some("if a suit has been removed, name it after `home:`")
    } else {
        None
    }
}

fn span_of(spot: Spot, draft: &Draft) -> Span {
    let in_pile = |pile: &Pile, at: usize| pile.cards.get(at).map(|entry| entry.span.clone());
    let span = match spot {
        Spot::Column(column, at) => draft.columns.get(column).and_then(|pile| in_pile(pile, at)),
        Spot::Stock(at) => in_pile(&draft.stock, at),
        Spot::Reserve(at) => in_pile(&draft.reserves, at),
        Spot::Cell(_) => None,
        Spot::Home(at) => draft.home.get(at).map(|(_, span)| span.clone()),
    };
    span.unwrap_or_default()
}
