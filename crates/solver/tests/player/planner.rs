//! Hints in the Wasps, by each player, and hints under a stock that waits.

use scorpion_core::{Game, Move, Position, Rules};
use scorpion_solver::{HintOptions, Player, Survey, SurveyError};
use scorpion_testkit::fixtures::records;

use crate::hint::{follow, hint_at, peeking, sampling, winning_hints};
use crate::{on_threads, position, rearranged};

fn wasp(rules: impl Into<Rules>, number: u64) -> Position {
    Position::deal(rules, number.try_into().unwrap())
}

fn by_wins(mut how: HintOptions) -> HintOptions {
    how.player = Player::Wins;
    how
}

#[test]
fn planned_games_never_circle_or_peek_on_any_number_of_threads() {
    let free = Rules::from(Game::Wasp);
    let waiting = free.with_deal_when_stuck(true);
    let mut planned = 0;
    for (rules, number) in [free, waiting.with_in_place(true)].into_iter().zip(2001..) {
        let mut position = wasp(rules, number);
        for some in follow(&position, &sampling(2), &on_threads(1)).1.chunks(5) {
            let hint = hint_at(&position, &sampling(2), &on_threads(1));
            assert_eq!(hint, hint_at(&rearranged(&position, 1), &sampling(2), &on_threads(2)));
            assert!(hint.moves.iter().skip(1).is_sorted_by(|a, b| a.wins >= b.wins));
            planned += usize::from(hint.chance.is_some());
            position.play_all(some).unwrap();
        }
    }
    assert!(planned > 5, "{planned}");
}

#[test]
fn a_plan_is_made_only_in_a_wasp_with_cards_to_guess() {
    let is_planned = |game, how| hint_at(&wasp(game, 3), &how, &on_threads(1)).chance.is_some();
    assert!(is_planned(Game::Wasp, sampling(4)) && is_planned(Game::WaspII, sampling(4)));
    assert!(!is_planned(Game::Wasp, peeking()));
    assert!(!is_planned(Game::Wasp, by_wins(sampling(4))));
    assert!(!is_planned(Game::Scorpion, sampling(4)));
}

/// The line is that of the first release, which had no other player.
#[test]
fn the_choice_by_wins_plays_as_it_always_has() {
    let released = "4H 7C 2H AH QD 6D 3C JD 6S QH@5 8D 6C 5H 8S 9H 5D JS deal 3S 4S 4C 5C 5S 8H \
        9D@6 6H 7S QH AD@5 TC JH JC TH 7D@7 AD KS@5 9C 4D QC 8C 2S AC QS 7D 3D AS@3 9S 2C@7 AS \
        KS@home 3H@3 2C KC@home KD@1 9D 2D KD@home KH@1 7H 3H KH@home";
    let released: Vec<Move> = released.split(' ').map(|played| played.parse().unwrap()).collect();
    assert_eq!(follow(&wasp(Game::Wasp, 3), &by_wins(sampling(4)), &on_threads(1)).1, released);
}

#[test]
fn exact_hints_win_under_a_stock_that_waits() {
    let records = records("deal-when-stuck.jsonl").into_iter().filter(|record| record.is_win());
    let (wasps, others): (Vec<_>, Vec<_>) =
        records.map(|win| win.position()).partition(|win| win.rules().empty_takes_any_card());
    assert!(wasps.len() >= 8 && others.len() >= 30);
    for start in
        wasps.iter().step_by(wasps.len() / 8).chain(others.iter().step_by(others.len() / 30))
    {
        assert!(start.rules().deal_when_stuck());
        winning_hints(start);
    }
}

/// 7♥ can join 8♥, which is reason enough to keep the stock waiting.
#[test]
fn a_join_is_made_to_free_a_stock_that_waits() {
    let rules = Rules::from(Game::Wasp).with_deal_when_stuck(true);
    let start = position(rules, "KC-2C / KD-2D / KS-2S / KH-8H / 7H-AH / / ", "AC AD AS");
    for how in [peeking(), HintOptions::default(), by_wins(HintOptions::default())] {
        let (end, line) = follow(&start, &how, &on_threads(1));
        assert!(end.is_won() && line[0].to_string() == "7H", "{line:?}");
    }
}

#[test]
fn surveys_add_up_only_if_their_players_make_the_same_moves() {
    let merged =
        |game| Survey::blind_by(game, Player::Wins).merge(&Survey::blind_by(game, Player::Planner));
    let refusal = merged(Game::Wasp);
    assert!(matches!(refusal, Err(SurveyError::MixedPlayers(Player::Wins, Player::Planner))));
    merged(Game::Scorpion).unwrap();
}
