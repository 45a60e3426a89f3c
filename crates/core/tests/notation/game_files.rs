//! A position with its moves below it.

use scorpion_core::notation::write_text;
use scorpion_core::{Game, Move, Turn};

use crate::{assert_refused, deal_1, read};

#[test]
fn a_game_file_is_the_position_after_its_moves() {
    let (start, played) = (deal_1(Game::Wasp), Turn::from("5S".parse::<Move>().unwrap()));
    let mut after = start.clone();
    after.play(&played).unwrap();
    for position in [write_text(&start), "game: wasp\ndeal: 1\n".into()] {
        for moves in
            ["moves: 5S", "Moves:\r\n\r\n1. 5♠ # the first\r\n", "moves: # one\n5s -> 6s\n"]
        {
            let reading = read(format!("{position}{moves}")).unwrap();
            assert_eq!(reading.view, after);
            assert_eq!(reading.history, Some((start.clone(), vec![played.clone()])));
        }
        assert_eq!(read(format!("{position}moves:\n")).unwrap().view, start);
        assert_eq!(read(format!("{position}# moves: 5S\n")).unwrap().history, None);
    }
}

#[test]
fn a_fault_among_the_moves_is_told_with_its_place() {
    assert_refused("deal: 1\nmoves: 5S\n5S", "line 3, character 1: move 2, 5S, cannot be played");
    assert_refused("deal: 1\nmoves:\n5S\ngame: wasp", "line 4, character 1: `game:` is not a move");
}
