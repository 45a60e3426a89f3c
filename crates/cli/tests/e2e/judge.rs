//! `scorpion judge`

use std::fs::read_to_string;

use scorpion_testkit::fixtures;

use crate::support::{SAMPLE, SAMPLE_LINE, Scratch, lost_position, run, run_with_input};

/// Pairs of exit statuses: testlib's, and Kattis's.
const ACCEPTED: (i32, i32) = (0, 42);
const WRONG: (i32, i32) = (1, 43);
const MALFORMED: (i32, i32) = (2, 43);
const FAILED: (i32, i32) = (3, 3);

fn right() -> String {
    format!("YES\n10\n{SAMPLE_LINE}\n")
}

fn sample() -> String {
    fixtures::text("sample-1.txt")
}

/// Asserts that both checkers rule so, and for that reason.
#[track_caller]
fn both_rule(input: &str, jury: &str, output: impl AsRef<[u8]>, statuses: (i32, i32), why: &str) {
    let scratch = Scratch::new();
    let (input, jury) = (scratch.file("in", input), scratch.file("ans", jury));
    let output_file = scratch.file("out", &output);
    // A contest system may give each test the same file for the report.
    for _ in 0..2 {
        let testlib = run(&["judge", "testlib", &input, &output_file, &jury, &scratch.path("why")]);
        assert!(!testlib.stderr.contains("overwrite"), "{testlib:?}");
        assert_eq!(testlib.exits(statuses.0).says(why).stdout, "");
    }
    let kattis = run_with_input(&["judge", "kattis", &input, &jury, &scratch.path("")], output);
    assert_eq!(kattis.exits(statuses.1).stdout, "");
    let message = read_to_string(scratch.path("judgemessage.txt")).unwrap();
    assert!(message.contains(why), "{message}");
}

#[test]
fn a_report_replaces_no_input_and_no_other_kind_of_file() {
    let scratch = Scratch::new();
    let (jury, output) =
        (scratch.file("judgemessage.txt", right()), scratch.file("out", "no idea"));
    let testlib = |report| run(&["judge", "testlib", SAMPLE, &output, &jury, report]).exits(3);
    testlib(&output).says("would overwrite the input");
    run(&["judge", "kattis", SAMPLE, &jury, &scratch.path("")]).exits(3).says("the input");
    assert_eq!(read_to_string(&jury).unwrap(), right());

    let save = std::fs::read(fixtures::path("saves/v3.2.0-wasp-1.pso")).unwrap();
    let file = scratch.path("mine");
    for content in [&save[..], sample().as_bytes(), b"NO\n", b"9H JC\n", br#"{"format": 2}"#] {
        scratch.file("mine", content);
        testlib(&file).says("another kind of file");
        assert_eq!(std::fs::read(&file).unwrap(), content);
    }
}

#[test]
fn any_winning_line_is_accepted() {
    let start = fixtures::sample(1);
    let line: Vec<_> = SAMPLE_LINE.split(' ').map(|text| text.parse().unwrap()).collect();
    let swapped = (1..line.len()).map(|at| {
        let mut other = line.clone();
        other.swap(at - 1, at);
        other
    });
    let other = swapped.into_iter().find(|other| start.replay(other).is_ok()).unwrap();
    let other: String = other.iter().map(|played| format!(" {played}")).collect();
    for output in [right(), right().replace('\n', "\r\n"), format!("YES 10{other}")] {
        both_rule(&sample(), &right(), output, ACCEPTED, "a win in 10 moves");
    }
    both_rule(&sample().replace('\n', " "), &right(), right(), ACCEPTED, "a win");
    both_rule(&lost_position(), "NO\n", "NO\n", ACCEPTED, "NO, as the jury says");
}

#[test]
fn a_wrong_answer_is_rejected() {
    both_rule(&sample(), &right(), "NO\n", WRONG, "the jury's line wins");
    both_rule(&sample(), &right(), "YES\n1\nQH\n", WRONG, "do not win");
    both_rule(&sample(), &right(), "YES\n2\nQH 2D\n", WRONG, "move 2, 2D, is illegal");
    both_rule(&lost_position(), "NO\n", "YES\n0\n\n", WRONG, "do not win");
}

#[test]
fn a_malformed_output_is_rejected() {
    for (output, why) in [
        (String::new(), "expected YES or NO, found the end of the output"),
        ("UNKNOWN\n".to_owned(), "expected YES or NO"),
        (right().to_lowercase(), "expected YES or NO"),
        (right().replace("10", "11"), "expected move 11"),
        (right().replace("10", "9"), "expected the end"),
        (right().replace("10", "99999999999999999999999"), "expected"),
        (right().replace("TH", "10H"), "`10H`"),
        (right().replace("KH", "KH@5"), "`KH@5`"),
        (right() + &" ".repeat(1 << 20), "the output is larger than the limit of 1 MB"),
    ] {
        both_rule(&sample(), &right(), output, MALFORMED, why);
    }
    both_rule(&sample(), &right(), b"\xFF\0\x1B[2J", MALFORMED, "not UTF-8");
}

#[test]
fn a_faulty_test_is_never_the_contestants_fault() {
    both_rule(&sample(), "NO\n", right(), FAILED, "the contestant's line wins");
    both_rule(&sample(), "NO\n", "NO\n", FAILED, "this line wins");
    both_rule(&sample(), "YES\n1\nQH\n", "NO\n", FAILED, "the jury's line is wrong");
    both_rule(&sample(), "maybe\n", "junk", FAILED, "the jury's answer");
    both_rule(&sample().replace("KC", "KD"), &right(), right(), FAILED, "KD appears twice");
    both_rule(&(sample() + &" ".repeat(1 << 20)), &right(), right(), FAILED, "1 MB");
}

#[test]
fn missing_files_and_arguments_have_the_conventions_statuses() {
    let scratch = Scratch::new();
    let (jury, absent) = (scratch.file("ans", right()), scratch.path("absent"));
    run(&["judge", "testlib", SAMPLE, &absent, &jury]).exits(2).says("no output file");
    run(&["judge", "testlib", &absent, &jury, &jury]).exits(3).says("no such file");
    run(&["judge", "testlib", SAMPLE, &jury, &absent]).exits(3).says("no such file");
    run_with_input(&["judge", "kattis", SAMPLE, &jury, &absent], right()).exits(3).says("write");
    run(&["judge", "testlib", SAMPLE]).exits(3).says("<ANSWER>");
    run(&["judge", "kattis", SAMPLE]).exits(3).says("<FEEDBACK_DIR>");
    run(&["judge", "validate", SAMPLE, &jury]).exits(3).says("unexpected argument");
    run(&["judge", "validate", "--help"]).exits(0).prints("--kattis");
    run(&["judge", "testlib", "--help"]).exits(0);
}

#[test]
fn the_conventions_further_arguments_are_taken() {
    let scratch = Scratch::new();
    let (jury, report) = (scratch.file("ans", right()), scratch.path("report"));
    run(&["judge", "testlib", "--testset", "tests", SAMPLE, &jury, &jury, &report]).exits(0);
    assert_eq!(read_to_string(&report).unwrap(), "a win in 10 moves\n");

    let output = scratch.file("out", "<♥&");
    run(&["judge", "testlib", SAMPLE, &output, &jury, &report, "-appes"]).exits(2);
    let xml = read_to_string(&report).unwrap();
    assert!(xml.contains(r#"outcome="presentation-error""#), "{xml}");
    assert!(xml.ends_with("`&#60;&#9829;&#38;`</result>\n"), "{xml}");

    let log = scratch.path("log");
    for flag in
        ["--testOverviewLogFileName", "--testMarkupFileName", "--testCase", "--testCaseFileName"]
    {
        run_with_input(&["judge", "validate", flag, &log, "--group", "1"], sample()).exits(0);
        run_with_input(&["judge", "validate", flag, &log], "0\n").exits(3).says("FAIL");
        run(&["judge", "testlib", SAMPLE, &jury, &jury, flag, &log]).exits(0);
    }
}

#[test]
fn testlibs_flags_take_any_value_and_may_be_repeated() {
    let scratch = Scratch::new();
    let jury = scratch.file("ans", right());
    for value in ["-1", "", "-", "--", "-h", "--kattis", "--group", "README.md"] {
        let flags = ["--group", value, "--testset=tests", "--group", value];
        let validate = [&["judge", "validate"], &flags[..]].concat();
        run_with_input(&validate, sample()).exits(0);
        run_with_input(&validate, "0\n").exits(3).says("FAIL");
        run_with_input(&[&validate[..], &[SAMPLE]].concat(), "0\n").exits(0);
        let check = [&["judge", "testlib", SAMPLE], &flags[..], &[&jury, &jury]].concat();
        run(&check).exits(0).says("ok a win");
    }
}

#[test]
fn the_validator_ignores_what_testlib_does_but_never_its_input() {
    let others: [&[&str]; 7] = [
        &["--strict"],
        &["subtask3", "100", "0.5", ""],
        &["--least", "-5", "-x"],
        &["-h", "7"],
        &["--limits=README.md"],
        &["fixtures"],
        &["--", "--help"],
    ];
    for words in others {
        let validate = [&["judge", "validate"], words].concat();
        run_with_input(&validate, sample()).exits(0);
        run_with_input(&validate, "0\n").exits(3).says("FAIL");
        run_with_input(&[&["judge", "validate", SAMPLE], words].concat(), "0\n").exits(0);
    }
    let validate =
        |words: &[&str]| run_with_input(&[&["judge", "validate"], words].concat(), sample());
    for input in ["absent.in", "absent.txt", "absent/01"] {
        validate(&["--least", "-5", input]).exits(3).says("no such file");
    }
    validate(&["--", "-absent.in"]).exits(3).says("no such file");
    validate(&["subtask3", "README.md"]).exits(3).says("FAIL");
    validate(&["--strict", "README.md"]).exits(3).says("or the value of `--strict`");
    validate(&["--strict", "--group", "1", "README.md"]).exits(3).says("FAIL");
    validate(&["-", "--limits", "README.md"]).exits(0);
}

#[test]
fn a_packages_flags_are_never_taken_for_our_own() {
    let scratch = Scratch::new();
    let (jury, feedback) = (scratch.file("ans", right()), scratch.path(""));
    let flags: [&[&str]; 9] = [
        &["-h"],
        &["--help"],
        &["--version"],
        &["--kattis", "--testset"],
        &["--", "-h"],
        &["case_sensitive", "float_tolerance", "1e-6", ""],
        &["--like", "README.md"],
        &["like=01.in"],
        &["fixtures"],
    ];
    for flags in flags {
        let check = [&["judge", "kattis", SAMPLE, &jury, &feedback], flags].concat();
        assert_eq!(run_with_input(&check, right()).exits(42).stdout, "");
        run_with_input(&check, "NO\n").exits(43);
        let validate = [&["judge", "validate", "--kattis"], flags].concat();
        run_with_input(&validate, sample()).exits(42);
        run_with_input(&validate, "0\n").exits(43);
    }
    run(&["judge", "kattis", "-h"]).exits(0).prints("FEEDBACK_DIR");
    run(&["judge", "validate", "--kattis", SAMPLE]).exits(42);
    run(&["judge", "validate", SAMPLE, "--kattis", "flag"]).exits(42);
    run(&["judge", "validate", "--kattis", "--testset", "tests", SAMPLE]).exits(42);
    run(&["judge", "validate", "--kattis", "absent.in"]).exits(3).says("no such file");
}

#[test]
#[ignore = "takes seconds; `.ci/contest` runs it"]
fn the_tests_are_valid_and_their_answers_are_accepted() {
    let scratch = Scratch::new();
    let dir = scratch.path("new/tests");
    run(&["judge", "tests", &dir, "--seed", "7"]).exits(0).prints("60 tests from seed 7");
    let files = std::fs::read_dir(&dir).unwrap().map(|entry| entry.unwrap().path());
    let inputs: Vec<_> = files.filter(|path| path.extension().unwrap() == "in").collect();
    assert_eq!(inputs.len(), 60);
    for input in &inputs {
        let answer = input.with_extension("ans");
        let (input, answer) = (input.to_str().unwrap(), answer.to_str().unwrap());
        run(&["judge", "validate", input]).exits(0);
        run(&["judge", "testlib", input, answer, answer]).exits(0);
    }
    assert_eq!(read_to_string(format!("{dir}/01-sample.in")).unwrap(), sample());
}

#[test]
fn tests_are_written_over_nothing() {
    let scratch = Scratch::new();
    let mine = scratch.file("01-sample.in", "mine");
    run(&["judge", "tests", &scratch.path("")]).refuses("is not empty");
    run(&["judge", "tests", &mine]).refuses("cannot write tests into");
    run(&["judge", "tests", &scratch.path("new"), "--seed", "x"]).refuses("--seed");
    assert_eq!(read_to_string(&mine).unwrap(), "mine");
    assert_eq!(std::fs::read_dir(scratch.path("")).unwrap().count(), 1);
}

#[test]
fn the_validator_takes_only_the_exact_input() {
    run_with_input(&["judge", "validate"], sample()).exits(0);
    run_with_input(&["judge", "validate", "--kattis"], sample()).exits(42);
    for input in [
        String::new(),
        sample().replace('\n', " "),
        sample().replace('\n', "\r\n"),
        sample().trim_end().to_owned(),
        sample().to_lowercase(),
        sample().replace("KC", "KD"),
        sample().replace("1 KC", "01 KC"),
        sample() + "\n",
        sample() + &"\n".repeat(1 << 20),
    ] {
        run_with_input(&["judge", "validate"], &input).exits(3).says("FAIL");
        run_with_input(&["judge", "validate", "--kattis"], &input).exits(43);
    }
}

#[test]
fn a_flag_for_help_among_the_paths_accepts_nothing() {
    for flag in ["-h", "--help", "-help"] {
        run(&["judge", "testlib", SAMPLE, flag, SAMPLE]).exits(3);
        run(&["judge", "testlib", SAMPLE, SAMPLE, SAMPLE, flag]).exits(3);
    }
}
