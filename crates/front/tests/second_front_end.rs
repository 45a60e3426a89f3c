//! A front end that is not the command line, from bytes to words.

#![allow(clippy::unwrap_used, reason = "a failure should fail the test")]

use scorpion_core::notation::{self, ReadOptions};
use scorpion_front::input::{self, AnswerError, Loaded};
use scorpion_front::words::{self, Part, Plain, Reviewed, Tone, Topic, Voice};
use scorpion_solver::{Limit, Options, Verdict, explain, review_view};
use scorpion_testkit::fixtures;

struct Page;

impl Voice for Page {
    fn paint(&self, tone: Tone, text: &str) -> String {
        format!("<{tone:?}>{text}</>")
    }

    fn advice(&self, topic: Topic) -> String {
        format!(" [{topic:?}]")
    }
}

fn save() -> Vec<u8> {
    std::fs::read(fixtures::path("saves/v3.2.0-wasp-1.pso")).unwrap()
}

fn opened(bytes: &[u8]) -> Loaded {
    input::open(bytes, &ReadOptions::default()).unwrap().loaded
}

fn lost_deal() -> Loaded {
    opened(br#"{"game": "scorpion", "deal": "1"}"#)
}

#[test]
fn styles_and_advice_are_the_callers() {
    let loaded = lost_deal();
    let told = |voice| {
        words::verdict(voice, loaded.position().unwrap(), &Verdict::Unknown(Limit::Time), None)
            .pop()
    };
    let text = |text: &str| Some(Part::Text(text.to_owned()));
    assert_eq!(
        told(&Page),
        text("<Unsure>UNKNOWN</>: the search ran out of time [Limit(Time)].\n")
    );
    assert_eq!(told(&Plain), text("UNKNOWN: the search ran out of time.\n"));
}

#[test]
fn a_board_is_handed_over_undrawn_with_its_stuck_cards() {
    let loaded = lost_deal();
    let (start, moves) = loaded.game().unwrap();
    let review = review_view(&start, &moves, &Options::default()).unwrap();
    let game = Reviewed { start: &start, moves: &moves, review: &review, undo: None };
    let board = Part::Board(Box::new(start.clone()), explain(loaded.position().unwrap()).stuck());
    assert!(words::review(&Page, &game).unwrap().contains(&board));
}

#[test]
fn a_save_opens_with_its_moves_and_is_no_list_of_moves() {
    let (loaded, expected) = (opened(&save()), fixtures::records("saves/v3.2.0-wasp-1.json"));
    assert_eq!(*loaded.position().unwrap(), expected[0].position());
    assert_eq!(Vec::from_iter(loaded.turns.iter().map(|turn| turn.played)), expected[0].moves());
    let as_moves = input::answer(&save(), notation::read_moves);
    assert!(matches!(as_moves, Err(AnswerError::IsSave)));
}

#[test]
fn a_move_that_cannot_be_played_is_pointed_at_and_loses_none_before_it() {
    let mut loaded = lost_deal();
    let moves = input::answer(b"5S KC", notation::read_moves).unwrap();
    let error = loaded.play_list(moves).unwrap_err();
    assert!(error.to_string().starts_with("move 2, KC, cannot be played: "), "{error}");
    assert_eq!((error.labels[0].span.clone(), loaded.turns.len()), (3..5, 1));
}
