//! The libraries serve any front end: they name none, and this one needs nothing of the system.

#![allow(clippy::unwrap_used, reason = "a failure should fail the test")]

use std::path::Path;

/// The lines of a crate's sources that have a fault, each with its place.
fn faulty_lines(name: &str, is_faulty: fn(&str) -> bool) -> Vec<String> {
    let mut paths = vec![Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(name).join("src")];
    let mut found = Vec::new();
    while let Some(path) = paths.pop() {
        if path.is_dir() {
            paths.extend(path.read_dir().unwrap().map(|entry| entry.unwrap().path()));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let text = std::fs::read_to_string(&path).unwrap();
            let faults = text.lines().zip(1..).filter(|(line, _)| is_faulty(line));
            found.extend(faults.map(|(line, at)| format!("{}:{at}: {line}", path.display())));
        }
    }
    found
}

fn names_a_flag_or_command(line: &str) -> bool {
    let starts_a_word = |rest: &str| rest.starts_with(|first: char| first.is_ascii_lowercase());
    ["--", "`scorpion "].iter().any(|mark| line.split(mark).skip(1).any(starts_a_word))
}

fn needs_the_system(line: &str) -> bool {
    let marks =
        ["fs::", "io::", "env::", "process::", "Instant", "SystemTime", "print!", "println!"];
    marks.iter().any(|mark| line.contains(mark))
}

#[test]
fn no_library_names_a_flag_or_a_command() {
    for name in ["core", "pysol", "solver", "front"] {
        assert_eq!(faulty_lines(name, names_a_flag_or_command), [""; 0]);
    }
    assert_ne!(faulty_lines("cli", names_a_flag_or_command), [""; 0]);
}

#[test]
fn this_crate_does_no_io_and_reads_no_clock() {
    assert_eq!(faulty_lines("front", needs_the_system), [""; 0]);
    assert_ne!(faulty_lines("cli", needs_the_system), [""; 0]);
}
