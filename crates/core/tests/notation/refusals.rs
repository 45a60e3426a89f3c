//! Faulty and ambiguous positions, and what is said about each.

use scorpion_core::Game;
use scorpion_core::notation::{Advice, MAX_BYTES, decode, write_json, write_text};
use scorpion_testkit::fixtures;

use crate::{
    DEAL_1, DEAL_1_BY_ROWS, SAMPLE, assert_refused, columns_of, deal_1, read, read_rows, transposed,
};

#[track_caller]
fn assert_refusals(cases: &[(String, &str)]) {
    for (input, expected) in cases {
        assert_refused(input, expected);
    }
}

#[test]
fn an_ambiguous_input_is_told_its_cause_and_the_way_out() {
    let rows = |view, gap| transposed(&columns_of(&view), gap, " ");
    let numbered: String =
        SAMPLE.lines().zip(1..).map(|(cards, n)| format!("{n}: {cards}\n")).collect();
    assert_refusals(&[
        (
            DEAL_1.replace("stock", "stok"),
            "line 1, character 1: unknown key `stok`; did you mean `stock:`?",
        ),
        (
            format!("{DEAL_1}waste: 5H"),
            "line 9, character 1: unknown key `waste`; the keys are game,",
        ),
        (format!("Rules: wasp\n{DEAL_1}"), "`rules` takes house rules…name a game with `game:`"),
        (format!("{DEAL_1}stock: -"), "line 9, character 1: `stock` is given twice"),
        (
            format!("game: scorpoin\n{DEAL_1}"),
            "line 1, character 7: there is no game `scorpoin`; did you mean scorpion?",
        ),
        (format!("in-place: maybe\n{DEAL_1}"), "takes yes or no"),
        (
            SAMPLE.replace('-', ""),
            "line 5, character 1: a blank line may stand for an empty column…write `-`",
        ),
        (
            DEAL_1_BY_ROWS.into(),
            "line 2, character 1: the board seems to be typed row by row…read the board by rows",
        ),
        (rows(deal_1(Game::Open), ""), "typed row by row…read the board by rows"),
        (rows(deal_1(Game::ThreeBlindMice), ""), "if each line is a row, read the board by rows"),
        (rows(fixtures::sample(1).into(), "-"), "typed row by row…read the board by rows"),
        (rows(fixtures::sample(2).into(), ""), "typed row by row…read the board by rows"),
        (
            DEAL_1_BY_ROWS
                .lines()
                .zip(0..)
                .map(|(row, n)| if n > 0 { format!("{n}. {row}\n") } else { format!("{row}\n") })
                .collect(),
            "typed row by row",
        ),
        (format!("Row 1: {SAMPLE}"), "this is a row…read the board by rows"),
        (
            numbered.replace("5: -\n", ""),
            "line 5, character 1: this is labelled 6, but column 5 is not listed",
        ),
        (numbered.replace("5:", "4:"), "column 4 is already listed"),
        (
            DEAL_1.replace("<JD>", "[JD]"),
            "`[JD]` is not a card; write JD for a face-up card, or <JD>",
        ),
        (format!("{DEAL_1}Good luck"), "line 9, character 1: `Good` is not a card"),
        (r#"{"deal": 9.35e19}"#.into(), "write its digits as a string"),
        ("deal: 1\nstock: 9C 2H 6H".into(), "but no columns are"),
    ]);
}

#[test]
fn a_fault_is_told_with_its_place() {
    let contest = fixtures::text("sample-1.txt");
    let json = write_json(&deal_1(Game::Scorpion));
    assert_refusals(&[
        (String::new(), "the input is empty"),
        ("Dear diary\n".into(), "line 1, character 1: the input holds no cards"),
        (SAMPLE.replace("9S", "9X"), "line 3, character 13: `9X` is not a card"),
        (SAMPLE.replace("KD", "0D"), "line 1, character 1: `0D` is not a card"),
        (SAMPLE.replace("7D", "7H"), "line 6, character 4: 7H appears twice, and 7D is missing"),
        (SAMPLE.replace(" 7D", ""), "7D is missing"),
        (
            contest.replace("12 ", "13 "),
            "line 2, character 1: the count is 13, but column 2 has 12 cards",
        ),
        (
            contest.replace("12 ", "11 ").replace('\n', " "),
            "the count is 11, but column 2 has 12 cards",
        ),
        (
            contest.replace("12 ", "11 ").replace(' ', "\n"),
            "the count is 11, but column 2 has 12 cards",
        ),
        (
            contest.replace("\n0", ""),
            "line 6, character 1: open has 7 columns, but the position has 6",
        ),
        (
            format!("{contest}0\n"),
            "line 8, character 1: open has 7 columns, but the position has 8",
        ),
        (
            format!("{DEAL_1}-"),
            "line 9, character 1: scorpion has 7 columns, but the position has 8",
        ),
        (DEAL_1.replace("stock:", ""), "put `stock:` or `reserves:` before such cards"),
        (r#"[["KD"], []]"#.into(), "in JSON, a position is an object"),
        (contest.repeat(2), "give one position"),
        (json.repeat(2), "line 2, character 1: more follows the JSON object…give just one"),
        (json.replace("AS", "AZ"), "line 1, character 54: `AZ` is not a card"),
        (json.replace("]]", ",]]"), "the JSON is malformed"),
        (r#"{"columns": "KD"}"#.into(), "the JSON has the wrong shape"),
        (r#"{"game": "wasp"}"#.into(), r#"neither "columns" nor "deal""#),
        (r#"{"deal": "1", "deal": "2"}"#.into(), "`deal` is given twice"),
        ("deal: 0".into(), "line 1, character 7: 0 is no deal"),
    ]);
}

#[test]
fn a_position_that_its_game_cannot_hold_is_refused() {
    let mice = write_text(&deal_1(Game::ThreeBlindMice));
    assert_refusals(&[
        (
            DEAL_1.replace("4H", "<4H>"),
            "line 2, character 19: a face-down card in column 1 lies on a face-up card",
        ),
        (DEAL_1.replace(" 6H", ""), "line 1, character 8: the stock holds 3 cards…has 2"),
        (DEAL_1.replace("stock", "#"), "2H 6H 9C are missing; if they are the stock"),
        (mice.replace("reserves", "#"), "if they are the reserves"),
        (mice.replace("reserves:", "stock:"), "three-blind-mice has no stock"),
        (format!("home: H\n{SAMPLE}"), "AH is both home and in column 7"),
        (format!("home: H-5\n{SAMPLE}"), "`5H` is not a whole suit"),
        (format!("home: H H\n{SAMPLE}"), "line 1, character 9: the suit H is listed as home twice"),
        (format!("home: H\nin-place: yes\n{SAMPLE}"), "no suit goes home in scorpion in place"),
        (format!("game: open\n{}", SAMPLE.replace("KD", "<KD>")), "every card is face up in open"),
        (format!("reserves: KC\n{}", SAMPLE.replace("KC", "-")), "scorpion has 0 reserves"),
        (SAMPLE.replace("KC", "??").replace("KD", "??"), "the exposed card in column 4 is unknown"),
    ]);
}

#[test]
fn every_duplicate_and_missing_card_is_listed_at_once() {
    let text = SAMPLE.replace("7D", "7H").replace("2C", "KS").replace(" 9H", "");
    let error = read(&text).unwrap_err();
    assert_eq!(error.message, "7H appears twice, KS appears twice, and 2C 7D 9H are missing");
    let marked: Vec<_> = error.labels.iter().map(|label| &text[label.span.clone()]).collect();
    assert_eq!(marked, ["7H", "7H", "KS", "KS"]);
}

#[test]
fn rows_whose_gaps_are_not_shown_are_refused() {
    let ragged = transposed(&columns_of(&fixtures::sample(2).into()), "", " ");
    let packed: Vec<String> =
        ragged.lines().map(|row| row.split_whitespace().collect::<Vec<_>>().join(" ")).collect();
    let message = |text: &str| read_rows(text).unwrap_err().to_string();
    assert!(
        message(&packed.join("\n"))
            .starts_with("line 3, character 1: this row has 6 cards for 7 columns")
    );
    assert!(
        message(&DEAL_1_BY_ROWS.replace("AS", "-")).contains("4H falls in column 1, below a gap")
    );
    assert!(message(&fixtures::text("sample-1.txt")).contains("read the board by columns"));
}

#[test]
fn binary_data_and_input_past_a_limit_are_refused() {
    let message = |bytes: &[u8]| read(bytes).unwrap_err().to_string();
    assert!(message(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR").contains("binary data"));
    assert!(message(&crate::utf16(SAMPLE, u16::to_le_bytes)).contains("no byte-order mark"));
    let windows = Vec::from_iter(SAMPLE.bytes().map(|byte| if byte == b' ' { 0xA0 } else { byte }));
    assert!(message(&windows).contains("line 1, character 1: the text here is not UTF-8; save"));
    let mut padded = SAMPLE.as_bytes().to_vec();
    padded.resize(MAX_BYTES, b' ');
    assert!(read(&padded).is_ok());
    padded.push(b' ');
    assert!(message(&padded).contains("limit of 1 MB"));
    let nested =
        format!(r#"{{"deal": 1{}}}{}"#, r#", "meta": {"a": 1"#.repeat(9000), "}".repeat(9000));
    assert!(message(nested.as_bytes()).contains("recursion limit"));
    for flood in ["KD ", "KD\n", "0 ", "title\n", "x"] {
        assert!(message(flood.repeat(100_000).as_bytes()).len() < 300, "{flood}");
    }
}

#[test]
fn control_characters_never_reach_a_message() {
    let title = read(format!("\x1b]0;owned\x07 title\n{SAMPLE}")).unwrap();
    assert_eq!(crate::notes(&title), "skipped `title` as a title");
    let text = SAMPLE.replace("9S", "9\u{9b}2J");
    let error = read(&text).unwrap_err();
    assert_eq!(error.message, "`9\u{FFFD}2J` is not a card");
    assert_eq!(&decode(text.as_bytes()).unwrap()[error.labels[0].span.clone()], "9\u{9b}2J");
}

#[test]
fn an_archive_or_a_document_is_told_as_such() {
    let tar = [&[b'a'; 257][..], b"ustar\0"].concat();
    let files: [(&[u8], &str); 4] = [
        (b"PK\x03\x04\x14\0game.pso", "a .zip file; unpack it"),
        (b"\x1f\x8b\x08\0", "a .gz file; unpack it"),
        (&tar, "a .tar file; unpack it"),
        (b"%PDF-1.7\n%\xe2\xe3", "a .pdf file; type the cards"),
    ];
    for (bytes, expected) in files {
        let message = read(bytes).unwrap_err().to_string();
        assert!(message.contains(expected), "{message}");
    }
}

#[test]
fn a_way_out_that_takes_a_setting_tells_which() {
    let advice = |text: &str| read(text).unwrap_err().advice;
    assert_eq!(advice(DEAL_1_BY_ROWS), Some(Advice::ReadRows));
    assert_eq!(advice(&format!("game: open\n{DEAL_1}")), Some(Advice::NameGame));
    assert_eq!(advice(&SAMPLE.repeat(2)), Some(Advice::ReadMany));
    assert_eq!(advice(&SAMPLE.replace("9S", "9X")), None);
    assert_eq!(read_rows(SAMPLE).unwrap_err().advice, Some(Advice::ReadColumns));
    let square = read(format!("A title\n{}", write_text(&deal_1(Game::ScorpionII)))).unwrap();
    assert!(square.notes.iter().map(|&(_, advice)| advice).eq([None, Some(Advice::ReadRows)]));
}
