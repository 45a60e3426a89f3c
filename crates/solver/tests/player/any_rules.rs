//! Under any rules, help is right.

use scorpion_core::{Game, Position, View};
use scorpion_solver::{
    HintOptions, ReasonKind, explain, play_blind, review_view, simple_player_wins,
};
use scorpion_testkit::{plain, random};

use crate::hint::winning_hints;
use crate::{arrangements, is_win, on_threads};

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

#[test]
fn hints_win_what_can_be_won_and_never_circle() {
    let (mut how, mut won) = (HintOptions::default(), 0);
    how.samples = 3.try_into().ok();
    for position in positions(400) {
        let is_won_blind = play_blind(&position, &how, &on_threads(1)).unwrap().unwrap();
        let is_won_simply = simple_player_wins(&position);
        if is_win(&position) {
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
