//! Sharing tasks among the threads of a job.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use rayon::prelude::*;

use crate::{Halt, Job};

/// The number of threads that can work for a job at once.
pub(super) fn hands(job: &Job<'_>) -> usize {
    job.pool.map_or(1, |pool| pool.current_num_threads())
}

/// Does the tasks numbered below `tasks`, and gives their results in that order. Each of the
/// `benches` is one thread's scratch space. With several, this must be called on the job's pool.
pub(super) fn each_task<Bench: Send, Done: Send>(
    benches: &mut [Bench],
    tasks: usize,
    work: impl Fn(&mut Bench, usize) -> Result<Done, Halt> + Sync,
) -> Result<Vec<Done>, Halt> {
    let needed = benches.len().min(tasks);
    if let [bench] = &mut benches[..needed.max(1)] {
        return (0..tasks).map(|task| work(bench, task)).collect();
    }
    let next = AtomicUsize::new(0);
    let share = |bench: &mut Bench| {
        let taken = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
        let done =
            taken.take_while(|&task| task < tasks).map(|task| Ok((task, work(bench, task)?)));
        done.collect::<Result<Vec<_>, Halt>>().inspect_err(|_| next.store(tasks, Relaxed))
    };
    let shares: Vec<_> = benches[..needed].par_iter_mut().map(share).collect::<Result<_, _>>()?;
    let mut done: Vec<_> = shares.into_iter().flatten().collect();
    done.sort_unstable_by_key(|&(task, _)| task);
    Ok(done.into_iter().map(|(_, done)| done).collect())
}
