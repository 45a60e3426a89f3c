//! `scorpion show`

use scorpion_testkit::fixtures;

use crate::support::{SAMPLE, run, run_with_input};

#[test]
fn the_contest_format_is_exact_and_only_for_open() {
    let shown = run(&["show", SAMPLE, "--format=contest"]).exits(0);
    assert_eq!(shown.stdout, fixtures::text("sample-1.txt"));
    run(&["show", "--deal=1", "--format=contest"]).refuses("--format text");
}

#[test]
fn a_pipe_gets_text() {
    run(&["show", "--deal=1"]).exits(0).prints("\n<JD> <5H> <KH> AS 4H TH 8D\n");
}

#[test]
fn the_board_shows_moves_played_and_cards_unknown() {
    let args = ["show", "--deal=1", "--moves=-", "--format=board"];
    let dealt = run_with_input(&args, "deal").exits(0).prints("scorpion, deal 1, after 1 move\n");
    assert!(dealt.stdout.ends_with("\n 9♣    2♥    6♥\n"), "{}", dealt.stdout);

    let text = run(&["show", "--deal=1"]).stdout.replace("9C 2H 6H", "?? ?? ??");
    run_with_input(&["show", "--format=board"], text).exits(0).prints("stock: ?? ?? ??");
}

#[test]
fn a_saves_moves_lead_from_its_deal_to_its_board() {
    let save = "fixtures/saves/wasp-1-suit-removed.pso";
    let moves = run(&["show", save, "--format=moves"]).exits(0).stdout;
    let replayed = run_with_input(&["show", "--deal=1", "--game=wasp", "--moves=-"], moves);
    assert_eq!(replayed.exits(0).stdout, run(&["show", save]).stdout);
    run(&["show", "--deal=1", "--format=moves"]).exits(0).says("no move has been played");
}

#[test]
fn exported_moves_keep_the_cards_that_turned_up() {
    let args = ["show", "fixtures/playing/table.txt", "--moves=-", "--format=moves"];
    let shown = run_with_input(&args, "9h -> 10h, JC, 5♥ = 3♣").exits(0);
    assert_eq!(shown.stdout, "9H\nJC\n5H=3C\n");
}
