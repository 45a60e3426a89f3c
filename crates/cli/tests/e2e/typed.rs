//! Boards and moves as people and other programs write them.

use scorpion_testkit::fixtures;
use serde_json::Value;

use crate::support::{run, run_with_input};

#[test]
fn each_typed_input_is_the_position_beside_it() {
    let mut checked = 0;
    for entry in std::fs::read_dir(fixtures::path("typed")).unwrap() {
        let file = entry.unwrap().file_name().into_string().unwrap();
        let Some(name) = file.strip_suffix(".expected.json") else { continue };
        let (extension, options): (_, &[&str]) = match name {
            "grid-numbered" | "section-banners" => ("txt", &["--rows"]),
            "move-with-target" => ("txt", &["--deal=5", "--moves"]),
            "solvitaire-all-lower" => ("json", &[]),
            _ => ("txt", &[]),
        };
        let input = format!("fixtures/typed/{name}.{extension}");
        let shown = run(&[&["show", "--format=json"], options, &[&input]].concat()).exits(0);
        let expected: Value =
            serde_json::from_str(&fixtures::text(&format!("typed/{file}"))).unwrap();
        assert_eq!(shown.json(), expected, "{name}");
        checked += 1;
    }
    assert!(checked > 0);
}

#[test]
fn a_title_may_name_any_game_of_the_family() {
    run(&["show", "fixtures/typed/title-other-game.txt"]).exits(0).prints("game: scorpion-tail");
}

#[test]
fn each_refusal_has_a_way_out_that_works() {
    run(&["solve", "fixtures/typed/zipped-save.zip"]).refuses("a .zip file").says("unpack it");
    for name in ["grid-numbered", "section-banners"] {
        run(&["show", &format!("fixtures/typed/{name}.txt")]).refuses("add --rows");
    }
}

#[test]
fn a_batch_solves_no_position_against_a_line_that_names_other_rules() {
    let samples = fixtures::text("sample-1.txt") + &fixtures::text("sample-2.txt");
    let verdicts = |heading: &str, positions: &str| {
        let batch = run_with_input(&["batch"], format!("{heading}\n{positions}")).exits(2);
        batch.stdout.matches("verdict").count()
    };
    for heading in ["Wasp", "game: wasp", "Scorpion Tail", "game: wasp\nin-place: no"] {
        assert_eq!(verdicts(heading, &samples), 0, "{heading}");
    }
    for heading in ["Scorpion", "game: open", "Alaska regional"] {
        assert_eq!(verdicts(heading, &samples), 2, "{heading}");
    }
    assert_eq!(verdicts("Wasp", "{\"deal\": 2}\n{\"game\": \"scorpion\", \"deal\": 2}"), 1);
}

#[test]
fn a_batch_takes_a_deck_on_each_line() {
    let deck = fixtures::text("typed/deck-order.txt").lines().last().unwrap().to_owned() + "\n";
    let batch = run_with_input(&["batch", "--game=scorpion-ii"], deck.repeat(2)).exits(0);
    assert_eq!(batch.stdout.matches("scorpion-ii").count(), 2);
}
