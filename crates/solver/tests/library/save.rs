//! Opening saves.

use scorpion_solver::{Position, Save};
use scorpion_testkit::fixtures;

fn bytes() -> Vec<u8> {
    std::fs::read(fixtures::path("saves/v3.2.0-wasp-1.pso")).unwrap()
}

#[test]
fn a_save_gives_its_board_its_deal_and_its_moves() {
    let save = Save::read(&bytes()).unwrap();
    let expected = fixtures::records("saves/v3.2.0-wasp-1.json").remove(0);
    assert_eq!(*save.position(), expected.position());
    let start = Position::deal(save.position().rules(), save.deal().unwrap());
    assert_eq!(save.history(), Ok((&start, &expected.moves()[..])));
}

#[test]
fn a_damaged_save_says_what_is_wrong() {
    let error = Save::read(&bytes()[..200]).unwrap_err();
    assert!(error.to_string().contains("cut short"), "{error}");
}
