use proptest::prelude::*;
use scorpion_core::{Game, Position};
use scorpion_solver::{grade, simple_player_wins};
use scorpion_testkit::{plain, random};

use crate::{any_position, position, with_deal_when_stuck};

proptest! {
    #![proptest_config(random::seeded(200))]

    #[test]
    fn the_simple_player_always_stops_and_wins_no_lost_game(position in any_position()) {
        if simple_player_wins(&position) || grade(&position) > 0.0 {
            prop_assert_ne!(plain::is_win(&position, 2000), Some(false));
        }
    }
}

#[test]
fn a_game_that_cannot_go_wrong_has_the_top_grade() {
    let easy = position(Game::Scorpion, "KH-2H / KC-2C / KD-2D / <AS> KS-2S / / / ", "AH AC AD");
    assert!(simple_player_wins(&easy));
    assert_eq!(grade(&easy), 1.0);
}

#[test]
fn a_stock_that_waits_changes_no_grade() {
    for number in 1..=10 {
        let free = Position::deal(Game::Wasp, number.try_into().unwrap());
        assert_eq!(grade(&with_deal_when_stuck(&free, true)), grade(&free));
    }
}

/// People keep lists of graded deals, so a grade must not drift.
#[test]
fn grades_stay_as_published() {
    let graded = |game, deal: &str| grade(&Position::deal(game, deal.parse().unwrap()));
    let grades = [graded(Game::Scorpion, "5"), graded(Game::Wasp, "1"), graded(Game::Wasp, "3")];
    assert_eq!(grades, [0.0, 0.09, 0.67]);
}
