//! One memory limit, divided among the threads.

use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

/// The memory limit as equal shares, one for each thread. A thread searches only while it holds
/// shares, and within them. Requests are served in turn, so that a large one cannot starve.
pub(crate) struct Shares {
    limit: u64,
    total: usize,
    counter: Mutex<Counter>,
    changed: Condvar,
}

struct Counter {
    free: usize,
    next_ticket: u64,
    serving: u64,
}

/// Shares that go back when this is dropped.
pub(crate) struct Held<'a> {
    shares: &'a Shares,
    count: usize,
}

impl Shares {
    pub(crate) fn new(limit: u64, total: usize) -> Shares {
        let counter = Mutex::new(Counter { free: total, next_ticket: 0, serving: 0 });
        Shares { limit, total, counter, changed: Condvar::new() }
    }

    pub(crate) fn total(&self) -> usize {
        self.total
    }

    /// The memory that so many shares stand for.
    pub(crate) fn bytes(&self, count: usize) -> u64 {
        (u128::from(self.limit) * count as u128 / self.total as u128) as u64
    }

    /// Waits until so many shares are free. The caller must hold none, or two could wait forever.
    pub(crate) fn take(&self, count: usize) -> Held<'_> {
        let mut counter = self.lock();
        let ticket = counter.next_ticket;
        counter.next_ticket += 1;
        let mut counter = self
            .changed
            .wait_while(counter, |counter| counter.serving != ticket || counter.free < count)
            .unwrap_or_else(PoisonError::into_inner);
        counter.free -= count;
        counter.serving += 1;
        self.changed.notify_all();
        Held { shares: self, count }
    }

    fn lock(&self) -> MutexGuard<'_, Counter> {
        self.counter.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Held<'_> {
    fn drop(&mut self) {
        self.shares.lock().free += self.count;
        self.shares.changed.notify_all();
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicU64, Ordering::SeqCst};

    use super::*;

    #[test]
    fn the_memory_held_at_once_never_exceeds_the_limit() {
        let shares = Shares::new(1000, 6);
        let in_use = AtomicU64::new(0);
        std::thread::scope(|scope| {
            for thread in 0..6 {
                let (shares, in_use) = (&shares, &in_use);
                scope.spawn(move || {
                    for count in (thread..thread + 60).map(|turn| 1 + turn % 6) {
                        let _held = shares.take(count);
                        let bytes = shares.bytes(count);
                        assert!(in_use.fetch_add(bytes, SeqCst) + bytes <= 1000);
                        std::thread::yield_now();
                        in_use.fetch_sub(bytes, SeqCst);
                    }
                });
            }
        });
        assert_eq!(shares.bytes(6), 1000);
    }
}
