use std::io::Write;

use scorpion_testkit::fixtures;
use serde_json::{Value, json};

use crate::support::{Run, Scratch, command, run, run_with_input};
use crate::survey::{figures, survey};

fn merge_input(input: impl AsRef<[u8]>) -> Run {
    run_with_input(&["merge", "--format", "json", "-"], input)
}

/// Surveys each of the arguments into `0.json`, `1.json` and so on, and merges those.
fn merge_surveys(shards: &[&str], options: &[&str]) -> Run {
    let scratch = Scratch::new();
    let save = |(index, args)| scratch.file(&format!("{index}.json"), survey(args).stdout);
    let files: Vec<String> = shards.iter().copied().enumerate().map(save).collect();
    let files: Vec<&str> = files.iter().map(String::as_str).collect();
    run(&[&["merge", "--format", "json"], options, &files].concat())
}

#[test]
fn shards_in_any_order_equal_one_run() {
    let args = |deals| format!("--in-place --node-limit 60 --deals {deals}");
    let shards = ["301-450", "1-100", "451-451", "101-300"].map(args);
    let merged = merge_surveys(&shards.each_ref().map(String::as_str), &["--deals", "1-451"]);
    assert_eq!(merged.stderr, "");
    assert_eq!(figures(&merged.exits(3)), figures(&survey(&args("1-451"))));
}

#[test]
fn blind_shards_equal_one_run() {
    let merged = merge_surveys(&["--blind --deals 1-17", "--blind --deals 18-40"], &[]).exits(0);
    assert!(merged.json()["blind"]["win_rate"]["high"].is_f64());
    assert_eq!(figures(&merged), figures(&survey("--blind --deals 1-40")));
}

#[test]
fn gaps_are_reported_and_can_be_filled_later() {
    let shards = ["--deals 1-10", "--deals 21-30"];
    let merged = merge_surveys(&shards, &[]).exits(0).says("gaps: 11-20");
    assert_eq!(merged.json()["gaps"], json!(["11-20"]));
    let filled = merge_input(merged.stdout + &survey("--deals 11-20").stdout);
    assert_eq!(figures(&filled), figures(&survey("--deals 1-30")));

    merge_surveys(&shards, &["--deals", "1-40"]).refuses("no survey covers 11-20, 31-40");
    merge_surveys(&shards, &["--deals", "1-10"]).refuses("go beyond 1-10");
    let far_apart = ["--deals 1-2", "--deals 93500419852916506624", "--deals ms50000"];
    assert_eq!(merge_surveys(&far_apart, &[]).json()["gaps"], json!(["3-93500419852916506623"]));
}

#[test]
fn overlaps_and_mixed_rules_are_refused() {
    let refusals = [
        ("--deals 15-30", "1.json and", "deals 15-20 would be counted twice"),
        ("--deals ms20-ms30", "1.json and", "ms makes no difference"),
        ("--deals 21-22 --game wasp", "0.json and", "scorpion and wasp are different rules"),
        ("--deals 21-22 --in-place", "0.json and", "scorpion in place"),
        ("--deals 21-22 --deal-when-stuck", "0.json and", "scorpion, deal when stuck"),
        ("--deals 21-22 --blind", "0.json and", "a blind survey and an ordinary one"),
    ];
    for (shard, other, cause) in refusals {
        let shards = ["--deals 1-10", "--deals 11-20", shard];
        merge_surveys(&shards, &[]).refuses(cause).says(other).says("2.json:");
    }
}

#[test]
fn every_stored_format_still_opens() {
    let open =
        |name: &str| run(&["merge", "--format", "json", &format!("fixtures/surveys/{name}")]);
    for name in [
        "format-1.json",
        "format-1-unknown.json",
        "format-1-checkpoint.json",
        "format-1-blind.json",
        "format-1-blind-wasp.json",
        "format-1-uncapped.json",
        "format-1-certified.json",
        "format-2-deal-when-stuck.json",
    ] {
        let stored: Value =
            serde_json::from_str(&fixtures::text(&format!("surveys/{name}"))).unwrap();
        let merged = open(name).json();
        let counts = ["/wins", "/losses", "/certified", "/unknown", "/blind/wins", "/simple/wins"];
        let rules = ["/format", "/game", "/in_place", "/deal_when_stuck"];
        for field in ["/deals", "/unknown_deals"].iter().chain(&rules).chain(&counts) {
            assert_eq!(merged.pointer(field), stored.pointer(field), "{name}: {field}");
        }
    }
    open("format-1-checkpoint.json").says("is unfinished: it lacks 2501-2600, 2701-3000");
}

#[test]
fn only_a_stock_that_waits_takes_the_second_format() {
    let waiting = survey("--deals 1-9 --deal-when-stuck").json();
    assert_eq!((&waiting["format"], &waiting["deal_when_stuck"]), (&json!(2), &json!(true)));
    let mut as_first = waiting.clone();
    as_first["format"] = json!(1);
    assert_eq!(merge_input(as_first.to_string()).json(), waiting);
    let no_stock = survey("--deals 1-9 --game open --deal-when-stuck");
    assert_eq!(figures(&no_stock), figures(&survey("--deals 1-9 --game open")));
}

#[test]
fn a_survey_is_read_however_it_was_saved() {
    let survey = survey("--deals 1-50");
    let pretty = serde_json::to_string_pretty(&survey.json()).unwrap();
    let windows = format!("\u{FEFF}{}\r\n\r\n", pretty.replace('\n', "\r\n"));
    let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for saved in [pretty.into_bytes(), windows.into_bytes(), utf16] {
        assert_eq!(figures(&merge_input(saved).exits(0)), figures(&survey));
    }
}

#[test]
fn the_longest_list_of_unknown_deals_can_be_read_back() {
    let first = 10u128.pow(38);
    let listed: Vec<String> = (first..first + 100_000).map(|deal| deal.to_string()).collect();
    let stored = json!({"format": 1, "game": "wasp", "in_place": false, "seconds": 1,
        "deals": [format!("{first}-{}", first + 499_999)],
        "wins": 0, "losses": 0, "unknown": 500_000, "unknown_deals": listed});
    let merged = merge_input(serde_json::to_string_pretty(&stored).unwrap()).exits(3);
    assert!(merge_input(merged.stdout).json()["unknown_deals"] == stored["unknown_deals"]);
}

#[test]
fn a_damaged_survey_refuses_with_the_cause() {
    let stored: Value = serde_json::from_str(&fixtures::text("surveys/format-1.json")).unwrap();
    let damages = [
        ("format", json!(4), "upgrade"),
        ("format", json!(null), "not a survey"),
        ("wins", json!(1), "do not add up"),
        ("wins", json!(u64::MAX), "do not add up"),
        ("losses", json!("many"), "losses: invalid type"),
        ("game", json!("spider"), "no game"),
        ("deals", json!(["1-1000", "1000-1999"]), "counted twice"),
        ("deals", json!(["2000-1"]), "deals: `2000-1`"),
        ("unknown_deals", json!(["5"]), "does not match"),
        ("seconds", json!(-1), "seconds"),
        ("blind", json!({"wins": 1}), "only one of"),
    ];
    for (field, value, cause) in damages {
        let mut damaged = stored.clone();
        damaged[field] = value;
        merge_input(damaged.to_string()).refuses(cause).says("standard input");
    }
    merge_input("").refuses("is empty");
    merge_input(run(&["survey", "--deals", "1-5"]).stdout).refuses("--format json");
    merge_input(run(&["batch", "--deals", "1-5"]).stdout).refuses("not a survey");
}

#[test]
fn endless_blank_lines_are_refused() {
    let stored = fixtures::text("surveys/format-1.json");
    for (start, blank) in [("", "\n"), (&*stored, " \t\r\n")] {
        let mut child = command(&["merge", "-"]).spawn().unwrap();
        let (mut stdin, lines) = (child.stdin.take().unwrap(), blank.repeat(1 << 16));
        stdin.write_all(start.as_bytes()).unwrap();
        assert!((0..100).any(|_| stdin.write_all(lines.as_bytes()).is_err()), "it read on");
        Run::from(child.wait_with_output().unwrap()).refuses("blank lines");
    }
    merge_input("\n".repeat(1000) + &stored + &"\n".repeat(1000)).exits(0);
}

#[test]
fn a_fault_is_placed_in_the_whole_stream() {
    let [first, second] = ["1-5", "6-9"].map(|deals| survey(&format!("--deals {deals}")).stdout);
    let after_first = |rest: &str| merge_input(format!("{first}\n{rest}"));
    after_first("{\n  \"format\": 1;\n}").refuses("line 4, character 14: the survey is not valid");
    after_first("notes").refuses("line 3 is not a survey");
    after_first(&first).refuses("standard input:3");
    after_first(&format!("{{\"game\":\"{}", "x".repeat(17 << 20))).refuses("line 3: no survey is");
    let braced = second.replacen('{', "{\"host\":\"}\",\n", 1);
    assert_eq!(merge_input(first.trim_end().to_owned() + &braced).json()["deals"], json!(["1-9"]));
}

#[test]
fn files_that_each_start_with_a_byte_order_mark_can_be_joined() {
    let marked = |deals| format!("\u{FEFF}{}", survey(&format!("--deals {deals}")).stdout);
    let joined = ["1-5", "6-9", "10-12"].map(marked).concat();
    assert_eq!(merge_input(joined).json()["deals"], json!(["1-12"]));
}
