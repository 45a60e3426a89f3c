//! The ways in which a game starts.

use scorpion_core::Position;
use scorpion_solver::{Verdict, grade, solve};
use serde_json::{Value, json};

use crate::{about, ask, fixture, items, outcome, try_open};

#[test]
fn a_fault_is_marked_in_the_units_that_a_browser_counts() {
    let fault = &try_open("# 🂡 ♠\r\nKD 0D QD", "")["fault"];
    assert_eq!(fault["message"], "`0D` is not a card");
    let source: Vec<u16> = fault["excerpt"]["source"].as_str().unwrap().encode_utf16().collect();
    let at = |end: &str| fault["excerpt"]["marks"][0][end].as_u64().unwrap() as usize;
    assert_eq!(String::from_utf16_lossy(&source[at("start")..at("end")]), "0D");
    assert_eq!(try_open("deal: 5", "9H 8H")["fault"]["excerpt"]["field"], "moves");
}

#[test]
fn every_listed_rule_can_be_asked_of_the_readers() {
    for rule in items(&ask(json!({"ask": "catalog"}))["rules"]) {
        let (game, rules) = (&rule["games"][0], [&rule["name"]]);
        let how = json!({"ask": "open", "game": game, "rules": rules, "rows": false, "moves": ""});
        let opened = outcome(&how, "deal: 5");
        assert_eq!(opened["ok"]["table"]["choice"], json!({"game": game, "rules": rules}));
    }
}

#[test]
fn a_found_deal_is_a_win_of_the_grade_that_was_asked_for() {
    for game in scorpion_core::Game::ALL.iter().take(7).copied() {
        for (difficulty, grades) in [("easy", 0.5..=1.0), ("hard", 0.0..=0.0)] {
            let choice = json!({"game": game.name(), "rules": []});
            let find =
                json!({"ask": "find", "choice": choice, "difficulty": difficulty, "from": 1});
            let exports = about(&ask(find), "export");
            let position: Position = exports["position"].as_str().unwrap().parse().unwrap();
            assert!(matches!(solve(&position).unwrap().verdict, Verdict::Win(_)));
            assert!(grades.contains(&grade(&position)), "{game}, {difficulty}");
        }
    }
}

#[test]
fn a_request_that_makes_no_sense_is_a_fault() {
    let kept = json!({"version": 1, "start": fixture("sample-1.txt")}).to_string();
    for request in [
        json!(7),
        json!({"ask": "dance"}),
        json!({"ask": "go", "kept": kept, "played": 1}),
        json!({"ask": "play", "kept": kept, "moves": ["KC@10"], "named": []}),
        json!({"ask": "blank", "choice": {"game": "wasp", "rules": ["cheat"]}}),
    ] {
        assert!(outcome(&request, "")["fault"]["message"].is_string(), "{request}");
    }
}
