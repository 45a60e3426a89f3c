//! The files that `scorpion play` keeps: that of `--save`, and the last game for `--resume`.

use std::fs::{self, File};
use std::io::Write;
use std::process::Child;

use scorpion_testkit::fixtures;

use crate::play_keys::wait_for;
use crate::support::{Run, Scratch, command, end_by, run, run_with_input};
use crate::terminal::terminal;

const TABLE: &str = "fixtures/playing/table.txt";

fn play(args: &[&str], entries: &str) -> Run {
    run_with_input(&[&["play"], args].concat(), entries)
}

/// The moves with which a game is left.
#[track_caller]
fn moves_of(run: Run) -> String {
    run.exits(0).stdout.lines().last().unwrap().to_owned()
}

/// A game at a keyboard, whose state directory is `state`.
struct Sitting(File, Child);

impl Sitting {
    fn start(state: &str, args: &[&str]) -> Sitting {
        let (user, program) = terminal();
        let mut command = command(&[&["play"], args].concat());
        let mut child = command.env("XDG_STATE_HOME", state).stdin(program).spawn().unwrap();
        wait_for(child.stdout.as_mut().unwrap(), "Type a move");
        Sitting(user, child)
    }

    #[track_caller]
    fn enter(&mut self, entry: &str, answer: &str) {
        writeln!(self.0, "{entry}").unwrap();
        wait_for(self.1.stdout.as_mut().unwrap(), answer);
    }

    fn end_with(mut self, entry: &str) -> Run {
        writeln!(self.0, "{entry}").unwrap();
        self.1.wait_with_output().unwrap().into()
    }
}

fn resume(state: &str) -> Run {
    command(&["play", "--resume"]).env("XDG_STATE_HOME", state).output().unwrap().into()
}

#[test]
fn after_a_kill_both_files_hold_all_that_was_shown() {
    let steps = [
        ("9H", "after 1 move", "9H"),
        ("JC 5H=4S", "after 3 moves", "9H JC 5H=4S"),
        ("rename 4S 3C", "is now", "9H JC 5H=3C"),
        ("2C", "after 4 moves", "9H JC 5H=3C 2C"),
        ("undo", "Took back", "9H JC 5H=3C"),
        ("undo 2", "Took back", "9H"),
        ("redo all", "Played again", "9H JC 5H=3C 2C"),
    ];
    for last in 0..steps.len() {
        let scratch = Scratch::new();
        let (state, file) = (scratch.path("state"), scratch.path("game"));
        let mut sitting = Sitting::start(&state, &[TABLE, "--save", &file]);
        steps[..=last].iter().for_each(|(entry, answer, _)| sitting.enter(entry, answer));
        end_by(libc::SIGKILL, sitting.1);
        assert_eq!([moves_of(play(&[&file], "")), moves_of(resume(&state))], [steps[last].2; 2]);
    }
}

#[test]
fn a_deal_is_kept_by_its_number_with_its_rules() {
    let scratch = Scratch::new();
    let file = scratch.file("game", "");
    play(&["--deal=2", "--game=wasp", "--in-place", "--save", &file], "deal").exits(0);
    let kept = "game: wasp\nin-place: yes\ndeal: 2\nmoves:\ndeal\n";
    assert_eq!(fs::read_to_string(&file).unwrap(), kept);
    play(&[&file, "--save", &file], "undo").exits(0).prints("wasp in place, deal 2, after 1 move");
    assert_eq!(fs::read_to_string(&file).unwrap(), kept.trim_end_matches("deal\n"));
}

#[test]
fn a_game_of_many_pages_is_kept_whole() {
    let scratch = Scratch::new();
    let file = scratch.path("game");
    let entries = format!("9H {}\nundo 901\nredo 900", "9H@6 9H ".repeat(900));
    let played = play(&["--deal=5", "--game=wasp", "--save", &file], &entries);
    assert_eq!(played.stderr, "");
    assert_eq!(moves_of(play(&[&file], "")), moves_of(played));
}

#[test]
fn named_cards_outlast_an_undo_and_can_still_be_renamed() {
    let scratch = Scratch::new();
    let file = scratch.path("game");
    play(&[TABLE, "--save", &file], "deal=AD,7C,4S\nundo\n5H=TS\ndeal\nundo").exits(0);
    let again = play(&[&file, "--save", &file], "rename TS 3C\ndeal").prints("A♦, 7♣");
    assert_eq!(moves_of(again), "5H=3C deal");
}

#[test]
fn save_replaces_only_the_game_that_goes_on() {
    let scratch = Scratch::new();
    let game = "game: scorpion\ndeal: 5\nmoves:\n9H\n";
    let save = fs::read(fixtures::path("saves/v3.2.0-wasp-1.pso")).unwrap();
    let (file, table) = (scratch.path("mine"), fixtures::text("playing/table.txt"));
    for (content, position, cause) in [
        (game.as_bytes(), "--deal=6", "another game"),
        (game.as_bytes(), "--deal=5", "other moves"),
        (&save, &file, "another kind of file"),
        (table.as_bytes(), &file, "another kind of file"),
        (b"my notes", "--deal=5", "another kind of file"),
    ] {
        scratch.file("mine", content);
        play(&[position, "--save", &file], "JC").refuses(cause);
        assert_eq!(fs::read(&file).unwrap(), content);
    }
    scratch.file("mine", game);
    play(&["--deal=5", "--moves", &scratch.file("moves", "9H JC"), "--save", &file], "").exits(0);
    assert_eq!(moves_of(play(&[&file], "")), "9H JC");
    for place in ["-", "/dev/null", &scratch.path(""), &scratch.path("no/such")] {
        play(&["--deal=5", "--save", place], "").refuses(place);
    }
}

#[test]
fn of_two_games_on_one_file_the_overtaken_one_ends_with_its_moves() {
    let scratch = Scratch::new();
    let file = scratch.path("game");
    let mut first = Sitting::start(&scratch.path("state"), &["--deal=5", "--save", &file]);
    first.enter("9H", "after 1 move");
    play(&[&file, "--save", &file], "5H").exits(0);
    first.end_with("JC").exits(2).says("another program has changed").prints("\n9H JC\n");
    assert_eq!(moves_of(play(&[&file], "")), "9H 5H");
}

#[test]
fn the_last_game_is_the_one_that_last_had_a_move_at_a_terminal() {
    let scratch = Scratch::new();
    let state = scratch.path("state");
    resume(&state).refuses("no game to resume");
    let mut first = Sitting::start(&state, &["--deal=5"]);
    first.enter("9H", "after 1 move");
    let mut second = Sitting::start(&state, &["--deal=6"]);
    let mut piped = command(&["play", "--deal=7"]);
    piped.env("XDG_STATE_HOME", &state).stdin(File::open(scratch.file("in", "deal")).unwrap());
    Run::from(piped.output().unwrap()).prints("after 1 move");
    resume(&state).prints("deal 5, after 1 move");
    second.enter("deal", "after 1 move");
    resume(&state).prints("deal 6, after 1 move");
    first.enter("JC", "after 2 moves");
    resume(&state).prints("deal 5, after 2 moves");
    assert_eq!(second.end_with("quit").exits(0).stderr, "");
    first.end_with("quit").exits(0).says("--resume");
    for other in ["--deal=5", "--game=wasp", "--in-place", TABLE] {
        run(&["play", "--resume", other]).refuses("cannot be used with");
    }
}

#[test]
fn a_state_directory_that_cannot_be_written_gets_one_note() {
    let scratch = Scratch::new();
    let sitting = Sitting::start(&scratch.file("a file", ""), &["--deal=5"]);
    let run = sitting.end_with("9H\nJC\nquit").says("--resume will not find");
    assert_eq!((run.stderr.lines().count(), &*moves_of(run)), (1, "9H JC"));
}

#[test]
fn the_farewell_tells_whether_the_opened_file_has_the_new_moves() {
    let scratch = Scratch::new();
    let file = scratch.file("game", "game: scorpion\ndeal: 5\nmoves:\n9H\n");
    play(&[&file], "JC").prints("is as it was").prints("leave out its 1.");
    play(&[&file, "--save", &file], "JC")
        .prints("2 moves.\n# These are from")
        .prints("moves.\n9H JC\n");
}

#[test]
fn new_overwrites_no_game_that_was_played() {
    let scratch = Scratch::new();
    let (state, file) = (scratch.path("state"), scratch.path("game"));
    let mut sitting = Sitting::start(&state, &["--deal=5", "--save", &file]);
    sitting.enter("9H", "after 1 move");
    sitting.enter("new", "keeps the last game");
    assert_eq!(moves_of(resume(&state)), "9H");
    assert_eq!(moves_of(sitting.end_with("deal\nquit")), "deal");
    assert_eq!([moves_of(play(&[&file], "")), moves_of(resume(&state))], ["9H", "deal"]);

    // A random deal that is passed over gives up its file.
    let file = scratch.path("random");
    let played = play(&["--save", &file], "new\ndeal");
    let title = played.stdout.lines().rfind(|line| line.contains(", after 1 move")).unwrap();
    play(&[&file], "").prints(title);
}

#[test]
fn house_rules_outlast_new_and_both_files() {
    let scratch = Scratch::new();
    let (state, file) = (scratch.path("state"), scratch.path("game"));
    let mut sitting = Sitting::start(&state, &["--rules=fixtures/kitchen.toml", "--save", &file]);
    sitting.enter("new", "This deal can be won");
    assert_eq!(moves_of(sitting.end_with("deal\nquit")), "deal");
    for kept in [play(&[&file], ""), resume(&state)] {
        assert_eq!(moves_of(kept.prints("house rules (Kitchen Scorpion), deal ")), "deal");
    }
}
