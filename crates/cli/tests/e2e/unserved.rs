//! A command that cannot serve a game says so, and one that can still gives its verdict.

use std::path::Path;

use crate::support::{Scratch, run, run_with_input};

const LOST: [&str; 2] = ["--game=alaska", "--deal=22"];

#[test]
fn proofs_are_refused_with_a_way_out() {
    let scratch = Scratch::new();
    let file = scratch.path("kept");
    for (args, lack) in [
        (&["survey", "--deals=1-9", "--certify", "--checkpoint", &file][..], "no proofs"),
        (&["check", "--deal=1", "--proof=fixtures/manual/proof.txt"], "no proofs"),
    ] {
        let refused = run(&[args, &["--game=yukon"]].concat());
        refused.refuses(&format!("{lack} in yukon, only in")).says("without --certify");
        assert!(!Path::new(&file).exists());
    }
    run(&["solve", "--game=yukon", "--deal=1", "--strategy=bidirectional"])
        .refuses("use auto, dfs");
}

#[test]
fn a_verdict_needs_no_proof_and_no_reason() {
    let scratch = Scratch::new();
    let proof = scratch.path("proof");
    let solved = run(&[&["solve", "--proof", &proof], &LOST[..]].concat());
    solved.exits(3).prints("NO").says("no proof is written: there are no proofs in alaska");
    assert!(!Path::new(&proof).exists());
    let checked =
        run_with_input(&[&["check", "--answer=-", "--format=json"], &LOST[..]].concat(), "NO");
    let finding = checked.exits(0).json();
    assert_eq!((&finding["correct"], &finding["certified"]), (&true.into(), &false.into()));
}

#[test]
fn russian_spider_has_proofs_reasons_and_advice() {
    let scratch = Scratch::new();
    let with = |args: &[&str]| run(&[args, &["--game=russian-spider"]].concat()).exits(0);
    let proof = scratch.path("proof");
    with(&["solve", "--deal=1", "--proof", &proof, "--format=steps"]).prints("under");
    with(&["check", "--deal=1", "--proof", &proof]).prints("correct");
    with(&["hint", "--deal=2", "--samples=8"]);
    with(&["review", "--deal=2"]);
    with(&["play", "--deal=2"]);
    with(&["survey", "--deals=1-50", "--blind", "--certify"]);
}

#[test]
fn a_game_by_house_rules_is_kept_and_printed_with_them() {
    let scratch = Scratch::new();
    let rules = scratch.file("rules.toml", "like = \"scorpion\"\nempty-column = \"any\"");
    let kept = scratch.path("kept");
    let game = ["--rules", &rules, "--deal=5"];
    let played = run_with_input(&[&["play", "--save", &kept], &game[..]].concat(), "9H\n").exits(0);
    let shown = |args: &[&str]| run(&[&["show", "--format=json"], args].concat()).exits(0).json();
    let list = scratch.file("list", &played.stdout[played.stdout.find("\n# house").unwrap()..]);
    assert_eq!(shown(&[&kept]), shown(&[&game[..], &["--moves", &list]].concat()));
    assert_eq!(shown(&[&kept]), shown(&["--deal=5", "--moves", &list]));
}
