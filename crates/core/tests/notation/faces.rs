//! Spellings that may mean "face down".

use scorpion_core::notation::{write_json, write_text};
use scorpion_core::{Game, View};
use scorpion_testkit::fixtures;

use crate::{DEAL_1, SAMPLE, assert_reads, assert_refused, columns_of, deal_1, read, transposed};

/// Rewrites each face-down card.
fn hidden_as(text: &str, rewrite: impl Fn(&str) -> String) -> String {
    let parts = text.split(['<', '>']).enumerate();
    parts.map(|(at, part)| if at % 2 == 1 { rewrite(part) } else { part.into() }).collect()
}

fn lower(text: &str) -> String {
    hidden_as(text, str::to_lowercase)
}

/// Deal 1 after a move, when it no longer has the shape of a deal.
fn later() -> String {
    DEAL_1.replace("5D 5S 9D 5C 3S 7D 8C", "5D").replace("8S 6S", "8S 6S 5S 9D 5C 3S 7D 8C")
}

fn all_face_up() -> View {
    read(hidden_as(&later(), str::to_owned)).unwrap().view
}

#[test]
fn lower_case_where_a_deal_hides_cards_is_face_down_with_a_note() {
    for game in [Game::Scorpion, Game::WaspII, Game::ThreeBlindMice] {
        let view = deal_1(game);
        for text in [write_text(&view), write_json(&view)] {
            assert!(assert_reads(&lower(&text), &view).contains("lower case as face down"));
        }
    }
    let later = DEAL_1.replace("<KH>", "KH").replace("<JC> <9S> <KS>", "JC 9S KS");
    assert_reads(&lower(&later), &read(&later).unwrap().view);
}

#[test]
fn lower_case_that_cannot_be_that_pattern_is_face_up() {
    let plain = hidden_as(&later(), str::to_owned);
    for text in [plain.to_lowercase(), plain.replace('H', "h"), plain.replace("5D", "5d")] {
        assert_reads(&text, &all_face_up());
    }
    assert!(assert_reads(&lower(&later()).replace("8D", "8d"), &all_face_up()).contains("face up"));
    let mixed = DEAL_1.replace("<KH>", "KH");
    assert_reads(&mixed.replace("KH", "Kh"), &read(&mixed).unwrap().view);
    for text in [fixtures::text("sample-1.txt"), format!("game: open\n{SAMPLE}")] {
        assert_eq!(assert_reads(&text.replace("KD", "Kd"), &fixtures::sample(1).into()), "");
    }
}

#[test]
fn a_mark_that_could_mean_either_gets_a_question() {
    let question = "face down, or face up?";
    assert_refused(&SAMPLE.replace("KD", "Kd"), question);
    let mirrored: Vec<_> = DEAL_1.lines().rev().collect();
    assert_refused(&lower(&mirrored.join("\n")), question);
    let all_wrapped: Vec<_> =
        SAMPLE.lines().map(|line| format!("({})", line.replace(' ', ") ("))).collect();
    assert_refused(&all_wrapped.join("\n").replace("(-)", "-"), question);
    let rows = transposed(&columns_of(&deal_1(Game::Scorpion)), "", " ");
    let starred = hidden_as(&rows, |card| format!("{card}*"));
    let error = crate::read_rows(format!("stock: 9C 2H 6H\n1 2 3 4 5 6 7\n{starred}")).unwrap_err();
    assert_eq!(error.message, "`JD*` is not a card");
    assert_refused(&hidden_as(DEAL_1, |card| format!("{card}*")), "`JD*` is not a card");
    assert_refused(&lower(&format!("stock: 9C 2H 6H\n{rows}")), "typed row by row");
}

#[test]
fn in_solvitaire_lower_case_hides_cards_only_where_the_game_does() {
    let piles = |view: &View| format!(r#"{{"tableau piles": {:?}"#, columns_of(view));
    let open = deal_1(Game::Open);
    assert_reads(&(piles(&open).to_lowercase() + "}"), &open);
    assert_reads(&(piles(&open).replace('H', "h") + "}"), &open);
    assert_reads(&(piles(&open).replace("JD", "Jd") + r#", "game": "open"}"#), &open);
    let dealt = SAMPLE.replace("KD", "<KD>");
    let view = read(dealt).unwrap().view;
    assert_reads(&(lower(&piles(&view)) + "}"), &view);
}

#[test]
fn an_unknown_card_has_many_spellings() {
    let unseen = deal_1(Game::Scorpion).without_peeking();
    for mark in ["XX", "xx", "X", "?", "**", "(XX)", "<??>", "##", "🂠"] {
        assert_reads(&write_text(&unseen).replace("??", mark), &unseen);
    }
}

#[test]
fn lower_case_beside_angle_brackets_is_face_up_with_a_note() {
    let face_up = read(DEAL_1.replace("<JD> <5H> <KH>", "JD 5H KH")).unwrap().view;
    let notes = assert_reads(&DEAL_1.replace("<JD> <5H> <KH>", "Jd 5h Kh"), &face_up);
    assert!(notes.contains("lower case as face up"), "{notes}");
}

#[test]
fn a_bar_that_may_end_the_face_down_cards_gets_a_question() {
    let barred = DEAL_1.replace("> <", " ").replace('<', "").replace('>', " |");
    assert_refused(&barred, "before the bar face down, or face up?");
    assert_reads(&DEAL_1.replace("<KH>", "<KH> |"), &deal_1(Game::Scorpion));
    assert_reads(&hidden_as(&later(), str::to_owned).replace(' ', "|"), &all_face_up());
}

#[test]
fn two_hashes_before_words_are_still_a_comment() {
    let text = format!("## My game\n##\n## 5H is stuck\n{}", DEAL_1.replace("8D", "8D ## the top"));
    assert_eq!(assert_reads(&text, &deal_1(Game::Scorpion)), "");
}

#[test]
fn a_fresh_deal_with_no_marks_must_say_which_cards_are_face_down() {
    for game in Game::ALL.iter().copied().filter(|game| game.rules().hides_cards()) {
        let (dealt, text) = (deal_1(game), write_text(&deal_1(game)));
        let unmarked = hidden_as(&text, str::to_owned);
        let unseen = unmarked.replace("stock: 9C 2H 6H", "stock: ?? ?? ??");
        for text in [unmarked.clone(), unmarked.to_lowercase(), unseen] {
            assert_refused(&text, "`face-down: as dealt`, or `face-down: none`");
        }
        assert_reads(&format!("{unmarked}Face down: As Dealt"), &dealt);
        assert_reads(&format!("{text}face-down: as dealt"), &dealt);
        let face_up = read(format!("{unmarked}face-down: none")).unwrap().view;
        assert!(face_up.position().unwrap().face_down().is_empty());
        assert_reads(&write_text(&face_up), &face_up);
        assert_reads(&write_json(&face_up), &face_up);
        assert_reads(&write_json(&face_up).replace('{', r#"{"face_down":"as dealt","#), &dealt);
        assert_refused(&format!("{text}face-down: none"), "disagree");
    }
    assert_refused(&format!("{}face-down: as dealt", DEAL_1.replace("<KH>", "KH")), "disagree");
    assert_refused(&format!("{DEAL_1}face-down: 3"), "takes `as dealt` or `none`");
    assert_refused("deal: 1\nface-down: none", "a numbered deal has its face-down cards");
}

#[test]
fn a_board_with_no_game_named_hides_only_what_its_game_could() {
    let staircase = fixtures::text("cases/untitled-staircase.txt");
    assert_refused(&staircase, "line 5…scorpion never has…Russian Solitaire,…Yukon,");
    assert_refused(&DEAL_1.replace("5D", "<5D>"), "line 6, character 1: scorpion never has");
    assert_refused(&DEAL_1.replace("AS", "<AS>"), "never has these cards face down; to play it");
    let mice = write_text(&deal_1(Game::ThreeBlindMice)).replace("game:", "#");
    assert_refused(&mice.replacen("\nJD", "\n<JD>", 1), "three-blind-mice never has");
    let named = read(format!("game: scorpion\n{staircase}")).unwrap().view;
    assert_refused(&write_json(&named).replace("game", "note"), "scorpion never has");
}
