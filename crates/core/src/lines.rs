//! The lines of a stream of any length.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, ErrorKind, Read};
use std::mem::take;

use encoding_rs::{Decoder, UTF_8};

/// Lines that end in LF, CRLF or CR, each given without its end as soon as that has come.
///
/// ```
/// let lines = scorpion_core::Lines::new(&b"\xff\xfeK\0\r\0\n\0Q\0"[..], 80);
/// assert_eq!(lines.collect::<Result<Vec<_>, _>>()?, ["K", "Q"]);
/// # Ok::<(), std::io::Error>(())
/// ```
pub struct Lines<R> {
    reader: BufReader<R>,
    longest: usize,
    /// Until the end of the stream.
    decoder: Option<Decoder>,
    ready: VecDeque<String>,
    begun: String,
    follows_return: bool,
}

impl<R: Read> Lines<R> {
    /// A line that goes on past `longest` bytes may be cut short, though not to that length, and is
    /// then the last.
    pub fn new(reader: R, longest: usize) -> Lines<R> {
        let (reader, decoder) = (BufReader::with_capacity(1 << 16, reader), UTF_8.new_decoder());
        let (ready, begun) = Default::default();
        Lines { reader, longest, decoder: Some(decoder), ready, begun, follows_return: false }
    }

    /// Whether the next line, or the end, can be had without waiting for the stream.
    pub fn is_ready(&self) -> bool {
        !self.ready.is_empty() || self.decoder.is_none()
    }

    fn read_on(&mut self) -> io::Result<()> {
        let Some(decoder) = &mut self.decoder else { return Ok(()) };
        let block = self.reader.fill_buf()?;
        let length = block.len();
        let mut text = String::with_capacity(decoder.max_utf8_buffer_length(length).unwrap_or(0));
        let _ = decoder.decode_to_string(block, &mut text, length == 0);
        self.reader.consume(length);
        for part in text.split_inclusive(['\n', '\r']) {
            if std::mem::replace(&mut self.follows_return, part.ends_with('\r')) && part == "\n" {
                continue;
            }
            self.begun += part.trim_end_matches(['\n', '\r']);
            if part.ends_with(['\n', '\r']) {
                self.ready.push_back(take(&mut self.begun));
            }
        }
        if length == 0 || self.begun.len() > self.longest {
            // Some editors end a file with a stray space, or with the mark of DOS.
            let is_line = length > 0 || !self.begun.trim_matches([' ', '\x1A']).is_empty();
            self.ready.extend(is_line.then(|| take(&mut self.begun)));
            self.decoder = None;
        }
        Ok(())
    }
}

impl<R: Read> Iterator for Lines<R> {
    type Item = io::Result<String>;

    fn next(&mut self) -> Option<io::Result<String>> {
        while !self.is_ready() {
            match self.read_on() {
                Err(error) if error.kind() != ErrorKind::Interrupted => return Some(Err(error)),
                _ => {}
            }
        }
        self.ready.pop_front().map(Ok)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    /// Gives its bytes a few at a time, as a pipe may.
    struct Trickle<'a>(&'a [u8], usize);

    impl Read for Trickle<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.0.read(&mut buffer[..self.1])
        }
    }

    proptest! {
        #![proptest_config(scorpion_testkit::random::seeded(512))]

        #[test]
        fn any_ending_encoding_and_trickle_gives_the_same_lines(
            texts in prop::collection::vec("[a-c]([a-c ♥🂡]{0,12})", 1..8),
            ending in prop::sample::select(&["\n", "\r\n", "\r"]),
            (encoding, step, ends_in_break) in (0..3, 1..20usize, any::<bool>()),
        ) {
            let text = texts.join(ending) + if ends_in_break { ending } else { "" };
            let marked = format!("\u{FEFF}{text}");
            let bytes: Vec<u8> = match encoding {
                0 => text.into_bytes(),
                1 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
                _ => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            };
            let lines = Lines::new(Trickle(&bytes, step), 100).collect::<io::Result<Vec<_>>>()?;
            prop_assert_eq!(lines, texts);
        }
    }

    #[test]
    fn an_endless_line_is_the_last() {
        let lines = Lines::new(io::repeat(b'x'), 100).collect::<io::Result<Vec<_>>>().unwrap();
        assert!(matches!(&lines[..], [only] if only.len() > 100));
    }
}
