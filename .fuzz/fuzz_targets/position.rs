//! The tolerant reader of positions, by columns and by rows, the strict one, and what cuts a
//! stream into positions.

#![no_main]

use scorpion_core::Lines;
use scorpion_core::notation::{LineKind, ReadOptions, read_position, strict, write_contest};
use scorpion_fuzz::{assert_fit_to_show, assert_printable, assert_reads_back};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for rows in [false, true] {
        let mut options = ReadOptions::default();
        options.rows = rows;
        match read_position(bytes, &options) {
            Ok(reading) => {
                reading.notes.iter().for_each(|(note, _)| assert_printable(note));
                assert_reads_back(&reading.view);
            }
            Err(error) => assert_fit_to_show(&error, bytes),
        }
    }
    for line in Lines::new(bytes, 1000).map_while(Result::ok) {
        LineKind::of(&line);
    }
    match strict::read_input(bytes) {
        Ok(position) => assert_eq!(write_contest(&position.into()).unwrap().as_bytes(), bytes),
        Err(error) => assert_fit_to_show(&error, bytes),
    }
});
