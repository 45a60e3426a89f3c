//! The keys of `scorpion play`: line editing, history, Ctrl-C and Ctrl-D; and signals.

use std::io::{Read, Write};
use std::process::{Command, Stdio};

use crate::support::{PROGRAM, Run, command, end_by, send};
use crate::terminal::terminal;

/// Reads up to and with the next `end`.
#[track_caller]
pub(crate) fn wait_for(screen: &mut impl Read, end: &str) {
    let (mut seen, mut byte) = (Vec::new(), [0]);
    while !seen.ends_with(end.as_bytes()) {
        let outcome = screen.read_exact(&mut byte);
        assert!(outcome.is_ok(), "no {end:?} in:\n{}", String::from_utf8_lossy(&seen));
        seen.extend(byte);
    }
}

#[test]
fn lines_are_edited_recalled_and_dropped_until_ctrl_d() {
    let (mut user, program) = terminal();
    let mut command = command(&["play", "fixtures/playing/table.txt"]);
    command.env("TERM", "xterm").env("NO_COLOR", "1").stdin(program.try_clone().unwrap());
    let mut child = command.stderr(program.try_clone().unwrap()).stdout(program).spawn().unwrap();
    drop(command);
    for (keys, answer) in [
        ("H\x1B[D9\r", "1. Move 9♥"),
        ("undo\r\x1B[A\x1B[A\r", "1. Move 9♥"),
        ("deal\x03", "to leave, type"),
        ("5H\r", "Which card turned up?"),
        ("\x03", "5H was not played"),
        ("\x1B[200~JC\n\n5H\n3C\n\x1B[201~\r", "3♣ turns up"),
        ("\x04", "\n9H JC 5H=3C\r\n"),
    ] {
        wait_for(&mut user, "> ");
        user.write_all(keys.as_bytes()).unwrap();
        wait_for(&mut user, answer);
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn ctrl_c_stops_only_the_search() {
    let (mut user, program) = terminal();
    let args = ["play", "--game=wasp", "--deal=1", "--strategy=bfs", "--no-prune", "--threads=1"];
    let mut child = command(&args).env("TERM", "xterm").stderr(program).spawn().unwrap();
    child.stdin.take().unwrap().write_all(b"solve\ndeal\n").unwrap();
    wait_for(&mut user, "searching for");
    send(libc::SIGINT, &child);
    wait_for(&mut user, "the search was stopped");
    let run = Run::from(child.wait_with_output().unwrap()).exits(0);
    assert!(run.stdout.ends_with("\ndeal\n") && !run.stdout.contains("UNKNOWN"), "{run:#?}");
}

#[test]
fn a_signal_ends_a_wait_for_a_pipe_with_the_moves() {
    for signal in [libc::SIGINT, libc::SIGTERM, libc::SIGHUP] {
        let mut child = command(&["play", "--deal=5"]).spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        stdin.write_all(b"9H\n").unwrap();
        wait_for(child.stdout.as_mut().unwrap(), "1. Move 9♥");
        end_by(signal, child).prints("to go on.\n9H\n");
    }
}

#[test]
fn sigterm_ends_a_game_whose_output_nobody_reads() {
    let (mut unread, writer) = std::io::pipe().unwrap();
    let mut child = command(&["play", "--deal=5"]).stdout(writer).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    // The answers are more than a pipe holds.
    stdin.write_all("help\n".repeat(500).as_bytes()).unwrap();
    wait_for(&mut unread, "> help");
    end_by(libc::SIGTERM, child);
}

#[test]
fn a_signal_at_the_prompt_leaves_the_terminal_as_it_was() {
    for signal in [libc::SIGTERM, libc::SIGHUP] {
        let (mut user, program) = terminal();
        let modes = || rustix::termios::tcgetattr(&program).unwrap().local_modes;
        let (before, end) = (modes(), || program.try_clone().unwrap());
        let mut command = command(&["play", "--deal=5"]);
        let child = command.env("TERM", "xterm").stdin(end()).stdout(end()).spawn().unwrap();
        wait_for(&mut user, "> ");
        user.write_all(b"9H\r").unwrap();
        wait_for(&mut user, "1. Move");
        wait_for(&mut user, "> ");
        assert_ne!(modes(), before);
        end_by(signal, child);
        assert_eq!(modes(), before);
        wait_for(&mut user, "\n9H\r\n\x1B[?2004l");
    }
}

#[test]
fn a_signal_that_was_ignored_stays_so() {
    let script = "trap '' INT HUP; exec \"$0\" play --deal=5";
    let mut shell = Command::new("sh");
    shell.args(["-c", script, PROGRAM]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = shell.spawn().unwrap();
    let _still_open = child.stdin.take();
    wait_for(child.stdout.as_mut().unwrap(), "Type a move");
    send(libc::SIGHUP, &child);
    send(libc::SIGINT, &child);
    end_by(libc::SIGTERM, child);
}

#[test]
fn a_small_terminal_keeps_the_board_above_each_message() {
    let (mut user, program) = terminal();
    let size = rustix::termios::Winsize { ws_row: 16, ws_col: 80, ws_xpixel: 0, ws_ypixel: 0 };
    rustix::termios::tcsetwinsize(&program, size).unwrap();
    let mut command = command(&["play", "--game=yukon", "--deal=1"]);
    command.env("NO_COLOR", "1").stdout(program.try_clone().unwrap()).stderr(program);
    let mut child = command.spawn().unwrap();
    drop(command);
    child.stdin.take().unwrap().write_all(b"x\nx\nx\nhistory\nx\nx\nquit\n").unwrap();
    let mut screen = String::new();
    user.read_to_string(&mut screen).ok();
    assert!(child.wait().unwrap().success() && screen.contains("6×??"), "{screen}");
    let lines = Vec::from_iter(screen.lines());
    for prompt in (0..lines.len()).filter(|&at| lines[at].starts_with("> ")) {
        assert!(lines[prompt.saturating_sub(15)..prompt].contains(&"yukon, deal 1"), "{screen}");
    }
}
