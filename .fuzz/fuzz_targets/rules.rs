//! The reader of rules files, and the dealer and the referee under whatever it accepts.

#![no_main]

use scorpion_core::Position;
use scorpion_core::notation::{read_rules, write_rules};
use scorpion_fuzz::{assert_fit_to_show, assert_reads_back};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(text) = str::from_utf8(bytes) else { return };
    match read_rules(text) {
        Ok(rules) => {
            for file in rules.house_file().into_iter().chain([rules.whole_file()]) {
                let again = read_rules(&write_rules(&file)).unwrap();
                assert_eq!(again.description(), rules.description());
            }
            let mut position = Position::deal(rules, "1".parse().unwrap());
            for &byte in bytes.iter().take(50) {
                let moves = position.legal_moves();
                let Some(at) = usize::from(byte).checked_rem(moves.len()) else { break };
                position.play(moves[at]).unwrap();
            }
            assert_reads_back(&position.into());
        }
        Err(error) => assert_fit_to_show(&error, bytes),
    }
});
