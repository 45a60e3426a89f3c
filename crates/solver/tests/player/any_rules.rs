//! Under any rules, help is right.

use std::collections::HashSet;

use scorpion_core::{Game, Position, View};
use scorpion_solver::{
    HintOptions, Player, ReasonKind, Solver, explain, play_blind, review_view, simple_player_wins,
};
use scorpion_testkit::{plain, random};

use crate::hint::{hint_at, sampling, winning_hints};
use crate::{arrangements, is_win, on_threads, rearranged};

/// Positions of each built-in game, and of so many games with house rules.
fn positions(houses: u64) -> impl Iterator<Item = Position> {
    let houses = (0..houses * u64::from(random::scale())).map(random::house);
    let games = Game::ALL.iter().flat_map(|game| [game.rules(); 10]);
    games.chain(houses).zip(0..).map(|(rules, seed)| random::scrambled(rules, seed))
}

#[test]
fn no_reason_but_a_search_is_given_for_a_win() {
    let mut argued = 0;
    for position in positions(3000).filter(|position| !position.is_won()) {
        let reason = explain(&position);
        if reason.kind() != ReasonKind::Searched || !reason.stuck().is_empty() {
            assert_ne!(plain::is_win(&position, 500), Some(true), "{reason}: {position:?}");
            assert!(!is_win(&position), "{position:?}");
            argued += 1;
        }
        let has_other_ways = !position.rules().has_one_target() || position.cells().contains(&None);
        assert!(!has_other_ways || reason.stuck().is_empty(), "{reason}: {position:?}");
    }
    assert!(argued > 200, "{argued}");
}

/// In some of the last fifty the first moves of the solver's lines would lead in a circle.
#[test]
fn hints_win_what_can_be_won_and_never_circle() {
    let (mut how, mut won) = (HintOptions::default(), 0);
    how.samples = 3.try_into().ok();
    let mut briefly = on_threads(1);
    briefly.node_limit = Some(1000);
    for position in positions(300).step_by(4).chain(positions(350).skip(650)) {
        let verdict = Solver::new(briefly.clone()).solve(&position).unwrap().verdict;
        if verdict.name() == "unknown" {
            continue;
        }
        let is_won_blind = play_blind(&position, &how, &briefly).unwrap().unwrap();
        let is_won_simply = simple_player_wins(&position);
        if verdict.name() == "win" {
            winning_hints(&position);
            won += 1;
        } else {
            assert!(!is_won_blind && !is_won_simply, "{position:?}");
        }
        let view = View::from(position).without_peeking();
        if view.unknown().len() <= 4 {
            let end = review_view(&view, &[], &on_threads(1)).unwrap().end;
            assert_eq!(end.name() == "win", arrangements(&view).iter().any(is_win), "{view:?}");
        }
    }
    assert!(won > 50, "{won}");
}

#[test]
fn with_every_card_known_hints_win_among_twins() {
    let mut won = 0;
    for game in [Game::YukonKings, Game::FarmersWife, Game::ScorpionTail] {
        for number in 1..=6 * u64::from(random::scale()) {
            let deal = Position::deal(game, number.try_into().unwrap());
            let mut briefly = on_threads(1);
            briefly.node_limit = Some(2000);
            if Solver::new(briefly).solve(&deal).unwrap().verdict.name() == "win" {
                winning_hints(&deal);
                won += 1;
            }
        }
    }
    assert!(won >= 6, "{won}");
}

#[test]
fn in_every_game_a_hint_is_the_same_wherever_the_hidden_cards_lie() {
    let houses = (0..20 * u64::from(random::scale())).map(random::house);
    let mut swapped = 0;
    for (rules, seed) in Game::ALL.iter().map(|game| game.rules()).chain(houses).zip(1..) {
        let game = random::game(&Position::deal(rules, seed.try_into().unwrap()), seed);
        for position in game.iter().step_by(6).take(2) {
            let other = rearranged(position, 1);
            let hint = hint_at(position, &sampling(3), &on_threads(1));
            assert_eq!(hint, hint_at(&other, &sampling(3), &on_threads(2)), "{position:?}");
            swapped += usize::from(other != *position);
        }
    }
    assert!(swapped >= 80, "{swapped}");
}

#[test]
fn hints_by_playouts_never_circle_though_they_prepare_moves() {
    let (mut how, mut prepared) = (sampling(3), 0);
    how.player = Player::Playouts;
    let games = [Game::Yukon, Game::YukonCells, Game::Wasp, Game::Alaska, Game::Panopticon];
    for (game, number) in games.into_iter().cycle().zip(1..=20 * u64::from(random::scale())) {
        let mut position = Position::deal(game, number.try_into().unwrap());
        let mut seen = HashSet::new();
        loop {
            assert!(seen.insert(position.clone()), "{game} {number}");
            let hint = hint_at(&position, &how, &on_threads(1));
            let Some(played) = hint.best else { break };
            prepared += usize::from(hint.chosen_by == Player::Playouts && hint.moves[0].reversible);
            position.play(played).unwrap();
        }
    }
    assert!(prepared >= 3, "{prepared}");
}
