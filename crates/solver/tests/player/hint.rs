use std::collections::HashSet;

use proptest::prelude::*;
use scorpion_core::{Game, Move, Position, Rules, View};
use scorpion_solver::{Hint, HintOptions, Options, hint, play_blind};
use scorpion_testkit::fixtures::records;
use scorpion_testkit::{plain, random};

use crate::{any_position, arrangements, is_win, on_threads, position, rearranged};

pub(crate) fn peeking() -> HintOptions {
    let mut how = HintOptions::default();
    how.peek = true;
    how
}

pub(crate) fn sampling(samples: u32) -> HintOptions {
    let mut how = HintOptions::default();
    how.samples = samples.try_into().ok();
    how
}

pub(crate) fn hint_at(position: &Position, how: &HintOptions, options: &Options) -> Hint {
    hint(&position.clone().into(), how, options).unwrap()
}

/// Follows hints until there is none, and fails if a position comes twice.
pub(crate) fn follow(
    start: &Position,
    how: &HintOptions,
    options: &Options,
) -> (Position, Vec<Move>) {
    let (mut position, mut line, mut seen) = (start.clone(), Vec::new(), HashSet::new());
    while let Some(played) = hint_at(&position, how, options).best {
        assert!(seen.insert(position.clone()), "{line:?} circles from {start:?}");
        position.play(played).unwrap();
        line.push(played);
    }
    (position, line)
}

pub(crate) fn winning_hints(start: &Position) -> Vec<Move> {
    let (end, line) = follow(start, &peeking(), &on_threads(1));
    assert!(end.is_won(), "{line:?} loses {start:?}");
    line
}

proptest! {
    #![proptest_config(random::seeded(150))]

    #[test]
    fn hidden_cards_and_threads_have_no_bearing(position in any_position(), by in 1..9usize) {
        let other = rearranged(&position, by);
        prop_assert_eq!(
            hint_at(&position, &sampling(8), &on_threads(1)),
            hint_at(&other, &sampling(8), &on_threads(3))
        );
    }

    #[test]
    fn exact_hints_win_whatever_can_be_won(position in any_position()) {
        if is_win(&position) {
            winning_hints(&position);
        }
    }

    #[test]
    fn blind_hints_never_circle_even_among_unknown_samples(
        position in any_position(),
        node_limit in proptest::option::of(1..100u64),
    ) {
        let mut options = on_threads(1);
        options.node_limit = node_limit;
        let (end, _) = follow(&position, &sampling(3), &options);
        prop_assert_eq!(play_blind(&position, &sampling(3), &options).unwrap(), Some(end.is_won()));
    }

    #[test]
    fn exact_counts_agree_with_solving_each_arrangement_after_each_move(position in any_position()) {
        let view = View::from(position).without_peeking();
        if view.unknown().len() <= 3 {
            let samples = arrangements(&view);
            let hint = hint(&view, &HintOptions::default(), &on_threads(1)).unwrap();
            prop_assert!(hint.exact);
            prop_assert_eq!(hint.lost, !samples.iter().any(is_win));
            prop_assert_eq!(hint.samples as usize, samples.len());
            let listed: HashSet<Move> = hint.moves.iter().map(|ranked| ranked.played).collect();
            prop_assert_eq!(listed, view.legal_moves().into_iter().collect());
            for ranked in &hint.moves {
                let keeps = |sample: &&Position| {
                    plain::successors(sample).any(|(played, next)| played == ranked.played && is_win(&next))
                };
                prop_assert_eq!(ranked.wins as usize, samples.iter().filter(keeps).count());
            }
            prop_assert!(hint.best.is_none_or(|best| best == hint.moves[0].played));
            prop_assert!(hint.moves.iter().skip(1).is_sorted_by(|a, b| a.wins >= b.wins));
        }
    }
}

#[test]
fn exact_hints_find_the_early_deal_the_removal_and_the_shift() {
    let delicate = records("family.jsonl").into_iter();
    let delicate: Vec<_> =
        delicate.filter(|record| record.kind.starts_with("needs-") && record.is_win()).collect();
    assert_eq!(delicate.len(), 55);
    for record in delicate {
        winning_hints(&record.position());
    }
}

#[test]
fn a_default_hint_is_the_same_on_any_number_of_threads_and_follows_its_seed() {
    let deal = Position::deal(Game::Scorpion, "5".parse().unwrap());
    let alone = hint_at(&deal, &HintOptions::default(), &on_threads(1));
    assert_eq!(alone, hint_at(&rearranged(&deal, 4), &HintOptions::default(), &on_threads(4)));
    let mut reseeded = HintOptions::default();
    reseeded.seed = 1;
    assert_ne!(alone, hint_at(&deal, &reseeded, &on_threads(1)));
}

#[test]
fn shifting_kings_for_ever_is_no_progress() {
    let stuck =
        position(Game::Scorpion, "KH-8H 4C-AC / KC-5C 7H-AH / KD-2D AS / KS-2S AD / / / ", "");
    let hint = hint_at(&stuck, &HintOptions::default(), &on_threads(1));
    assert_eq!((hint.best, hint.moves.len()), (None, 12));
}

#[test]
fn a_cancelled_blind_game_has_no_result() {
    let options = on_threads(1);
    options.monitor.cancel();
    let deal = Position::deal(Game::Scorpion, "5".parse().unwrap());
    assert_eq!(play_blind(&deal, &HintOptions::default(), &options).unwrap(), None);
}

/// Whether this is won hangs on which kings the stock falls on.
const CROWDED: &str = "KS-JS 9S-AS / KC-QC / KH-4H / / KD-AD TC-AC / 2H-AH / ";

#[test]
fn exact_hints_shift_two_kings_where_the_win_needs_it() {
    let rules = Rules::from(Game::Scorpion).with_in_place(true);
    let line = winning_hints(&position(rules, CROWDED, "TS 3H JC"));
    assert_eq!(line.iter().position(|&played| played == Move::Deal), Some(2), "{line:?}");
}

#[test]
fn a_king_is_shifted_when_that_gives_the_deal_a_better_chance() {
    let rules = Rules::from(Game::Scorpion).with_in_place(true);
    let hint = hint_at(&position(rules, CROWDED, "TS 3H JC"), &sampling(6), &on_threads(1));
    let dealing = hint.moves.iter().find(|ranked| ranked.played == Move::Deal).unwrap();
    assert!(0 < dealing.wins && dealing.wins < hint.wins, "{hint:?}");
    assert!(hint.best.is_some() && hint.moves[0].reversible, "{hint:?}");
}

#[test]
fn a_loss_is_proved_where_there_are_too_many_arrangements_to_try() {
    let columns =
        "<9S> <8S> <7S> <6S> <5S> <4S> <3S> <2S> AD / KH-AH / KC-AC / KD-2D AS / KS-TS / / ";
    let lost = hint_at(&position(Game::Scorpion, columns, ""), &sampling(4), &on_threads(1));
    assert_eq!((lost.exact, lost.lost), (false, true));

    // Its one sample is lost, but the deal is not.
    let unlucky = Position::deal(Game::Scorpion, "5".parse().unwrap());
    let unlucky = hint_at(&unlucky, &sampling(1), &on_threads(1));
    assert_eq!((unlucky.wins, unlucky.unknown, unlucky.lost), (0, 0, false));
}

#[test]
fn figures_are_not_exact_while_some_are_unknown() {
    let deal = Position::deal(Game::Scorpion, "5".parse().unwrap());
    let mut options = on_threads(1);
    assert!(hint_at(&deal, &peeking(), &options).exact);
    options.node_limit = Some(1);
    let limited = hint_at(&deal, &peeking(), &options);
    assert_eq!((limited.unknown, limited.exact, limited.lost), (1, false, false));
}
