//! The lines of a stream of any length, in bounded memory, however an editor saved it.

use std::io::{self, ErrorKind, Read};
use std::task::Poll;

use scorpion_core::notation::Transcoder;

const BLOCK: usize = 1 << 16;
/// A line that is too long is passed over, unless it is so long that it may never end.
const LONGEST_SKIP: usize = 64 << 20;

/// A line, without its ending.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Line {
    /// Counted from 1.
    pub(crate) number: u64,
    /// UTF-8, or whatever one-byte encoding the stream has; `None` if the line is too long.
    pub(crate) bytes: Option<Vec<u8>>,
}

/// Lines end in LF, CRLF or CR. A line is given as soon as its end has come.
pub(crate) struct Lines<R> {
    reader: R,
    longest: usize,
    transcoder: Transcoder,
    /// Room for one read.
    raw: Vec<u8>,
    block: Vec<u8>,
    /// How much of the block has been taken.
    taken: usize,
    at_end: bool,
    after_cr: bool,
    line: Vec<u8>,
    /// The length of the line so far, of which `line` holds nothing once it is too long.
    length: usize,
    number: u64,
}

impl<R: Read> Lines<R> {
    pub(crate) fn new(reader: R, longest: usize) -> Lines<R> {
        Lines {
            reader,
            longest,
            transcoder: Transcoder::default(),
            raw: vec![0; BLOCK],
            block: Vec::new(),
            taken: 0,
            at_end: false,
            after_cr: false,
            line: Vec::new(),
            length: 0,
            number: 1,
        }
    }

    /// The next line, waiting for it if need be.
    pub(crate) fn next(&mut self) -> io::Result<Option<Line>> {
        loop {
            match self.poll() {
                Poll::Ready(line) => return Ok(line),
                Poll::Pending => self.fill()?,
            }
        }
    }

    /// The next line, if what has been read so far holds it.
    pub(crate) fn poll(&mut self) -> Poll<Option<Line>> {
        while let rest @ [first, ..] = &self.block[self.taken..] {
            if std::mem::take(&mut self.after_cr) && *first == b'\n' {
                self.taken += 1;
                continue;
            }
            let end = memchr::memchr2(b'\n', b'\r', rest);
            let part = &rest[..end.unwrap_or(rest.len())];
            let was_too_long = self.length > self.longest;
            self.length += part.len();
            self.taken += part.len();
            if self.length <= self.longest {
                self.line.extend_from_slice(part);
            } else if !was_too_long {
                self.line = Vec::new();
                return Poll::Ready(Some(Line { number: self.number, bytes: None }));
            }
            if let Some(end) = end {
                self.after_cr = rest[end] == b'\r';
                self.taken += 1;
                if let Some(line) = self.end_line() {
                    return Poll::Ready(Some(line));
                }
            }
        }
        match self.at_end {
            true if self.length > 0 => Poll::Ready(self.end_line()),
            true => Poll::Ready(None),
            false => Poll::Pending,
        }
    }

    /// Waits for more of the stream. Call it only when [`poll`](Lines::poll) is pending.
    pub(crate) fn fill(&mut self) -> io::Result<()> {
        if self.length > self.longest + LONGEST_SKIP {
            return Err(io::Error::other(format!("line {} does not seem to end", self.number)));
        }
        let count = match self.reader.read(&mut self.raw) {
            Err(error) if error.kind() == ErrorKind::Interrupted => return Ok(()),
            read => read?,
        };
        self.at_end = count == 0;
        self.block.clear();
        self.taken = 0;
        self.transcoder.feed(&self.raw[..count], &mut self.block);
        Ok(())
    }

    /// The finished line, unless it has already been given as too long.
    fn end_line(&mut self) -> Option<Line> {
        let line = Line { number: self.number, bytes: Some(std::mem::take(&mut self.line)) };
        self.number += 1;
        (std::mem::take(&mut self.length) <= self.longest).then_some(line)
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
            let bytes: Vec<u8> = match encoding {
                0 => text.into_bytes(),
                1 => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
                _ => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            };
            let mut lines = Lines::new(Trickle(&bytes, step), 10);
            for (text, number) in texts.into_iter().zip(1..) {
                let bytes = (text.len() <= 10).then(|| text.into_bytes());
                prop_assert_eq!(lines.next()?, Some(Line { number, bytes }));
            }
            prop_assert_eq!(lines.next()?, None);
        }
    }

    #[test]
    fn an_endless_line_is_reported_at_once_and_then_given_up() {
        let mut lines = Lines::new(io::repeat(b'x'), 100);
        assert_eq!(lines.next().unwrap(), Some(Line { number: 1, bytes: None }));
        assert_eq!(lines.next().unwrap_err().to_string(), "line 1 does not seem to end");
    }
}
