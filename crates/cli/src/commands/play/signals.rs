//! Signals in a game. Ctrl-C cancels a search, and none loses the moves.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{io, mem, thread};

use scorpion_solver::Monitor;

use super::farewell::Farewell;
use crate::interrupt::{self, Reprieve};
use crate::progress::Progress;

static SEARCH: Mutex<Option<Monitor>> = Mutex::new(None);
static FAREWELL: Mutex<Option<Farewell>> = Mutex::new(None);

fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

/// What is still to be printed on leaving. Whoever takes it holds the lock until it is printed.
pub(super) fn farewell() -> MutexGuard<'static, Option<Farewell>> {
    lock(&FAREWELL)
}

/// From now on a signal prints the moves before it ends the program.
pub(super) fn catch(first: Farewell, is_edited: bool) {
    *farewell() = Some(first);
    #[cfg(unix)]
    if is_edited {
        super::terminal::remember();
    }
    interrupt::catch_with(move |is_ctrl_c| {
        let is_searching = is_ctrl_c && lock(&SEARCH).as_ref().inspect(|it| it.cancel()).is_some();
        // Without the editor, Ctrl-C may be the only way to leave.
        let goes_on = is_searching || is_ctrl_c && is_edited;
        if !goes_on {
            // In a thread, so that a full pipe cannot hold the program beyond the reprieve.
            let reprieve = Reprieve::new();
            let _ = thread::Builder::new().spawn(move || leave(reprieve));
        }
        goes_on
    });
}

fn leave(_until_done: Reprieve) {
    // Neither lock is given back, so nothing is played or shown after the list of moves.
    let (mut farewell, stdout) = (farewell(), io::stdout().lock());
    let _ = farewell.take().map(|farewell| farewell.print(true));
    #[cfg(unix)]
    super::terminal::restore();
    mem::forget((farewell, stdout));
}

/// Runs a search that uses this monitor, with progress. `None` if Ctrl-C cancelled it.
pub(super) fn cancellable<T>(monitor: &Monitor, search: impl FnOnce() -> T) -> Option<T> {
    *lock(&SEARCH) = Some(monitor.clone());
    let progress = Progress::searching(monitor);
    let found = search();
    drop(progress);
    *lock(&SEARCH) = None;
    (!monitor.is_cancelled()).then_some(found)
}
