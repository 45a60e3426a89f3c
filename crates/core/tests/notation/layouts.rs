//! Decks, numbered rows and boards in sections.

use scorpion_core::notation::write_text;
use scorpion_core::{Game, View};
use scorpion_testkit::fixtures;

use crate::{
    DEAL_1, DEAL_1_BY_ROWS, SAMPLE, assert_reads, assert_refused, columns_of, deal_1, read,
    read_rows, transposed,
};

/// The cards of deal 1 in the order of dealing.
fn deck() -> Vec<String> {
    let rows = transposed(&columns_of(&deal_1(Game::Open)), "", " ");
    rows.split_whitespace().map(String::from).collect()
}

#[test]
fn a_deck_is_dealt_as_its_game_deals() {
    for &game in Game::ALL {
        let wrapped = |width| deck().chunks(width).map(|cards| cards.join(" ") + "\n").collect();
        let texts = [wrapped(52), wrapped(13), wrapped(1), format!("Deck: {}", deck().join(","))];
        let json = format!(r#"{{"game": "{game}", "deck": {:?}}}"#, deck());
        for input in texts.map(|text| format!("game: {game}\n{text}")).into_iter().chain([json]) {
            assert!(assert_reads(&input, &deal_1(game)).contains("took the cards for a deck"));
        }
    }
    assert!(assert_reads(&deck().join(" "), &deal_1(Game::Scorpion)).contains("any other game"));
}

#[test]
fn what_is_not_quite_a_deck_is_refused() {
    assert_refused(&deck()[1..].join(" "), "a deck has 52 cards, but this has 51");
    assert_refused(&deck().join(" ").replace("2D", "JD"), "character 4: JD appears twice");
    assert_refused(&deck().join(" ").replace("2D", "<2D>"), "a card is face down");
    let suit = |suit| "KQJT98765432A".chars().map(|rank| format!("{rank}{suit} ")).collect();
    let suits: Vec<String> = "CDHS".chars().map(suit).collect();
    assert_refused(&suits.join("\n"), "open has 7 columns, but the position has 4");
}

#[test]
fn rows_may_be_numbered_and_framed() {
    let first_is_empty = read(format!("-\n{}", SAMPLE.replace("-\n", ""))).unwrap().view;
    for view in [View::from(fixtures::sample(2)), deal_1(Game::Open), first_is_empty] {
        let framed = |gap, separator, frame: &dyn Fn(usize, &str) -> String| -> String {
            let rows = transposed(&columns_of(&view), gap, separator);
            rows.lines().zip(1..).map(|(row, number)| frame(number, row) + "\n").collect()
        };
        for text in [
            "    1  2  3  4  5  6  7\n".to_owned()
                + &framed("  ", " ", &|number, row| format!("{number:>2}  {row}")),
            framed("", " | ", &|_, row| row.into()),
            framed("", ",", &|number, row| format!("{number},{row}")),
            framed("-", " ", &|number, row| format!("{} {row}", number - 1)),
            framed("", "\t", &|number, row| format!("Row {number}:\t{row}")),
            ",1,2,3,4,5,6,7\n".to_owned()
                + &framed("", ",", &|number, row| format!("{number},{row}")),
            "|1|2|3|4|5|6|7|\n|---|:-:|\n".to_owned()
                + &framed("", "|", &|_, row| format!("|{row}|")),
        ] {
            assert_eq!(read_rows(&text).map(|reading| reading.view).as_ref(), Ok(&view), "{text}");
            assert!(read(&text).is_err(), "{text}");
        }
    }
}

#[test]
fn rows_whose_labels_are_out_of_order_are_refused() {
    let rows = DEAL_1_BY_ROWS.lines().skip(1).zip([1, 2, 3, 5, 4, 6, 7]);
    let text: String = rows.map(|(row, label)| format!("Row {label}: {row}\n")).collect();
    assert_eq!(read_rows(text).unwrap_err().message, "this is labelled 5, but row 4 is due");
}

#[test]
fn a_pile_may_stand_below_its_name() {
    let view = deal_1(Game::Scorpion);
    let columns = DEAL_1.split_once('\n').unwrap().1;
    for text in [
        format!("=== Stock ===\n9C 2H 6H\n=== Tableau ===\n{columns}"),
        format!("[Columns]\n{columns}\n[Stock]\n\n9C 2H 6H\n[Foundations]\n"),
        format!("Stock:\n9C 2H 6H\n\n{columns}"),
        format!("{columns}Stock\n9C\n2H\n6H"),
        format!("--- Stock ---\nstock: 9C 2H 6H\nFreecells:\n{columns}"),
        format!("--- Tableau Piles ---\n{columns}--- Stock ---\n6H\n2H\n9C\n========="),
    ] {
        assert_reads(&text, &view);
    }
    let short_first = write_text(&fixtures::sample(2).into()).replace("game: open", "stock:");
    assert_reads(&short_first.replace('\n', "\n\n"), &fixtures::sample(2).into());
}
