//! What a title says of the game is used or refused.

use scorpion_core::notation::{ReadOptions, read_position, write_json, write_text};
use scorpion_core::{Game, Rules};
use scorpion_testkit::fixtures;

use crate::{DEAL_1, SAMPLE, assert_reads, assert_refused, deal_1, read};

#[track_caller]
fn rules(title: &str, board: &str) -> Rules {
    read(format!("{title}\n{board}")).expect(title).view.rules()
}

#[test]
fn a_title_that_names_the_game_sets_it() {
    let json = write_json(&deal_1(Game::Scorpion)).replace(r#""game":"scorpion","#, "");
    let titles: [(Game, &[&str]); 3] = [
        (
            Game::Wasp,
            &[
                "Wasp",
                "WASP SOLITAIRE",
                "== Wasp ==",
                "Wasp #2",
                "Wasp 2024-05-01",
                "wasp, 2 moves played",
                "Wasp 2 moves played",
                "Wasp 2/3/2024",
                "PySolFC - Wasp",
                "game=wasp",
                "Tuesday's Wasp game",
                "Wasp, from the paper",
                "Wasp (a Scorpion variant)",
                "Scorpion\nWasp",
                "Deal #24 (Wasp)",
                "No. 5 Wasp game from Bob",
                "Wasp from the newspaper",
                "Stuck in Wasp",
                "Can this Wasp be won?",
                "Wasp. A hard one",
            ],
        ),
        (Game::WaspII, &["Wasp II", "Wasp 2", "My Wasp II game", "Wasp (II), deal ms7"]),
        (Game::ScorpionII, &["Scorpion II", "scorpion-ii, deal 1, after 3 moves"]),
    ];
    for (game, titles) in titles {
        for title in titles {
            for board in [DEAL_1, &json, "deal: 1"] {
                assert_eq!(rules(title, board), game.into(), "{title}");
            }
        }
    }
    assert_eq!(rules("Scorpion", SAMPLE), Game::Scorpion.into());
    let notes = |board| read(format!("Scorpion\n{board}")).unwrap().notes.join("");
    assert_eq!([notes(DEAL_1), notes(SAMPLE)], ["", "took the game, scorpion, from `Scorpion`"]);
    assert_eq!(rules("Open", "deal: 1"), Game::Open.into());
    assert_eq!(rules("Wasp", &fixtures::text("sample-1.txt")), Game::Wasp.into());
}

#[test]
fn a_title_that_names_the_rule_sets_it() {
    let in_place = Rules::from(Game::Scorpion).with_in_place(true);
    for title in [
        "Scorpion in place",
        "in-place",
        "Sunday's puzzle (played in place)",
        "Scorpion, no removal",
        "Scorpion No. 5 in place",
        "in_place=true",
        "Scorpion (no removals)",
        "$ scorpion show --deal 1 --in-place\nscorpion in place, deal 1",
    ] {
        assert_eq!(rules(title, DEAL_1), in_place, "{title}");
    }
    for title in ["Scorpion, not in place", "in place = no", "Everything in place for Sunday"] {
        assert_eq!(rules(title, DEAL_1), Game::Scorpion.into(), "{title}");
    }
    assert_refused(&format!("Scorpion, maybe in place\n{DEAL_1}"), "add `in-place: yes` or");
    assert_refused(&format!("Scorpion, suits are not removed\n{DEAL_1}"), "add `in-place: yes` or");
}

#[test]
fn a_title_tells_of_each_variant_apart() {
    let titles: [(bool, bool, &[&str]); 4] = [
        (
            false,
            true,
            &[
                "Scorpion, deal when stuck",
                "Deal when stuck",
                "Stock only if stuck",
                "The stock may be dealt only when stuck",
                "deal_when_stuck=true",
                "DealWhenStuck",
                "Deal only when stuck: yes",
                "Scorpion, not in place, deal when stuck",
                "Scorpion, in place: no, deal when stuck: yes",
            ],
        ),
        (
            true,
            true,
            &[
                "scorpion in place, deal when stuck, deal 1, after 3 moves",
                "Scorpion in place and deal when stuck",
                "Scorpion (deal when stuck, no removal)",
                "$ scorpion show --in-place --deal-when-stuck\nscorpion in place, deal when stuck",
            ],
        ),
        (true, false, &["Scorpion in place, deal when stuck: no"]),
        (
            false,
            false,
            &[
                "Scorpion without deal when stuck",
                "deal when stuck = off",
                "Scorpion, deal when stuck: no, deal 1",
            ],
        ),
    ];
    for (in_place, when_stuck, titles) in titles {
        let meant = Game::Scorpion.rules().with_in_place(in_place).with_deal_when_stuck(when_stuck);
        titles.iter().for_each(|title| assert_eq!(rules(title, DEAL_1), meant, "{title}"));
    }
    let notes = read(format!("Stock only if stuck\n{DEAL_1}")).unwrap().notes.join("");
    assert!(notes.ends_with("to say that the stock waits until no card can move"), "{notes}");
}

#[test]
fn a_title_that_leaves_the_stock_in_doubt_needs_the_key() {
    for title in [
        "Should I deal when stuck?",
        "No deal until stuck",
        "Deal 24, and what to do when stuck",
        "Scorpion in place without deal when stuck",
    ] {
        let board = format!("in-place: yes\n{DEAL_1}");
        assert_refused(&format!("{title}\n{board}"), "add `deal-when-stuck: yes` or");
        assert!(rules(title, &format!("deal-when-stuck: yes\n{board}")).deal_when_stuck());
        assert!(!rules(title, &format!("Deal when stuck: no\n{board}")).deal_when_stuck());
    }
    let at_odds = format!("Scorpion, deal when stuck\ndeal-when-stuck: no\n{DEAL_1}");
    assert_refused(&at_odds, "says deal when stuck, but the key says not");
}

#[test]
fn a_title_that_names_a_relative_is_refused() {
    let relatives = "Scorpion Head, Scorpion Tail, Scorpion Towers, Double Scorpion, Triple \
        Scorpion, How They Run, Farmer's Wife, Applegate, Chelicera, Russian Spider, Russian \
        Solitaire, Ten Across, Alaska, Yukon, Spider";
    for name in relatives.split(", ") {
        for title in [name.into(), name.to_uppercase(), format!("{name} solitaire, deal 24")] {
            let refusal = format!("line 1, character 1: {name} is not played…put # before it");
            assert_refused(&format!("{title}\n{DEAL_1}"), &refusal);
        }
    }
    assert_refused(&format!("Sunday's game (Scorpion's tail)\n{DEAL_1}"), "Scorpion Tail is not");
    for title in ["Scorpion Tail from the paper", "Yukon deal 5 from my phone", "Spider 2019"] {
        assert_refused(&format!("{title}\n{DEAL_1}"), "is not played");
    }
    assert_refused(&format!("Yukon\n{}", fixtures::text("sample-1.txt")), "is not played");
}

#[test]
fn a_title_that_merely_holds_a_name_is_passed_over() {
    let contest = fixtures::text("sample-1.txt");
    for title in [
        "Alaska regional, problem C",
        "Anchorage, Alaska",
        "Spider Cup, problem C1",
        "Wasp Lake open",
        "Not a Wasp game",
        "Open",
        "Scorpion puzzle",
        "Stung by a wasp",
        "Scorpion, easier in Wasp",
        "What to do when stuck",
        "Sunday # Wasp",
    ] {
        let notes = assert_reads(&format!("{title}\n{DEAL_1}"), &deal_1(Game::Scorpion));
        assert!(notes.starts_with(&format!("skipped `{title}` as a title")), "{notes}");
        assert_reads(&format!("{title}\n{contest}"), &fixtures::sample(1).into());
    }
    for title in [
        "Scorpion",
        "Scorpion 2",
        "# Wasp",
        "Wasp, the second test",
        "Alaska 2019",
        "Russian solitaire cup, problem C",
    ] {
        assert_reads(&format!("{title}\n{contest}"), &fixtures::sample(1).into());
    }
    assert_reads("Open 2019\ndeal: 1", &deal_1(Game::Scorpion));
    let mice = write_text(&deal_1(Game::ThreeBlindMice)).replace("game:", "#");
    assert_reads(&format!("Scorpion\n{mice}"), &deal_1(Game::ThreeBlindMice));
}

#[test]
fn titles_and_keys_must_agree_unless_the_caller_decides() {
    assert_refused(&format!("Wasp\ngame: scorpion\n{DEAL_1}"), "names wasp, but…names scorpion");
    assert_refused(&format!("Wasp\nScorpion II\n{DEAL_1}"), "but the input also names");
    assert_refused(&format!("In place\nin-place: no\n{DEAL_1}"), "the key says not");
    assert_eq!(rules("Scorpion\ngame: wasp", DEAL_1), Game::Wasp.into());
    assert_eq!(rules("Wasp\ngame: wasp-ii", DEAL_1), Game::WaspII.into());
    let mut options = ReadOptions::default();
    options.game = Some(Game::Scorpion);
    for title in ["Wasp", "Scorpion Tail"] {
        let reading = read_position(format!("{title}\n{DEAL_1}").as_bytes(), &options).unwrap();
        assert_eq!(reading.view, deal_1(Game::Scorpion));
    }
}
