//! The examples of `docs/formats.md`.
//!
//! A comment on the line above a block says what the block must do:
//! `<!-- reads as: wasp 24 -->`, `<!-- rows read as: open 1 -->` or `<!-- moves: 5H KS@4 -->`.

use scorpion_core::notation::{read_moves, write_text};
use scorpion_core::{Game, Move, Position, View};
use scorpion_testkit::fixtures;

use crate::{read, read_rows};

/// `sample 1`, or a game and a deal. `unseen` hides the deal's hidden cards.
fn named(name: &str) -> View {
    let deal = |game: &str, number: &str| {
        View::from(Position::deal(game.parse::<Game>().unwrap(), number.parse().unwrap()))
    };
    match name.split(' ').collect::<Vec<_>>()[..] {
        ["sample", number] => fixtures::sample(number.parse().unwrap()).into(),
        [game, number] => deal(game, number),
        [game, number, "unseen"] => deal(game, number).without_peeking(),
        [game, number, "after", played] => {
            let mut view = deal(game, number);
            view.play(&played.parse::<Move>().unwrap().into()).unwrap();
            view
        }
        _ => unreachable!("no position is called {name}"),
    }
}

#[test]
fn every_example_does_what_the_manual_says() {
    let page = fixtures::text("../docs/formats.md");
    let parts: Vec<&str> = page.split("```").collect();
    let mut checked = 0;
    for pair in parts.chunks_exact(2) {
        let (language, example) = pair[1].split_once('\n').unwrap();
        // Transcripts are run against the program, by its own tests.
        if ["console", "sh"].contains(&language) {
            continue;
        }
        let comment = pair[0].lines().last().unwrap().strip_prefix("<!-- ").expect(example);
        match comment.trim_end_matches(" -->").split_once(": ").unwrap() {
            ("reads as", name) => {
                assert_eq!(write_text(&read(example).unwrap().view), write_text(&named(name)))
            }
            ("rows read as", name) => assert_eq!(read_rows(example).unwrap().view, named(name)),
            ("moves", line) => {
                let moves: Vec<_> = line.split(' ').map(|text| text.parse().unwrap()).collect();
                assert_eq!(read_moves(example.as_bytes()).unwrap().line(), moves);
            }
            _ => unreachable!("{comment} is no known check"),
        }
        checked += 1;
    }
    assert!(checked > 0);
}
