//! Watching and cancelling searches from another thread.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

/// A handle on the searches that run with it. Clones are the same handle.
#[derive(Clone, Debug, Default)]
pub struct Monitor(Arc<Shared>);

#[derive(Debug, Default)]
struct Shared {
    cancelled: AtomicBool,
    states: AtomicU64,
    memory_denied: AtomicBool,
}

impl Monitor {
    /// Stops the searches, now and from now on. One that has not finished ends as unknown.
    pub fn cancel(&self) {
        self.0.cancelled.store(true, Relaxed);
    }

    /// Whether [`cancel`](Monitor::cancel) has been called.
    pub fn is_cancelled(&self) -> bool {
        self.0.cancelled.load(Relaxed)
    }

    /// Roughly how many states the searches have visited: enough to show progress.
    pub fn states(&self) -> u64 {
        self.0.states.load(Relaxed)
    }

    /// Whether a search has met [`Limit::Memory`](crate::Limit::Memory) because the system refused
    /// memory that the options allowed. A higher limit is then no help.
    pub fn was_denied_memory(&self) -> bool {
        self.0.memory_denied.load(Relaxed)
    }

    pub(crate) fn set_denied_memory(&self) {
        self.0.memory_denied.store(true, Relaxed);
    }

    pub(crate) fn add_states(&self, states: u64) {
        self.0.states.fetch_add(states, Relaxed);
    }
}
