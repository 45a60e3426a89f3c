use std::fs;

use scorpion_testkit::fixtures;
use serde_json::Value;

use crate::support::{Run, Scratch, run, run_with_input};
use crate::survey::{figures, survey};

/// Under this limit some losses get no proof, so `certified` is a count of its own.
const TIGHT: &str = "--certify --node-limit 20";

fn merge(surveys: &[&str]) -> Run {
    run_with_input(&["merge", "--format=json", "-"], surveys.concat())
}

#[test]
fn certifying_adds_its_count_and_changes_no_other() {
    for game in ["open", "scorpion --in-place", "three-blind-mice", "scorpion-ii"] {
        let args = format!("--deals 1-60 --game {game}");
        let mut certified = figures(&survey(&format!("{args} --certify")).exits(0));
        let count = certified.as_object_mut().unwrap().remove("certified").unwrap();
        assert_eq!(count, certified["losses"]);
        assert_eq!(certified, figures(&survey(&args)));
    }
}

#[test]
fn the_count_does_not_depend_on_threads_or_shards() {
    let of = |args: &str| survey(&format!("{TIGHT} {args}"));
    let whole = figures(&of("--deals 1-600 --threads 1"));
    assert!((1..whole["losses"].as_u64().unwrap()).contains(&whole["certified"].as_u64().unwrap()));
    assert_eq!(figures(&of("--deals 1-600 --threads 5")), whole);
    let shards = [&of("--deals 251-600").stdout[..], &of("--deals 1-250").stdout];
    assert_eq!(figures(&merge(&shards)), whole);
}

#[test]
fn a_merge_counts_only_the_losses_that_were_checked() {
    let (certified, plain) = (survey("--deals 1-50 --certify"), survey("--deals 51-100"));
    for shards in [[&certified, &plain], [&plain, &certified]] {
        let merged = merge(&shards.map(|shard| &shard.stdout[..])).exits(0);
        assert_eq!(merged.json()["certified"], certified.json()["losses"]);
        let rest = format!("({} losses have no checked proof)", plain.json()["losses"]);
        run_with_input(&["merge", "-"], &merged.stdout).prints(&rest);
    }
    assert_eq!(merge(&[&plain.stdout]).json().get("certified"), None);
}

#[test]
fn a_count_that_cannot_be_is_refused() {
    let scratch = Scratch::new();
    let args = format!("--deals 1-50 --certify --checkpoint {}", scratch.path("checkpoint"));
    let losses = survey(&args).exits(0).json()["losses"].as_u64().unwrap();
    let mut stored: Value =
        serde_json::from_slice(&fs::read(scratch.path("checkpoint")).unwrap()).unwrap();
    let too_many = "more losses are certified";
    for (count, cause) in [
        ((losses + 1).into(), too_many),
        (u64::MAX.into(), too_many),
        (Value::from(-1), "certified"),
    ] {
        stored["certified"] = count;
        let file = scratch.file("checkpoint", stored.to_string());
        run(&["merge", &file]).refuses(cause);
        survey(&args).refuses(cause);
        assert_eq!(fs::read_to_string(file).unwrap(), stored.to_string());
    }
}

#[test]
fn a_stored_checkpoint_carries_on_only_as_a_certified_one() {
    let scratch = Scratch::new();
    let file = scratch.file("checkpoint", fixtures::text("surveys/format-1-certified.json"));
    let args = "--game open --deals 2001-3000";
    survey(&format!("{args} --checkpoint {file}")).refuses("this run has no --certify");
    let resumed = survey(&format!("{args} --certify --checkpoint {file}")).says("600 of 1,000");
    assert_eq!(figures(&resumed.exits(0)), figures(&survey(&format!("{args} --certify"))));
}

#[cfg(unix)]
#[test]
fn an_interrupted_survey_ends_with_the_count_of_an_unbroken_one() {
    use crate::support::{command, interrupt};
    use crate::survey::{counted, wait_until};

    let scratch = Scratch::new();
    let (file, endless) = (scratch.path("checkpoint"), "ms1-ms8000000000");
    let args = |deals: &str| format!("{TIGHT} --deals {deals} --threads 2");
    let first = format!("survey {} --checkpoint {file}", args(endless));
    let mut child = command(&Vec::from_iter(first.split(' '))).spawn().unwrap();
    wait_until(&mut child, || counted(&file).is_some());
    interrupt(child).exits(130);

    let stored = fs::read_to_string(&file).unwrap();
    let ranges = serde_json::from_str::<Value>(&stored).unwrap()["deals"].take();
    let end = |range: &Value| range.as_str()?.rsplit("ms").next()?.parse::<u64>().ok();
    let last = ranges.as_array().unwrap().last().map_or(0, |range| end(range).unwrap());
    let deals = format!("ms1-ms{}", last + 500);
    fs::write(&file, stored.replace(endless, &deals)).unwrap();
    let resumed = survey(&format!("{} --checkpoint {file}", args(&deals)));
    assert_eq!(figures(&resumed), figures(&survey(&args(&deals))));
}
