//! What every command that takes a position shares: files, limits, saves and `--moves`.

use std::io::Write;

use scorpion_testkit::fixtures;
use serde_json::Value;

use crate::support::{Run, Scratch, command, run, run_with_input};

const SAMPLE: &str = "fixtures/sample-1.txt";
const SAVE: &str = "fixtures/saves/scorpion-5-before-deal.pso";

fn save_bytes() -> Vec<u8> {
    std::fs::read(fixtures::path("saves/scorpion-5-before-deal.pso")).unwrap()
}

/// Deal 1 as a player sees it.
fn unseen_deal_1() -> String {
    let text = run(&["show", "--deal", "1"]).stdout.replace("9C 2H 6H", "?? ?? ??");
    let parts = text.split(['<', '>']).enumerate();
    parts.map(|(at, part)| if at % 2 == 1 { "??" } else { part }).collect()
}

#[test]
fn an_error_points_at_its_place() {
    let scratch = Scratch::new();
    let file = scratch.file("deal.txt", fixtures::text("sample-1.txt").replace("7D", "7H"));
    run(&["solve", &file])
        .refuses("error: 7H appears twice, and 7D is missing")
        .says("deal.txt:6:7")
        .says("6 | 11 8H 7H 6H QC JC TC 9C 8C 7C QH JH\n  |       ^^ 7H is also in column 1");
}

#[test]
fn the_mark_stays_in_place_after_symbols_tabs_and_control_characters() {
    run_with_input(&["show"], "# \x07\r\nK♦\u{FE0F}\tQ♦\t0♦")
        .refuses("standard input:2:7")
        .says("2 | K♦ Q♦ 0♦\n  |       ^^");
}

#[test]
fn control_characters_never_reach_standard_error() {
    let scratch = Scratch::new();
    let sample = fixtures::text("sample-1.txt");
    let inputs = [
        format!("\x1b]0;a title\x07 above\n{sample}"),
        format!("KD \x1b[2J \u{9b}31m # \x08\n{sample}"),
        format!("game: \x1b[2Kwsap\n{sample}"),
        r#"{"columns": [["\u001b[2J"]]}"#.into(),
        r#"{"columns": "\u001b[2J"}"#.into(),
    ];
    for input in inputs {
        let file = scratch.file(if cfg!(unix) { "\x1b[2J.txt" } else { "a.txt" }, &input);
        // With colour forced, nothing on the way to the stream strips an escape sequence.
        let output = command(&["show", &file]).env("CLICOLOR_FORCE", "1").output().unwrap();
        let stderr = Run::from(output).stderr;
        assert!(stderr.contains('␛'), "{stderr}");
        let mut styled = stderr.split("\x1b[").skip(1);
        assert!(styled.all(|rest| {
            rest.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';').starts_with('m')
        }));
        assert!(!stderr.replace("\x1b[", "").contains(|c: char| c.is_control() && c != '\n'));
    }
}

#[test]
fn what_is_no_readable_file_is_refused() {
    run(&["show", "fixtures"]).refuses("cannot read fixtures");
    run(&["show", "24"]).refuses("write --deal 24");
    run(&["show", "--deal", "-1"]).refuses("a deal number is digits");
    run(&["show", "--deal", "1", "--game", "wsap"]).refuses("did you mean wasp?");
}

#[test]
fn an_endless_input_is_refused_at_its_limit() {
    let cases: [(&[&str], &[u8], &str); 3] = [
        (&["solve"], b"KD ", "larger than 1 MB, the limit for a position"),
        (&["check", SAMPLE, "--answer", "-"], b"QH ", "larger than 1 MB, the limit for an answer"),
        (&["solve"], b"\x80\x05", "larger than 16 MB, the limit for a save"),
    ];
    for (args, piece, expected) in cases {
        let mut child = command(args).spawn().unwrap();
        let (mut stdin, block) = (child.stdin.take().unwrap(), piece.repeat(1 << 14));
        while stdin.write_all(&block).is_ok() {}
        Run::from(child.wait_with_output().unwrap()).refuses(expected);
    }
}

#[test]
fn an_error_in_a_huge_input_is_short() {
    run_with_input(&["show"], "\n".repeat(500_000) + "KD 0D\nQD").refuses("500001 | KD 0D");
    let spread =
        fixtures::text("sample-1.txt").replace("7D", "7H").replace('\n', &" ".repeat(100_000));
    for input in [spread, "x".repeat(900_000)] {
        assert!(run_with_input(&["show"], input).exits(2).stderr.len() < 1000);
    }
}

#[test]
fn a_title_is_skipped_with_a_note() {
    let titled = format!("Tuesday's game\n{}", fixtures::text("sample-1.txt"));
    let run = run_with_input(&["solve"], titled).exits(0).prints("YES\n10\n");
    run.says("note: standard input: skipped `Tuesday's game` as a title");
}

#[test]
fn a_verdict_needs_every_card() {
    run_with_input(&["solve"], unseen_deal_1())
        .refuses("15 cards are unknown")
        .says("scorpion hint");
}

#[test]
fn each_save_is_known_by_its_content_and_left_as_it_is() {
    let scratch = Scratch::new();
    for entry in std::fs::read_dir(fixtures::path("saves")).unwrap() {
        let path = entry.unwrap().path();
        if path.extension().unwrap() == "pso" {
            let bytes = std::fs::read(&path).unwrap();
            let file = scratch.file("game.txt", &bytes);
            let expected = run(&["show", path.with_extension("json").to_str().unwrap()]).exits(0);
            let shown = run(&["show", &file]).exits(0);
            assert_eq!((shown.stdout, &*shown.stderr), (expected.stdout, ""));
            assert_eq!(std::fs::read(&file).unwrap(), bytes);
        }
    }
}

#[test]
fn a_save_takes_other_rules_where_its_board_allows() {
    run(&["show", SAVE, "--game", "wasp", "--in-place"])
        .exits(0)
        .prints("game: wasp\nin-place: yes");
    run(&["show", "fixtures/saves/wasp-1-suit-removed.pso", "--in-place"])
        .refuses("no suit goes home");
}

#[test]
fn a_damaged_save_is_refused_and_a_broken_history_only_where_it_is_needed() {
    let mut bytes = save_bytes();
    run_with_input(&["solve"], &bytes[..900]).refuses("the save is damaged: it is cut short");
    let class = bytes.windows(9).position(|window| window == b"AMoveMove").unwrap();
    bytes[class] = b'X';
    run_with_input(&["show"], &bytes).exits(0).says("do not lead to its board");
    run_with_input(&["review"], &bytes).refuses("give the starting position");
    run_with_input(&["show", "--format=moves"], &bytes).refuses("do not lead to its board");
}

#[test]
fn a_save_is_reviewed_as_its_deal_and_moves_are() {
    let record = &fixtures::records("saves/scorpion-5-before-deal.json")[0];
    let moves: Vec<_> = record.moves().iter().map(ToString::to_string).collect();
    let typed = run_with_input(
        &["review", "--deal", "5", "--moves", "-", "--format", "json"],
        moves.join(" "),
    );
    assert_eq!(run(&["review", SAVE, "--format", "json"]).exits(0).json(), typed.json());
}

#[test]
fn moves_follow_a_saves_own() {
    let after = run_with_input(&["show", SAVE, "--moves", "-", "--format", "json"], "deal").json();
    assert_eq!(after["stock"], Value::Null);
    assert_eq!(after["columns"][2], serde_json::json!(["<2D>", "<AS>", "3S", "TS"]));
}

#[test]
fn moves_name_the_cards_that_turn_up() {
    let scratch = Scratch::new();
    let board = scratch.file("board.txt", unseen_deal_1());
    let after = |moves: &str| run_with_input(&["show", &board, "--moves", "-"], moves);
    after("deal=9C,2H,6H").exits(0).prints("?? ?? ?? AS 4H TH 8D 9C\n");
    after("5S\ndeal")
        .refuses("move 2, deal, cannot be played: it turns up an unknown card")
        .says(":2:1");
    after("deal=9C,2H,8D").refuses("8D cannot turn up here");
    after("KC").refuses("move 1, KC, cannot be played");
}

#[test]
fn cards_that_the_moves_turned_up_are_known_to_a_review() {
    let scratch = Scratch::new();
    let whole = run(&["show", "--deal", "5"]).stdout;
    let board =
        scratch.file("board.txt", whole.replace("<3C>", "??").replace("AD 7C TS", "?? ?? ??"));
    let review = |position: &[&str]| {
        let args = [&["review", "--moves", "-", "--format", "json"], position].concat();
        run_with_input(&args, "5H=3C deal=AD,7C,TS").exits(0).json()
    };
    assert_eq!(review(&[&board]), review(&[&scratch.file("whole.txt", whole)]));
}

#[test]
fn standard_input_serves_only_once() {
    run(&["show", "--moves", "-"]).refuses("cannot both come from standard input");
    run_with_input(&["check", "--answer", "-"], fixtures::text("sample-1.txt"))
        .refuses("only one input can come from standard input");
}

#[test]
fn moves_in_the_place_of_their_file_are_explained() {
    run(&["show", "--deal=5", "--moves", "9D"]).refuses("--moves takes a file, or - for standard");
    run(&["check", SAMPLE, "--answer", "QH 6C"]).refuses("--answer takes a file");
    run(&["show", "--deal=5", "--moves", "played.txt"]).refuses("played.txt: no such file");
    run(&["show", "--deal=5", "--moves", SAVE]).refuses("--format moves");
}

#[test]
fn a_move_whose_words_do_not_fit_the_table_is_not_played() {
    let step = "1. Move 9♥ from column 5 onto T♥ in column 1";
    run_with_input(&["show", "--deal=5", "--moves=-"], step).refuses("not face up in column 5");
    run_with_input(&["check", "--deal=5", "--answer=-"], step).exits(1).prints("in column 5");
}

#[test]
fn steps_for_another_position_get_a_note() {
    let steps = run(&["solve", "--deal=1333", "--in-place", "--format=steps"]).stdout;
    let check =
        |position: &[&str]| run_with_input(&[&["check", "--answer=-"], position].concat(), &steps);
    check(&["--deal=1333"]).exits(1).says("written for scorpion in place");
    check(&["--deal=2", "--in-place"]).says("written for another board");
}

#[test]
fn advice_names_the_option_that_follows_it() {
    let sample = fixtures::text("sample-1.txt");
    run_with_input(&["show", "--rows"], &sample).refuses("leave out --rows");
    run_with_input(&["show"], format!("Row 1: {sample}")).refuses("add --rows");
    run_with_input(&["show"], sample.repeat(2)).refuses("`scorpion batch` reads many");
    run_with_input(&["show"], format!("Wasp Lake\n{sample}")).refuses("wasp` or --game");
}
