//! The stop signal: the one place where a search meets the clock.

use std::time::Instant;

use scorpion_search::Stop;

use crate::{Monitor, Options};

/// Stops a search when it is cancelled or out of time, and passes on its progress.
pub(super) struct Signal<'a> {
    monitor: &'a Monitor,
    deadline: Option<Instant>,
}

impl Signal<'_> {
    /// Starts the clock, if there is a time limit.
    #[inline]
    pub(super) fn new(options: &Options) -> Signal<'_> {
        let deadline = options.time_limit.and_then(|limit| Instant::now().checked_add(limit));
        Signal { monitor: &options.monitor, deadline }
    }
}

impl Stop for Signal<'_> {
    fn should_stop(&self, states: u64) -> bool {
        self.monitor.add_states(states);
        self.monitor.is_cancelled()
            || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }
}
