//! Keeping a pool's threads at hand for a search of a few milliseconds.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use rayon::{ThreadPool, Yield};

/// Runs `work` on a pool whose other threads stay awake for its tasks. Left to itself, a thread goes
/// to sleep between two layers, and waking it takes as long as a small layer does.
pub(super) fn with_all_hands<Done: Send>(
    pool: &ThreadPool,
    work: impl FnOnce() -> Done + Send,
) -> Done {
    let (arrived, is_done) = (&AtomicUsize::new(1), &AtomicBool::new(false));
    pool.scope(|scope| {
        let _dismissal = Dismissal(is_done);
        let (leader, taken) = (pool.current_thread_index(), Core::current());
        scope.spawn_broadcast(move |_, thread| {
            if Some(thread.index()) == leader {
                return;
            }
            taken.step_off();
            arrived.fetch_add(1, Relaxed);
            while !is_done.load(Relaxed) {
                if rayon::yield_now() != Some(Yield::Executed) {
                    std::thread::yield_now();
                }
            }
        });
        // A thread that began its watch in the middle of a task would never finish that task.
        while arrived.load(Relaxed) < pool.current_num_threads() {
            std::thread::yield_now();
        }
        work()
    })
}

/// Lets the other threads go, after a panic too.
struct Dismissal<'a>(&'a AtomicBool);

impl Drop for Dismissal<'_> {
    fn drop(&mut self) {
        self.0.store(true, Relaxed);
    }
}

/// A processor core. In a virtual machine Linux often wakes a thread on its waker's core while
/// another is idle, and takes longer to part the two than a search lasts.
#[derive(Clone, Copy)]
struct Core(#[cfg(target_os = "linux")] usize);

#[cfg(target_os = "linux")]
impl Core {
    fn current() -> Core {
        Core(rustix::thread::sched_getcpu())
    }

    /// Moves this thread to another core if it is on this one, and leaves it free to move again.
    fn step_off(self) {
        use rustix::thread::{CpuSet, sched_getaffinity, sched_setaffinity};
        if Core::current().0 == self.0
            && self.0 < CpuSet::MAX_CPU
            && let Ok(allowed) = sched_getaffinity(None)
        {
            let mut others = allowed;
            others.unset(self.0);
            // If there is no other core, or the system refuses, the thread stays where it is.
            let _ =
                sched_setaffinity(None, &others).and_then(|()| sched_setaffinity(None, &allowed));
        }
    }
}

#[cfg(not(target_os = "linux"))]
impl Core {
    fn current() -> Core {
        Core()
    }

    fn step_off(self) {}
}
