//! Who chooses a hint, and whose hints a blind survey follows.

use scorpion_testkit::fixtures;
use serde_json::{Value, json};

use crate::support::{Scratch, run, run_with_input};
use crate::survey::survey;

/// A blind survey of Wasp deal 2, from before there was a choice of players.
const RELEASED: &str = "surveys/format-1-blind-wasp.json";

#[test]
fn a_hint_tells_what_chose_it_and_with_what_score() {
    let args = ["hint", "--game", "wasp", "--deal", "3", "--samples", "8"];
    let json = |more: &[&str]| run(&[&args[..], &["--format", "json"], more].concat()).json();
    let (planned, by_wins) = (json(&[]), json(&["--player", "wins"]));
    assert_eq!((&planned["chosen_by"], &by_wins["chosen_by"]), (&json!("planner"), &json!("wins")));
    assert_eq!(planned["move"], planned["moves"][0]["move"]);
    assert!(planned["score"].as_f64().is_some_and(|score| 0.0 < score && score < 1.0));
    assert_eq!(
        by_wins["score"].as_f64(),
        by_wins["moves"][0]["wins"].as_f64().map(|wins| wins / 8.0)
    );
    run(&args).exits(0).prints("Estimated chance");
    run(&["hint", "--deal", "3", "--player", "best"]).refuses("planner, wins");
}

#[test]
fn surveys_of_different_players_do_not_add_up() {
    let planned = survey("--game wasp --blind --deals 3-3").exits(0);
    assert_eq!(
        (&planned.json()["format"], &planned.json()["player"]),
        (&json!(1), &json!("planner"))
    );
    let merge = |input: String| run_with_input(&["merge", "--format", "json", "-"], input);
    assert_eq!(merge(planned.stdout.clone()).exits(0).json()["player"], "planner");
    assert_eq!(merge(fixtures::text(RELEASED)).exits(0).json()["player"], "wins");
    merge(fixtures::text(RELEASED) + &planned.stdout)
        .refuses("`wins` and `planner` are different players");
    merge(planned.stdout.replace("planner", "oracle")).refuses("knows no player `oracle`");
}

#[test]
fn a_released_checkpoint_carries_on_with_the_player_that_began_it() {
    let mut unfinished: Value = serde_json::from_str(&fixtures::text(RELEASED)).unwrap();
    unfinished["checkpoint"]["deals"] = json!("1-2");
    let scratch = Scratch::new();
    let checkpoint = scratch.file("checkpoint", unfinished.to_string());
    let args = format!("--game wasp --blind --deals 1-2 --checkpoint {checkpoint}");
    survey(&format!("{args} --player planner"))
        .refuses("made with --player wins, and this run has --player planner");
    let resumed = survey(&args).exits(0).json();
    assert_eq!((&resumed["player"], &resumed["deals"]), (&json!("wins"), &json!(["1-2"])));
    assert_eq!(survey(&format!("{args} --player wins")).exits(0).json()["blind"], resumed["blind"]);
    survey("--deals 1-2 --player wins").refuses("--blind");
}
