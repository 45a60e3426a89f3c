//! Finding a game, and setting house rules on top of it.

use serde_json::{Value, json};

use crate::{about, ask, items, open, outcome};

fn plain(game: &str) -> Value {
    json!({"game": game, "rules": [], "house": []})
}

fn switch(choice: &Value, label: &str) -> Value {
    let explained = ask(json!({"ask": "explain", "choice": choice}));
    items(&explained["switches"]).iter().find(|it| it["label"] == label).unwrap().clone()
}

/// What a setting makes of a choice.
fn set(choice: &Value, label: &str, setting: &str) -> Value {
    let switch = switch(choice, label);
    items(&switch["settings"]).iter().find(|it| it["label"] == setting).unwrap()["choice"].clone()
}

fn deal(choice: &Value) -> Value {
    ask(json!({"ask": "deal", "choice": choice, "number": "5"}))
}

#[test]
fn a_game_is_found_by_any_of_its_names() {
    let found = |named: &str| ask(json!({"ask": "games", "named": named}));
    assert_eq!(found("YUK"), json!(["yukon", "yukon-cells", "yukon-kings"]));
    assert_eq!(found("finnish"), json!(["russian-cell"]));
    assert_eq!(found("wasp 2"), json!(["wasp-ii"]));
    assert_eq!(found("farmer’s"), json!(["farmers-wife"]));
    assert_eq!(found("Klondike"), json!([]));
}

#[test]
fn every_setting_travels_in_a_link_or_says_why_it_is_impossible() {
    for game in scorpion_core::Game::ALL {
        let explained = ask(json!({"ask": "explain", "choice": plain(game.name())}));
        for switch in items(&explained["switches"]) {
            let settings = items(&switch["settings"]);
            let on = settings.iter().filter(|it| it["isOn"] == true).map(|it| &it["choice"]);
            assert_eq!(Vec::from_iter(on), [&plain(game.name())], "{switch}");
            for choice in settings.iter().map(|it| &it["choice"]) {
                if choice.is_null() {
                    assert_ne!(switch["refusal"].as_str().unwrap(), "", "{game}: {switch}");
                    continue;
                }
                let table = deal(choice);
                assert_eq!((&table["choice"], &table["title"]), (choice, &json!(game.title())));
                let fragment = &about(&table, "export")["fragment"];
                assert!(fragment.as_str().unwrap().len() < 200, "{fragment}");
                assert_eq!(ask(json!({"ask": "follow", "fragment": fragment})), table);
            }
        }
    }
}

#[test]
fn a_setting_that_is_a_variant_makes_no_house() {
    let in_place = set(&plain("panopticon"), "What goes home", "Nothing");
    assert_eq!(in_place, json!({"game": "panopticon", "rules": ["in-place"], "house": []}));
    assert_eq!(set(&in_place, "What goes home", "Cards, aces first"), plain("panopticon"));
    assert_eq!(deal(&set(&in_place, "Cells", "5"))["subtitle"], "Deal 5 · House rules · In place");
}

#[test]
fn cards_come_back_only_from_foundations() {
    let (goal, back) = ("What goes home", "Cards may come back");
    assert_eq!(set(&plain("wasp"), back, "Yes"), Value::Null);
    let house = set(&set(&plain("wasp"), goal, "Cards, aces first"), back, "Yes");
    assert!(deal(&house)["rules"].to_string().contains("may come back into play"));
    assert_eq!(set(&house, goal, "Whole runs"), plain("wasp"));
}

#[test]
fn a_pasted_house_is_dealt_again_by_its_own_rules() {
    for (keys, title) in [
        (r#"name = "Kitchen", like = "wasp", reserves = 3"#, "Kitchen"),
        (
            r#"deal = ["<1-4>", "1-5"], build = "any", empty-column = "any", goal = "aces""#,
            "House rules",
        ),
    ] {
        let table = open(&format!("game: house\nrules: {{ {keys} }}\ndeal: 5"), "");
        assert_eq!(table["title"], title);
        assert_eq!(deal(&table["choice"]), table);
        assert_eq!(
            switch(&set(&table["choice"], "Cells", "1"), "Cells")["settings"][1]["isOn"],
            true
        );
    }
}

#[test]
fn house_rules_hold_for_a_pasted_board() {
    let how = json!({
        "ask": "open", "game": "yukon", "house": ["cells = 1"], "rules": [], "rows": false, "moves": ""
    });
    let table = &outcome(&how, "game: yukon\ndeal: 5")["ok"]["table"];
    assert_eq!(table, &deal(&set(&plain("yukon"), "Cells", "1")));
}
