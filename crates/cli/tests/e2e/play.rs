//! `scorpion play`, through a pipe.

use scorpion_core::notation::write_text;
use scorpion_core::{Game, Move, Position, View};

use crate::support::{Run, SAMPLE, SAMPLE_LINE, Scratch, command, root, run, run_with_input};

const DEAL: &[&str] = &["--deal=5"];
/// The same deal, with `??` for its hidden cards.
const TABLE: &[&str] = &["fixtures/playing/table.txt"];
const SAVE: &str = "fixtures/saves/v3.2.0-wasp-1.pso";

#[track_caller]
fn play(args: &[&str], entries: impl AsRef<[u8]>) -> Run {
    run_with_input(&[&["play"], args].concat(), entries).exits(0)
}

impl Run {
    #[track_caller]
    fn leaves(self, moves: &str) -> Run {
        assert_eq!(self.stdout.lines().last(), Some(moves), "{self:#?}");
        self
    }

    fn farewell(&self) -> &str {
        self.stdout.rsplit("\n\n").next().unwrap()
    }
}

#[test]
fn a_won_game_says_so_and_leaves_moves_that_check_accepts() {
    let won = play(&[SAMPLE], SAMPLE_LINE.replace(' ', "\n")).prints("You won in 10 moves");
    run_with_input(&["check", SAMPLE, "--answer=-"], won.farewell()).exits(0);
    let almost = play(&[SAMPLE], format!("help\n{}", SAMPLE_LINE.trim_end_matches("8H")));
    assert!(!almost.stdout.contains("You won"));
}

#[test]
fn enter_plays_the_hint_and_after_solve_the_line() {
    play(DEAL, "hint\n\n").prints("72 of 256").prints("Enter plays 9H.").leaves("9H");
    play(DEAL, "\n# no move\n").leaves("9H");
    play(DEAL, "peek\n\n").leaves("5H");
    play(DEAL, "9H\nhint\nundo\n\n").leaves("9H");
    let line = run(&["solve", "--deal=5"]).stdout;
    let followed = play(DEAL, format!("solve{}", "\n".repeat(200))).prints("You won");
    followed.leaves(line.lines().last().unwrap());
}

#[test]
fn no_hidden_card_is_shown_unless_asked() {
    let entries = "hint\n9H deal JC 7D\nreview\nmoves\nundo all\n5H=AH\nboard\nhelp\n";
    let blind = play(DEAL, entries).prints("Move 2 lost the game").prints("`undo 3`");
    let told = blind.stdout + &blind.stderr;
    assert!(["<", "3♣", "3C", "2♦", "A♠"].iter().all(|hidden| !told.contains(hidden)), "{told}");
    play(DEAL, "peek").prints("<3♣>");
    play(&["--deal=5", "--peek"], "9H deal\nreview").prints("A♦ needs 2♦");
    play(DEAL, "9H deal\nsolve").prints("NO: the game cannot be won").prints("<A♠>*");
}

#[test]
fn a_slip_is_explained_and_loses_nothing() {
    for (slip, cause) in [
        ("QC", "line 2: QC cannot be played: KC is not exposed"),
        ("5H onto 7H", "5H cannot be put on 7H"),
        ("5H from column 2", "5H is not face up in column 2"),
        ("KS@1", "that card's legal moves: KS@6"),
        ("hnit", "did you mean `hint`?"),
        ("JC hint", "`hint` goes on a line of its own"),
        ("6 1", "`6 1` is neither a move nor a command"),
        ("yes", "neither a move nor a command"),
        ("undo 0", "takes a number of moves"),
        ("redo", "no move to redo"),
        ("rename 3C 4S", "3C is not one of the cards that were named"),
        ("\x1B[2J", "␛[2J"),
    ] {
        let run = play(DEAL, format!("9H\n{slip}\nJC\n")).says(cause).leaves("9H JC");
        assert!(!(run.stdout + &run.stderr).contains('\x1B'));
    }
    play(DEAL, "9H QC JC").says("played up to 9H").leaves("9H");
    play(DEAL, "9H TH").says("a move needs no target").leaves("9H");
}

#[test]
fn entries_are_read_as_people_type_and_save_them() {
    let text = "\u{FEFF}1. 9♥ -> 10♥\r\n  Move jc onto qc \r\nDraw\r\nUNDO, 1\r\n5h\r\n3♣\r\n\x1A";
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let text = text.replace("Draw", "Draw\r\nad 7c 10s");
    assert_eq!(play(TABLE, &text).leaves("9H JC 5H=3C").stderr, "");
    play(TABLE, text.replace('\n', "")).leaves("9H JC 5H=3C");
    play(TABLE, utf16).says("deal was not played").leaves("9H JC 5H=3C");
}

#[test]
fn it_asks_for_cards_until_they_can_be_right() {
    play(TABLE, "5H\n\nKH\n3C 4S\nhelp\n3C\ndeal\nAD\n3C\nAD\n7C and TS\n")
        .says("line 2: a card is wanted here")
        .says("line 3: KH cannot turn up here")
        .says("name 1 card, not 2")
        .says("first `rename 3C CARD`")
        .says("AD is named twice")
        .prints("Not yet seen: 3♣ 5♣")
        .leaves("5H=3C deal=AD,7C,TS");
    play(TABLE, "9H\n5H").says("5H was not played").leaves("9H");
    play(TABLE, "9H\n5H 3C").says("write 5H=3C").leaves("9H");
}

#[test]
fn names_outlast_an_undo_and_can_be_put_right() {
    play(TABLE, "5H=3C\nundo\n9H 5H").leaves("9H 5H=3C");
    play(TABLE, "5H=4S 9H\nrename 4s 3c\n2C").leaves("5H=3C 9H 2C");
    play(TABLE, "5H=4S\nundo\n5H=3C").leaves("5H=3C");
    play(TABLE, "5H=AD\ndeal\nrename AD to 3C\nAD 7C TS").leaves("5H=3C deal=AD,7C,TS");
}

#[test]
fn a_whole_game_with_real_cards_is_won_and_can_be_taken_up_again() {
    let mut position = Position::deal(Game::Scorpion, "5".parse().unwrap());
    let mut entries = String::new();
    for played in run(&["solve", "--deal=5"]).stdout.split_whitespace().skip(2) {
        let (played, before): (Move, _) = (played.parse().unwrap(), position.clone());
        position.play(played).unwrap();
        entries += &format!("{played}\n");
        let exposed = position.columns().filter_map(|column| position.exposed(column));
        // The last hidden card is not asked for.
        for card in
            exposed.filter(|&card| before.hidden().contains(card) && before.hidden().len() > 1)
        {
            entries += &format!("{card}\n");
        }
    }
    let won = play(TABLE, entries).prints("You won");
    assert!(won.stderr.is_empty() && !won.stdout.contains('<'), "{won:#?}");
    let scratch = Scratch::new();
    let moves = scratch.file("moves", won.farewell());
    let again = play(&[TABLE[0], "--moves", &moves], "undo all\nredo all").prints("You won");
    assert_eq!((again.farewell(), &*again.stderr), (won.farewell(), ""));
}

#[test]
fn with_unknown_cards_a_lost_game_is_reviewed() {
    let dead = ["fixtures/playing/dead-table.txt", "--moves=fixtures/playing/dead-moves.txt"];
    play(&dead, "solve\nreview\nundo 18\nsolve")
        .prints("cannot be won, however the 3 unknown cards lie")
        .prints("`undo 18` goes back")
        .prints("Some arrangement of the 3 unknown cards can be won");
}

#[test]
fn a_save_brings_its_moves() {
    play(&[SAVE], "deal").prints("leave out its 8.").leaves("5S 4D 2C 3D TH JS 5C 7D deal");
    play(&[SAVE], "undo 6").prints("for --moves.\n5S").leaves("5S 4D");
}

#[test]
fn without_a_position_it_deals_at_random_and_tells_the_number() {
    let random = play(&["--game=wasp"], "").says("random deal");
    let number = random.stdout.lines().next().unwrap().strip_prefix("wasp, deal ").unwrap();
    let numbered = play(&["--game=wasp", "--deal", number], "").stdout;
    assert_eq!(numbered, random.stdout.replace("This deal can be won.\n", ""));
    run(&["play", "-"]).refuses("put the position in a file");
    run(&["play", "--moves=fixtures/playing/lost.txt"]).refuses("--moves needs a FILE or --deal");
}

#[test]
fn its_own_deals_can_be_won_unless_any_will_do() {
    let entries = "solve\nnew\n".repeat(10);
    let lost = |args| play(args, &entries).stdout.matches("NO: the game").count();
    assert_eq!(lost(&[]), 0);
    assert!(lost(&["--any", "--game=russian-spider"]) > 0);
}

#[test]
fn restart_and_new_print_the_moves_that_they_leave() {
    play(TABLE, "5H=3C 9H\nrestart\n5H").prints("go on.\n5H=3C 9H\n").leaves("5H=3C");
    play(DEAL, "restart\n9H JC\nrestart\nredo all").says("at its start").leaves("9H JC");
    let anew = play(DEAL, "9H JC\nnew\ndeal").prints("deal 5: 2 moves.").prints("\n9H JC\n");
    assert!(!anew.leaves("deal").farewell().contains("deal 5:"));
}

#[test]
fn finish_plays_out_only_a_game_that_is_as_good_as_won() {
    play(DEAL, "finish").says("still hidden").prints("no move has been played");
    play(&["--game=open", "--deal=1"], "finish").says("still to be chosen");
    let yukon = ["--game=yukon", "--deal=1"];
    let line = run(&[&["solve"], &yukon[..]].concat()).stdout;
    let line = Vec::from_iter(line.split_whitespace().skip(2));
    let entries = format!("{}\nfinish", line[..line.len() - 8].join(" "));
    assert_eq!(play(&yukon, entries).prints("`finish` plays").prints("You won").stderr, "");
}

#[test]
fn a_card_with_several_places_is_asked_about_and_never_guessed() {
    let scratch = Scratch::new();
    let table = "game: yukon\nhome: 8H KD 9S 9C\nKH QS TS\nKS JH TC\nKC QH TH 9H\nQC\nJS\nJC\n-";
    let table = scratch.file("table", table);
    let play = |entries| play(&[&table], entries);
    play("9H\n2").prints("1 (on T♠), 2 (on T♣) or home").leaves("9H@2");
    play("9H TH\nhome\n5").leaves("9H@home TH@5");
    play("9H\n9H onto TS").leaves("9H@1");
    play("9H onto TC").leaves("9H@2");
    for entries in ["9H", "9H\nTS", "9H\n4", "9H\n\n", "9H\nquit\n9H@1"] {
        play(entries).says(" played").prints("no move has been played");
    }
}

#[test]
fn with_real_cards_a_whole_row_of_the_stock_is_named() {
    let scratch = Scratch::new();
    let dealt = Position::deal(Game::Kiev, "1".parse().unwrap());
    let stock = Vec::from_iter(dealt.stock().map(|card| card.to_string()));
    let table = scratch.file("table", write_text(&View::from(dealt).without_peeking()));
    let (first, second) = (stock[..7].join(","), stock[7..14].join(","));
    let played = play(&[&table], format!("deal deal={second}\n{first}"));
    let moves = scratch.file("moves", played.farewell());
    play(&[&table, "--moves", &moves], "").leaves(&format!("deal={first} deal={second}"));
}

#[test]
fn a_limit_ends_only_its_search() {
    let args = ["--game=wasp", "--deal=1", "--node-limit=1"];
    play(&args, "solve\ndeal").prints("UNKNOWN: the search met its limit").leaves("deal");
}

#[test]
fn an_endless_line_ends_the_game_with_its_moves() {
    let entries = format!("9H\n{}", "x".repeat(2 << 20));
    run_with_input(&["play", "--deal=5"], entries).exits(2).says("line 2 is longer").leaves("9H");
}

#[test]
fn a_closed_pipe_ends_it_while_entries_may_still_come() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut child = command(&["play", "--deal=5"]).stdout(writer).spawn().unwrap();
    let _still_open = child.stdin.take();
    assert_eq!(Run::from(child.wait_with_output().unwrap()).exits(0).stderr, "");
}

#[test]
fn the_manual_shows_a_real_dialogue() {
    let page = std::fs::read_to_string(root().join("docs/playing.md")).unwrap();
    let (_, marked) = page.split_once("<!-- dialogue: ").unwrap();
    let (file, block) = marked.split_once(" -->\n```text\n").unwrap();
    let (block, _) = block.split_once("```").unwrap();
    let typed = block.lines().filter_map(|line| line.trim_start_matches("card").strip_prefix('>'));
    let run = play(&[file], typed.map(|entry| format!("{}\n", entry.trim())).collect::<String>());
    let mut rest = &*run.stdout;
    for shown in block.split("...\n") {
        (_, rest) = rest.split_once(shown).unwrap_or_else(|| panic!("no {shown} in {rest}"));
    }
    assert_eq!(rest, "");
}
