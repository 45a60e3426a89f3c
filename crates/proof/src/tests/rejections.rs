//! Each of the three conditions on a whole proof, and the words for its failure.

use scorpion_core::{Game, Move, Position, View};
use scorpion_testkit::fixtures;

use crate::{Proof, Rulebook, assemble};

/// 5H and 5C each lie on the target of the other.
const CIRCLE: &str = "KH-6H 5C-AC / KC-6C 5H-AH / KD-AD / KS-AS / / /";

fn deal(game: Game, number: u64) -> Position {
    Position::deal(game, number.try_into().unwrap())
}

/// The finding on the manual's proof, after some changes to its text.
fn finding(changes: &[(&str, &str)]) -> String {
    let change = |text: String, &(old, new): &(&str, &str)| {
        assert!(text.contains(old), "{old}");
        text.replace(old, new)
    };
    let text = changes.iter().fold(fixtures::text("manual/proof.txt"), change);
    let checked = text.parse::<Proof>().unwrap().check(&deal(Game::Scorpion, 343));
    checked.map_or_else(|rejection| rejection.to_string(), |()| "accepted".to_owned())
}

fn with_step(step: &str) -> String {
    let proof: Proof = (fixtures::text("manual/proof.txt") + step).parse().unwrap();
    proof.check(&deal(Game::Scorpion, 343)).unwrap_err().to_string()
}

#[test]
fn the_position_must_fit_the_first_step() {
    let proof: Proof = fixtures::text("manual/proof.txt").parse().unwrap();
    let rejection = proof.check(&deal(Game::Scorpion, 24)).unwrap_err();
    assert_eq!(rejection.to_string(), "step 1: the position does not fit its facts");
    assert_eq!((rejection.step(), rejection.escaping_move()), (1, None));
    assert!(assemble(Vec::new()).unwrap().check(&deal(Game::Scorpion, 343)).is_err());
}

#[test]
fn no_step_may_fit_a_won_game() {
    let empty: Proof = "scorpion proof 1\n1:".parse().unwrap();
    let rejection = empty.check(&deal(Game::Scorpion, 24)).unwrap_err();
    assert_eq!(rejection.to_string(), "step 1: its facts do not rule out a won game");
    assert_eq!(with_step("5: KH home"), "step 5: its facts do not rule out a won game");
}

#[test]
fn every_step_is_checked_though_no_move_leads_to_it() {
    let unnamed = "step 5: the move `5H` escapes: no fact forbids it, and no step is named for it";
    assert_eq!(with_step("5: 5H on 7C"), unnamed);
}

#[test]
fn a_move_must_lead_to_the_step_that_is_named_for_it() {
    let escapes = "step 3: the move `deal on TS` escapes:";
    let findings = [
        ("", "no fact forbids it, and no step is named for it"),
        (
            "; deal on TC -> 4, deal on empty -> 4, TS -> 4",
            "no fact forbids it, and no step is named for it",
        ),
        ("; deal on TS -> 2", "after it, step 2 need not fit"),
        ("; deal on TS -> 3", "after it, step 3 need not fit"),
        ("; deal -> 4, deal on TS -> 1", "after it, step 1 need not fit"),
        ("; deal on TS -> 5", "the proof ends before step 5"),
    ];
    for (moves, flaw) in findings {
        assert_eq!(finding(&[("; deal on TS -> 4", moves)]), format!("{escapes} {flaw}"));
    }
}

#[test]
fn a_general_move_serves_and_a_needless_one_is_ignored() {
    for moves in ["deal -> 4", "deal -> 1, deal on TS -> 4", "deal on TS -> 4, 9C -> 1, AH -> 99"] {
        assert_eq!(finding(&[("deal on TS -> 4", moves)]), "accepted");
    }
}

#[test]
fn a_move_that_stays_in_its_step_may_name_any_other() {
    let position = fixtures::drawn(Game::Open, CIRCLE, "");
    let text = "scorpion proof 1\n1: 5H on 6C, 5C on 6H, KD base; KD@empty -> 9";
    assert_eq!(text.parse::<Proof>().unwrap().check(&position), Ok(()));
}

#[test]
fn the_deal_cannot_be_skipped() {
    assert!(finding(&[("deal -> 2", "deal -> 3")]).starts_with("step 1: the move `deal on"));
    assert!(finding(&[("stock 2", "stock 1")]).starts_with("step 1: the move `deal on"));
}

#[test]
fn a_step_cannot_count_a_stock_that_the_position_lacks() {
    let circle = "scorpion proof 1\n1: 5H on 6C, 5C on 6H\n";
    let position = fixtures::drawn(Game::Scorpion, CIRCLE, "");
    assert_eq!(circle.parse::<Proof>().unwrap().check(&position), Ok(()));
    let proof: Proof =
        format!("{circle}2: 5H on 6C, 5C on 6H, stock 1; deal -> 1").parse().unwrap();
    let rejection = proof.check(&position).unwrap_err();
    assert_eq!((rejection.step(), rejection.escaping_move().as_deref()), (2, Some("deal")));
}

#[test]
fn no_proof_is_accepted_under_rules_that_the_checker_is_not_argued_for() {
    let proof: Proof = fixtures::text("manual/proof.txt").parse().unwrap();
    let mut setup = View::from(deal(Game::Scorpion, 343)).setup();
    setup.rules = Game::ScorpionTail.rules();
    let rejection = proof.check(&fixtures::known(&setup)).unwrap_err();
    assert_eq!(rejection.to_string(), "step 1: the game has moves that a proof cannot speak of");
    for rules in Game::ALL.iter().map(|game| game.rules()) {
        assert_eq!(Rulebook::of(rules).is_some(), rules.has_one_target());
    }
}

#[test]
fn a_step_cannot_count_a_stock_that_the_checker_does_not_know() {
    let proof: Proof = "scorpion proof 1\n1: stock 3; deal -> 1".parse().unwrap();
    let mut position = deal(Game::Rushdike, 1);
    position.play_all(&[Move::Deal; 3]).unwrap();
    let rejection = proof.check(&position).unwrap_err();
    assert_eq!(rejection.to_string(), "step 1: in this game a proof cannot count the stock");
}

#[test]
fn a_stock_is_counted_under_just_the_rules_that_the_manual_names() {
    for (like, change, is_counted) in [
        ("chelicera", "", true),
        ("chelicera", "wrap = true", false),
        ("chelicera", "empty-column = 'any'", false),
        ("chelicera", "goal = 'whole-suits'", false),
        ("chelicera", "goal = 'aces'", false),
        ("chelicera", "cells = 1", false),
        ("chelicera", "reserves = 3", false),
        ("dnieper", "", true),
        ("dnieper", "stock = 'when-stuck'", false),
        ("kiev", "stock = 'when-stuck'", true),
        ("kiev", "cells = 1", false),
        ("kiev", "reserves = 3", false),
    ] {
        let file = format!("like = '{like}'\n{change}");
        let rules = scorpion_core::notation::read_rules(&file).unwrap();
        assert_eq!(Proof::counts_the_stock(rules), is_counted, "{file}");
    }
}
