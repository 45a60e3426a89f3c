//! `scorpion solve`

use scorpion_core::{Game, Move, Position};
use scorpion_testkit::fixtures;

use crate::support::{LONG_SEARCH, Run, SAMPLE, Scratch, lost_position, run, run_with_input};

const EVERY_WAY: [&str; 8] = [
    "--strategy=auto",
    "--strategy=dfs",
    "--strategy=bfs",
    "--strategy=bidirectional",
    "--strategy=best-first",
    "--strategy=astar",
    "--strategy=beam",
    "--race",
];

/// A numbered deal of Scorpion that can be won.
const WON_DEAL: &str = "1333";

/// The moves of a `plain` win.
fn line_of(run: Run) -> Vec<Move> {
    let run = run.exits(0);
    let [verdict, count, moves] = run.stdout.lines().collect::<Vec<_>>()[..] else {
        panic!("not three lines: {run:?}");
    };
    let line: Vec<Move> = moves.split_whitespace().map(|text| text.parse().unwrap()).collect();
    assert_eq!((verdict, count, &*run.stderr), ("YES", &*line.len().to_string(), ""));
    line
}

fn suit_from_king(suit: char) -> String {
    "KQJT98765432A".chars().map(|rank| format!("{rank}{suit} ")).collect()
}

#[test]
fn every_strategy_wins_both_samples_on_seven_lines_and_on_one() {
    for (number, length) in [(1, 10), (2, 20)] {
        let text = fixtures::text(&format!("sample-{number}.txt"));
        for input in [text.replace('\n', " "), text] {
            for way in EVERY_WAY {
                let line = line_of(run_with_input(&["solve", way], &input));
                assert_eq!(fixtures::sample(number).replay(&line), Ok(()), "{way}");
                assert_eq!(line.len(), length, "{way}");
            }
        }
    }
}

#[test]
fn race_does_not_swallow_the_file_and_needs_no_threads() {
    assert_eq!(line_of(run(&["solve", "--race", SAMPLE, "--threads", "1"])).len(), 10);
    let result = run(&["solve", "--race=bfs,beam", SAMPLE, "--format", "json"]).exits(0).json();
    assert!(["bfs", "beam"].contains(&result["strategy"].as_str().unwrap()), "{result}");
}

#[test]
fn steps_end_with_the_winner_of_a_race() {
    let steps = |args: &[&str]| run(&[&["solve", "--format=steps"], args].concat());
    let states = run(&["solve", SAMPLE, "--race=bfs", "--format=json"]).json()["states"].clone();
    let won = steps(&[SAMPLE, "--race=bfs"]).exits(0).prints("\n\nbfs won the race in ");
    won.prints(&format!("s, with {states} state"));
    let given_up = steps(&[&LONG_SEARCH[..], &["--race=dfs,bfs", "--node-limit=5"]].concat());
    given_up.exits(3).prints("Nobody won the race in ").prints("with 10 states in all.\n");
    assert!(!steps(&[SAMPLE]).stdout.contains("race"));
}

#[test]
fn a_won_position_takes_no_moves() {
    let columns: String =
        "CDHS".chars().map(|suit| format!("13 {}\n", suit_from_king(suit))).collect();
    for way in EVERY_WAY {
        let run = run_with_input(&["solve", way], format!("{columns}0\n0\n0\n")).exits(0);
        assert_eq!(run.stdout, "YES\n0\n\n");
    }
}

#[test]
fn one_column_may_hold_all_the_cards() {
    let deck: String = "CDHS".chars().map(suit_from_king).collect();
    let input = format!("52 {deck}\n0\n0\n0\n0\n0\n0\n");
    for way in EVERY_WAY {
        let line = line_of(run_with_input(&["solve", way], &input));
        assert_eq!(input.parse::<Position>().unwrap().replay(&line), Ok(()));
    }
}

#[test]
fn a_loss_is_a_bare_no_with_its_reason_in_the_other_formats() {
    let solve = |format| run_with_input(&["solve", "--format", format], lost_position()).exits(0);
    assert_eq!(solve("plain").stdout, "NO\n");
    let result = solve("json").json();
    assert_eq!((&result["verdict"], result.get("moves")), (&"loss".into(), None));
    assert!(result["reason"]["kind"].is_string() && result["reason"]["text"].is_string());
    solve("steps").prints("NO: the game cannot be won.");
}

#[test]
fn steps_mark_the_cards_of_a_reason_without_colour() {
    let result = run(&["solve", "--deal", "2", "--format", "json"]).exits(0).json();
    let cards = result["reason"]["cards"].as_array().unwrap();
    let steps = run(&["solve", "--deal", "2", "--format", "steps"]).exits(0).stdout;
    let board = steps.split_once("NO").unwrap().0.replace(['<', '>'], "");
    let board = board.replace('♣', "C").replace('♦', "D").replace('♥', "H").replace('♠', "S");
    let mut marked: Vec<_> = board.split_whitespace().filter_map(|c| c.strip_suffix('*')).collect();
    let mut expected: Vec<_> = cards.iter().map(|card| card.as_str().unwrap()).collect();
    marked.sort_unstable();
    expected.sort_unstable();
    assert!(!expected.is_empty());
    assert_eq!(marked, expected);
}

#[test]
fn json_is_one_line_with_the_deal_and_a_line_that_wins() {
    let run = run(&["solve", "--deal", WON_DEAL, "--format", "json"]).exits(0);
    assert!(
        run.stdout.starts_with(r#"{"game":"scorpion","deal":"1333","verdict":"win","moves":["#)
    );
    assert_eq!(run.stdout.lines().count(), 1);
    let result = run.json();
    let moves = result["moves"].as_array().unwrap().iter();
    let line: Vec<Move> = moves.map(|text| text.as_str().unwrap().parse().unwrap()).collect();
    assert_eq!(Position::deal(Game::Scorpion, WON_DEAL.parse().unwrap()).replay(&line), Ok(()));
    assert!(result["states"].is_u64() && result["seconds"].is_number());
}

#[test]
fn a_verdict_after_moves_is_not_given_as_the_deals() {
    let args = ["solve", "--deal", "2", "--moves", "-", "--format", "json"];
    assert_eq!(run_with_input(&args, "deal").exits(0).json().get("deal"), None);
}

#[test]
fn steps_tell_what_turns_up_when_to_deal_and_what_goes_home() {
    let steps = run(&["solve", "--deal", WON_DEAL, "--format", "steps"]).exits(0);
    let steps = steps.prints("scorpion, deal 1333\n").prints("you know the hidden cards").stdout;
    let count = |text| steps.matches(text).count();
    assert_eq!((count("turns up"), count("Deal the stock"), count("Take home")), (12, 1, 4));
}

#[test]
fn a_search_that_meets_a_limit_is_unknown_and_names_the_option() {
    for (options, limit, advice) in [
        (["--node-limit=5", "--strategy=bfs"], "nodes", "--node-limit"),
        (["--node-limit=5", "--race"], "nodes", "--node-limit"),
        (["--time-limit=1ns", "--strategy=bfs"], "time", "--time-limit"),
        (["--memory-limit=1MB", "--strategy=bfs"], "memory", "--memory-limit"),
        (["--beam-width=1", "--strategy=beam"], "beam", "--beam-width"),
    ] {
        let game = [&["solve"][..], &LONG_SEARCH].concat();
        let solve = |format| run(&[&game[..], &options, &["--format", format]].concat()).exits(3);
        assert_eq!(solve("plain").says(advice).stdout, "UNKNOWN\n");
        solve("steps").prints("UNKNOWN").prints(advice);
        let result = solve("json").json();
        assert_eq!((&result["verdict"], &result["limit"]), (&"unknown".into(), &limit.into()));
    }
}

#[test]
fn bad_input_is_refused_with_its_place_and_cause() {
    let sample = fixtures::text("sample-1.txt");
    let scratch = Scratch::new();
    for (content, place, cause) in [
        (sample.replace("1 KC", "1 KD"), "bad.txt:4:3", "KD appears twice, and KC is missing"),
        (sample.replace("1 KC", "0"), "bad.txt", "KC is missing"),
        (sample.replace("1 KC", "1 KX"), "bad.txt:4:3", "`KX` is not a card"),
        (sample.replace("1 KC", "2 KC"), "bad.txt:4:1", "count"),
        (sample.replace("KC\n0\n", "KC\n"), "bad.txt", "7 columns"),
        (String::new(), "bad.txt", "empty"),
        ("\u{7F}ELF\0\0\0\u{1}\0\0\0\0".to_owned(), "bad.txt", "binary"),
    ] {
        run(&["solve", &scratch.file("bad.txt", content)]).refuses(cause).says(place);
    }
    run(&["solve", "absent.txt"]).refuses("absent.txt: no such file");
}

#[test]
fn a_bad_option_is_refused_with_the_way_out() {
    for (option, advice) in [
        ("--time-limit=5", "its unit"),
        ("--time-limit=0s", "leave the option out"),
        ("--time-limit=1M", "2min"),
        ("--time-limit=1h30M", "2min"),
        ("--time-limit=1month", "2min"),
        ("--time-limit=2y", "2min"),
        ("--memory-limit=512", "512MB"),
        ("--memory-limit=16777216", "its unit"),
        ("--memory-limit=lots", "512MB"),
        ("--node-limit=0", "from 1"),
        ("--threads=0", "from 1"),
        ("--beam-width=-1", "from 1"),
        ("--strategy=deepest", "bidirectional"),
        ("--race=auto", "dfs"),
        ("--race=", "dfs"),
    ] {
        run(&["solve", SAMPLE, option]).refuses(advice);
    }
    run(&["solve", "--race", "dfs,bfs"]).refuses("--race=dfs,bfs");
    run(&["solve", SAMPLE, "--race", "--strategy=dfs"]).refuses("cannot be used with");
    run(&["solve", "--deal=1", "--strategy=bidirectional"]).refuses("use auto, dfs, bfs, beam");
}

#[test]
fn every_unit_that_a_limit_may_have_is_taken() {
    for time in ["5000ms", "1m", "2min", "1h 30min", "2days"] {
        run(&["solve", SAMPLE, "--time-limit", time, "--memory-limit=64000000B"]).exits(0);
    }
}

#[test]
fn a_beam_width_needs_a_beam() {
    let with_width =
        |args: &str| run(&Vec::from_iter(args.split(' ').chain([SAMPLE, "--beam-width=50"])));
    let beamless = "solve;hint;play;batch --strategy=bfs;solve --race=dfs,bfs;\
        compare --strategy=dfs;compare --strategy=dfs --race=bfs";
    for args in beamless.split(';') {
        with_width(args).refuses("leave it out, or name beam");
    }
    let with_beam = "solve --strategy=beam;solve --race;solve --race=dfs,beam;compare --race=dfs;\
        compare --strategy=dfs,beam;compare --strategy=dfs --race";
    for args in with_beam.split(';') {
        with_width(args).exits(0);
    }
}
