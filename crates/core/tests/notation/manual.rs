//! The examples of `docs/formats.md`.
//!
//! A comment on the line above a block says which deal it is: `<!-- reads as: wasp 24 -->`.

use scorpion_core::{Game, Position};
use scorpion_testkit::fixtures;

use crate::assert_reads;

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
        let comment = pair[0].lines().last().unwrap().strip_prefix("<!-- reads as: ");
        let (game, number) =
            comment.expect(example).trim_end_matches(" -->").split_once(' ').unwrap();
        let deal = Position::deal(game.parse::<Game>().unwrap(), number.parse().unwrap());
        assert_reads(example, &deal.into());
        checked += 1;
    }
    assert!(checked > 0);
}
