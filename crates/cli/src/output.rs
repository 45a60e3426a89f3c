//! Standard output. A write that fails is an error, unless the reader has merely gone away.

use std::io::{self, BufWriter, ErrorKind, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use serde::Serialize;

static PIPE_CLOSED: AtomicBool = AtomicBool::new(false);

/// The choice of a command whose result is either for a person or for a script.
#[derive(Clone, Copy, Debug, clap::ValueEnum)]
pub(crate) enum Format {
    Text,
    Json,
}

/// Whether a person is watching standard output.
pub(crate) fn is_terminal() -> bool {
    io::stdout().is_terminal()
}

/// Whether a write has found that nobody reads standard output any more.
pub(crate) fn pipe_is_closed() -> bool {
    PIPE_CLOSED.load(Relaxed)
}

/// Prints a command's whole result. Its styles are dropped where colour is unwanted.
///
/// A closed pipe is no error here, so that the exit status still tells the result.
pub(crate) fn print(text: &str) -> io::Result<()> {
    match write_styled(text) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(explained(error)),
        _ => Ok(()),
    }
}

/// As [`print()`], for a part of a dialogue. A closed pipe is an error that ends it quietly.
pub(crate) fn print_part(text: &str) -> io::Result<()> {
    write_styled(text).map_err(explained)
}

fn write_styled(text: &str) -> io::Result<()> {
    let mut stdout = anstream::stdout().lock();
    stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush())
}

/// Prints a command's whole result as one line of JSON.
pub(crate) fn print_json(value: &impl Serialize) -> io::Result<()> {
    let mut line = Vec::new();
    write_json_line(&mut line, value)?;
    print(&String::from_utf8_lossy(&line))
}

pub(crate) fn write_json_line(writer: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    value.serialize(&mut serde_json::Serializer::with_formatter(&mut *writer, Decimals))?;
    writer.write_all(b"\n")
}

/// Writes `0.000004` for `4e-6`, which `sort -n` and `bc` would misread.
struct Decimals;

impl serde_json::ser::Formatter for Decimals {
    fn write_f64<W: Write + ?Sized>(&mut self, writer: &mut W, value: f64) -> io::Result<()> {
        write!(writer, "{value}")
    }
}

/// Buffered, unstyled output for results that come one by one. Flush it at the end: dropping it
/// loses the error. A closed pipe fails the write, and that error ends the program quietly.
pub(crate) struct Stream(BufWriter<io::Stdout>);

impl Stream {
    pub(crate) fn new() -> Stream {
        Stream(BufWriter::with_capacity(1 << 16, io::stdout()))
    }
}

impl Write for Stream {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes).map_err(explained)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush().map_err(explained)
    }
}

fn explained(error: io::Error) -> io::Error {
    PIPE_CLOSED.fetch_or(error.kind() == ErrorKind::BrokenPipe, Relaxed);
    io::Error::new(error.kind(), format!("cannot write to standard output: {error}"))
}
