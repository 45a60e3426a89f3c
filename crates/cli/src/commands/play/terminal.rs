//! The terminal's modes, which the editor cannot put back if a signal ends the program.

use std::io;
use std::sync::OnceLock;

use rustix::termios::{OptionalActions, Termios, tcgetattr, tcgetpgrp, tcsetattr};

const BRACKETED_PASTE_OFF: &[u8] = b"\x1B[?2004l";

static MODES: OnceLock<Option<Termios>> = OnceLock::new();

pub(super) fn remember() {
    MODES.get_or_init(|| tcgetattr(io::stdin()).ok());
}

pub(super) fn restore() {
    // In the background the terminal is the shell's, and a change would stop this process.
    let is_lent = tcgetpgrp(io::stdin()).is_ok_and(|group| group != rustix::process::getpgrp());
    if let Some(Some(modes)) = MODES.get().filter(|_| !is_lent) {
        let _ = tcsetattr(io::stdin(), OptionalActions::Now, modes);
        let _ = rustix::io::write(io::stdout(), BRACKETED_PASTE_OFF);
    }
}
