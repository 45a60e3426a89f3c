//! Ties each fault of a setup to its place in the input, and adds the way out.

use super::draft::{Draft, Pile, Renamed};
use super::faces;
use crate::home::has_mixed_runs;
use crate::notation::error::{Advice, ReadError, Span};
use crate::{Card, Game, Rules, Setup, SetupError, Spot};

/// A card typed a hundred times needs no hundred pointers.
const MOST_PLACES_OF_A_CARD: usize = 4;

/// `named` is the game, if anything names it. If nothing does, the board may be of another.
pub(super) fn explain(
    fault: &SetupError,
    setup: &Setup,
    draft: &Draft,
    named: Option<Rules>,
) -> ReadError {
    let mut error = placed(fault, setup, draft);
    if named.is_none()
        && is_of_shape(fault)
        && !draft.is_contest_input()
        && let Some(games) = fitting(setup, draft)
    {
        error.message += &format!("; the board fits {games}");
        if let (None, Some(help)) = (error.advice, error.help.clone()) {
            return error
                .advising(Advice::NameGame, format!("{help}; or name the game with `game:`"));
        }
    }
    error
}

fn placed(fault: &SetupError, setup: &Setup, draft: &Draft) -> ReadError {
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
        SetupError::ReserveCount(rules, _) => {
            let way_out = match (rules.reserve_count(), rules.cell_count()) {
                (0, 1..) => "list these cards after `cells:`",
                _ => "list only the reserves that are left",
            };
            let error = error.at(draft.reserves.span.clone());
            error.advising(Advice::NameGame, format!("{way_out}, {other_game}"))
        }
        SetupError::CellCount(rules, _) => {
            let way_out = match rules.cell_count() {
                0 => "leave them out",
                _ => "list each cell once, with `-` for an empty one",
            };
            let error = error.at(draft.cells.span.clone());
            error.advising(Advice::NameGame, format!("{way_out}, {other_game}"))
        }
        SetupError::NoWholeRuns(spot) if has_mixed_runs(setup.rules) => error
            .at(span_of(spot, draft))
            .with_help("name the king of each run that is home, and list every card that is not"),
        SetupError::NoWholeRuns(spot) => {
            let card = setup.home.iter().find(|card| !card.is_king());
            let cause = card.map_or(error.message, |card| format!("`{card}` is not a whole suit"));
            let help =
                format!("only finished suits go home; name each by C, D, H or S, {other_game}");
            ReadError::new(cause).at(span_of(spot, draft)).advising(Advice::NameGame, help)
        }
        SetupError::HomeUnknown(spot) => error
            .at(span_of(spot, draft))
            .with_help("list all 13 cards of each run after `home:`, or name the unknown cards"),
        SetupError::NoRemoval(_) => error
            .at(span_of(Spot::Home(0), draft))
            .with_help("write a finished suit as a column, from king to ace"),
        SetupError::NoFaceDown(_, spot) => error
            .at(span_of(spot, draft))
            .advising(Advice::NameGame, format!("write every card face up, {other_game}")),
        SetupError::FaceDownOnFaceUp(spot) => error
            .at(span_of(spot, draft))
            .with_help("list each column from its base, so that its face-down cards come first"),
        SetupError::HomeTwice(_, spot) | SetupError::UnknownExposed(spot) => {
            error.at(span_of(spot, draft))
        }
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
    let cause = match fitting(setup, draft) {
        // The number of columns is the plainer fault.
        None if pattern.len() != setup.rules.columns() => return Ok(()),
        None => format!("{game} never has these cards face down"),
        Some(games) => format!("{game} never has these cards face down; they fit {games}"),
    };
    let error = ReadError::new(cause).at(span_of(Spot::Column(column, most(column)), draft));
    Err(error.advising(Advice::NameGame, "to play it all the same, name its rules with `game:`"))
}

/// Whether the fault is in the piles that there are, and not in their cards.
fn is_of_shape(fault: &SetupError) -> bool {
    use SetupError::{CellCount, ColumnCount, NoRemoval, NoWholeRuns, ReserveCount, StockSize};
    matches!(
        fault,
        ColumnCount(..)
            | StockSize(..)
            | ReserveCount(..)
            | CellCount(..)
            | NoRemoval(_)
            | NoWholeRuns(_)
    )
}

/// The titles of the games that can have a board of this shape, if any can.
fn fitting(setup: &Setup, draft: &Draft) -> Option<String> {
    let pattern = faces::pattern(setup);
    let fits = |game: &&Game| {
        let rules = game.rules();
        let mut setup = Setup { rules, ..setup.clone() };
        match draft.renamed {
            Some(Renamed::CellsAsReserves) if rules.cell_count() > 0 => {
                setup.cells = setup.reserves.drain(..).map(Some).collect();
            }
            Some(Renamed::ReservesAsStock) if rules.reserve_count() > 0 => {
                setup.reserves = setup.stock.drain(..).flatten().collect();
            }
            _ => {}
        }
        pattern.iter().enumerate().all(|(at, &has)| has <= rules.dealt_face_down(at))
            && !setup.validate().is_err_and(|it| is_of_shape(&it))
    };
    let titles = Vec::from_iter(Game::ALL.iter().filter(fits).map(|game| game.title()));
    (!titles.is_empty()).then(|| titles.join(", "))
}

fn column_count(error: ReadError, rules: Rules, found: usize, draft: &Draft) -> ReadError {
    if let Some(extra) = draft.columns.get(rules.columns()) {
        let label = format!("this would be column {}", rules.columns() + 1);
        let error = error.label(extra.span.clone(), label);
        if found >= 2 * rules.columns() {
            return error.advising(Advice::ReadMany, "give one position");
        }
        let spare = if rules.cell_count() > 0 { "cells" } else { "reserves" };
        return error.with_help(format!(
            "keep each column in one piece, and put `stock:` or `{spare}:` before such cards"
        ));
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
fn forgotten_pile(absent: usize, setup: &Setup) -> Option<String> {
    // A board of Scorpion with no marks and no stock is taken for `open`.
    let rules = Some(setup.rules).filter(|it| it.game() != Some(Game::Open));
    let rules = rules.unwrap_or(Game::Scorpion.rules());
    let mut stock_sizes = (1..=rules.stock_size()).rev().step_by(rules.fall_size());
    let unseen = vec!["??"; absent].join(" ");
    let stock =
        format!("if they are the stock, list them after `stock:`, or write `stock: {unseen}`");
    let ways_out = [
        (absent <= rules.reserve_count(), "if they are the reserves, list them after `reserves:`"),
        (absent <= rules.cell_count(), "if they are in cells, list them after `cells:`"),
        (setup.stock.is_empty() && stock_sizes.any(|size| size == absent), &stock),
        (rules.builds_on_aces(), "if they are home, name each foundation's top card after `home:`"),
        (
            !rules.builds_on_aces() && absent.is_multiple_of(Card::COUNT / 4),
            match has_mixed_runs(rules) {
                true => "if a run has been removed, name its king after `home:`",
                false => "if a suit has been removed, name it after `home:`",
            },
        ),
    ];
    let fitting = Vec::from_iter(ways_out.iter().filter(|it| it.0).map(|it| it.1));
    (absent > 0 && !fitting.is_empty()).then(|| fitting.join("; "))
}

fn span_of(spot: Spot, draft: &Draft) -> Span {
    let in_pile = |pile: &Pile, at: usize| pile.cards.get(at).map(|entry| entry.span.clone());
    let span = match spot {
        Spot::Column(column, at) => draft.columns.get(column).and_then(|pile| in_pile(pile, at)),
        Spot::Stock(at) => in_pile(&draft.stock, at),
        Spot::Reserve(at) => in_pile(&draft.reserves, at),
        Spot::Cell(at) => {
            in_pile(&draft.cells, at - draft.empty_cells.partition_point(|&empty| empty < at))
        }
        Spot::Home(at) => draft.home.get(at).map(|(_, span)| span.clone()),
    };
    span.unwrap_or_default()
}
