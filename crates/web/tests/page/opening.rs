//! The ways in which a game starts.

use scorpion_core::{Card, Position};
use scorpion_solver::{Verdict, grade, solve};
use serde_json::{Value, json};

use crate::{about, ask, fixture, items, open, outcome, try_open};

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
        assert_eq!(
            opened["ok"]["table"]["choice"],
            json!({"game": game, "rules": rules, "house": []})
        );
    }
}

#[test]
fn a_found_deal_is_a_win_of_the_grade_that_was_asked_for() {
    let catalog = ask(json!({"ask": "catalog"}));
    let leading = items(&catalog["games"]).iter().filter(|game| game["leads"] == true);
    for game in leading.map(|game| &game["name"]) {
        for (difficulty, grades) in [("easy", 0.5..=1.0), ("hard", 0.0..=0.0)] {
            let choice = json!({"game": game, "rules": []});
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
fn every_game_opens_from_its_text_and_from_real_cards_in_its_blank() {
    for game in scorpion_core::Game::ALL {
        let choice = json!({"game": game.name(), "rules": []});
        let dealt = about(&ask(json!({"ask": "deal", "choice": choice, "number": "1"})), "export");
        let pasted = open(dealt["position"].as_str().unwrap(), "");
        assert_eq!(about(&pasted, "export")["position"], dealt["position"]);

        let blank = ask(json!({"ask": "blank", "choice": choice}));
        let mut cards = Card::all().map(|card| card.to_string());
        let mut pile = |down: &Value, height: &Value| {
            let down = down.as_u64().unwrap_or(0);
            let card = |at| if at < down { "??".to_owned() } else { cards.next().unwrap() };
            Value::from_iter((0..height.as_u64().unwrap_or(0)).map(card))
        };
        let columns = items(&blank["columns"]).iter().map(|it| pile(&it["down"], &it["height"]));
        let mut entry = json!({"game": game.name(), "columns": Value::from_iter(columns)});
        for side in items(&blank["sides"]) {
            entry[side["side"].as_str().unwrap()] = pile(&Value::Null, &side["dealt"]);
        }
        entry["stock"] = pile(&blank["stocks"][0], &blank["stocks"][0]);
        assert_eq!(open(&entry.to_string(), "")["title"], game.title());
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
