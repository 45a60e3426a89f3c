//! `--deals` with a list, in each command that takes it.

use serde_json::{Value, json};

use crate::support::{Scratch, run, run_with_input};
use crate::survey::{figures, survey};

#[test]
fn batch_and_compare_take_the_deals_as_given() {
    let batch = run(&["batch", "--deals=24,5,7-8", "--deals=5"]).exits(0);
    let deal = |line| serde_json::from_str::<Value>(line).unwrap()["deal"].clone();
    assert_eq!(Vec::from_iter(batch.stdout.lines().map(deal)), ["24", "5", "7", "8", "5"]);

    let args = ["compare", "--deals=1333,1-2", "--deals=1333", "--strategy=dfs", "--format=csv"];
    run(&args).exits(0).prints("\ndfs,2,2,0,");
}

#[test]
fn every_command_refuses_what_reads_both_ways() {
    for command in [&["batch"][..], &["compare"], &["survey"], &["merge", "-"]] {
        let refusal = run(&[command, &["--deals", "24,343,500"]].concat());
        refusal.refuses("--deals 24343500").says("--deals 24 --deals 343 --deals 500");
    }
}

#[test]
fn a_survey_of_a_list_is_the_sum_of_its_parts() {
    let listed = survey("--deals 300-400,24 --deals 5").exits(0);
    let parts = ["5", "24", "300-400"].map(|deals| survey(&format!("--deals {deals}")).stdout);
    let merge = |deals| run_with_input(&["merge", "--format=json", deals, "-"], parts.concat());
    assert_eq!(figures(&merge("--deals=24,5,300-400").exits(0)), figures(&listed));
    merge("--deals=5-6,24,300-400").refuses("no survey covers 6;");
    merge("--deals=5,300-400").refuses("with 24\n");

    survey("--deals 1-10,5-20").refuses("deals 5-10 would be counted twice");
    survey("--deals 5 --deals ms5").refuses("ms makes no difference");
}

#[test]
fn the_checkpoint_of_a_list_serves_the_same_deals_however_they_are_spelt() {
    let scratch = Scratch::new();
    let path = scratch.path("checkpoint");
    let with = |deals: &str| survey(&format!("--deals {deals} --checkpoint {path}"));
    let whole = with("500 --deals 24 --deals 343").exits(0);
    let mut stored: Value = serde_json::from_slice(&std::fs::read(&path).unwrap()).unwrap();
    // A release without lists would read `24,343,500` as one number.
    assert_eq!(stored["checkpoint"]["deals"], "24-24,343-343,500-500");
    with("24343500").refuses("made with --deals 24-24,343-343,500-500");

    let part = survey("--deals 343").json();
    for field in ["deals", "wins", "losses"] {
        stored[field] = part[field].clone();
    }
    scratch.file("checkpoint", stored.to_string());
    run(&["merge", &path]).says("it lacks 24, 500");
    assert_eq!(figures(&with("343,24,500").says("1 of 3 deals")), figures(&whole));

    stored["deals"] = json!(["344-344"]);
    scratch.file("checkpoint", stored.to_string());
    with("343,24,500").refuses("outside its --deals");
}
