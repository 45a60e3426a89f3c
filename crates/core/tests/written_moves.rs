//! When a move must name its column, and what a card means that is named alone.

#![cfg(test)]

use scorpion_core::notation::read_rules;
use scorpion_core::{Game, Move, Position, Rules};
use scorpion_testkit::fixtures::drawn;

fn house(like: &str, change: &str) -> Rules {
    read_rules(&format!("like = '{like}'\n{change}")).unwrap()
}

/// The move that does what this one does, or why there is none.
fn meaning(position: &Position, played: &str) -> String {
    let after = |played: Move| {
        let mut next = position.clone();
        next.play(played).map(|()| next)
    };
    match after(played.parse().unwrap()) {
        Ok(next) => {
            let mut listed = position.legal_moves().into_iter();
            listed.find(|&other| after(other).as_ref() == Ok(&next)).unwrap().to_string()
        }
        Err(cause) => cause.to_string(),
    }
}

#[test]
fn an_empty_column_goes_unnamed_only_where_a_king_can_mean_nothing_else() {
    assert!(!Game::Open.rules().names_empty_columns());
    for change in [
        "bases-shift = true",
        "empty-column = 'any'",
        "deal = ['1-7', '1-7', '1-7', '1-7', '1-7', '1-7', '1-7']",
        "wrap = true",
        "cells = 1",
        "goal = 'aces'",
        "build = 'any'",
    ] {
        assert!(house("open", change).names_empty_columns(), "{change}");
    }
}

#[test]
fn a_base_moves_to_an_empty_column_only_where_bases_shift() {
    let columns = "KC-AC / KD-AD / KS-AS / KH-AH / / /";
    assert_eq!(meaning(&drawn(Game::Open, columns, ""), "KH@6"), "KH is already a base");
    assert_eq!(meaning(&drawn(Game::Scorpion, columns, ""), "KH@6"), "KH@6");
}

#[test]
fn a_card_named_alone_is_played_if_it_can_mean_only_one_move() {
    let two_sixes = "KD-AD / KS-AS / KC-6C / KH-6H / 5C-AC 5H-AH / /";
    let one_six = "KD-AD / KS-AS / KC-6C / KH-6H 5C-AC / 5H-AH / /";
    let bare_king = "KD-AD / KS-AS / KC-AC / QH-AH KH / / /";
    for (like, change, columns, card, expected) in [
        ("scorpion", "cells = 1", two_sixes, "5H", "5H"),
        ("scorpion", "build = 'any'", two_sixes, "5H", "that could be 5H@3 or 5H@4; write which"),
        ("scorpion", "build = 'any'", one_six, "5H", "5H@3"),
        ("scorpion", "build = 'any'", one_six, "9D", "9D has nowhere to go"),
        ("scorpion", "cells = 1", bare_king, "KH", "that could be KH@5 or KH@cell; write which"),
        ("scorpion", "cells = 1", one_six, "AH", "AH@cell"),
        ("scorpion", "goal = 'aces'", one_six, "AH", "AH@home"),
        // A whole suit goes home only if that is written.
        ("scorpion", "cells = 1", one_six, "KD", "KD@6"),
        // A card that has one target means no empty column.
        ("wasp", "cells = 1", one_six, "9D", "TD is not exposed"),
        ("wasp", "build = 'any'", one_six, "9D", "9D@6"),
    ] {
        let position = drawn(house(like, change), columns, "");
        assert_eq!(meaning(&position, card), expected, "{card} in {like} with {change}");
    }
}
