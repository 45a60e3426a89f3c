//! `scorpion check`

use scorpion_core::notation::write_json;
use scorpion_testkit::fixtures;
use serde_json::json;

use crate::support::{
    LONG_SEARCH, Run, SAMPLE, SAMPLE_LINE, Scratch, lost_position, run, run_with_input,
};

fn check(answer: &str) -> Run {
    run_with_input(&["check", SAMPLE, "--answer", "-"], answer)
}

#[test]
fn what_solve_prints_is_correct() {
    let scratch = Scratch::new();
    for position in [SAMPLE.to_owned(), scratch.file("lost.txt", lost_position())] {
        for format in ["plain", "json"] {
            let answer = run(&["solve", &position, "--format", format]).stdout;
            run_with_input(&["check", &position, "--answer=-"], answer).exits(0).prints("correct");
        }
    }
}

#[test]
fn a_bare_line_is_replayed() {
    check(SAMPLE_LINE).exits(0).prints("wins in 10 moves");
    check("QH 6C").exits(1).prints("not won after 2 moves");
    check("QH 2D").exits(1).prints("move 2, 2D, is illegal");
}

#[test]
fn a_wrong_count_makes_a_winning_line_wrong() {
    check(&format!("YES\n9\n{SAMPLE_LINE}\n")).exits(1).prints("the count is 9");
}

#[test]
fn a_false_no_is_refuted_by_a_line_that_wins() {
    let refuted = check("NO").exits(1);
    check(refuted.stdout.rsplit_once(": ").unwrap().1).exits(0);
}

#[test]
fn what_cannot_be_decided_is_neither_right_nor_wrong() {
    let args =
        [&["check", "--answer=-", "--node-limit=1", "--format=json"][..], &LONG_SEARCH].concat();
    for answer in ["NO", "UNKNOWN"] {
        assert_eq!(
            run_with_input(&args, answer).exits(3).json().get("correct"),
            Some(&json!(null))
        );
    }
}

#[test]
fn an_unreadable_answer_is_bad_input() {
    check("QH 6X").refuses("6X");
    check("").refuses("empty");
    run(&["check", "--answer", "-"]).refuses("standard input");
}

#[test]
fn json_agrees_with_every_rule_case() {
    let scratch = Scratch::new();
    for case in fixtures::records("rule-cases.jsonl") {
        let position = scratch.file("position.json", write_json(&case.position().into()));
        let moves: Vec<String> = case.moves().iter().map(ToString::to_string).collect();
        let args = ["check", &position, "--answer=-", "--format=json"];
        let correct = case.is_legal() && case.won;
        let found = run_with_input(&args, json!(moves).to_string()).exits((!correct).into()).json();
        let fields = ["correct", "legal", "won"].map(|field| found[field].as_bool().unwrap());
        assert_eq!(fields, [correct, case.is_legal(), case.won], "{}", case.kind);
    }
}
