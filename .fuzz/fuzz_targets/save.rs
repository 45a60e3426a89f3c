//! The reader of PySolFC's saves.

#![no_main]

use scorpion_fuzz::{assert_printable, assert_reads_back};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match scorpion_solver::Save::read(bytes) {
        Ok(save) => {
            if let Ok((start, moves)) = save.history() {
                let mut position = start.clone();
                assert_eq!(position.play_all(moves), Ok(()));
                assert_eq!(&position, save.position());
            }
            assert_reads_back(&save.position().clone().into());
        }
        Err(error) => assert_printable(&error.to_string()),
    }
});
