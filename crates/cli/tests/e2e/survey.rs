use std::fs;
use std::process::Child;
use std::time::Duration;

use scorpion_testkit::fixtures;
use serde_json::{Value, json};

use crate::support::{Run, Scratch, command, run};

/// A survey's JSON, less its time.
pub(crate) fn figures(run: &Run) -> Value {
    let mut survey = run.json();
    survey.as_object_mut().unwrap().remove("seconds").unwrap();
    survey
}

pub(crate) fn survey(args: &str) -> Run {
    run(&Vec::from_iter(["survey", "--format", "json"].into_iter().chain(args.split(' '))))
}

pub(crate) fn counted(checkpoint: &str) -> Option<u64> {
    let stored: Value = serde_json::from_slice(&fs::read(checkpoint).ok()?).unwrap();
    ["wins", "losses", "unknown"].iter().map(|count| stored[count].as_u64()).sum()
}

/// Starts a survey of `open` that is too long to finish.
fn start_endless(checkpoint: &str) -> Child {
    let args = ["survey", "--game", "open", "--deals", "ms1-ms8000000000", "--threads", "2"];
    command(&args).args(["--checkpoint", checkpoint]).spawn().unwrap()
}

pub(crate) fn wait_until(child: &mut Child, condition: impl Fn() -> bool) {
    while !condition() {
        assert_eq!(child.try_wait().unwrap(), None);
        std::thread::sleep(Duration::from_millis(10));
    }
}

/// Cuts the plan of an endless survey's checkpoint down to a little more than it has counted,
/// and asserts that carrying on from it gives the figures of an unbroken run.
fn finishes_as_an_unbroken_run(checkpoint: &str) {
    let deals = format!("ms1-ms{}", counted(checkpoint).unwrap() + 20_000);
    let stored = fs::read_to_string(checkpoint).unwrap();
    fs::write(checkpoint, stored.replace("ms1-ms8000000000", &deals)).unwrap();
    let resumed = survey(&format!("--game open --deals {deals} --checkpoint {checkpoint}"));
    let unbroken = survey(&format!("--game open --deals {deals}"));
    assert_eq!(figures(&resumed.exits(0)), figures(&unbroken));
}

#[test]
fn open_has_13471_wins_in_the_first_32000_deals() {
    let mut figures = figures(&survey("--game open --deals 1..32000").exits(0));
    let rate = figures.as_object_mut().unwrap().remove("win_rate").unwrap();
    let expected = json!({"format": 1, "game": "open", "in_place": false, "deals": ["1-32000"],
        "wins": 13471, "losses": 18529, "unknown": 0, "unknown_deals": []});
    assert_eq!(figures, expected);
    assert!((rate["low"].as_f64().unwrap() - 0.41557).abs() < 1e-5);
    assert!((rate["high"].as_f64().unwrap() - 0.42639).abs() < 1e-5);
}

#[test]
fn unknown_deals_are_those_that_batch_finds() {
    let options = ["--deals", "1-300", "--node-limit", "50"];
    let batch = run(&[&["batch", "--only", "unknown"], &options[..]].concat()).exits(3);
    let deal = |line| serde_json::from_str::<Value>(line).unwrap()["deal"].clone();
    let unknown: Value = batch.stdout.lines().map(deal).collect();
    assert_eq!(survey(&options.join(" ")).exits(3).json()["unknown_deals"], unknown);
}

#[test]
fn a_killed_survey_carries_on_even_if_two_ran_at_once() {
    let scratch = Scratch::new();
    let checkpoint = scratch.path("checkpoint");
    let mut runs = [start_endless(&checkpoint), start_endless(&checkpoint)];
    wait_until(&mut runs[0], || counted(&checkpoint) > Some(0));
    for mut child in runs {
        child.kill().unwrap();
        child.wait().unwrap();
    }
    finishes_as_an_unbroken_run(&checkpoint);
}

#[cfg(unix)]
#[test]
fn a_signal_saves_the_progress_and_prints_no_result() {
    for signal in [libc::SIGINT, libc::SIGTERM, libc::SIGHUP] {
        let scratch = Scratch::new();
        let checkpoint = scratch.path("checkpoint");
        let mut child = start_endless(&checkpoint);
        wait_until(&mut child, || counted(&checkpoint).is_some());
        let stopped = crate::support::end_by(signal, child);
        assert_eq!(stopped.stdout, "");
        let saved = indicatif::HumanCount(counted(&checkpoint).unwrap());
        stopped.says(&format!("stopped after {saved} of 8,000,000,000 deals"));
        finishes_as_an_unbroken_run(&checkpoint);
    }
}

#[test]
fn a_checkpoint_of_the_race_of_four_resumes_in_the_full_race() {
    let scratch = Scratch::new();
    let stored = fixtures::text("surveys/format-1-race-checkpoint.json");
    let checkpoint = scratch.file("checkpoint", &stored);
    let resume = |race| run(&["survey", "--deals=1-20", race, "--checkpoint", &checkpoint]);
    resume("--race").exits(0);
    resume("--race=dfs,bfs,bidirectional,beam").exits(0);
    resume("--race=dfs,best-first").refuses("use the same options");
}

#[test]
fn an_empty_file_becomes_a_checkpoint() {
    let scratch = Scratch::new();
    let checkpoint = scratch.file("checkpoint", "");
    run(&["survey", "--deals=1-9", "--checkpoint", &checkpoint]).exits(0);
    assert_eq!(counted(&checkpoint), Some(9));
}

#[cfg(unix)]
#[test]
fn a_full_disk_leaves_the_last_save() {
    let scratch = Scratch::new();
    let stored = fixtures::text("surveys/format-1-checkpoint.json");
    let checkpoint = scratch.file("checkpoint", &stored);
    let args = format!("--game open --deals 2001-3000 --checkpoint {checkpoint}");
    let script = format!("trap '' XFSZ; ulimit -f 0; exec \"$0\" survey --format json {args}");
    let mut shell = std::process::Command::new("sh");
    let full = Run::from(shell.args(["-c", &script, crate::support::PROGRAM]).output().unwrap());
    let full = full.exits(2).says("cannot write the checkpoint").says("still holds 600 deals");
    assert_eq!(fs::read_to_string(&checkpoint).unwrap(), stored);
    assert_eq!(fs::read_dir(scratch.path("")).unwrap().count(), 1);

    let unbroken = figures(&survey("--game open --deals 2001-3000"));
    assert_eq!(figures(&full), unbroken);
    assert_eq!(figures(&survey(&args).exits(0).says("600 of 1,000")), unbroken);
}

#[test]
fn a_checkpoint_serves_only_its_own_survey() {
    let scratch = Scratch::new();
    let checkpoint = scratch.path("checkpoint");
    let with = |args: &str| survey(&format!("{args} --checkpoint {checkpoint}"));
    let first = with("--deals 1-9 --threads 1").exits(0);
    let stored = fs::read(&checkpoint).unwrap();
    assert_eq!(figures(&with("--deals 1..9 --threads 3").exits(0)), figures(&first));
    with("--deals 2-10").refuses("made with --deals 1-9, and this run has --deals 2-10");
    with("--deals 1-8").refuses("made with --deals 1-9, and this run has --deals 1-8");
    let changes = "--game wasp,--in-place,--blind,--certify,--strategy bfs,--race=dfs,\
        --no-prune,--time-limit 2s,--node-limit 7,--memory-limit 100MB,--deal-when-stuck";
    for change in changes.split(',') {
        with(&format!("--deals 1-9 {change}")).refuses(&format!("this run has {change};"));
    }
    assert_eq!(fs::read(&checkpoint).unwrap(), stored);
}

/// Resumes a survey of the deals in `format-1-checkpoint.json`.
fn resume(checkpoint: &str, options: &str) -> Run {
    survey(format!("--game open --deals 2001-3000 --checkpoint {checkpoint} {options}").trim_end())
}

/// The same for a checkpoint of `beam`.
fn resume_beam(checkpoint: &str, options: &str) -> Run {
    resume(checkpoint, &format!("--strategy beam {options}"))
}

fn of_beam(fixture: &str) -> String {
    fixtures::text(fixture).replace(r#""strategy":"auto""#, r#""strategy":"beam""#)
}

#[test]
fn a_checkpoint_with_a_width_that_no_beam_used_resumes_without_it() {
    let scratch = Scratch::new();
    let stored = fixtures::text("surveys/format-1-checkpoint.json");
    for width in [r#"width":5"#, r#"width":5,"beam_capped":true"#] {
        let checkpoint = scratch.file("checkpoint", stored.replace(r#"width":1000"#, width));
        resume(&checkpoint, "--beam-width 5").refuses("leave it out");
        resume(&checkpoint, "").exits(0).says("600 of 1,000");
    }
}

#[test]
fn a_checkpoint_that_does_not_tell_whether_its_width_was_given_resumes_both_ways() {
    let scratch = Scratch::new();
    let stored = of_beam("surveys/format-1-checkpoint.json");
    for first in ["", "--beam-width 1000"] {
        let checkpoint = scratch.file("checkpoint", &stored);
        resume_beam(&checkpoint, "--beam-width 999").refuses("made with --beam-width 1000, and");
        resume_beam(&checkpoint, first).says("600 of 1,000");
        for again in ["", "--beam-width 1000"] {
            resume_beam(&checkpoint, again).says("1,000 of 1,000");
        }
    }
    let narrow = scratch.file("narrow", stored.replace(r#"width":1000"#, r#"width":5"#));
    resume_beam(&narrow, "").refuses("made with --beam-width 5, and this run has no --beam-width;");
    resume_beam(&narrow, "--beam-width 5").says("600 of 1,000");
}

#[test]
fn a_checkpoint_tells_a_beam_without_a_cap_from_any_width() {
    let scratch = Scratch::new();
    let stored = scratch.file("stored", of_beam("surveys/format-1-uncapped.json"));
    let (uncapped, capped) = (scratch.path("uncapped"), scratch.path("capped"));
    for checkpoint in [&stored, &uncapped] {
        resume_beam(checkpoint, "").exits(0);
        resume_beam(checkpoint, "--beam-width 1000").refuses("made with no --beam-width, and");
    }
    resume_beam(&capped, "--beam-width 1000").prints("2001-3000");
    resume_beam(&capped, "").refuses("made with --beam-width 1000, and");
    resume_beam(&capped, "--beam-width 1000").says("1,000 of 1,000");
}

#[test]
fn a_stored_width_survives_a_reader_that_uses_doubles() {
    for options in ["", "--beam-width 9007199254740993"] {
        let scratch = Scratch::new();
        let checkpoint = scratch.path("checkpoint");
        resume_beam(&checkpoint, options).exits(0);
        let stored: Value = serde_json::from_slice(&fs::read(&checkpoint).unwrap()).unwrap();
        assert!(stored["checkpoint"]["beam_width"].as_u64().unwrap() < 1 << 53);
        resume_beam(&checkpoint, options).exits(0).says("1,000 of 1,000");
    }
}

#[cfg(unix)]
#[test]
fn a_checkpoint_keeps_its_mode() {
    use std::os::unix::fs::PermissionsExt;

    let scratch = Scratch::new();
    let mode_of = |path: &str| fs::metadata(path).unwrap().permissions().mode() & 0o777;
    for mode in [0o600, 0o640, 0o666] {
        let checkpoint = scratch.file("old", fixtures::text("surveys/format-1-checkpoint.json"));
        fs::set_permissions(&checkpoint, fs::Permissions::from_mode(mode)).unwrap();
        resume(&checkpoint, "").exits(0);
        assert_eq!((counted(&checkpoint), mode_of(&checkpoint)), (Some(1000), mode));
    }
    resume(&scratch.path("new"), "").exits(0);
    assert_eq!(mode_of(&scratch.path("new")), mode_of(&scratch.file("any other", "")));
}

#[cfg(unix)]
#[test]
fn a_checkpoint_is_written_through_symbolic_links() {
    let scratch = Scratch::new();
    let link = |name: &str, target: &str| {
        std::os::unix::fs::symlink(target, scratch.path(name)).unwrap();
        scratch.path(name)
    };
    fs::create_dir(scratch.path("store")).unwrap();
    scratch.file("store/old", fixtures::text("surveys/format-1-checkpoint.json"));
    for file in ["old", "new"] {
        let inner = link(&format!("store/to-{file}"), file);
        let outer = link(file, &format!("store/to-{file}"));
        resume(&outer, "").exits(0);
        assert_eq!(counted(&scratch.path(&format!("store/{file}"))), Some(1000));
        assert!(fs::read_link(inner).is_ok() && fs::read_link(outer).is_ok());
    }
    resume(&link("ring", "ring"), "").refuses("symbolic links");
    resume(&link("astray", "no/such/place"), "").refuses("cannot write the checkpoint");
}

#[test]
fn a_file_that_is_no_checkpoint_is_left_untouched() {
    let scratch = Scratch::new();
    let result = survey("--deals 1-9").stdout;
    let files = [
        ("my notes\n", "not a survey"),
        (r#"{"format": 4}"#, "format 4"),
        (&result[..40], "cut short"),
        (&result, "a survey's result"),
    ];
    for (content, cause) in files {
        let path = scratch.file("file", content);
        survey(&format!("--deals 1-9 --checkpoint {path}")).refuses(cause);
        assert_eq!(fs::read_to_string(path).unwrap(), content);
    }
    survey("--deals 1-9 --checkpoint fixtures").refuses("not an ordinary file");
    survey("--deals 1-9 --checkpoint no/such/place").refuses("cannot write the checkpoint");
}

#[test]
fn a_blind_survey_carries_on_like_any_other() {
    let scratch = Scratch::new();
    let stored = fixtures::text("surveys/format-1-blind.json");
    let checkpoint = scratch.file("checkpoint", &stored);
    let before: Value = serde_json::from_str(&stored).unwrap();
    let rest = survey("--blind --deals 101-120").json();
    let after = survey(&format!("--blind --deals 1-120 --checkpoint {checkpoint}")).exits(0).json();
    assert_eq!(after["deals"], json!(["1-120"]));
    for count in ["/wins", "/blind/wins", "/simple/wins"] {
        let of = |survey: &Value| survey.pointer(count).unwrap().as_u64().unwrap();
        assert_eq!(of(&after), of(&before) + of(&rest));
    }
}
