//! What holds for all positions, and for all damage to them.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use scorpion_core::notation::{
    ReadError, decode, printable, read_answer, read_moves, strict, write_contest, write_json,
    write_text,
};
use scorpion_core::{Card, Game, Move, Position, View};
use scorpion_testkit::random::{all_rules, position, seeded};

use crate::{columns_of, read, read_rows, transposed};

fn views() -> impl Strategy<Value = View> {
    (select(all_rules()), any::<u64>(), any::<bool>()).prop_map(|(rules, seed, is_blind)| {
        let view = View::from(position(rules, seed));
        if is_blind { view.without_peeking() } else { view }
    })
}

fn lines() -> impl Strategy<Value = Vec<Move>> {
    let places = ["", "", "@1", "@7", "@10", "@home"];
    let one = (0..Card::COUNT, select(places.to_vec())).prop_map(|(index, place)| {
        let card = Card::from_index(index).unwrap();
        format!("{card}{place}").parse().unwrap_or(Move::Deal)
    });
    prop::collection::vec(one, 0..60)
}

fn written(view: &View) -> Vec<String> {
    [write_text(view), write_json(view)].into_iter().chain(write_contest(view)).collect()
}

fn results(line: &[Move]) -> [String; 2] {
    let moves: Vec<String> = line.iter().map(Move::to_string).collect();
    let plain = format!("YES\n{}\n{}\n", moves.len(), moves.join(" "));
    [plain, format!(r#"{{"verdict":"win","moves":{moves:?}}}"#)]
}

/// Edits that put a scrap in the place of a few bytes.
fn damage() -> impl Strategy<Value = Vec<(Index, usize, &'static str)>> {
    let scraps = [
        "", "\n", "\r", " ", ",", ":", "#", "-", "??", "<", "\"", "\\", "[", "{", "7", "KS", "♥",
        "é", "\x1b", "\0", "@", "=",
    ];
    prop::collection::vec((any::<Index>(), 0..4_usize, select(scraps.to_vec())), 1..4)
}

fn damaged(text: &str, edits: &[(Index, usize, &str)]) -> Vec<u8> {
    let mut bytes = text.as_bytes().to_vec();
    for (at, length, scrap) in edits {
        let at = at.index(bytes.len() + 1);
        bytes.splice(at..bytes.len().min(at + length), scrap.bytes());
    }
    bytes
}

fn assert_fit_to_show(error: &ReadError, input: &[u8]) {
    assert_eq!(printable(&error.to_string()), error.to_string());
    let text = decode(input).unwrap_or_default();
    assert!(error.labels.iter().all(|label| text.get(label.span.clone()).is_some()), "{error:?}");
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn every_format_reads_back_what_it_wrote(view in views()) {
        prop_assert_eq!(write_contest(&view).is_ok(), view.rules().game() == Some(Game::Open));
        for text in written(&view) {
            prop_assert_eq!(&read(&text).unwrap().view, &view);
        }
        if let Ok(text) = write_contest(&view) {
            prop_assert_eq!(View::from(strict::read_input(text.as_bytes()).unwrap()), view);
        }
    }

    #[test]
    fn rows_are_read_with_the_option_and_never_misread_in_silence_without(view in views()) {
        let text = write_text(&view);
        let keys: String = text.split_inclusive('\n').filter(|line| line.contains(':')).collect();
        let columns = columns_of(&view);
        prop_assume!(columns.iter().any(|cards| !cards.is_empty()));
        let text = keys + &transposed(&columns, "-", " ");
        prop_assert_eq!(&read_rows(&text).unwrap().view, &view);
        prop_assert!(!read(&text).is_ok_and(|reading| reading.notes.is_empty()), "{}", text);
    }

    #[test]
    fn more_face_down_cards_than_a_deal_has_read_back_too(deal in 1..1000_u32) {
        let position = Position::deal(Game::Wasp, deal.to_string().parse().unwrap());
        let mut setup = View::from(position).setup();
        let row = |depth: usize| setup.columns.iter().map(|slots| slots[depth]).collect();
        setup.columns = (0..7).map(row).collect();
        let view = setup.validate().unwrap();
        prop_assert_eq!(read(write_text(&view)).unwrap().view, view);
    }

    #[test]
    fn a_position_cut_short_is_an_error_or_the_same(view in views(), cut: Index) {
        for text in written(&view) {
            if let Ok(reading) = read(&text[..cut.index(text.len())]) {
                prop_assert_eq!(&reading.view, &view);
            }
        }
    }

    #[test]
    fn a_damaged_position_is_valid_or_gets_a_sound_error(view in views(), edits in damage()) {
        for bytes in written(&view).iter().map(|text| damaged(text, &edits)) {
            for outcome in [read(&bytes), read_rows(&bytes)] {
                match outcome.map(|reading| reading.view) {
                    Ok(view) => prop_assert_eq!(read(write_text(&view)).unwrap().view, view),
                    Err(error) => assert_fit_to_show(&error, &bytes),
                }
            }
            if let Ok(position) = strict::read_input(&bytes) {
                prop_assert_eq!(write_contest(&position.into()).unwrap().into_bytes(), bytes);
            }
        }
    }

    #[test]
    fn every_result_reads_back_as_its_line(line in lines()) {
        let [plain, json] = results(&line);
        prop_assert_eq!(&strict::read_output(plain.as_bytes(), Game::Wasp).unwrap().line(), &line);
        for text in [plain, json] {
            prop_assert_eq!(&read_answer(text.as_bytes()).unwrap().line(), &line);
            prop_assert_eq!(&read_moves(text.as_bytes()).unwrap().line(), &line);
        }
    }

    #[test]
    fn the_tolerant_reader_agrees_with_the_strict_one(line in lines(), edits in damage()) {
        for bytes in results(&line).map(|text| damaged(&text, &edits)) {
            match (strict::read_output(&bytes, Game::Wasp), read_answer(&bytes)) {
                (Ok(strict), tolerant) => prop_assert_eq!(strict.line(), tolerant.unwrap().line()),
                (Err(error), Ok(_)) | (_, Err(error)) => assert_fit_to_show(&error, &bytes),
            }
        }
    }
}
