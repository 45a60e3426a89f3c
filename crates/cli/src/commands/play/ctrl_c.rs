//! Ctrl-C in a game. It cancels a search, and never loses the moves.

use std::sync::{Mutex, MutexGuard, PoisonError};

use scorpion_front::game::GameInProgress;
use scorpion_solver::Monitor;

use super::farewell::Origin;
use crate::interrupt;
use crate::progress::Progress;

static STAKES: Mutex<Stakes> = Mutex::new(Stakes { search: None, last_words: None });

struct Stakes {
    search: Option<Monitor>,
    last_words: Option<(Origin, GameInProgress)>,
}

fn stakes() -> MutexGuard<'static, Stakes> {
    STAKES.lock().unwrap_or_else(PoisonError::into_inner)
}

/// From now on Ctrl-C does nothing outside a search, until [`leave_with`] is called.
pub(super) fn catch() {
    interrupt::catch_with(|| match &*stakes() {
        Stakes { search: Some(monitor), .. } => {
            monitor.cancel();
            true
        }
        Stakes { last_words: Some((origin, game)), .. } => {
            let _ = origin.take_leave(game, true);
            false
        }
        _ => true,
    });
}

/// Outside a search, Ctrl-C now prints this game's moves and ends the program.
pub(super) fn leave_with(origin: &Origin, game: &GameInProgress) {
    stakes().last_words = Some((origin.clone(), game.clone()));
}

/// Runs a search that uses this monitor, with progress. `None` if Ctrl-C cancelled it.
pub(super) fn cancellable<T>(monitor: &Monitor, search: impl FnOnce() -> T) -> Option<T> {
    stakes().search = Some(monitor.clone());
    let progress = Progress::searching(monitor);
    let found = search();
    drop(progress);
    stakes().search = None;
    (!monitor.is_cancelled()).then_some(found)
}
