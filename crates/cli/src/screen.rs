//! The terminal that progress is drawn on, and the line that is on it.

use std::io::{self, IsTerminal};
use std::sync::{Mutex, MutexGuard, PoisonError};

use console::Term;
use indicatif::{ProgressBar, ProgressDrawTarget, TermLike};

/// A bar pads its line to the full width. The `^C` that the terminal echoes would then wrap to a
/// new line, and leave the bar behind when that line is erased.
const ROOM_FOR_ECHO: u16 = 3;
const MOST_DRAWS_A_SECOND: u8 = 20;

/// The bar on the screen, which notes must step round and Ctrl-C must erase.
static ON_SCREEN: Mutex<Option<ProgressBar>> = Mutex::new(None);

/// Makes this the bar that [`erase`] and [`suspend`] act on.
pub(crate) fn hold(bar: ProgressBar) {
    *on_screen() = Some(bar);
}

/// Takes the line off the screen for good.
pub(crate) fn erase() {
    if let Some(bar) = on_screen().take() {
        bar.finish_and_clear();
    }
}

/// Erases the `^C` that a terminal echoes, so that what follows starts on a clean line.
pub(crate) fn erase_echo() {
    if let Some(screen) = Screen::open() {
        let _ = screen.clear_line().and_then(|()| screen.flush());
    }
}

/// Takes the line off the screen while something else is written there.
pub(crate) fn suspend<T>(write: impl FnOnce() -> T) -> T {
    let bar = on_screen().clone();
    match bar {
        Some(bar) => bar.suspend(write),
        None => write(),
    }
}

fn on_screen() -> MutexGuard<'static, Option<ProgressBar>> {
    ON_SCREEN.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Standard error, less a margin on the right.
#[derive(Debug)]
pub(crate) struct Screen(Term);

impl Screen {
    /// `None` unless standard error is a terminal that can erase a line.
    pub(crate) fn open() -> Option<Screen> {
        let can_erase = io::stderr().is_terminal() && !ProgressDrawTarget::stderr().is_hidden();
        can_erase.then(|| Screen(Term::buffered_stderr()))
    }

    pub(crate) fn into_target(self) -> ProgressDrawTarget {
        ProgressDrawTarget::term_like_with_hz(Box::new(self), MOST_DRAWS_A_SECOND)
    }
}

impl TermLike for Screen {
    fn width(&self) -> u16 {
        self.0.width().saturating_sub(ROOM_FOR_ECHO).max(1)
    }

    fn move_cursor_up(&self, lines: usize) -> io::Result<()> {
        self.0.move_cursor_up(lines)
    }

    fn move_cursor_down(&self, lines: usize) -> io::Result<()> {
        self.0.move_cursor_down(lines)
    }

    fn move_cursor_right(&self, cells: usize) -> io::Result<()> {
        self.0.move_cursor_right(cells)
    }

    fn move_cursor_left(&self, cells: usize) -> io::Result<()> {
        self.0.move_cursor_left(cells)
    }

    fn write_line(&self, text: &str) -> io::Result<()> {
        self.0.write_line(text)
    }

    fn write_str(&self, text: &str) -> io::Result<()> {
        self.0.write_str(text)
    }

    fn clear_line(&self) -> io::Result<()> {
        self.0.clear_line()
    }

    fn flush(&self) -> io::Result<()> {
        self.0.flush()
    }
}
