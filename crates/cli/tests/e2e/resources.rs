//! What each command that searches says when memory or threads are not its to give.

use std::process::Command;

use crate::support::{PROGRAM, Run, SAMPLE, Scratch, command, run};

/// Every command that searches, each on a deal that takes gigabytes breadth first.
fn every_search(scratch: &Scratch) -> Vec<Vec<String>> {
    let check = format!("check --deal=1 --answer={}", scratch.file("answer", "NO"));
    let commands = [
        "solve --deal=1",
        "solve --deal=1 --format=steps",
        "solve --deal=1 --format=json",
        &check,
        "compare --deal=1 --time-limit=1h",
        "batch --deals=1",
        "survey --deals=1",
        "hint --deal=2 --peek --node-limit=1_000_000_000",
        "review --deal=1",
    ];
    let words =
        |line| format!("{line} --game=wasp --no-prune").split(' ').map(String::from).collect();
    commands.map(words).to_vec()
}

#[test]
fn a_limit_too_small_for_the_program_gets_one_note() {
    for args in every_search(&Scratch::new()) {
        let small =
            command(&[]).args(&args).args(["--strategy=bfs", "--memory-limit=2MB"]).output();
        let small = Run::from(small.unwrap()).exits(3);
        assert_eq!(small.stderr.matches("cannot be kept").count(), 1, "{args:?}: {small:?}");
        assert!(!small.stderr.contains("the system"), "{args:?}: {small:?}");
    }
    run(&["solve", SAMPLE, "--memory-limit=2MB"]).exits(0).prints("YES").says("cannot be kept");
    assert_eq!(run(&["solve", SAMPLE, "--memory-limit=10MB"]).exits(0).stderr, "");
}

#[test]
fn memory_that_the_system_denies_is_not_blamed_on_the_limit() {
    for args in every_search(&Scratch::new()) {
        let mut shell = Command::new("sh");
        shell.args([
            "-c",
            r#"ulimit -v 60000; exec "$@" --strategy=bfs --threads=1"#,
            "sh",
            PROGRAM,
        ]);
        let denied = Run::from(shell.args(&args).output().unwrap()).exits(3);
        let Run { stdout, stderr, .. } = denied.says("the system denied memory").says("ulimit -v");
        for useless in ["raise --memory-limit", "raise --node-limit"] {
            assert!(!stdout.contains(useless) && !stderr.contains(useless), "{args:?}: {useless}");
        }
        if stdout.starts_with('{') {
            assert!(stdout.contains(r#""limit":"memory""#), "{stdout}");
        }
    }
}

#[test]
fn threads_that_the_system_denies_come_with_a_way_out() {
    // No system maps a stack of this size. A limit on processes would not bind the superuser.
    let without_threads = || {
        let mut command = command(&[]);
        command.env("RUST_MIN_STACK", (1u64 << 62).to_string());
        command
    };
    for args in every_search(&Scratch::new()) {
        let denied = without_threads().args(&args).arg("--race").output().unwrap();
        Run::from(denied).refuses("the system would not start the threads").says("--threads");
    }
    let alone = without_threads().args(["solve", SAMPLE, "--strategy=bfs", "--threads=1"]).output();
    Run::from(alone.unwrap()).exits(0);
}

#[cfg(unix)]
#[test]
fn ctrl_c_ends_a_program_that_was_denied_threads() {
    use std::io::Write;
    use std::os::unix::process::ExitStatusExt;
    use std::process::Stdio;

    let mut show = command(&["show", "-"]);
    show.env("RUST_MIN_STACK", (1u64 << 62).to_string());
    let mut child = show.stdin(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    // This is more than a pipe holds, so the program has started to read.
    input.write_all(&vec![b' '; 500_000]).unwrap();
    Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
    drop(input);
    assert_eq!(child.wait().unwrap().signal(), Some(2));
}
