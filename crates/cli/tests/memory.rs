//! The memory limit holds for the whole process, as the kernel counts it.
//!
//! The kernel counts the parent's memory towards a child's peak, so these tests have a small program
//! of their own.

#![cfg(all(test, target_os = "linux"))]
#![allow(clippy::unwrap_used, reason = "a failure should fail the test")]

use std::process::{Command, Stdio};

use scorpion_testkit::fixtures;
use wait4::Wait4;

fn command(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_scorpion"));
    command.args(args).stdout(Stdio::null()).stderr(Stdio::null());
    command
}

/// Runs an unpruned search, and gives its exit status.
fn stays_under(bytes: u64, args: &[&str]) -> i32 {
    let mut child = command(&[&["solve", "--no-prune"], args].concat()).spawn().unwrap();
    let used = child.wait4().unwrap();
    assert!(used.rusage.maxrss < bytes, "{args:?} took {} bytes", used.rusage.maxrss);
    used.status.code().unwrap()
}

fn every_search_stays_under(bytes: u64, options: &[&str]) {
    // Unpruned, this deal would take gigabytes.
    let wasp = ["--game=wasp", "--deal=ms238073"];
    for way in [
        "--strategy=bfs",
        "--strategy=beam",
        "--strategy=best-first",
        "--strategy=astar",
        "--race=bfs,beam",
    ] {
        assert_eq!(stays_under(bytes, &[&wasp, options, &[way]].concat()), 3, "{way}");
    }
    // This loss has millions of states. With memory enough, a search may still prove it.
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, fixtures::text("open-hard.jsonl").lines().next().unwrap()).unwrap();
    let hard = file.path().to_str().unwrap();
    for way in ["--strategy=dfs", "--strategy=bidirectional", "--race"] {
        let status = stays_under(bytes, &[options, &[hard, way]].concat());
        assert!([0, 3].contains(&status), "{way}");
    }
}

#[test]
fn a_search_stays_under_the_limit_that_it_is_given() {
    every_search_stays_under(40_000_000, &["--memory-limit=40MB"]);
}

#[test]
#[ignore = "fills half a gigabyte several times"]
fn a_search_stays_under_512_mb_by_default() {
    every_search_stays_under(512_000_000, &[]);
}

#[test]
fn threads_that_take_turns_at_all_the_memory_stay_under_the_limit() {
    let deals = ["--game=wasp", "--deals=1-8", "--strategy=bfs", "--no-prune"];
    let limits = ["--threads=8", "--memory-limit=64MB"];
    let mut child = command(&[&["survey"][..], &deals, &limits].concat()).spawn().unwrap();
    let used = child.wait4().unwrap();
    assert_eq!(used.status.code(), Some(3));
    assert!(used.rusage.maxrss < 64_000_000, "it took {} bytes", used.rusage.maxrss);
}
