//! What must hold for any input, beyond that nothing crashes.

use scorpion_core::View;
use scorpion_core::notation::{
    ReadError, ReadOptions, decode, printable, read_position, write_contest, write_json, write_text,
};

/// Every format that can hold the view reads back as it.
pub fn assert_reads_back(view: &View) {
    for text in [write_text(view), write_json(view)].into_iter().chain(write_contest(view)) {
        let reading = read_position(text.as_bytes(), &ReadOptions::default());
        assert_eq!(reading.map(|reading| reading.view).as_ref(), Ok(view), "{text}");
    }
}

/// The text is safe for a terminal.
pub fn assert_printable(text: &str) {
    assert_eq!(printable(text), text);
}

/// The error is safe for a terminal, and points into the input.
pub fn assert_fit_to_show(error: &ReadError, input: &[u8]) {
    assert_printable(&error.to_string());
    let text = decode(input).unwrap_or_default();
    for label in &error.labels {
        assert_printable(&label.text);
        assert!(text.get(label.span.clone()).is_some(), "{error:?}");
    }
}
