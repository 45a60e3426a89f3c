//! The names of a position's parts, in text and in JSON.

use scorpion_core::notation::{write_json, write_text};
use scorpion_core::{Game, Rules};

use crate::{DEAL_1, SAMPLE, assert_reads, assert_refused, columns_of, deal_1, read};

#[test]
fn the_stock_and_the_reserves_have_many_names() {
    let (scorpion, mice) = (deal_1(Game::Scorpion), deal_1(Game::ThreeBlindMice));
    for name in ["Tail", "Talon", "Deck", "Decks", "Reserve", "Draw pile"] {
        assert_reads(&DEAL_1.replace("stock", name), &scorpion);
        assert_reads(&write_json(&scorpion).replace("stock", name), &scorpion);
    }
    for name in ["Reserve", "Freecells", "Freecell", "FC", "cells"] {
        assert_reads(&write_text(&mice).replace("reserves", name), &mice);
        assert_reads(&write_json(&mice).replace("reserves", name), &mice);
    }
    assert_refused(&DEAL_1.replace("stock", "Freecells"), "scorpion has 0 cells");
    assert_refused(&format!("{DEAL_1}Tail: -"), "`Tail` is given twice");
}

#[test]
fn other_solvers_foundations_are_the_suits_at_home() {
    let diamonds = "KD QD JD TD 9D 8D 7D 6D 5D 4D 3D 2D AD ";
    let rest = SAMPLE.replace(diamonds, "");
    let view = read(format!("home: D\n{rest}")).unwrap().view;
    for line in ["Found: H-0 D-K", "Decks: H-0 D-K", "stock: -  home: ♦"] {
        assert_reads(&format!("{line}\n{rest}"), &view);
    }
    let with = |foundations: &str| {
        format!(r#"{{"tableau piles": {:?}, "foundations": {foundations}}}"#, columns_of(&view))
    };
    let suit = format!("{:?}", diamonds.split_whitespace().collect::<Vec<_>>());
    for foundations in [r#"["13d"]"#, r#"["", "KD", null]"#, &suit, &format!("[[], {suit}]")] {
        assert_reads(&with(foundations), &view);
    }
    assert_refused(&with(r#"["KD", "AH"]"#), "`AH` is not a whole suit");
}

#[test]
fn a_json_key_is_known_in_any_case_and_joining() {
    let rules = |more: &str| read(format!(r#"{{"Deal": 1, {more}}}"#)).expect(more).view.rules();
    for key in ["In_Place", "InPlace", "IN-PLACE", "in place"] {
        let in_place = Rules::from(Game::Scorpion).with_in_place(true);
        assert_eq!(rules(&format!(r#""{key}": true"#)), in_place);
        assert_eq!(rules(&format!(r#""{key}": "yes""#)), in_place);
    }
    for key in ["deal_when_stuck", "dealWhenStuck", "Deal-When-Stuck"] {
        assert!(rules(&format!(r#""{key}": true"#)).deal_when_stuck());
        assert!(!rules(&format!(r#""{key}": false"#)).deal_when_stuck());
    }
    assert!(rules(r#""variant": "deal when stuck""#).deal_when_stuck());
    for key in ["gAme", "variant", "rules", "name", "game_type"] {
        assert_eq!(rules(&format!(r#""{key}": "Wasp""#)), Game::Wasp.into());
    }
}

#[test]
fn a_json_key_that_tells_of_the_game_and_is_not_understood_is_refused() {
    for (member, expected) in [
        (
            r#""in_plase": true"#,
            r#"character 14: unknown key `in_plase`; did you mean "in_place"?"#,
        ),
        (r#""gmae": "yukon""#, r#"did you mean "game"?"#),
        (r#""setup": {"game": "wasp", "stock": ["5H"]}"#, r#"did you mean "game"?"#),
        (r#""kind": "Wasp II""#, r#"did you mean "game"?"#),
        (r#""gmae": "wasp""#, r#"did you mean "game"?"#),
        (r#""colums": [["KD"]]"#, r#"did you mean "columns"?"#),
        (r#""tableau": [[], ["KD"]]"#, r#"did you mean "columns"?"#),
        (r#""stok": ["KD"]"#, r#"did you mean "stock"?"#),
        (r#""rules": {"in_place": true}"#, "`in_place` tells of…move it to the outer object"),
        (r#""variant": "Scorpion Row""#, "Scorpion Row is not played"),
        (r#""deal_when_stuk": true"#, r#"did you mean "deal_when_stuck"?"#),
        (r#""options": {"deal_when_stuck": true}"#, "move it to the outer object"),
        (r#""deal_when_stuck": "perhaps""#, "`deal-when-stuck` takes yes or no"),
        (r#""in_place": true, "In_Place": false"#, "`In_Place` is given twice"),
        (r#""In_Place": "perhaps""#, "takes yes or no"),
    ] {
        assert_refused(&format!(r#"{{"deal": 1, {member}}}"#), expected);
    }
    for member in [
        r#""empty_column": "any""#,
        r#""emptyColumns": "any""#,
        r#""anyCard": true"#,
        r#""build": "alternate-colour""#,
        r#""wrap": true"#,
        r#""cells": 2"#,
        r#""suits": 2"#,
        r#""goal": "aces""#,
        r#""remove_suits": false"#,
        r#""stock_when_stuck": true"#,
        r#""house_rules": ["easy"]"#,
        r#""rules": {"kings": false}"#,
        r#""rules": "ours""#,
        r#""variant": 2"#,
        r#""game_id": 185"#,
        r#""wasp": true"#,
        r#""removesuits": false"#,
        r#""decks": 2"#,
        r#""rules": {"stock": "when stuck"}"#,
        r#""game_name": "golf""#,
        r#""house": {"emptycolumn": "any"}"#,
        r#""options": {"threads": 2, "more": 1, "settings": {"spaces": "any"}}"#,
    ] {
        assert_refused(&format!(r#"{{"deal": 1, {member}}}"#), "but is not understood");
    }
}

#[test]
fn an_unrelated_json_key_is_passed_over_in_silence() {
    let members = r#""verdict": "win", "name": "Alaska regional", "moves": ["5S"], "time": "1s",
        "replace": true, "games": 3, "deck": "red", "found": true, "rules": {}, "cancelled": false, "ranking": 2,
        "type": "deal", "waste": [], "gamer": "Ann", "game_status": "open",
        "reserve": [], "cells": [], "options": {"threads": 2}"#;
    assert_eq!(assert_reads(&format!(r#"{{"deal": 1, {members}}}"#), &deal_1(Game::Scorpion)), "");
}

#[test]
fn a_game_under_another_key_is_used_with_a_note() {
    let with = |members: &str| format!(r#"{{"deal": 1, {members}}}"#);
    for members in [
        r#""gameId": "wasp""#,
        r#""variation": "Wasp""#,
        r#""options": ["wasp"]"#,
        r#""rules": {"variant": "wasp"}"#,
        r#""meta": {"game": "wasp"}"#,
    ] {
        let notes = assert_reads(&with(members), &deal_1(Game::Wasp));
        assert!(notes.ends_with("as a title"), "{members}: {notes}");
    }
    assert_refused(&with(r#""game": "scorpion", "rules": {"game": "wasp"}"#), "also names");
}

#[test]
fn settings_may_repeat_the_outer_keys() {
    let keys = r#""game": "wasp", "in_place": true"#;
    let reading = read(format!(r#"{{"deal": 1, {keys}, "options": {{{keys}}}}}"#)).unwrap();
    assert_eq!(reading.view.rules(), Rules::from(Game::Wasp).with_in_place(true));
}
