//! Inputs that could pass for another game than the one meant, and ordinary ones that look odd.

use scorpion_testkit::fixtures;

use crate::support::{Scratch, run, run_with_input};

fn case(name: &str) -> String {
    format!("fixtures/cases/{name}")
}

#[test]
fn what_may_be_another_game_is_refused_with_a_way_out() {
    for (name, cause, way_out) in [
        ("title-loose.txt", "mentions wasp", "`game: wasp`"),
        ("title-denies.txt", "rules that are not understood", "put # before it"),
        ("title-other-game.txt", "Scorpion Row is not played", "lists the games"),
        ("title-two-suits.txt", "rules that are not understood", "put # before it"),
        ("untitled-staircase.txt", "Alaska, Yukon, ", "--game"),
        ("no-face-down-marks.txt", "no card is marked", "`face-down: as dealt`"),
        ("house-rule.json", "`empty_column` tells of the rules", "leave it out"),
    ] {
        run(&["solve", &case(name)]).refuses(cause).says(way_out);
    }
    run(&["solve", &case("title-loose.txt"), "--game=wasp"]).exits(0).prints("YES");
}

#[test]
fn the_key_face_down_decides_a_board_with_no_marks() {
    let board = fixtures::text("cases/no-face-down-marks.txt");
    run_with_input(&["solve"], format!("face-down: as dealt\n{board}")).exits(0).prints("NO");
    let face_up = format!("face-down: none\n{board}");
    for format in ["text", "board", "json"] {
        let shown = run_with_input(&["show", "--format", format], &face_up).stdout;
        run_with_input(&["solve"], shown).exits(0).prints("YES");
    }
}

#[test]
fn a_list_from_play_keeps_its_rules() {
    let review =
        |more: &[&str]| run(&[&["review", "--moves", &case("played-wasp.txt")], more].concat());
    review(&["--deal=2"]).exits(0).prints("wasp, deal 2");
    review(&["--deal=2", "--game=wasp"]).exits(0).prints("wasp, deal 2");
    review(&["--deal=2", "--game=scorpion"]).refuses("written for wasp");
    review(&["--deal=2", "--in-place"]).refuses("but the position is of wasp in place");
    review(&["--deal=3"]).refuses("written for deal 2");

    let played = run_with_input(&["play", "--deal=5", "--deal-when-stuck"], "9H\n").stdout;
    let list = &played[played.find("# scorpion").unwrap()..];
    run_with_input(&["show", "--deal=5", "--moves=-"], list).prints("deal-when-stuck: yes");
}

#[test]
fn a_game_file_opens_as_a_save_does() {
    let scratch = Scratch::new();
    let file = scratch.file("game.txt", "game: scorpion\ndeal: 5\nmoves:\n9H deal\nJC\n");
    for command in [&["show"][..], &["show", "--format=moves"], &["solve"], &["review"]] {
        let listed = [command, &["--deal=5", "--moves=-"]].concat();
        let expected = run_with_input(&listed, "9H deal JC").exits(0).stdout;
        assert_eq!(run(&[command, &[&file]].concat()).stdout, expected);
    }
    run_with_input(&["show", &file, "--format=moves", "--moves=-"], "7D").prints("JC\n7D\n");
}

#[test]
fn padded_ranks_and_hashes_are_cards() {
    let dealt = run(&["show", "--deal=5"]).stdout;
    assert_eq!(run(&["show", &case("zero-padded.txt")]).stdout, dealt);
    run(&["show", &case("hash-hidden.txt")]).exits(0).prints("?? ??\n?? ?? ?? 5H 8H 9D TH\n");
}

#[test]
fn a_batch_takes_deal_numbers_and_an_array() {
    let count = |args: &[&str]| run(args).exits(0).stdout.matches("verdict").count();
    assert_eq!(count(&["batch", "--game=wasp", &case("deal-numbers.txt")]), 3);
    assert_eq!(count(&["batch", &case("array.json")]), 2);
}
