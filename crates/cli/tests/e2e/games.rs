//! `scorpion games`, and the family in the other commands.

use scorpion_core::notation::read_rules;
use scorpion_core::{Game, Position};
use scorpion_testkit::fixtures;

use crate::support::{Scratch, run, run_with_input};

fn unwrapped(text: &str) -> String {
    Vec::from_iter(text.split_whitespace()).join(" ")
}

#[test]
fn every_game_is_listed_and_no_two_are_explained_alike() {
    let table = run(&["games"]).exits(0).stdout;
    assert!(table.lines().all(|line| line.len() <= 80), "{table}");
    let listed = run(&["games", "--format=json"]).exits(0).json();
    let listed = listed.as_array().unwrap();
    assert_eq!(listed.len(), Game::ALL.len());
    for (at, (entry, game)) in listed.iter().zip(Game::ALL).enumerate() {
        assert_eq!(entry["game"], game.name());
        assert!(table.contains(&format!("\n{game} ")), "{game}");
        assert!(listed[..at].iter().all(|it| it["explanation"] != entry["explanation"]), "{game}");
    }
    assert_eq!(run(&["games", "Wasp 2", "--format=json"]).json()[0], listed[4]);
    run(&["games", "yukkon"]).refuses("did you mean yukon?").says("`scorpion games`");
    run(&["completions", "bash"]).prints("russian-solitaire");
}

#[test]
fn each_kind_of_rule_is_put_in_words() {
    for (game, words) in [
        ("open", "All are face up."),
        ("open", "A base may not move"),
        ("yukon", "dealt to them: 1, 6, 7, 8, 9, 10 and 11. Face down at their bases: 0, 1, 2,"),
        ("yukon", "one rank higher, and of the other colour."),
        ("yukon", "No card comes back"),
        ("alaska", "higher or lower, and of the same suit."),
        ("dnieper", "A king may go on an ace."),
        ("panopticon", "4 cells, filled at the start"),
        ("panopticon", "may come back"),
        ("applegate", "3 face-up cards beside the columns"),
        ("wasp", "takes any card"),
        ("wasp", "once, whenever you like: a card falls face up on each of columns 1 to 3"),
        ("kiev", "24 cards. Deal it in 4 rows"),
        ("chelicera", "never dealt"),
        ("scorpion-tail", "in alternate colours, may go home in one move"),
    ] {
        let text = unwrapped(&run(&["games", game]).exits(0).stdout);
        assert!(text.contains(words), "no {words:?} in {text}");
    }
}

#[test]
fn a_printed_rules_file_is_the_same_game() {
    for game in Game::ALL {
        let file = run(&["games", game.name(), "--format=rules"]).exits(0).stdout;
        assert_eq!(read_rules(&file).unwrap().description(), game.rules().description(), "{file}");
    }
    run(&["games", "--format=rules"]).refuses("name it");
}

#[test]
fn batch_gives_the_recorded_verdicts_or_says_unknown() {
    let records = fixtures::records("relatives/verdicts.jsonl");
    let lines = records.iter().map(|it| scorpion_core::notation::write_json(&it.position().into()));
    let output = run_with_input(&["batch", "--node-limit=300"], String::from_iter(lines)).stdout;
    assert_eq!(output.lines().count(), records.len());
    let mut decided = 0;
    for (line, record) in output.lines().zip(&records) {
        let result: serde_json::Value = serde_json::from_str(line).unwrap();
        assert_eq!(result["game"], record.position().rules().name(), "{line}");
        if result["verdict"] != "unknown" {
            assert_eq!(result["verdict"] == "win", record.is_win(), "{line}");
            decided += 1;
        }
    }
    assert!(decided > records.len() / 3);
}

#[test]
fn a_win_of_each_game_passes_check_in_every_format() {
    let (scratch, records) = (Scratch::new(), fixtures::records("relatives/verdicts.jsonl"));
    let mut told = String::new();
    for game in Game::ALL.iter().filter(|game| records.iter().any(|it| is_of(&it.position(), game)))
    {
        let wins = records.iter().filter(|it| it.is_win()).map(|it| it.position());
        let file = wins.filter(|it| is_of(it, game)).find_map(|position| {
            let file = scratch.file("position.txt", position.to_string());
            (run(&["solve", &file, "--node-limit=2000"]).status == 0).then_some(file)
        });
        let file = file.unwrap_or_else(|| panic!("no easy win of {game}"));
        for format in ["plain", "json", "steps"] {
            let answer = run(&["solve", &file, "--format", format]).exits(0).stdout;
            let check = run_with_input(&["check", &file, "--answer=-"], &answer);
            assert_eq!((check.status, &*check.stderr), (0, ""), "{answer}{}", check.stdout);
            told += &answer;
        }
    }
    for words in ["to the foundation", "to a cell", "from a cell", "finished run", "cells:"] {
        assert!(told.contains(words), "{words}");
    }
    let steps = run(&["solve", "--game=panopticon", "--deal=3", "--format=steps"]).stdout;
    assert!(steps.ends_with("try `scorpion hint`.\n"), "{steps}");
}

fn is_of(position: &Position, game: &Game) -> bool {
    position.rules().game() == Some(*game)
}

#[test]
fn an_illegal_move_is_explained_by_the_games_own_rules() {
    for (game, line, cause) in [
        ("yukon", "2H@home", "2H must wait until AH is home"),
        ("panopticon", "AH@cell", "no cell is free"),
        ("russian-cell", "AH@cell", "AH is not exposed"),
        ("chelicera", "deal", "it fills the columns that become empty"),
    ] {
        let args = ["check", "--game", game, "--deal=3", "--answer=-"];
        run_with_input(&args, line).exits(1).prints(cause);
    }
}

#[test]
fn compare_leaves_out_what_cannot_search_the_game() {
    let args = ["compare", "--game=russian-solitaire", "--deals=1-2", "--format=csv"];
    let compared = run(&args).exits(0).says("bidirectional is left out").prints("\nbeam,");
    assert!(!compared.stdout.contains("bidirectional"));
}

#[test]
fn a_survey_of_an_unpruned_game_has_a_limit_unless_one_is_set() {
    let scratch = Scratch::new();
    let limit = |name: &str, options: &[&str]| {
        let file = scratch.path(name);
        run(&[&["survey", "--deals=1", "--checkpoint", &file], options].concat()).exits(0);
        let stored = std::fs::read_to_string(file).unwrap();
        serde_json::from_str::<serde_json::Value>(&stored).unwrap()["checkpoint"]["node_limit"]
            .as_u64()
    };
    assert_eq!(limit("usual", &["--game=russian-solitaire"]), Some(1_000_000));
    assert_eq!(limit("set", &["--game=russian-solitaire", "--memory-limit=1GB"]), None);
    assert_eq!(limit("pruned", &["--game=scorpion"]), None);
    let hard =
        run(&["survey", "--game=yukon", "--deals=1", "--strategy=bfs", "--format=json"]).exits(3);
    assert_eq!(hard.json()["win_rate"], serde_json::json!({"low": 0, "high": 1}));
    hard.says("1 of 1 deals stayed unknown").says("--node-limit");
}

#[test]
fn a_name_that_is_no_game_gets_the_way_out_that_fits() {
    run(&["show", "--deal=1", "--game=House"]).exits(2).says("rules file; give it with --rules");
    run(&["show", "--deal=1", "--game=spider"]).exits(2).says("so does `scorpion games`");
}
