//! The reader of proofs, and their checker on positions that can be won.

#![no_main]

use std::sync::LazyLock;

use scorpion_core::{Game, Position};
use scorpion_fuzz::assert_printable;
use scorpion_proof::Proof;

const RECORDS: [&str; 2] =
    [include_str!("../../fixtures/family.jsonl"), include_str!("../../fixtures/open.jsonl")];

/// Some recorded wins, and a win that fits step 1 of the manual's proof.
static WINS: LazyLock<Vec<Position>> = LazyLock::new(|| {
    let wins = RECORDS.into_iter().flat_map(str::lines).filter(|line| line.contains("\"win\""));
    let fitting = Position::deal(Game::Wasp, "343".parse().unwrap());
    wins.step_by(100).map(|line| line.parse().unwrap()).chain([fitting]).collect()
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match Proof::read(bytes) {
        Ok(proof) => {
            assert_eq!(proof.to_string().parse().as_ref(), Ok(&proof));
            for win in WINS.iter() {
                assert_printable(&proof.check(win).expect_err("a win is proved lost").to_string());
            }
        }
        Err(error) => {
            assert_printable(&error.to_string());
            let (line, span) = error.excerpt();
            assert!(line.get(span).is_some(), "{error:?}");
        }
    }
});
