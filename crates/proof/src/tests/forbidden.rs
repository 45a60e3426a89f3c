//! The moves that the checker leaves out. One that asked for more would be sound, but would reject
//! proofs that the format allows.

use scorpion_core::{Game, Position, Rules};

use crate::{Exit, Facts, Proof};

/// The moves that are asked about in deal 343, whose stock in Scorpion is 2S 6S TD.
fn asked(rules: impl Into<Rules>, facts: &str, takes_shortcut: bool) -> Vec<String> {
    let position = Position::deal(rules, 343.try_into().unwrap());
    let proof: Proof = format!("scorpion proof 1\n1: {facts}").parse().unwrap();
    let mut asked = Vec::new();
    let is_caught = |exit: Exit, _: &Facts| {
        asked.push(exit.to_string());
        takes_shortcut || exit != Exit::Deal || position.rules() == Game::Chelicera.rules()
    };
    super::board(&proof.steps[0].facts, &position).each_change(is_caught).unwrap();
    asked
}

#[test]
fn one_more_fact_forbids_a_move() {
    let five = "KH on 3D, 2C base, 4C base, 6C base, 8C base, TC base";
    let (six, dealing) = (&format!("{five}, QC base"), &format!("{five}, QC base, stock 3"));
    let one_ring = &format!("{five}, 5D loose, 6D on 5D, 9H loose");
    let cases = [
        ("5H", "5H on 7C", "9D on 6H"),
        ("5H", "5H on 7C", "9D on <5H>"),
        ("5H", "5H on 7C", "6H reserve"),
        ("5H", "5H on 7C, 6H on 9D", "9D on 5H"),
        ("5S", "5S on 7C", "stock 3"),
        ("5H", "5H on 7C", "stock 2"),
        ("5H", &format!("{six}, 5H on 7C, 6H on 9D, 9D loose, TD on 5H"), "AH base"),
        ("KH@empty", six, "AH base"),
        ("KH@empty", six, "KD loose"),
        ("KH@empty", &format!("{six}, 5D loose"), "9H on 6D"),
        ("KH@empty", &format!("{six}, 5D loose"), "6D on 5D"),
        ("KH@empty", one_ring, "TH on 9H"),
        ("KH@empty", dealing, "AS loose"),
        ("KH@home", "KH base", "5H on 7C"),
        ("KH@home", "KH base", "5H base"),
        ("KH@home", "KH base", "7C on 5H"),
        ("KH@home", "KH base", "5H on <6H>"),
        ("KH@home", "5H loose", "KH reserve"),
        ("KS@home", "KS base", "stock 3"),
        ("deal on empty", dealing, "AH base"),
        ("deal on empty", "stock 3", "AH base 1"),
        ("deal on 9C", "stock 3", "5H on 9C"),
        ("deal on 9C", "stock 3", "9C home"),
        ("deal on 9C", "stock 3, 9C on 5H", "5H base 2"),
        ("deal on 9C", "stock 3, AH base 1", "AH clear"),
        ("deal on 9C", "stock 3, 3S base 1", "3S clear"),
        ("deal on 9C", "stock 3, 7H base 1, 7H clear", "6H on 4D"),
        ("deal on 9C", "stock 3, 2H base 1, 2H clear, AH loose", "AH clear"),
        ("deal on 9C", "stock 2, 7H base 2, 7H clear, 6H loose", "2S on 6H"),
    ];
    for (played, facts, more) in cases {
        let is_asked = |facts: &str| asked(Game::Scorpion, facts, false).contains(&played.into());
        assert!(is_asked(facts), "{played} with {facts}");
        assert!(!is_asked(&format!("{facts}, {more}")), "{played} with {facts}, {more}");
    }
}

#[test]
fn one_more_fact_forbids_a_move_in_the_rest_of_the_family() {
    use Game::{Applegate, Chelicera, Dnieper, HowTheyRun, RussianCell, RussianSolitaire};
    let six = "KH on 3D, 2C base, 4C base, 6C base, 8C base, TC base, QC base";
    let cases = [
        (RussianSolitaire, "5H@home", "5H on 7C, 4H loose", "2H on 9D"),
        (RussianSolitaire, "5H@home", "5H on 7C, 7C on 6H", "9D on 2H"),
        (RussianSolitaire, "5H@home", "5H on 7C", "9D on 5H"),
        (RussianSolitaire, "KH@empty", &format!("{six}, KS loose"), "9D on 2S"),
        (RussianSolitaire, "5H", "5H on 7C, 6H loose", "7H on 5H"),
        (RussianCell, "5H@cell", "5H on 7C", "9D on 5H"),
        (RussianCell, "5H@cell", "5H on 7C, 4H loose", "9D on 4H"),
        (RussianCell, "5H@cell", "5H on 7C, 4H loose, 3H loose", "AH base"),
        (RussianCell, "5H@cell", "5H on 7C, 4H loose, AH base, 9S loose, 9D on TS", "AS base"),
        (RussianCell, "KH@empty", &format!("{six}, KS loose, AS on 9C"), "9D on KS"),
        (
            RussianCell,
            "5H@cell",
            &format!("{six}, KS loose, AS on 9C, 5H on 7C, 4H loose, AH on 8S"),
            "KD loose",
        ),
        (RussianCell, "QS", &format!("{six}, KS loose, QS on 9D"), "AH base"),
        (HowTheyRun, "5H", "5H on 7C, 6H loose, 7H loose", "9D on 8H"),
        (Dnieper, "deal on 5H", "stock 24, AS base 1, AS clear", "KS on 2D"),
        (Chelicera, "deal", &format!("{six}, stock 15, AS loose"), "AH base"),
        (Applegate, "KH", "KH on 7C", "9D on AH"),
        (Applegate, "KH@empty", &format!("{six}, KS loose"), "9D on AS"),
    ];
    for (game, played, facts, more) in cases {
        let is_asked = |facts: &str| asked(game, facts, false).contains(&played.into());
        assert!(is_asked(facts), "{played} with {facts}");
        assert!(!is_asked(&format!("{facts}, {more}")), "{played} with {facts}, {more}");
    }
    assert!(asked(RussianCell, "AH home", false).is_empty());
    assert!(asked(Game::Panopticon, "AH home", false).contains(&"AH".into()));
}

#[test]
fn only_the_moves_of_stated_cards_that_the_rules_allow_are_asked_about() {
    let facts = "KH on 7C, 5C on 9D, 3D loose";
    let in_place = |game: Game| game.rules().with_in_place(true);
    assert_eq!(asked(Game::Scorpion, facts, false), ["5C", "KH@empty", "KH@home"]);
    assert_eq!(asked(in_place(Game::Scorpion), facts, false), ["5C", "KH@empty"]);
    assert_eq!(asked(in_place(Game::Wasp), facts, false), ["5C", "5C@empty", "KH@empty"]);
}

/// In this deal 9S starts face down, and 6H face up.
#[test]
fn a_stock_that_must_wait_falls_only_where_no_card_can_move() {
    let waiting = Game::Scorpion.rules().with_deal_when_stuck(true);
    let is_asked = |rules, facts: &str, played: &str| {
        asked(rules, &format!("stock 3, {facts}"), false).contains(&played.into())
    };
    let can_move = "7H base, 7H clear, 6H on 4C";
    assert!(is_asked(Game::Scorpion.rules(), can_move, "deal"));
    assert!(!is_asked(waiting, can_move, "deal"));
    assert!(!is_asked(waiting, "TS base, TS clear, 9S on 7D, 9S clear", "deal"));
    for might_not in [
        "7H base, 6H on 4C",
        "7H on 9D, 7H clear, 6H on 4C",
        "7H on 6H, 7H clear, 6H base",
        "7H base, 7H clear, 6H on 7H",
        "TS base, TS clear, 9S on 7D",
    ] {
        assert!(is_asked(waiting, might_not, "deal"), "{might_not}");
    }
    assert!(!is_asked(waiting, "7H base, 7H clear, 6H loose", "deal on 7H"));
    assert!(is_asked(waiting, "2S on 7C, 7C base, 2S clear, AS base, AS clear", "deal"));
    assert!(is_asked(waiting, "7S base, 7S clear", "deal on 7S"));
}

#[test]
fn the_shortcut_leaves_only_the_falls_on_clear_cards() {
    assert_eq!(asked(Game::Scorpion, "stock 3, 9C clear", true), ["deal", "deal on 9C"]);
    assert_eq!(asked(Game::Scorpion, "stock 3", true), ["deal"]);
}
