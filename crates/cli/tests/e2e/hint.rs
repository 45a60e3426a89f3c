use serde_json::{Value, json};

use crate::support::{Scratch, run, run_with_input};

/// Scorpion 5, as a player with real cards would type it.
const TABLE: &str = "fixtures/playing/table.txt";

fn hint(args: &[&str], input: &str) -> Value {
    run_with_input(&[&["hint", "--format", "json"], args].concat(), input).exits(0).json()
}

#[test]
fn naming_the_hidden_cards_changes_nothing_on_any_number_of_threads() {
    let typed = hint(&[TABLE, "--threads", "1"], "");
    assert_eq!(typed, hint(&["--deal", "5", "--threads", "3"], ""));
    assert_eq!((&typed["move"], &typed["exact"]), (&typed["moves"][0]["move"], &json!(false)));
}

#[test]
fn the_text_names_no_hidden_card_and_calls_its_figures_upper_bounds() {
    let typed = run(&["hint", TABLE]).exits(0).prints("upper bounds").stdout;
    let dealt = run(&["hint", "--deal", "5"]).exits(0).stdout;
    assert_eq!(dealt.replacen(", deal 5", "", 1), typed);
}

#[test]
fn samples_and_seed_are_obeyed() {
    let sampled = |seed| hint(&["--deal", "5", "--samples", "300", "--seed", seed], "");
    assert_eq!(sampled("1")["moves"][0]["samples"], 300);
    assert_eq!(sampled("1"), sampled("1"));
    assert_ne!(sampled("1"), sampled("2"));
    run(&["hint", "--deal", "5", "--samples", "0"]).refuses("from 1 to");
}

#[test]
fn following_peeking_hints_wins() {
    let scratch = Scratch::new();
    let mut played = String::new();
    let moves = scratch.file("moves.txt", "");
    let mut args = vec!["--deal", "7261", "--peek"];
    loop {
        let hint = hint(&args, "");
        assert_eq!(hint["exact"], true);
        let Some(next) = hint["move"].as_str() else { break };
        played += &format!("{next}\n");
        scratch.file("moves.txt", &played);
        args.splice(3.., ["--moves", &moves]);
    }
    run(&["hint", "--deal", "7261", "--moves", &moves]).exits(0).prints("already won");
}

#[test]
fn where_no_move_makes_progress_it_says_so() {
    let stuck = "game: scorpion
        KH QH JH TH 9H 8H 4C 3C 2C AC
        KC QC JC TC 9C 8C 7C 6C 5C 7H 6H 5H 4H 3H 2H AH
        KD QD JD TD 9D 8D 7D 6D 5D 4D 3D 2D AS
        KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AD
        -\n-\n-\n";
    assert_eq!(hint(&[], stuck)["move"], Value::Null);
    run_with_input(&["hint"], stuck)
        .exits(0)
        .prints("No move makes progress")
        .prints("cannot be won");
    let dead =
        ["hint", "fixtures/playing/dead-table.txt", "--moves", "fixtures/playing/dead-moves.txt"];
    for samples in ["6", "1"] {
        run(&[&dead[..], &["--samples", samples]].concat())
            .exits(0)
            .prints("The game cannot be won");
    }
}

#[test]
fn samples_that_meet_a_limit_are_counted_as_unknown() {
    let limited = ["hint", "--deal", "5", "--samples", "9", "--node-limit", "1", "--no-prune"];
    run(&limited).exits(3).prints("9 unknown");
    let hint = run(&[&limited[..], &["--format", "json"]].concat()).exits(3).json();
    assert_eq!((&hint["moves"][0]["wins"], &hint["moves"][0]["unknown"]), (&json!(0), &json!(9)));
}

#[test]
fn figures_are_not_called_exact_while_some_are_unknown() {
    let limited = ["hint", "--deal", "5", "--peek", "--node-limit", "1"];
    assert!(!run(&limited).exits(3).stdout.contains("exact"));
    assert_eq!(
        run(&[&limited[..], &["--format", "JSON"]].concat()).exits(3).json()["exact"],
        false
    );
}

#[test]
fn it_says_when_its_move_turns_cards_up_and_how_to_name_them() {
    let after = |moves| run_with_input(&["hint", TABLE, "--moves", "-"], moves).exits(0);
    assert!(!after("#").stdout.contains("turns"));
    after("9H JC 7D 9D").prints("turns a card up").prints("5H=CARD");
    run(&["hint", "--deal", "5", "--peek"]).exits(0).prints("That turns up 3♣.");
    run(&["hint", "--deal", "97"]).exits(0).prints("deal=CARD,CARD,CARD");
}

#[test]
fn a_wasp_hint_shows_the_best_few_moves_and_json_has_them_all() {
    let args = ["fixtures/slow/slow-hint.json", "--samples", "4", "--node-limit", "100"];
    let text = run(&[&["hint"], &args[..]].concat()).prints("more moves").stdout;
    let rows: Vec<&str> = text.lines().filter(|line| line.contains("  Move ")).collect();
    let mut cards: Vec<&str> = rows.iter().map(|row| &row[..2]).collect();
    cards.dedup();
    assert!((1..=7).contains(&rows.len()) && cards.len() == rows.len(), "{text}");
    let json = run(&[&["hint", "--format", "json"], &args[..]].concat()).json();
    assert!(json["moves"].as_array().unwrap().len() > 100);
}
