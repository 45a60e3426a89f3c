//! What changes when a stream is a terminal.

use std::fs::File;
use std::io::{Read, Write};

use rustix::pty::{OpenptFlags, ioctl_tiocgptpeer, openpt, unlockpt};
use scorpion_testkit::fixtures;

use crate::support::{Run, SAMPLE, command, interrupt};

/// The user's end of a new terminal, and the program's.
pub(crate) fn terminal() -> (File, File) {
    let flags = OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC;
    let user = openpt(flags).unwrap();
    unlockpt(&user).unwrap();
    let program = ioctl_tiocgptpeer(&user, flags).unwrap();
    (user.into(), program.into())
}

/// What a command shows on a terminal.
fn screen_of(args: &[&str], variables: &[(&str, &str)]) -> String {
    let (mut user, program) = terminal();
    let mut command = command(args);
    command.env("TERM", "xterm").env_remove("CLICOLOR").envs(variables.iter().copied());
    let mut child = command.stdout(program).spawn().unwrap();
    drop(command);
    let mut screen = Vec::new();
    // A terminal that the program has closed ends in an error.
    user.read_to_end(&mut screen).ok();
    assert!(child.wait().unwrap().success());
    String::from_utf8(screen).unwrap()
}

#[test]
fn the_program_says_what_it_waits_for_and_stops_at_one_ctrl_d() {
    for args in [&["solve"][..], &["compare", "--strategy=dfs"]] {
        let (mut user, program) = terminal();
        let child = command(args).stdin(program).spawn().unwrap();
        write!(user, "{}\x04", fixtures::text("sample-1.txt")).unwrap();
        Run::from(child.wait_with_output().unwrap()).exits(0).says("waiting for").says("Ctrl-D");
    }
}

#[test]
fn a_terminal_gets_the_board_in_colour_unless_no_color_is_set() {
    for name in ["solve", "show"] {
        assert!(screen_of(&[name, SAMPLE], &[]).contains("\x1B[31mK♦"));
        let plain = screen_of(&[name, SAMPLE], &[("NO_COLOR", "1")]);
        assert!(plain.contains("K♦") && !plain.contains('\x1B'), "{plain}");
    }
}

/// What a command draws on a terminal as its standard error, up to the first `end`.
fn progress_until(end: &str, args: &[&str]) -> String {
    let (mut user, program) = terminal();
    let mut child = command(args).env("TERM", "xterm").stderr(program).spawn().unwrap();
    let screen = read_until(end, &mut user);
    child.kill().unwrap();
    child.wait().unwrap();
    screen
}

fn read_until(end: &str, user: &mut File) -> String {
    let (mut screen, mut byte) = (Vec::new(), [0]);
    while !screen.ends_with(end.as_bytes()) {
        user.read_exact(&mut byte).unwrap();
        screen.extend(byte);
    }
    String::from_utf8(screen).unwrap()
}

#[test]
fn progress_tells_the_time_left_only_once_it_knows() {
    // The first of these deals fills all the memory before it is given up.
    let stuck = ["compare", "--game=wasp", "--deals=1-2", "--strategy=bfs", "--no-prune"];
    let screen = progress_until("row 1", &[&stuck[..], &["--time-limit=1h"]].concat());
    assert!(screen.contains("0/2 positions in ") && !screen.contains("left"), "{screen}");

    let screen = progress_until(" left", &["survey", "--game=open", "--deals=ms1-ms8000000000"]);
    assert!(!screen.contains(" 0s left"), "{screen}");
}

#[test]
fn a_hard_deal_shows_progress_where_the_results_go_too() {
    for (args, end, progress) in [
        (["solve", "--deal=1"], "Ctrl-C)", "states (until 512MB, or Ctrl-C)"),
        (["batch", "--deals=1"], "positions in ", "0/1 positions in "),
    ] {
        let (mut user, program) = terminal();
        let mut command = command(&args);
        command.args(["--game=wasp", "--strategy=bfs", "--no-prune", "--threads=1"]);
        command.env("TERM", "xterm").stdout(program.try_clone().unwrap()).stderr(program);
        let child = command.spawn().unwrap();
        drop(command);
        let screen = read_until(end, &mut user);
        interrupt(child);
        assert!(screen.contains(progress), "{screen}");
    }
}

#[test]
fn only_a_person_is_told_of_the_other_wasp_and_only_once() {
    for (args, times) in [
        (["solve", "--game=wasp", "--deal=1"], 1),
        (["batch", "--game=wasp", "--deals=1-3"], 1),
        (["solve", "--game=wasp-ii", "--deal=1"], 0),
    ] {
        let (mut user, program) = terminal();
        command(&args).stderr(program).output().unwrap();
        let mut screen = String::new();
        user.read_to_string(&mut screen).ok();
        assert_eq!(screen.matches("3.2, use --game wasp-ii").count(), times, "{screen}");
        assert_eq!(command(&args).output().unwrap().stderr, b"");
    }
}

#[test]
fn ctrl_c_in_compare_prints_the_finished_rows() {
    // Without pruning, depth-first search wins this deal at once and breadth-first search is stuck.
    let args = ["compare", "--game=wasp", "--deals=2,2", "--strategy=dfs,bfs", "--no-prune"];
    let (mut user, program) = terminal();
    let args = [&args[..], &["--time-limit=1h"]].concat();
    let child = command(&args).env("TERM", "xterm").stderr(program).spawn().unwrap();
    read_until("row 2", &mut user);
    let table = interrupt(child).stdout;
    read_until("stopped after 1 of 2 rows", &mut user);
    assert!(table.contains("\ndfs ") && !table.contains("bfs"), "{table}");
    assert!(table.contains("over the 2 positions that every row won"), "{table}");
}
