//! The checker's reasoning about a step, on positions that fit the step.

use std::collections::BTreeMap;

use scorpion_core::{Card, CardSet, Game, Move, Position};
use scorpion_testkit::plain;

use super::table::{Spot, Table};
use super::truths;
use crate::board::Board;
use crate::{Counted, Exit, Facts, Place, Step, Stock};

/// How often each of the cases that are worth testing came up.
#[derive(Debug, Default)]
struct Seen(BTreeMap<&'static str, usize>);

impl Seen {
    fn note(&mut self, case: &'static str, is_met: bool) {
        *self.0.entry(case).or_default() += usize::from(is_met);
    }

    fn assert_all_are_common(&self, cases: usize) {
        assert_eq!(self.0.values().filter(|&&count| count >= 20).count(), cases, "{self:#?}");
    }
}

fn is_shortcut(board: &Board<'_>, exit: Exit) -> bool {
    exit == Exit::Deal && board.rules.counted == Some(Counted::Rows)
}

/// What the checker asks about. With `takes_shortcut`, the plain `deal` is caught.
fn changes(board: &Board<'_>, takes_shortcut: bool) -> Vec<(Exit, Facts)> {
    let mut changes = Vec::new();
    let is_caught = |exit, after: &Facts| {
        let is_caught = takes_shortcut || !is_shortcut(board, exit);
        changes.extend(is_caught.then_some((exit, *after)));
        is_caught
    };
    board.each_change(is_caught).unwrap();
    changes
}

fn after(changes: &[(Exit, Facts)], exit: Exit) -> Option<&Facts> {
    changes.iter().find(|(listed, _)| *listed == exit).map(|(_, after)| after)
}

fn shown(board: &Board<'_>) -> String {
    format!("{:?}\nwith{}", board.start, Step { facts: *board.facts, exits: Vec::new() })
}

/// The number of tables from a position to the last fall of its stock.
fn stages(position: &Position) -> usize {
    let is_counted = super::rulebook(position.rules()).counted == Some(Counted::Rows);
    if is_counted && position.legal_moves().contains(&Move::Deal) {
        position.stock().take(position.rules().columns()).count()
    } else {
        1
    }
}

#[test]
fn each_legal_move_keeps_the_facts_or_is_foreseen() {
    let mut seen = Seen::default();
    for (start, position, mut rng) in truths::games(150) {
        let table = Table::of(&position);
        let exit_of = |played, next: &Position| match played {
            Move::Home(card) => Exit::Home(card),
            Move::Cell(card) => Exit::ToCell(card),
            Move::Deal => Exit::Deal,
            _ => match played.card().unwrap() {
                card if next.under(card).is_some() => Exit::Play(card),
                card => Exit::ToEmpty(card),
            },
        };
        let successors: Vec<(Exit, Table)> = plain::successors(&position)
            .map(|(played, next)| (exit_of(played, &next), Table::of(&next)))
            .collect();
        for _ in 0..10 {
            let facts = truths::some_of(&table, &mut rng);
            let board = super::board(&facts, &start);
            let changes = changes(&board, true);
            let is_refill =
                |next: &Table| facts.stock.is_some() && next.stock.len() < table.stock.len();
            // A deal that the facts count is tested below, a card at a time.
            let is_tested = |exit| exit != Exit::Deal || facts.stock.is_none();
            for &(exit, ref next) in successors.iter().filter(|(exit, _)| is_tested(*exit)) {
                let foreseen = after(&changes, exit)
                    .or(after(&changes, Exit::Deal).filter(|_| is_refill(next)));
                assert!(next.fits(foreseen.unwrap_or(&facts)), "{exit} in {}", shown(&board));

                let place = match exit {
                    Exit::Play(card) | Exit::ToEmpty(card) => facts.place(card),
                    _ => None,
                };
                seen.note("loose card moves", place == Some(Place::Loose));
                seen.note("reserve moves", place == Some(Place::Reserve));
                seen.note("named base moves", matches!(place, Some(Place::BaseOf(_))));
                seen.note("card turns up", matches!(place, Some(Place::OnFaceDown(_))));
                seen.note("move on a full table", board.is_full && place.is_some());
                seen.note("deal under no stock", exit == Exit::Deal);
                seen.note("card comes back from home", place == Some(Place::Home));
                let has_fallen = next.stock.len() < table.stock.len();
                seen.note("stock fills a space", has_fallen && exit != Exit::Deal);
                if let Some(foreseen) = foreseen {
                    seen.note("to empty", matches!(exit, Exit::ToEmpty(_)));
                    seen.note("home", matches!(exit, Exit::Home(_)));
                    seen.note("counted refill", is_refill(next));
                    seen.note("to a cell", matches!(exit, Exit::ToCell(_)));
                    seen.note("to a foundation", matches!(exit, Exit::Home(it) if !it.is_king()));
                    seen.note("onto an ace", matches!(exit, Exit::Play(it) if it.is_king()));
                    let is_cleared = foreseen.clear() != facts.clear();
                    seen.note("card becomes clear", is_cleared);
                    seen.note(
                        "suit leaves a card clear",
                        is_cleared && matches!(exit, Exit::Home(_)),
                    );
                }
            }
        }
    }
    seen.assert_all_are_common(16);
}

#[test]
fn each_fall_of_the_stock_is_foreseen() {
    let mut seen = Seen::default();
    for (start, position, mut rng) in truths::games(100).filter(|(_, it, _)| stages(it) > 1) {
        for (fallen, column) in position.columns().take(stages(&position)).enumerate() {
            let [table, next] = [fallen, fallen + 1].map(|it| Table::after_falls(&position, it));
            let top = position.exposed(column);
            let exit = top.map_or(Exit::DealOnEmpty, Exit::DealOn);
            let facts = (0..10).map(|_| truths::some_of(&table, &mut rng));
            for facts in facts.filter(|facts| facts.stock.is_some()) {
                let board = super::board(&facts, &start);
                let [long, short] = [false, true].map(|shortcut| changes(&board, shortcut));
                for foreseen in
                    [after(&long, exit), after(&short, exit).or(after(&short, Exit::Deal))]
                {
                    assert!(
                        foreseen.is_some_and(|it| next.fits(it)),
                        "{exit} in {}",
                        shown(&board)
                    );
                }

                let tops = board.base_of(column).and_then(|base| board.tops_over(base));
                seen.note(
                    "last of a row, not of the stock",
                    fallen + 1 == stages(&position) && !next.stock.is_empty(),
                );
                seen.note("in a later row", start.stock().count() > position.stock().count());
                seen.note("on empty", top.is_none());
                seen.note("on a clear card", after(&short, exit).is_some());
                seen.note("on one of several tops", tops.is_some_and(|tops| tops.len() > 1));
                seen.note("on a known top in mid-deal", tops.is_some() && fallen > 0);
            }
        }
        let mut dealt = position.clone();
        dealt.play(Move::Deal).unwrap();
        assert_eq!(Table::after_falls(&position, stages(&position)).spots, Table::of(&dealt).spots);
    }
    seen.assert_all_are_common(6);
}

#[test]
fn what_the_board_deduces_is_true() {
    let mut seen = Seen::default();
    for (start, position, mut rng) in truths::games(90) {
        for fallen in (0..stages(&position)).cycle().take(9) {
            let table = Table::after_falls(&position, fallen);
            let facts = truths::some_of(&table, &mut rng);
            let board = super::board(&facts, &start);
            let has_empty = table.columns.iter().any(Vec::is_empty);
            assert!(!(board.is_full && has_empty), "{}", shown(&board));
            let in_cells: CardSet = position.cells().iter().flatten().copied().collect();
            let is_home =
                |card: Card| position.rules().builds_on_aces() && position.home().contains(card);
            assert!((board.in_cells - in_cells).is_empty(), "{}", shown(&board));
            assert!(!board.held.iter().any(is_home), "{}", shown(&board));
            seen.note("a king is in a cell", board.in_cells.iter().any(Card::is_king));
            seen.note("several are in cells", board.in_cells.len() > 1);
            let left =
                in_cells.iter().flat_map(|card| position.rules().targets(card).iter()).collect();
            for (cards, column) in table.columns.iter().zip(position.columns()) {
                let is_covered = |&top: &Card| (board.covered - left).contains(top);
                assert!(!cards.last().is_some_and(is_covered), "{}", shown(&board));
                for (depth, &card) in cards.iter().enumerate() {
                    let mut real = cards[..=depth].iter().rev();
                    let is_true = board.pile_under(card).all(|it| real.next() == Some(&it))
                        && board.column_of(card).is_none_or(|its| its == column);
                    assert!(is_true, "{card} in {}", shown(&board));
                }
            }

            let is_loose = |card: Card| facts.place(card) == Some(Place::Loose);
            let is_base = |card: Card| matches!(table.spots[card.index()], Spot::Base(_));
            let target_is = |card: Card, is_covered| {
                card.target().is_some_and(|it| board.covered.contains(it) == is_covered)
            };
            let in_ring = |card| is_base(card) && target_is(card, false);
            let is_linked = |card| !is_base(card) && target_is(card, true);
            let loose = || Card::all().filter(|&card| is_loose(card));
            seen.note(
                "full by a ring",
                board.is_full && board.stock.is_empty() && loose().any(in_ring),
            );
            seen.note("covered by a loose card", loose().any(is_linked));
            seen.note("one column is empty", has_empty && facts.places().count() > 45);
        }
    }
    seen.assert_all_are_common(5);
}

#[test]
fn a_move_that_is_not_caught_is_reported() {
    for (position, mut rng) in truths::positions(10) {
        let facts = truths::some_of(&Table::of(&position), &mut rng);
        let board = super::board(&facts, &position);
        for (escaping, _) in changes(&board, false) {
            let is_caught = |exit, _: &Facts| exit != escaping && !is_shortcut(&board, exit);
            assert_eq!(board.each_change(is_caught), Err(escaping));
        }
    }
}

#[test]
fn the_board_follows_a_column_of_all_the_cards_to_its_base() {
    let position = Position::deal(Game::Open, 1.try_into().unwrap());
    let (cards, column) = (Vec::from_iter(Card::all()), position.columns().next().unwrap());
    let mut facts = Facts::NONE;
    facts.state(cards[0], Place::BaseOf(column));
    cards.windows(2).for_each(|two| facts.state(two[1], Place::On(two[0])));
    assert_eq!(super::board(&facts, &position).column_of(cards[51]), Some(column));
}

#[test]
fn nothing_is_said_of_the_stock_once_its_last_card_has_fallen() {
    let position = Position::deal(Game::Scorpion, 1.try_into().unwrap());
    let mut facts = Facts::NONE;
    facts.stock = Some(Stock { left: 1, clear: CardSet::EMPTY });
    let is_caught = |_, after: &Facts| after.stock.is_none();
    assert_eq!(super::board(&facts, &position).each_change(is_caught), Ok(()));
}
