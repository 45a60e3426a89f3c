//! What a title says of the game is used or refused.

use scorpion_core::notation::{ReadOptions, read_position, write_json, write_text};
use scorpion_core::{Game, Rules};
use scorpion_testkit::fixtures;

use crate::{DEAL_1, SAMPLE, assert_reads, assert_refused, deal_1, notes, read};

const RELATIVES: &str = "Scorpion Towers, Scorpion Row, Super Scorpion, Double Scorpion, Triple \
    Scorpion, Wasp Baby, Daddy Longlegs, Abacus, Ace of Hearts, Antares, Grandfather, Australian \
    Patience, Canberra, Yukonic Plague, Double Yukon, Spider, Spiderette, Klondike, FreeCell";

#[track_caller]
fn rules(title: &str, board: &str) -> Rules {
    read(format!("{title}\n{board}")).expect(title).view.rules()
}

#[test]
fn a_plain_title_sets_the_game() {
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
                "Wasp (2)",
                "Wasp - 2",
                "wasp1",
                "Game # 1 Wasp",
                "Game #ms24 Wasp",
                "PySolFC - Wasp",
                "game=wasp",
                "Tuesday's Wasp game",
                "Scorpion\nWasp",
                "Deal #24 (Wasp)",
                "Stuck in Wasp",
            ],
        ),
        (
            Game::WaspII,
            &["Wasp II, deal 24", "Wasp 2", "wasp2", "My Wasp II game", "Wasp 2 (24), deal ms7"],
        ),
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
    let notes = |board| notes(&read(format!("Scorpion\n{board}")).unwrap());
    assert_eq!([notes(DEAL_1), notes(SAMPLE)], ["", "took the game, scorpion, from the title"]);
    assert_eq!(rules("Open", "deal: 1"), Game::Open.into());
    assert_eq!(rules("Wasp", &fixtures::text("sample-1.txt")), Game::Wasp.into());
    let mice = write_text(&deal_1(Game::ThreeBlindMice)).replace("game:", "#");
    for title in ["Scorpion", "3 Blind Mice"] {
        assert_reads(&format!("{title}\n{mice}"), &deal_1(Game::ThreeBlindMice));
    }
}

#[test]
fn a_plain_title_sets_each_variant() {
    let titles: [(bool, bool, &[&str]); 3] = [
        (
            true,
            false,
            &["Scorpion in place", "in-place", "no removal", "Aisleriot", "in_place=true"],
        ),
        (false, true, &["Scorpion, deal when stuck", "Stock only if stuck", "DealWhenStuck"]),
        (
            true,
            true,
            &[
                "scorpion in place, deal when stuck, deal 1, after 3 moves",
                "Scorpion in place and deal when stuck",
                "$ scorpion show --in-place --deal-when-stuck\nscorpion in place, deal when stuck",
            ],
        ),
    ];
    for (in_place, when_stuck, titles) in titles {
        let meant = Game::Scorpion.rules().with_in_place(in_place).with_deal_when_stuck(when_stuck);
        titles.iter().for_each(|title| assert_eq!(rules(title, DEAL_1), meant, "{title}"));
    }
}

#[test]
fn a_title_that_leaves_a_variant_in_doubt_needs_its_key() {
    for (title, key) in [
        ("Scorpion, maybe in place", "in-place"),
        ("Everything in place for Sunday", "in-place"),
        ("in place = no", "in-place"),
        ("Should I deal when stuck?", "deal-when-stuck"),
        ("No deal until stuck", "deal-when-stuck"),
        ("The stock waits", "deal-when-stuck"),
    ] {
        assert_refused(&format!("{title}\n{DEAL_1}"), &format!("add `{key}: yes` or"));
        assert_eq!(rules(title, &format!("{key}: no\n{DEAL_1}")), Game::Scorpion.into());
        assert_ne!(rules(title, &format!("{key}: yes\n{DEAL_1}")), Game::Scorpion.into());
    }
}

#[test]
fn any_other_title_that_mentions_a_game_or_a_rule_is_refused() {
    for title in [
        "Wasp practice",
        "Wasp rules do not apply",
        "Not a Wasp game",
        "Wasp? No",
        "Wasp 2 moves played",
        "Wasp 2/3/2024",
        "wasp1.txt",
        "Scorpion2suits",
        "Wasp, but harder",
        "Scorpion, easier in Wasp",
        "Scorpion, not in place",
        "Scorpion Deluxe",
        "Scorpion 2 suits",
        "Scorpion (1 suit)",
        "Scorpion, two-suit",
        "House rules",
        "Any card fills an empty column",
        "Alternate colours",
        "Golf solitaire",
    ] {
        assert_refused(&format!("{title}\n{DEAL_1}"), "line 1, character 1…put # before it");
        assert_reads(&format!("# {title}\n{DEAL_1}"), &deal_1(Game::Scorpion));
    }
    assert_eq!(rules("Wasp practice\ngame: wasp", DEAL_1), Game::Wasp.into());
    assert_refused(&format!("Scorpion 1 suit\ngame: scorpion\n{DEAL_1}"), "not understood");
    assert_refused(&format!("Wasp practice\n{}", fixtures::text("sample-1.txt")), "mentions wasp");
    assert_refused(&format!("Scorpion 2\n{}", fixtures::text("sample-1.txt")), "mentions");
}

#[test]
fn a_title_that_names_a_relative_is_refused() {
    for name in RELATIVES.split(", ") {
        for title in [name.into(), name.to_uppercase(), format!("Sunday - {name}, a hard one")] {
            assert_refused(&format!("{title}\n{DEAL_1}"), &format!("{name} is not played"));
        }
    }
    assert_refused(&format!("Sunday's game (Scorpion's row)\n{DEAL_1}"), "Scorpion Row is not");
    let contest = fixtures::text("sample-1.txt");
    assert_refused(&format!("Canberra\n{contest}"), "is not played");
    assert_refused(&format!("Odessa 2019\n{contest}"), "does not plainly name the game");
}

#[test]
fn a_title_that_mentions_neither_is_skipped() {
    let contest = fixtures::text("sample-1.txt");
    for title in ["Alaska regional, problem C", "Sunday's puzzle", "I'm stuck", "Sunday # Wasp"] {
        let notes = assert_reads(&format!("{title}\n{DEAL_1}"), &deal_1(Game::Scorpion));
        assert_eq!(notes, format!("skipped `{title}` as a title"));
        assert_reads(&format!("{title}\n{contest}"), &fixtures::sample(1).into());
    }
    for title in [
        "Scorpion",
        "Hidden test 4",
        "Scorpion puzzle",
        "Spider Cup, problem C1",
        "Kyiv Cup",
        "Open Cup",
    ] {
        assert_reads(&format!("{title}\n{contest}"), &fixtures::sample(1).into());
    }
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
    for title in ["Wasp", "Scorpion Tail", "Wasp rules do not apply"] {
        let reading = read_position(format!("{title}\n{DEAL_1}").as_bytes(), &options).unwrap();
        assert_eq!(reading.view, deal_1(Game::Scorpion));
    }
}
