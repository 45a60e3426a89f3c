//! The tolerant reader of positions, by columns and by rows, the strict one, and what cuts a
//! stream into positions.

#![no_main]

use scorpion_core::notation::{
    LineKind, ReadOptions, Transcoder, read_position, strict, write_contest,
};
use scorpion_fuzz::{assert_fit_to_show, assert_printable, assert_reads_back};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for rows in [false, true] {
        let mut options = ReadOptions::default();
        options.rows = rows;
        match read_position(bytes, &options) {
            Ok(reading) => {
                reading.notes.iter().for_each(|note| assert_printable(note));
                assert_reads_back(&reading.view);
            }
            Err(error) => assert_fit_to_show(&error, bytes),
        }
    }
    let text = transcoded(bytes, bytes.len().max(1));
    assert_eq!(transcoded(bytes, 3), text);
    for line in String::from_utf8_lossy(&text).lines() {
        LineKind::of(line);
    }
    match strict::read_input(bytes) {
        Ok(position) => assert_eq!(write_contest(&position.into()).unwrap().as_bytes(), bytes),
        Err(error) => assert_fit_to_show(&error, bytes),
    }
});

/// The first block tells the encoding, so only the rest comes in blocks of this `size`.
fn transcoded(bytes: &[u8], size: usize) -> Vec<u8> {
    let (mut transcoder, mut text) = (Transcoder::default(), Vec::new());
    let (head, rest) = bytes.split_at(bytes.len().min(64));
    for block in [head].into_iter().chain(rest.chunks(size)).chain([&[][..]]) {
        transcoder.feed(block, &mut text);
    }
    text
}
