//! The tolerant readers of answers and of moves, and the strict one.

#![no_main]

use scorpion_core::notation::{decode, read_answer, read_moves, strict};
use scorpion_core::{Game, Position, View};
use scorpion_fuzz::{assert_fit_to_show, assert_printable};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let tolerant = read_answer(bytes);
    for result in [&tolerant, &read_moves(bytes)] {
        match result {
            Ok(answer) => {
                let text = decode(bytes).unwrap();
                assert!(answer.turns.iter().all(|turn| text.get(turn.span.clone()).is_some()));
                answer.notes.iter().for_each(|note| assert_printable(note));
                let view = View::from(Position::deal(Game::Wasp, "1".parse().unwrap()));
                let misfits = answer.turns.iter().filter_map(|turn| turn.misfit(&view));
                misfits.for_each(|text| assert_printable(&text));
                if let Err(error) = answer.clone().check_subject(&view, "1".parse().ok()) {
                    assert_fit_to_show(&error, bytes);
                }
                for written in &answer.turns {
                    let again = read_moves(written.turn.to_string().as_bytes()).unwrap();
                    assert_eq!(again.turns[0].turn, written.turn);
                }
            }
            Err(error) => assert_fit_to_show(error, bytes),
        }
    }
    match strict::read_output(bytes, Game::Wasp) {
        Ok(strict) => {
            let tolerant = tolerant.unwrap();
            assert_eq!((tolerant.claim, tolerant.line()), (strict.claim, strict.line()));
        }
        Err(error) => assert_fit_to_show(&error, bytes),
    }
});
