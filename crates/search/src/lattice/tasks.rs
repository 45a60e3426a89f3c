//! Sharing tasks among the threads of a job.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use rayon::prelude::*;
use rayon::{ThreadPool, Yield};

use crate::{Halt, Job};

/// The number of threads that can work for a job at once.
pub(super) fn hands(job: &Job<'_>) -> usize {
    job.pool.map_or(1, |pool| pool.current_num_threads())
}

/// Runs `work` on a pool whose other threads stay awake for its tasks. Left to itself, a thread goes
/// to sleep between two layers, and waking it takes as long as a small layer does.
pub(super) fn with_all_hands<Done: Send>(
    pool: &ThreadPool,
    work: impl FnOnce() -> Done + Send,
) -> Done {
    /// Lets the others go, after a panic too.
    struct Dismissal<'a>(&'a AtomicBool);

    impl Drop for Dismissal<'_> {
        fn drop(&mut self) {
            self.0.store(true, Relaxed);
        }
    }
    let is_done = &AtomicBool::new(false);
    pool.scope(|scope| {
        let (_dismissal, leader) = (Dismissal(is_done), pool.current_thread_index());
        scope.spawn_broadcast(move |_, thread| {
            while Some(thread.index()) != leader && !is_done.load(Relaxed) {
                if rayon::yield_now() != Some(Yield::Executed) {
                    std::thread::yield_now();
                }
            }
        });
        work()
    })
}

/// A value with its cache lines to itself.
#[repr(align(128))]
struct Apart<T>(T);

/// Does the tasks numbered below `tasks`, and gives their results in that order. Each of the
/// `benches` is one thread's scratch space. With several, this must be called on the job's pool.
///
/// A thread starts on a run of tasks of its own, and only then helps the others. So it mostly reads
/// what it wrote for the layer before, which is still in its cache.
pub(super) fn each_task<Bench: Send, Done: Send>(
    benches: &mut [Bench],
    tasks: usize,
    work: impl Fn(&mut Bench, usize) -> Result<Done, Halt> + Sync,
) -> Result<Vec<Done>, Halt> {
    let needed = benches.len().min(tasks);
    if let [bench] = &mut benches[..needed.max(1)] {
        return (0..tasks).map(|task| work(bench, task)).collect();
    }
    let first = |share: usize| share * tasks / needed;
    let next: Vec<Apart<_>> =
        (0..needed).map(|share| Apart(AtomicUsize::new(first(share)))).collect();
    let work_from = |(own, bench): (usize, &mut Bench)| {
        let mut done = Vec::new();
        for share in (own..needed).chain(0..own) {
            let taken = std::iter::repeat_with(|| next[share].0.fetch_add(1, Relaxed));
            for task in taken.take_while(|&task| task < first(share + 1)) {
                let give_up = |_: &Halt| next.iter().for_each(|next| next.0.store(tasks, Relaxed));
                done.push((task, work(bench, task).inspect_err(give_up)?));
            }
        }
        Ok(done)
    };
    let shares: Vec<_> =
        benches[..needed].par_iter_mut().enumerate().map(work_from).collect::<Result<_, Halt>>()?;
    let mut done: Vec<_> = shares.into_iter().flatten().collect();
    done.sort_unstable_by_key(|&(task, _)| task);
    Ok(done.into_iter().map(|(_, done)| done).collect())
}
