//! House rules: their file, and how positions and answers carry them.

use scorpion_core::notation::{
    ReadOptions, decode, read_answer, read_moves, read_position, read_rules, write_game,
    write_json, write_rules, write_text,
};
use scorpion_core::{Build, Game, Rules};

use crate::{DEAL_1, assert_reads, assert_refused, deal_1, read};

const KITCHEN: &str = r#"name = "Kitchen Scorpion"
like = "scorpion"
build = "alternate-colour"    # or "suit"
cells = 1
"#;

fn kitchen() -> Rules {
    read_rules(KITCHEN).unwrap()
}

#[test]
fn a_rules_file_is_read_as_editors_save_it() {
    assert_eq!(
        (kitchen().description().build, kitchen().cell_count()),
        (Build::AlternateColour, 1)
    );
    for text in [
        format!("\u{FEFF}{KITCHEN}"),
        KITCHEN.replace("Kitchen", "Ku\u{308}chen"),
        KITCHEN.replace('\n', "\r\n"),
        KITCHEN.replace('\n', "\r"),
        KITCHEN.replace(" \"", "\u{A0}“").replace('"', "”"),
        KITCHEN.replace("colour", "color").replace("\"scorpion", "\"Scorpion"),
    ] {
        assert_eq!(read_rules(&text), Ok(kitchen()), "{text}");
    }
}

#[test]
fn every_game_reads_back_from_its_whole_file() {
    for game in Game::ALL {
        let rules = read_rules(&write_rules(&game.rules().whole_file())).unwrap();
        assert_eq!(
            (rules.description(), rules.title()),
            (game.rules().description(), game.title())
        );
    }
}

#[test]
fn a_faulty_rule_is_pointed_at() {
    for (line, place, expected) in [
        ("cels = 1", "cels", "there is no rule `cels`; did you mean `cells`?"),
        ("empty_column = 'any'", "empty_column", "did you mean `empty-column`?"),
        ("jokers = 2", "jokers", "the keys are name, like, deal"),
        ("build = 'suits'", "'suits'", "`build` cannot be `suits`; did you mean `suit`?"),
        ("goal = 'money'", "'money'", "write one of whole-suits, in-place, aces"),
        ("goal = 3", "3", "`goal` cannot be `3`"),
        ("wrap = 'yes'", "'yes'", "write true or false"),
        ("cells = -1", "-1", "whole number"),
        ("cells = 9", "9", "at most 8 cells"),
        ("filled-cells = 1", "1", "more than `cells`"),
        ("deal = '1-7'", "'1-7'", "a list of rows"),
        ("deal = ['1-11']", "['1-11']", "`1-11` is no column"),
        ("deal = ['1-3 5']", "['1-3 5']", "column 4 gets no card"),
        ("deal = ['1-3 <4>']", "['1-3 <4>']", "column 4 must end with a face-up card"),
        ("name = ' '", "' '", "a name has 1 to 60"),
        ("name = 'a: b'", "'a: b'", "the marks '’-.,&()!?"),
        ("game = 'wasp'", "game", "write like = "),
        ("in_place = true", "in_place", r#"write goal = "in-place""#),
        ("decks = 2", "decks", "more than one deck are not played"),
        ("stock = 'waste'", "'waste'", "a waste are not played"),
        ("redeals = 1", "redeals", "redeals are not played"),
        ("build = suit", "suit", "malformed"),
        ("like = 'wasp'", "like", "duplicate key"),
    ] {
        let text = format!("like = 'scorpion'\r\n{line}\r\nbases-shift = true");
        let error = read_rules(&text).unwrap_err();
        assert!(error.to_string().contains(expected), "{line}: {error}");
        assert_eq!(&decode(text.as_bytes()).unwrap()[error.labels[0].span.clone()], place);
        assert_eq!(error.place.unwrap().0, 2, "{line}");
    }
    assert!(read_rules("").unwrap_err().message.contains("name a game with `like`"));
    assert!(read_rules("like = 'Klondike'").unwrap_err().message.contains("no game `Klondike`"));
}

#[test]
fn a_position_carries_its_house_rules() {
    let (view, keys) = (deal_1(kitchen()), write_game(kitchen()));
    let rules = keys.replace("game: house\n", "");
    for heading in [&keys, &rules, &format!("{}, deal 1\n{rules}", kitchen())] {
        assert_reads(&format!("{heading}{DEAL_1}"), &view);
        assert_reads(&format!("{heading}deal: 1\nmoves:"), &view);
    }
    assert_eq!(read(write_json(&view)).unwrap().view.rules().title(), "Kitchen Scorpion");
    let named = read_rules("name = 'Wasp in place (AS KS QS JS TS 9S)'\nlike = 'kiev'").unwrap();
    assert_reads(&format!("{named}, deal 1\n{}deal: 1", write_game(named)), &deal_1(named));
}

#[test]
fn house_rules_that_are_missing_or_faulty_are_refused() {
    let json = write_json(&deal_1(kitchen()));
    for (text, expected) in [
        ("game: house\ndeal: 1", "line 1, character 7…they are not given"),
        (r#"{"game": "house", "deal": 1}"#, "they are not given"),
        ("house rules (Ours), deal 1\ndeal: 1", "they are not given"),
        ("game: wasp\nrules: {like='wasp'}\ndeal: 1", "line 2, character 1…but the game is wasp"),
        ("Yukon\nrules: {like='wasp'}\ndeal: 1", "names yukon, but…house rules"),
        ("deal: 1\nrules: {like='wasp', cels=1}", "line 2, character 22…did you mean `cells`?"),
        ("deal: 1\nrules: {like='wasp'", "line 2…malformed"),
        (&json.replace("cells\":1", "cells\":9"), "at most 8 cells"),
        (&json.replace("build", "bild"), "did you mean `build`?"),
        (&json.replace("-colour", ""), "`build` cannot be `alternate`"),
        (&json.replace("\"house\"", "\"scorpion\""), "not understood"),
    ] {
        assert_refused(text, expected);
    }
}

#[test]
fn the_callers_rules_come_before_the_inputs() {
    let mut options = ReadOptions::default();
    options.house = Some(kitchen());
    for text in [DEAL_1, "game: wasp\ndeal: 1", "game: house\ndeal: 1", "Yukon\ndeal: 1"] {
        assert_eq!(read_position(text.as_bytes(), &options).unwrap().view, deal_1(kitchen()));
    }
    (options.house, options.game) = (None, Some(Game::Wasp));
    let text = write_text(&deal_1(kitchen()));
    assert_eq!(read_position(text.as_bytes(), &options).unwrap().view, deal_1(Game::Wasp));
}

#[test]
fn an_answer_for_a_house_is_taken_for_no_other_game() {
    let check = |text: &str, rules: Rules| {
        read_answer(text.as_bytes()).unwrap().check_subject(&deal_1(rules), None)
    };
    let (keys, file) = (write_game(kitchen()), kitchen().house_file());
    let file = serde_json::to_string(&file).unwrap();
    let namesake = read_rules(&KITCHEN.replace('1', "2")).unwrap();
    for text in [
        format!("{keys}5S@cell"),
        format!("NO\n{keys}"),
        format!("# {}, deal 1: 1 move.\n{keys}5S@cell", kitchen()),
        format!("{}\n{keys}NO: the game cannot be won.", kitchen()),
        format!("{}NO: the game cannot be won.", write_text(&deal_1(kitchen()))),
        format!(r#"{{"game":"house","rules":{file},"verdict":"loss"}}"#),
    ] {
        assert_eq!(check(&text, kitchen()), Ok(()), "{text}");
        assert!(check(&text, namesake).unwrap_err().message.contains("other house rules"));
        assert!(check(&text, Game::Scorpion.into()).is_err(), "{text}");
        let answer = read_answer(text.as_bytes()).unwrap();
        assert_eq!(answer.completing(ReadOptions::default()).rules(), kitchen());
    }
    for text in [r#"{"game":"scorpion","verdict":"loss"}"#, "house rules (Kitchen Scorpion)\n5S"] {
        assert!(check(text, kitchen()).is_err(), "{text}");
    }
    for text in ["game: house\n5S", r#"{"game":"house","moves":[]}"#] {
        assert!(read_moves(text.as_bytes()).unwrap_err().message.contains("not given"));
    }
}
