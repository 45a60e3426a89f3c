//! `--rules`: house rules travel with all that is written, and pass for no other game.

use serde_json::{Value, json};

use crate::support::{Run, Scratch, run, run_with_input};

const KITCHEN: &str = "--rules=fixtures/kitchen.toml";
const KEYS: &str = r#"{ name = "Kitchen Scorpion", like = "scorpion", cells = 1 }"#;
/// Lost in Scorpion.
const WON: &str = "--deal=3";

fn kitchen() -> Value {
    json!({"name": "Kitchen Scorpion", "like": "scorpion", "cells": 1})
}

fn survey(rules: &str, more: &[&str]) -> Run {
    run(&[&["survey", "--rules", rules, "--node-limit=200", "--format=json"], more].concat())
}

#[test]
fn the_rules_change_the_verdict_and_every_result_passes_check() {
    run(&["solve", WON]).prints("NO");
    let result = run(&["solve", WON, KITCHEN, "--format=json"]).exits(0).json();
    assert_eq!([&result["game"], &result["rules"]], [&json!("house"), &kitchen()]);
    for format in ["plain", "steps", "json"] {
        let answer = run(&["solve", WON, KITCHEN, "--format", format]).stdout;
        let check = run_with_input(&["check", WON, KITCHEN, "--answer=-"], &answer).exits(0);
        assert_eq!(check.stderr, "");
        let other = run_with_input(&["check", WON, "--answer=-"], &answer);
        assert_ne!(other.status, 0);
        assert_eq!(other.stderr.contains("written for house rules"), format != "plain");
    }
}

#[test]
fn a_shown_position_keeps_its_rules() {
    let shown = |format| run(&["show", WON, KITCHEN, "--format", format]).exits(0).stdout;
    for format in ["board", "text", "json"] {
        let again = run_with_input(&["show", "--format=json"], shown(format)).exits(0);
        assert_eq!((again.stdout, again.stderr), (shown("json"), String::new()));
    }
}

#[test]
fn batch_and_compare_tell_two_houses_apart() {
    let lines = [1, 2].map(|cells| {
        json!({"game": "house", "rules": {"like": "wasp", "cells": cells}, "deal": "1"}).to_string()
    });
    let many =
        |args: &[&str]| run_with_input(&[args, &["--node-limit=9"]].concat(), lines.join("\n"));
    let table = many(&["batch", "--format=csv"]).stdout;
    let rows = csv::Reader::from_reader(table.as_bytes()).into_records();
    assert_eq!(
        Vec::from_iter(rows.map(|row| row.unwrap()[2].to_owned())),
        [r#"house {"like":"wasp","cells":1}"#, r#"house {"like":"wasp","cells":2}"#]
    );
    many(&["compare", "--strategy=dfs"]).prints("2 games");
    let numbers = run_with_input(&["batch", KITCHEN, "--node-limit=9"], "7\n");
    assert_eq!(numbers.json()["rules"], kitchen());
}

#[test]
fn surveys_merge_and_resume_only_under_rules_that_play_alike() {
    let scratch = Scratch::new();
    let first = "fixtures/kitchen.toml";
    let alike = scratch.file("alike.toml", "like = 'wasp'\nempty-column = 'king'\ncells = 1");
    let other =
        scratch.file("other.toml", "name = 'Kitchen Scorpion'\nlike = 'scorpion'\ncells = 2");
    let progress = scratch.path("progress.json");
    let stored = survey(first, &["--deals=1-3", "--checkpoint", &progress]);
    assert_eq!([&stored.json()["format"], &stored.json()["rules"]], [&json!(3), &kitchen()]);

    let resume = ["--deals=1-3", "--checkpoint", &progress];
    survey(&alike, &resume).says("carrying on");
    survey(&other, &resume).refuses(KEYS).says("cells = 2");
    run(&[&["survey", "--node-limit=200"], &resume[..]].concat())
        .refuses("this run is of scorpion");

    let merge = |next: Run| run_with_input(&["merge", "-"], stored.stdout.clone() + &next.stdout);
    merge(survey(&alike, &["--deals=4-5"])).prints("(1-5)").prints(KEYS);
    merge(survey(&other, &["--deals=4-5"])).refuses(KEYS).says("cells = 2");
    merge(run(&["survey", "--deals=4-5", "--format=json"])).refuses("are different rules");

    for (field, value, cause) in [
        ("rules", json!(null), "has no `rules`"),
        ("game", json!("scorpion"), "its game is not `house`"),
        ("rules", json!({"like": "wasp", "cels": 1}), "cels"),
        ("rules", json!({"like": "wasp", "cells": 99}), "at most 8 cells"),
    ] {
        let mut damaged = stored.json();
        damaged[field] = value;
        run_with_input(&["merge", "-"], damaged.to_string()).refuses(cause);
    }
}

#[test]
fn a_variant_becomes_part_of_the_rules() {
    let stored = survey("fixtures/kitchen.toml", &["--deals=1", "--in-place", "--deal-when-stuck"]);
    let rules = &stored.json()["rules"];
    assert_eq!([&rules["goal"], &rules["stock"]], ["in-place", "when-stuck"]);
    assert_eq!(
        &run_with_input(&["merge", "-", "--format=json"], &stored.stdout).json()["rules"],
        rules
    );
}

#[test]
fn a_faulty_file_is_pointed_at_by_every_command() {
    let scratch = Scratch::new();
    let file = scratch.file("slip.toml", "like = 'wasp'\ncels = 1\n");
    for command in ["solve --deal=1", "compare --deals=1", "batch --deals=1", "batch", "games"] {
        let args = Vec::from_iter(command.split(' ').chain(["--rules", &file]));
        run(&args).refuses("slip.toml:2:1").says("did you mean `cells`?");
    }
    survey(&file, &["--deals=1"]).refuses("slip.toml:2:1");
    run(&["show", WON, KITCHEN, "--game=wasp"]).refuses("cannot be used with");
    run(&["show", WON, "--rules=wasp"]).refuses("write --game wasp");
    run(&["show", WON, "--rules=-"]).refuses("takes a file");
    run(&["games", KITCHEN]).prints("Kitchen Scorpion").prints("1 cell, empty");
}
