//! Every way of writing a position reads as that position.

use scorpion_core::notation::{ReadOptions, read_position, write_json, write_text};
use scorpion_core::{Card, Game, Position, Rules, View};
use scorpion_testkit::fixtures;

use crate::{
    DEAL_1, DEAL_1_BY_ROWS, SAMPLE, columns_of, deal_1, read, read_rows, transposed, utf16,
};

/// Rewrites each line of cards, given its number from 1.
fn each_column(text: &str, rewrite: impl Fn(usize, &str) -> String) -> String {
    let (keys, columns): (Vec<&str>, Vec<&str>) = text.lines().partition(|line| line.contains(':'));
    let columns = columns.into_iter().zip(1..).map(|(cards, number)| rewrite(number, cards));
    keys.into_iter().map(String::from).chain(columns).collect::<Vec<_>>().join("\n")
}

fn with_symbols(text: &str, symbols: [&str; 4]) -> String {
    ["C", "D", "H", "S"]
        .into_iter()
        .zip(symbols)
        .fold(text.into(), |text, (a, b)| text.replace(a, b))
}

/// Rewrites each card, given its rank from 1 to 13 and its suit.
fn each_card(text: &str, rewrite: impl Fn(u32, char) -> String) -> String {
    let rewrite_word = |word: &str| {
        let bare = word.trim_matches(['<', '>', ' ', '\n']);
        bare.parse::<Card>().map_or(word.into(), |card| {
            word.replace(bare, &rewrite(card.index() as u32 / 4 + 1, card.suit().letter()))
        })
    };
    text.split_inclusive([' ', '\n']).map(rewrite_word).collect()
}

fn picture(rank: u32, suit: char) -> String {
    let ace = ['🂡', '🂱', '🃁', '🃑']["SHDC".find(suit).unwrap()];
    // There is a knight before the queen.
    char::from_u32(u32::from(ace) + rank - u32::from(rank < 12)).unwrap().into()
}

fn forms(text: &str) -> Vec<(&'static str, Vec<u8>)> {
    let label =
        |label: &str| each_column(text, |n, cards| label.replace('N', &n.to_string()) + cards);
    let count =
        |_, cards: &str| format!("{} {cards}", cards.split(' ').filter(|&w| w != "-").count());
    let mut rotated: Vec<&str> = text.lines().collect();
    rotated.rotate_left(usize::from(text.starts_with("stock")));
    let texts = [
        ("clean", text.into()),
        ("lower case", text.to_lowercase()),
        ("upper case", text.to_uppercase()),
        ("10 for T", text.replace('T', "10")),
        ("suit symbols", with_symbols(text, ["♣", "♦", "♥", "♠"])),
        ("hollow symbols", with_symbols(text, ["♧", "♢", "♡", "♤"])),
        ("emoji", with_symbols(text, ["♣\u{FE0F}", "♦\u{FE0F}", "❤\u{FE0F}", "♠\u{FE0E}"])),
        ("ranks as numbers", each_card(text, |rank, suit| format!("{rank}{suit}"))),
        ("suit first", each_card(text, |rank, suit| format!("{suit}{rank}"))),
        (
            "symbol first",
            with_symbols(
                &each_card(text, |rank, suit| format!("{suit}{rank}")),
                ["♣", "♦", "♥", "♠"],
            ),
        ),
        ("padded", each_card(text, |rank, suit| format!("{suit}{rank:02}"))),
        ("padded, rank first", each_card(text, |rank, suit| format!("{rank:02}{suit}"))),
        ("pictures", each_card(text, picture)),
        (
            "pictures with no spaces",
            each_column(&each_card(text, picture), |_, cards| {
                cards.replace("> ", ">,").replace(' ', "")
            }),
        ),
        ("parentheses", text.replace('<', "(").replace('>', ")")),
        ("colours", text.replace('H', "\x1b[1;31mH\x1b[0m")),
        ("a rule below", format!("{text}=========\n")),
        ("commas", text.replace(' ', ",")),
        ("commas and spaces", text.replace(' ', ", ")),
        ("semicolons", text.replace(' ', ";")),
        ("tabs", text.replace(' ', "\t")),
        ("no-break spaces", text.replace(' ', "\u{A0}")),
        ("zero-width spaces", text.replace(' ', "\u{200B} ")),
        ("typographic dashes", text.replace('-', "–")),
        (
            "quoted cells",
            each_column(text, |_, cards| format!("\"{}\",,", cards.replace(' ', "\",\""))),
        ),
        ("Column 3:", label("Column N: ")),
        ("col3", label("colN ")),
        ("3.", label("N. ")),
        ("3)", label("N) ")),
        ("3:", label("N:")),
        ("3", label("N ")),
        ("labels above", label("Pile N:\n  ")),
        ("labels from 0", each_column(text, |n, cards| format!("{}: {cards}", n - 1))),
        ("labels backward", label("N: ").lines().rev().collect::<Vec<_>>().join("\n")),
        ("counts", each_column(text, count)),
        ("stock last", rotated.join("\n")),
        ("key without a colon", text.replace(':', "")),
        (
            "Freecell Solver",
            label(": ").replace(" -", "").replace("stock", "Talon")
                + "\nFoundations: H-0 C-0 D-0 S-0",
        ),
        ("blank lines", format!("\n\n{}", text.replace('\n', "\n \n"))),
        ("indented", text.replace('\n', "  \n    ")),
        ("comments", format!("# KD: a remark\n{}", text.replace('\n', " # 5H\n"))),
        ("CRLF", text.replace('\n', "\r\n")),
        ("CR", text.replace('\n', "\r")),
        ("no last line feed", text.trim_end().into()),
        ("byte-order mark", format!("\u{FEFF}{text}")),
        ("title", format!("Tuesday's game, as dealt\n=====\n\n{text}")),
        ("dated title", format!("2024-05-01\n蝎子\nColumns:\n{text}")),
        ("code block", format!("```text\n{text}```\n")),
    ];
    let symbols = with_symbols(text, ["♣", "♦", "♥", "♠"]).replace('\n', "\r\n");
    let encodings = [
        ("UTF-16 LE", utf16(&format!("\u{FEFF}{symbols}"), u16::to_le_bytes)),
        ("UTF-16 BE", utf16(&format!("\u{FEFF}{symbols}"), u16::to_be_bytes)),
        ("a title in Windows-1252", [b"Partie de Ren\xe9e\r\n", text.as_bytes()].concat()),
    ];
    texts
        .into_iter()
        .map(|(name, text): (_, String)| (name, text.into()))
        .chain(encodings)
        .collect()
}

#[test]
fn every_form_of_text_reads_as_the_same_position() {
    for (text, view) in [(DEAL_1, deal_1(Game::Scorpion)), (SAMPLE, fixtures::sample(1).into())] {
        for (name, bytes) in forms(text) {
            let reading = read(bytes).map_err(|error| error.to_string());
            assert_eq!(reading.map(|reading| reading.view).as_ref(), Ok(&view), "{name}");
        }
    }
}

#[test]
fn line_breaks_mean_nothing_in_the_contest_format() {
    for number in [1, 2] {
        let text = fixtures::text(&format!("sample-{number}.txt"));
        let wrapped: Vec<_> = text
            .split_whitespace()
            .collect::<Vec<_>>()
            .chunks(7)
            .map(|words| words.join(" "))
            .collect();
        for form in [text.replace('\n', " "), text.replace(' ', "\n"), wrapped.join("\n"), text] {
            assert_eq!(form.parse(), Ok(fixtures::sample(number)), "{form}");
        }
    }
}

#[test]
fn every_form_of_json_reads_as_the_same_position() {
    let view = deal_1(Game::Scorpion);
    let json = write_json(&view);
    let solvitaire = |card: &String| match card.strip_prefix('<') {
        Some(down) => down[..2].to_lowercase().replace('t', "10"),
        None => card.replace('T', "10"),
    };
    let piles: Vec<Vec<_>> =
        columns_of(&view).iter().map(|pile| pile.iter().map(solvitaire).collect()).collect();
    let forms = [
        json.replace(',', " ,\r\n\t"),
        json.to_lowercase(),
        json.replace('<', "\\u003c").replace('H', "\\u2665\\ufe0f"),
        json.replace(r#""game":"scorpion""#, r#""note":{"game":["wasp"]},"deal":"7","home":null"#),
        format!("\u{FEFF}A hard one\n```json\n{json}```\n"),
        format!(r#"{{"tableau piles": {piles:?}, "stock": ["6H", "2H", "9C"]}}"#),
        r#"{"deal": "1"}"#.into(),
        r#"{“game”: “Scorpion”, “deal”: 1}"#.into(),
        "deal: #0001 # the first".into(),
    ];
    for form in forms {
        assert_eq!(read(&form).map(|reading| reading.view).as_ref(), Ok(&view), "{form}");
    }
}

#[test]
fn every_fixture_reads_as_it_does_independently() {
    for name in ["open.jsonl", "family.jsonl", "pysolfc-deals.jsonl", "rule-cases.jsonl"] {
        for (line, record) in fixtures::text(name).lines().zip(fixtures::records(name)) {
            assert_eq!(line.parse(), Ok(record.position()), "{line}");
        }
    }
}

#[test]
fn a_long_deal_number_keeps_its_digits() {
    let number = read(r#"{"deal": 93500419852916506624}"#).unwrap().deal;
    assert_eq!(number, Some("93500419852916506624".parse().unwrap()));
}

#[test]
fn rows_are_read_by_their_gaps_cells_or_alignment() {
    assert_eq!(read_rows(DEAL_1_BY_ROWS).unwrap().view, deal_1(Game::Scorpion));
    for view in [View::from(fixtures::sample(1)), fixtures::sample(2).into(), deal_1(Game::Open)] {
        for (gap, separator) in
            [("-", " "), (".", "  "), ("", ","), ("", "\t"), ("  ", " "), ("  ", " | ")]
        {
            let rows = transposed(&columns_of(&view), gap, separator);
            let header = ["1 ", "2 ", "3 ", "4 ", "5 ", "6 ", "7 "].join(separator);
            let reading = read_rows(format!("{header}\n{rows}"));
            assert_eq!(reading.map(|reading| reading.view).as_ref(), Ok(&view), "{rows}");
        }
    }
}

#[test]
fn the_game_is_the_option_then_the_name_then_what_the_cards_suggest() {
    let rules = |text: &str| read(text).unwrap().view.rules();
    let mice = write_text(&deal_1(Game::ThreeBlindMice)).replace("game:", "#");
    assert_eq!(rules(&mice), Game::ThreeBlindMice.into());
    assert_eq!(rules(SAMPLE), Game::Open.into());
    assert_eq!(rules(&SAMPLE.replacen("KD", "<KD>", 1)), Game::Scorpion.into());
    assert_eq!(rules(&(DEAL_1.replace(['<', '>'], "") + "face-down: none")), Game::Scorpion.into());
    let wasp = format!("Game: WASP\nIn place: yes\n{DEAL_1}");
    assert_eq!(rules(&wasp), Rules::from(Game::Wasp).with_in_place(true));

    let mut options = ReadOptions::default();
    (options.game, options.in_place) = (Some(Game::WaspII), true);
    let overridden = read_position(format!("game: open\n{SAMPLE}").as_bytes(), &options).unwrap();
    assert_eq!(overridden.view.rules(), Rules::from(Game::WaspII).with_in_place(true));
}

#[test]
fn games_are_known_in_their_usual_spellings() {
    let spellings: [(Game, &[&str]); 4] = [
        (Game::Scorpion, &["Scorpion", " SCORPION ", "Scorpion Solitaire"]),
        (Game::ScorpionII, &["Scorpion II", "scorpion2", "scorpion_2", "ScorpionII", "Scorpion Ⅱ"]),
        (Game::WaspII, &["wasp-2", "Wasp Two"]),
        (Game::ThreeBlindMice, &["Three Blind Mice", "3 blind mice", "three_blind_mice"]),
    ];
    for (game, names) in spellings {
        names.iter().for_each(|name| assert_eq!(name.parse(), Ok(game), "{name}"));
    }
    let message = |name: &str| name.parse::<Game>().unwrap_err().to_string();
    assert!(message("wsap").contains("did you mean wasp?"));
    assert!(message("mice").contains("did you mean three-blind-mice?"));
    assert!(!message("Scorpion Row").contains("did you mean"));
    assert!(!message("klondike").contains("did you mean"));
}

#[test]
fn suits_are_home_in_any_spelling() {
    let rest = SAMPLE.replace("KD QD JD TD 9D 8D 7D 6D 5D 4D 3D 2D AD ", "");
    let mut expected: Position =
        format!("game: scorpion\n{}", SAMPLE.replace(" KH\n", "\n").replace("\n-", "\nKH"))
            .parse()
            .unwrap();
    expected.play_all(&["KD@home", "KH@1"].map(|text| text.parse().unwrap())).unwrap();
    for home in ["home: D", "home: ♦", "Home: diamonds", "home: KD", "Foundations: H-0 D-K"] {
        assert_eq!(format!("{home}\n{rest}").parse().as_ref(), Ok(&expected), "{home}");
    }
}

#[test]
fn a_single_unknown_card_is_deduced_wherever_it_lies() {
    for card in ["<5H>", "4H", "8D", "2H"] {
        let reading = read(DEAL_1.replace(card, "??")).unwrap();
        assert_eq!(reading.view, deal_1(Game::Scorpion));
        assert_eq!(
            crate::notes(&reading),
            format!("the one unknown card must be {}", card.trim_matches(['<', '>']))
        );
    }
    assert_eq!(SAMPLE.replace("9S", "??").parse(), Ok(fixtures::sample(1)));
    let two = DEAL_1.replace("<5H>", "??").replace("2H", "??");
    assert_eq!(read(&two).unwrap().view.unknown().len(), 2);
    assert!(two.parse::<Position>().unwrap_err().message.contains("2 cards are unknown"));
}

#[test]
fn what_is_skipped_or_assumed_gets_a_note() {
    let notes = |text: String| crate::notes(&read(text).unwrap());
    assert_eq!(notes(DEAL_1.into()), "");
    assert!(notes(SAMPLE.replacen('\n', "\n\n", 3)).contains("if they are empty columns"));
    assert_eq!(notes(format!("A puzzle\n{SAMPLE}")), "skipped `A puzzle` as a title");
    assert!(notes(write_text(&deal_1(Game::ScorpionII))).contains("if each line is a row"));
}
