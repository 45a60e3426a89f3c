//! Stored games and links.

use serde_json::{Value, json};

use crate::{about, ask, fixture, items, open, outcome};

#[test]
fn what_each_release_has_stored_or_linked_to_opens_whole() {
    for line in fixture("page/kept.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let stored = ask(json!({"ask": "restore", "kept": case["stored"]}));
        let linked = ask(json!({"ask": "follow", "fragment": case["link"]}));
        for (table, undone) in [(&stored, case["undone"].as_u64().unwrap()), (&linked, 0)] {
            assert_eq!(about(table, "export")["position"], case["position"]);
            assert_eq!(table["played"], case["played"]);
            let moves = case["played"].as_u64().unwrap() + undone;
            assert_eq!(items(&table["history"]).len() as u64, moves);
        }
    }
}

#[test]
fn every_game_and_rule_is_carried_by_a_short_link() {
    let catalog = ask(json!({"ask": "catalog"}));
    for game in items(&catalog["games"]).iter().map(|game| &game["name"]) {
        let rules = items(&catalog["rules"]).iter();
        let rules = rules.filter(|rule| items(&rule["games"]).contains(game));
        let all: Vec<_> = rules.map(|rule| &rule["name"]).collect();
        for rules in all.chunks(1).chain([&[][..], &all]) {
            let choice = json!({"game": game, "rules": rules, "house": []});
            let table = ask(json!({"ask": "deal", "choice": choice, "number": "ms32000"}));
            let fragment = &about(&table, "export")["fragment"];
            assert!(fragment.as_str().unwrap().len() < 200, "{fragment}");
            assert_eq!(ask(json!({"ask": "follow", "fragment": fragment})), table);
            assert_eq!(table["choice"], choice);
        }
    }
}

#[test]
fn a_link_that_is_cut_anywhere_is_refused() {
    let exports = about(&open("game: scorpion\ndeal: 5", "9H deal JC"), "export");
    let fragment = exports["fragment"].as_str().unwrap();
    for length in 0..fragment.len() {
        let cut = outcome(&json!({"ask": "follow", "fragment": fragment[..length]}), "");
        assert_eq!(cut["fault"]["message"], "it is cut short or damaged");
    }
}

#[test]
fn a_stored_game_that_is_no_game_is_refused_with_the_cause() {
    for (kept, cause) in [
        (r#"{"version": 2, "table": []}"#, "it has version 2"),
        (r#"{"start": "deal: 5"}"#, "damaged"),
        (r#"{"version": 1, "start": 5}"#, "damaged"),
        (r#"{"version": 1, "start": "deal: 5", "moves": "9H 8H"}"#, "move 2, 8H, cannot be played"),
    ] {
        let fault = &outcome(&json!({"ask": "restore", "kept": kept}), "")["fault"];
        assert!(fault["message"].as_str().unwrap().contains(cause), "{fault}");
    }
}

#[test]
fn a_game_bears_no_number_but_its_own() {
    let exports = about(&open("game: scorpion\ndeal: 5", ""), "export");
    for start in [&exports["position"], &exports["seen"], &exports["start"]] {
        let subtitle = |deal: &str| {
            let kept = json!({"version": 1, "start": start, "deal": deal, "moves": "9H"});
            let table = ask(json!({"ask": "restore", "kept": kept.to_string()}));
            assert_eq!(table["played"], 1);
            table["subtitle"].clone()
        };
        assert_eq!(subtitle("5"), "Deal 5");
        assert_ne!(subtitle("6"), "Deal 6");
    }
}

#[test]
fn a_stored_start_needs_no_key_to_be_all_face_up() {
    let start = fixture("cases/no-face-down-marks.txt");
    let kept = json!({"version": 1, "start": format!("game: scorpion\n{start}")}).to_string();
    let table = ask(json!({"ask": "restore", "kept": kept}));
    assert!(about(&table, "export")["position"].as_str().unwrap().contains("face-down: none"));
}
