use scorpion_core::{Game, Position};
use scorpion_testkit::fixtures;
use serde_json::{Value, json};

use crate::support::{Run, Scratch, run, run_with_input};

fn review(deal: &str, moves: &str, more: &[&str]) -> Run {
    run_with_input(&[&["review", "--deal", deal, "--moves", "-"], more].concat(), moves)
}

fn record(deal: &str, moves: &str) -> Value {
    review(deal, moves, &["--format", "json"]).exits(0).json()
}

#[test]
fn it_names_the_losing_move_the_better_ones_and_how_many_to_undo() {
    let moves = "9H JC KD@6 7D 9D 7H";
    let expected = json!({
        "start": "win", "end": "loss", "lost_at": 3, "move": "KD@6", "undo": 4,
        "instead": ["7D", "5H", "KC@6", "KS@6"],
    });
    assert_eq!(record("5", moves), expected);
    review("5", moves, &[]).exits(0).prints("Move 3 lost the game. Undo 4 moves");
}

#[test]
fn no_move_is_blamed_in_a_game_still_won_or_never_winnable() {
    for (deal, moves, verdict, text) in
        [("5", "9H JC", "win", "can still be won"), ("2", "deal", "loss", "can never turn up")]
    {
        let record = record(deal, moves);
        assert_eq!([&record["start"], &record["end"]], [verdict; 2]);
        assert_eq!([&record["lost_at"], &record["move"]], [&Value::Null; 2]);
        review(deal, moves, &["--peek"]).exits(0).prints(text);
    }
}

#[test]
fn a_save_brings_its_own_moves_and_more_may_follow() {
    let save = "fixtures/saves/scorpion-5-before-deal.pso";
    run(&["review", save]).exits(0).prints("deal 5, 12 moves played");
    run_with_input(&["review", save, "--moves", "-"], "deal").exits(0).prints("13 moves played");
}

#[test]
fn real_cards_are_reviewed_once_the_moves_and_the_board_name_them_all() {
    let scratch = Scratch::new();
    let moves = scratch.file("moves.txt", "9H deal=AD,7C,TS");
    let mut table = fixtures::text("playing/table.txt");
    for down in ["<AH> <3D> <3C>", "<8S> <5C> <4S>", "<2D> <AS> <3S>", "<QS> <9C> <5D>"] {
        table = table.replacen("\n?? ?? ??", &format!("\n{down}"), 1);
    }
    run_with_input(&["review", "--moves", &moves], table).exits(0).prints("Move 2 lost the game");
}

#[test]
fn an_illegal_move_is_an_error_with_its_number() {
    review("5", "9H JC AS", &[]).refuses("move 3");
}

#[test]
fn a_position_that_stays_unknown_is_reported_as_such() {
    let limited = ["--node-limit", "1", "--no-prune"];
    review("5", "9H deal", &limited).exits(3).prints("UNKNOWN").prints("raise --node-limit");
    let record = review("5", "9H deal", &[&limited[..], &["--format", "json"]].concat());
    let record = record.exits(3).json();
    assert_eq!([&record["start"], &record["limit"]], ["unknown", "nodes"]);
    assert_eq!(record["lost_at"], Value::Null);
}

#[test]
fn with_unknown_cards_it_names_the_move_after_which_no_arrangement_can_be_won() {
    let dead =
        ["review", "fixtures/playing/dead-table.txt", "--moves", "fixtures/playing/dead-moves.txt"];
    run(&dead).exits(0).prints("After move 23, no arrangement of the unknown cards could be won");
    let expected = json!({
        "start": "win", "end": "loss", "lost_at": 23, "move": "8D", "undo": 18,
        "instead": ["2D", "KC@7"], "unknown_cards": 3,
    });
    assert_eq!(run(&[&dead[..], &["--format", "JSON"]].concat()).exits(0).json(), expected);

    let table = ["review", "fixtures/playing/table.txt", "--moves", "-"];
    run_with_input(&table, "9H JC")
        .exits(0)
        .prints("Some arrangement")
        .prints("15 cards are still unknown");
}

#[test]
fn a_card_turned_up_by_hand_counts_as_an_undo() {
    for name in ["scorpion-manual-flip", "wasp-manual-flip"] {
        let save = format!("fixtures/saves/{name}.pso");
        let beside: Value =
            serde_json::from_str(&fixtures::text(&format!("saves/{name}.json"))).unwrap();
        assert_eq!(
            run(&["review", &save, "--format", "json"]).exits(0).json()["undo"],
            beside["undo"]
        );
        run(&["review", &save]).exits(0).prints(&format!("Undo {} moves", beside["undo"]));
    }
    let more =
        ["review", "fixtures/saves/scorpion-5-unflipped.pso", "--moves", "-", "--format", "json"];
    let record = run_with_input(&more, "9H deal JC").exits(0).json();
    assert_eq!([&record["lost_at"], &record["undo"]], [3, 2]);
}

#[test]
fn it_asks_for_moves_only_where_none_were_given() {
    run(&["review", "--deal", "5"]).exits(0).says("give a PySolFC save");

    // Without its one move, and marked as a custom deal, the save's board is its start.
    let mut save = std::fs::read(fixtures::path("saves/scorpion-5-unflipped.pso")).unwrap();
    for (old, new) in
        [(&b"index\x94K\x01"[..], &b"index\x94K\0"[..]), (b"\0\0\x01.", b"\0\x80\x01.")]
    {
        let at = save.windows(old.len()).position(|window| window == old).unwrap();
        save[at..][..new.len()].copy_from_slice(new);
    }
    let fresh = run_with_input(&["review"], save).exits(0).says("saved before its first move");
    assert!(!fresh.stderr.contains("give"), "{fresh:?}");
}

#[test]
fn hidden_cards_and_the_reason_that_names_them_need_peek() {
    for (deal, moves) in [("5", "9H deal"), ("2", "deal")] {
        let blind = review(deal, moves, &[]).exits(0).prints("; --peek shows it.").stdout;
        let start = Position::deal(Game::Scorpion, deal.parse().unwrap());
        let letters = blind.replace('♣', "C").replace('♦', "D").replace('♥', "H").replace('♠', "S");
        assert!(start.hidden().iter().all(|card| !letters.contains(&card.to_string())), "{blind}");
        let open = review(deal, moves, &["--peek"]).exits(0).prints("Why").prints("<").stdout;
        assert!(!open.contains("--peek") && !open.contains("??"), "{open}");
    }
    run(&["review", "fixtures/saves/scorpion-manual-flip.pso"]).exits(0).prints("??");
}
