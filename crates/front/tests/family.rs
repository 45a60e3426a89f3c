//! Words and histories in games with a long stock, cells and foundations.

#![allow(clippy::unwrap_used, reason = "a failure should fail the test")]

use scorpion_core::notation::read_moves;
use scorpion_core::{Game, Position, View};
use scorpion_front::input::Loaded;
use scorpion_front::words::{self, Plain};

fn deal_3(game: Game) -> Position {
    Position::deal(game, "3".parse().unwrap())
}

#[test]
fn a_move_says_which_pile_a_card_leaves_and_reaches() {
    let mut position = deal_3(Game::Panopticon);
    for (played, told) in [
        ("AH@home", "Move A♥ from column 5 to the foundation"),
        ("AH@6", "Move A♥ from the foundation onto 2♥ in column 6"),
    ] {
        let played = played.parse().unwrap();
        assert_eq!(words::action(&Plain, &position.clone().into(), played), told);
        position.play(played).unwrap();
    }
}

#[test]
fn each_row_that_falls_is_learnt_in_its_place_in_the_stock() {
    let dealt = deal_3(Game::Kiev);
    let stock = Vec::from_iter(dealt.stock());
    let row = |cards: &[_]| Vec::from_iter(cards.iter().map(ToString::to_string)).join(",");
    let list = format!("deal={}\ndeal={}", row(&stock[..7]), row(&stock[7..14]));
    let mut loaded = Loaded::new(View::from(dealt).without_peeking(), None);
    loaded.play_list(read_moves(list.as_bytes()).unwrap()).unwrap();
    let known = stock.iter().enumerate().map(|(at, &card)| (at < 14).then_some(card));
    assert_eq!(loaded.start().unwrap().setup().stock, Vec::from_iter(known));
}
