//! Going on from a finished survey: `--retry-unknown`, and wider `--deals`.

use std::fs;

use scorpion_testkit::fixtures;
use serde_json::{Value, json};

use crate::support::{Run, Scratch, command, run, run_with_input};
use crate::survey::{figures, survey};

fn stored(path: &str) -> Value {
    serde_json::from_slice(&fs::read(path).unwrap()).unwrap()
}

/// Counts one loss as a win. That shows in every later result that does not solve it again.
fn miscount(mut survey: Value) -> Value {
    survey["wins"] = (survey["wins"].as_u64().unwrap() + 1).into();
    survey["losses"] = (survey["losses"].as_u64().unwrap() - 1).into();
    survey
}

#[test]
fn a_retry_gives_the_survey_that_the_higher_limits_would_have() {
    for kind in ["--deals 1-300", "--deals 1-300 --certify --in-place --deal-when-stuck"] {
        let scratch = Scratch::new();
        let checkpoint = scratch.path("checkpoint");
        let first = survey(&format!("{kind} --node-limit 20 --checkpoint {checkpoint}"));
        let first = first.exits(3).says("--retry-unknown");
        let whole = survey(kind).exits(0).json();
        for file in [checkpoint, scratch.file("result", &first.stdout)] {
            let before = fs::read(&file).unwrap();
            let again = survey(&format!("--retry-unknown {file} --strategy best-first")).exits(0);
            let unknown = &first.json()["unknown"];
            let again =
                again.says(&format!("retried {unknown} unknown deals, and decided {unknown}"));
            for field in ["format", "in_place", "deals", "wins", "losses", "win_rate"] {
                assert_eq!(again.json()[field], whole[field]);
            }
            assert!(again.json()["seconds"].as_f64() > first.json()["seconds"].as_f64());
            assert_eq!(fs::read(&file).unwrap(), before);
        }
    }
}

#[test]
fn only_the_unknown_deals_are_solved_and_those_that_stay_so_are_listed() {
    let first = miscount(survey("--deals 1-300 --node-limit 20").json()).to_string();
    let args = ["survey", "--retry-unknown=-", "--node-limit=50", "--format=json"];
    let again = run_with_input(&args, first).exits(3).says("raise --node-limit above 50").json();
    let whole = miscount(survey("--deals 1-300 --node-limit 50").json());
    for field in ["wins", "losses", "unknown", "unknown_deals"] {
        assert_eq!(again[field], whole[field]);
    }
}

#[test]
fn a_retry_proves_the_new_losses_and_plays_no_deal_blind_twice() {
    let scratch = Scratch::new();
    let first = survey("--game open --deals 1-40 --blind --certify --no-prune --node-limit 1");
    let file = scratch.file("first", &first.stdout);
    let (first, again) = (first.json(), survey(&format!("--retry-unknown {file}")).exits(0).json());
    let count = |survey: &Value, name| survey.pointer(name).unwrap().as_u64().unwrap();
    let gain = |name| count(&again, name) - count(&first, name);
    assert!(count(&first, "/blind/wins") > 0 && gain("/losses") > 0 && gain("/wins") > 0);
    assert_eq!(gain("/certified"), gain("/losses"));
    assert_eq!([gain("/blind/wins"), gain("/simple/wins")], [0, 0]);
}

#[test]
fn stored_surveys_of_every_format_can_be_retried() {
    let again = survey("--retry-unknown fixtures/surveys/format-1-unknown.json").exits(0);
    let deals = "93500419852916506624-93500419852916506643";
    assert_eq!(
        figures(&again),
        figures(&survey(&format!("--game wasp --in-place --deals {deals}")))
    );
    let decided = "fixtures/surveys/format-2-deal-when-stuck.json";
    assert_eq!(
        survey(&format!("--retry-unknown {decided}")).exits(0).stdout,
        run(&["merge", "--format=json", decided]).stdout
    );
    let scratch = Scratch::new();
    let house = "--rules fixtures/kitchen.toml --deals 1-3";
    let file = scratch.file("house", survey(&format!("{house} --node-limit 1")).exits(3).stdout);
    let limit = "--node-limit 500";
    let again = survey(&format!("--retry-unknown {file} {limit}"));
    assert_eq!(figures(&again), figures(&survey(&format!("{house} {limit}"))));
}

#[test]
fn options_may_repeat_what_the_file_says_but_not_change_it() {
    let scratch = Scratch::new();
    let first = survey("--game open --in-place --deals 1-30 --node-limit 5").exits(3);
    let file = scratch.file("first", first.stdout);
    let retry = |options| survey(&format!("--retry-unknown {file} {options}"));
    retry("--game open --in-place --deals 1-30").exits(0);
    assert_eq!(
        figures(&retry("--deals 1-50")),
        figures(&survey("--game open --in-place --deals 1-50"))
    );
    for (options, cause) in [
        ("--game wasp", "name no rules"),
        ("--rules fixtures/kitchen.toml", "name no rules"),
        ("--certify", "made without --certify"),
        ("--blind", "made without --blind"),
        ("--deals 5-50", "also counts 1-4;"),
    ] {
        retry(options).refuses(cause);
    }
    let blind = "--retry-unknown fixtures/surveys/format-1-blind-wasp.json";
    survey(&format!("{blind} --blind --player wins")).exits(0);
    survey(&format!("{blind} --blind --player playouts")).refuses("without that --player");
    survey(&format!("{blind} --deal-when-stuck")).refuses("name no rules");
}

#[test]
fn a_file_that_cannot_be_retried_is_refused_and_left_as_it_is() {
    let scratch = Scratch::new();
    let result = survey("--deals 1-9").stdout;
    let listed = Vec::from_iter((1..=100_000).map(|deal| deal.to_string()));
    let cut = json!({"format": 1, "game": "open", "in_place": false, "deals": ["1-100001"],
        "wins": 0, "losses": 0, "unknown": 100_001, "unknown_deals": listed, "seconds": 1});
    for (content, cause) in [
        ("", "is empty"),
        ("my notes\n", "not a survey"),
        (&result[..40], "cut short"),
        (&result.repeat(2), "several surveys"),
        (&result.replace(r#""seconds""#, r#""to_retry":["5"],"seconds""#), "not among the unknown"),
        (&fixtures::text("surveys/format-1-checkpoint.json"), "unfinished: it lacks 2501-2600"),
        (&cut.to_string(), "only the first 100000 of its 100001 unknown deals"),
    ] {
        let file = scratch.file("file", content);
        survey(&format!("--retry-unknown {file}")).refuses(cause);
        assert_eq!(fs::read_to_string(file).unwrap(), content);
    }
    let file = scratch.file("file", &result);
    survey(&format!("--retry-unknown {file} --checkpoint {file}")).refuses("would overwrite");
    if cfg!(target_os = "linux") {
        let end = fs::File::options().append(true).open(&file).unwrap();
        let appending = command(&["survey", "--retry-unknown", &file]).stdout(end).output();
        Run::from(appending.unwrap()).refuses("send it to a new file");
    }
    assert_eq!(fs::read_to_string(file).unwrap(), result);
}

#[test]
fn the_checkpoint_of_a_retry_carries_on_with_the_deals_that_are_left() {
    let scratch = Scratch::new();
    let first = scratch.file("first", survey("--deals 1-300 --node-limit 20").stdout);
    let path = scratch.path("checkpoint");
    let retry = |file: &str| survey(&format!("--retry-unknown {file} --checkpoint {path}"));
    let whole = retry(&first).exits(0);
    assert_eq!(figures(&retry(&first).says("holds 300 of 300 deals\n")), figures(&whole));

    // As if all but the last deal had been retried in vain.
    let mut begun = stored(&first);
    let unknown = begun["unknown_deals"].as_array().unwrap().clone();
    let (last, others) = unknown.split_last().unwrap();
    (begun["checkpoint"], begun["to_retry"]) = (stored(&path)["checkpoint"].clone(), json!([last]));
    scratch.file("checkpoint", begun.to_string());
    let merged = run(&["merge", "--format=json", &path]).says("yet to retry 1 unknown deal\n");
    assert_eq!(figures(&merged), figures(&run(&["merge", "--format=json", &first])));
    let resumed = retry(&first).exits(3).says("with 1 yet to retry").json();
    assert_eq!(resumed["unknown_deals"], json!(others));
    assert_eq!(stored(&path)["to_retry"], Value::Null);

    retry(&scratch.file("whole", whole.stdout)).refuses("no retry of the survey given");
}

#[cfg(unix)]
#[test]
fn a_stopped_retry_keeps_what_it_has_decided() {
    use crate::support::interrupt;
    use crate::survey::wait_until;

    let scratch = Scratch::new();
    let first = survey("--game=wasp --deals=8,24 --no-prune --node-limit=1").exits(3).stdout;
    let (file, path) = (scratch.file("first", &first), scratch.path("checkpoint"));
    // This refutes the first deal at once, and gets nowhere with the second.
    let search = ["--strategy=bfs:without=length-bound", "--threads=1", "--memory-limit=4GB"];
    let args = ["survey", "--retry-unknown", &file, "--checkpoint", &path];
    let mut child = command(&args).args(search).spawn().unwrap();
    wait_until(&mut child, || fs::exists(&path).unwrap() && stored(&path)["losses"] == 1);
    let stopped = interrupt(child).says("2 of 2 deals, with 1 yet to retry; the same command");
    assert_eq!(stopped.stdout, "");
    let saved = stored(&path);
    assert_eq!((&saved["unknown"], &saved["to_retry"]), (&json!(1), &saved["unknown_deals"]));
    assert_eq!(fs::read_to_string(file).unwrap(), first);
}

#[test]
fn wider_deals_extend_a_checkpoint_and_solve_none_twice() {
    let scratch = Scratch::new();
    let released = fixtures::text("surveys/format-2-deal-when-stuck.json");
    let miscounted = miscount(serde_json::from_str(&released).unwrap());
    let path = scratch.file("checkpoint", miscounted.to_string());
    let options = "--in-place --deal-when-stuck --deals 1-1050,2000";
    let wider = survey(&format!("{options} --checkpoint {path}")).says("1,000 of 1,051 deals");
    let whole = miscount(survey(options).json());
    for field in ["deals", "wins", "losses"] {
        assert_eq!([&wider.json()[field], &stored(&path)[field]], [&whole[field]; 2]);
    }
    assert_eq!(stored(&path)["checkpoint"]["deals"], "1-1050,2000-2000");
    survey(&format!("{options} --deals 3000 --node-limit 9 --checkpoint {path}"))
        .refuses("made with no --node-limit, and this run has --node-limit 9;");
}
