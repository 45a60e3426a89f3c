//! `--deal-when-stuck`, in each command.

use scorpion_testkit::fixtures;
use serde_json::{Value, json};

use crate::support::{Scratch, run, run_with_input};

const RULE: &str = "--deal-when-stuck";
const BLAME: &str = "the stock must wait until no card can move, and that alone loses the game";

#[test]
fn a_deal_that_needs_an_early_stock_is_lost_and_says_why() {
    let free = run(&["solve", "--deal=330", "--format=json"]).exits(0);
    assert_eq!(
        (&free.json()["verdict"], free.json().get("deal_when_stuck")),
        (&json!("win"), None)
    );
    let lost = run(&["solve", "--deal=330", RULE, "--format=json"]).prints(BLAME).json();
    assert_eq!((&lost["verdict"], &lost["deal_when_stuck"]), (&json!("loss"), &json!(true)));
    assert_eq!(lost["reason"]["kind"], "searched");

    run_with_input(&["check", "--deal=330", RULE, "--answer=-"], free.stdout)
        .exits(1)
        .prints("the stock must wait")
        .says("written for scorpion, but");
    run_with_input(&["check", "--deal=330", RULE, "--answer=-"], "NO").exits(0);
    run_with_input(&["check", "--deal=330", "--answer=-"], lost.to_string()).exits(1);
}

#[test]
fn a_review_finds_a_move_that_loses_only_by_the_rule() {
    let review = ["review", "--peek", "--deal=49", "--moves=-"];
    run_with_input(&review, "5S").prints("The game can still be won");
    run_with_input(&[&review[..], &[RULE]].concat(), "5S").prints("Move 1 lost").prints(BLAME);
}

#[test]
fn a_proof_that_needs_the_rule_proves_nothing_without_it() {
    let scratch = Scratch::new();
    let proof = scratch.path("proof");
    run(&["solve", "--deal=330", RULE, "--proof", &proof]).exits(0);
    run(&["check", "--deal=330", RULE, "--proof", &proof]).exits(0);
    run(&["check", "--deal=330", "--proof", &proof]).exits(1);
}

#[test]
fn a_batch_gives_every_recorded_verdict_and_lines_that_win() {
    let records = fixtures::records("deal-when-stuck.jsonl");
    let results = run(&["batch", "fixtures/deal-when-stuck.jsonl"]).exits(0).stdout;
    assert_eq!((records.len(), results.lines().count()), (800, 800));
    for (record, line) in records.iter().zip(results.lines()) {
        let result: Value = serde_json::from_str(line).unwrap();
        assert_eq!(result["verdict"], if record.is_win() { "win" } else { "loss" }, "{line}");
        assert_eq!(result["deal_when_stuck"], true);
        if record.is_win() {
            let answer = scorpion_core::notation::read_answer(line.as_bytes()).unwrap();
            assert_eq!(record.position().replay(&answer.line()), Ok(()));
        }
    }
}

#[test]
fn a_batch_takes_the_rule_from_the_option_or_a_position_but_not_from_a_heading() {
    let deal = "{\"deal\": 330}\n";
    let csv = run_with_input(&["batch", RULE, "--format=csv"], deal).prints(",false,loss,");
    assert!(csv.stdout.ends_with(",true\n"));
    run_with_input(&["batch"], format!("deal-when-stuck: yes\n{deal}"))
        .exits(2)
        .prints("line 1 may name other rules")
        .prints(RULE);
}

#[test]
fn a_survey_and_a_comparison_count_fewer_wins() {
    let wins = |args: &[&str], at: &str| {
        let result = run(&[args, &["--deals=330", "--format=json"]].concat()).exits(0).json();
        result.pointer(at).and_then(Value::as_u64).unwrap()
    };
    assert_eq!([wins(&["survey"], "/wins"), wins(&["survey", RULE], "/wins")], [1, 0]);
    let first = "/strategies/0/wins";
    assert_eq!([wins(&["compare"], first), wins(&["compare", RULE], first)], [1, 0]);
}

#[test]
fn a_game_without_a_stock_is_as_it_was() {
    for game in ["--game=open", "--game=three-blind-mice"] {
        let show = ["show", "--deal=1", game, "--format=json"];
        assert_eq!(run(&[&show[..], &[RULE]].concat()).exits(0).stdout, run(&show).stdout);
    }
}

#[test]
fn a_save_goes_on_under_the_rule_and_an_early_deal_in_it_is_named() {
    let undealt = "fixtures/saves/scorpion-5-before-deal.pso";
    run(&["show", undealt, RULE]).exits(0).prints("deal-when-stuck: yes");
    run(&["review", undealt, RULE]).exits(0);
    let dealt = "fixtures/saves/scorpion-manual-flip.pso";
    run(&["solve", dealt, RULE]).exits(0).says("only the board is used");
    run(&["review", dealt, RULE]).refuses(", deal, is illegal: the stock must wait");
}

#[test]
fn play_refuses_an_early_deal_and_tells_when_it_may_come() {
    let play = |entries| run_with_input(&["play", "fixtures/playing/table.txt", RULE], entries);
    let early = play("deal\n").exits(0).prints("scorpion, deal when stuck\n");
    let early =
        early.says("the stock must wait until no card can move").says("hold it up: 9H 5H JC");
    assert!(!early.stdout.contains("Which cards") && !early.stdout.contains("may be dealt"));
    run_with_input(&["play", "--deal=5", RULE], format!("solve{}", "\n".repeat(200)))
        .prints("No card can move onto its target, so the stock may be dealt")
        .prints("You won");
}
