//! Cutting a stream into lines, in any encoding and with any line ends that an editor may give it.

use std::io::{self, ErrorKind, Read};

use scorpion_core::notation::Transcoder;

pub(super) struct Lines<R> {
    input: R,
    transcoder: Transcoder,
    /// Text that has been read, of which the part from `at` on is not handed out yet.
    text: Vec<u8>,
    at: usize,
    is_over: bool,
    follows_return: bool,
}

impl<R: Read> Lines<R> {
    pub(super) fn new(input: R) -> Lines<R> {
        let (transcoder, text) = Default::default();
        Lines { input, transcoder, text, at: 0, is_over: false, follows_return: false }
    }

    /// The next line, without its end. One of over `most` bytes may be cut short, but not to `most`.
    pub(super) fn next(&mut self, most: usize) -> io::Result<Option<&[u8]>> {
        let mut length = 0;
        loop {
            match self.text.get(self.at + length) {
                None if !self.is_over => self.read_on()?,
                None if length == 0 => return Ok(None),
                Some(b'\n') if std::mem::take(&mut self.follows_return) && length == 0 => {
                    self.at += 1
                }
                Some(byte) if !b"\r\n".contains(byte) && length <= most => length += 1,
                end => {
                    self.follows_return = end == Some(&b'\r');
                    let line = self.at..self.at + length;
                    self.at = self.text.len().min(line.end + 1);
                    return Ok(Some(&self.text[line]));
                }
            }
        }
    }

    fn read_on(&mut self) -> io::Result<()> {
        self.text.drain(..std::mem::take(&mut self.at));
        let mut block = [0; 1 << 14];
        match self.input.read(&mut block) {
            Ok(length) => {
                self.is_over = length == 0;
                self.transcoder.feed(&block[..length], &mut self.text);
                Ok(())
            }
            Err(error) if error.kind() == ErrorKind::Interrupted => Ok(()),
            Err(error) => Err(error),
        }
    }
}
