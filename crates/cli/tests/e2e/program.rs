//! What holds for the program as a whole.

use std::io::Write;

use crate::support::{Run, SAMPLE, Scratch, command, run};

/// The words of every command, found as a user would: in `--help`.
fn commands(parent: &[&str]) -> Vec<String> {
    let help = run(&[parent, &["--help"]].concat()).exits(0).stdout;
    let listed = help.lines().skip_while(|&line| line != "Commands:").skip(1);
    let names = listed.map_while(|line| line.strip_prefix("  ")?.split(' ').next());
    let mut found = Vec::new();
    for name in names.filter(|&name| !name.is_empty() && name != "help") {
        let words = [parent, &[name]].concat();
        found.push(words.join(" "));
        found.extend(commands(&words));
    }
    found
}

#[test]
fn every_command_has_examples_completions_and_a_place_in_the_man_page() {
    let commands = commands(&[]);
    assert!(commands.contains(&"judge kattis".to_owned()));
    let page = run(&["man"]).exits(0).stdout;
    let scripts = ["bash", "zsh", "fish", "powershell", "elvish"]
        .map(|shell| run(&["completions", shell]).exits(0).stdout);
    for command in commands {
        let words: Vec<&str> = command.split(' ').collect();
        run(&[&words[..], &["--help"]].concat()).prints("Examples:\n");
        assert!(page.contains(&format!("SCORPION {}", command.to_uppercase())), "{command}");
        assert!(scripts.iter().all(|script| script.contains(words[words.len() - 1])), "{command}");
    }
}

#[test]
fn format_ignores_letter_case_in_every_command() {
    let mut with_format = 0;
    for command in commands(&[]) {
        let words: Vec<&str> = command.split(' ').collect();
        // A bad value is refused even before a request for help.
        let help_after = |format| run(&[&words[..], &["--format", format, "--help"]].concat());
        if run(&[&words[..], &["--help"]].concat()).stdout.contains("--format <") {
            help_after("jSoN").exits(0);
            help_after("jSoM").refuses("invalid value");
            with_format += 1;
        }
    }
    assert!(with_format >= 9);
}

#[test]
fn colour_needs_a_terminal_or_force_and_yields_to_no_color() {
    let is_coloured = |variables: &[&str]| {
        let mut solve = command(&["solve", SAMPLE, "--format=steps"]);
        solve.envs(variables.iter().map(|name| (name, "1")));
        Run::from(solve.output().unwrap()).exits(0).stdout.contains('\x1B')
    };
    assert!(!is_coloured(&[]));
    assert!(is_coloured(&["CLICOLOR_FORCE"]));
    assert!(!is_coloured(&["CLICOLOR_FORCE", "NO_COLOR"]));
}

#[test]
fn control_characters_in_arguments_never_reach_the_terminal() {
    for args in [&["solve", "\x1B[2J\x07"][..], &["solve", SAMPLE, "\x1B[2J\x07"]] {
        let run = Run::from(command(args).env("CLICOLOR_FORCE", "1").output().unwrap()).exits(2);
        assert!(!run.stderr.contains("\x1B[2J") && !run.stderr.contains('\x07'), "{run:?}");
    }
}

#[test]
fn a_usage_error_shows_control_and_direction_characters_as_symbols() {
    for (word, shown) in [("a\x1B[2Jb", "a␛[2Jb"), ("a\nb", "a␊b"), ("a\u{202E}b", "a\u{FFFD}b")]
    {
        let flag = format!("--{word}");
        for args in [
            &[word][..],
            &["solve", SAMPLE, word],
            &["solve", &flag],
            &["solve", "--format", word],
            &["solve", "--game", word],
            &["survey", "--deals", word],
        ] {
            let refused = run(args).refuses(shown);
            assert!(!refused.stderr.contains(word), "{refused:?}");
        }
    }
}

#[test]
fn a_closed_pipe_ends_quietly_and_keeps_the_status() {
    let scratch = Scratch::new();
    let wrong = scratch.file("answer", "QH");
    for (args, status) in [(&["solve", SAMPLE][..], 0), (&["check", SAMPLE, "--answer", &wrong], 1)]
    {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let run = Run::from(command(args).stdout(writer).output().unwrap());
        assert_eq!(run.exits(status).stderr, "");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    for args in [&["solve", SAMPLE][..], &["show", SAMPLE], &["--help"], &["completions", "bash"]] {
        let full = std::fs::File::create("/dev/full").unwrap();
        let run = Run::from(command(args).stdout(full).output().unwrap());
        run.refuses("cannot write to standard output: No space left");
    }
}

#[test]
#[cfg(unix)]
fn ctrl_c_ends_a_blocked_read() {
    let mut child = command(&["solve"]).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    // This is more than a pipe holds, so once it is written the program is reading.
    stdin.write_all(&vec![b' '; 1 << 20]).unwrap();
    let run = crate::support::interrupt(child).exits(130);
    assert_eq!((&*run.stdout, &*run.stderr), ("", ""));
}

#[test]
#[cfg(unix)]
fn ctrl_c_ends_a_search_and_prints_no_verdict() {
    use std::io::{BufRead, BufReader};

    let mut child = command(&["solve", "--strategy=bfs", "--no-prune"]).spawn().unwrap();
    let position = run(&["show", "--game=wasp", "--deal=1"]).stdout;
    write!(child.stdin.take().unwrap(), "A title\n{position}").unwrap();
    // The note about the title comes just before the search.
    BufReader::new(child.stderr.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
    assert_eq!(crate::support::interrupt(child).exits(130).stdout, "");
}
