//! Sharing tasks among the threads of a job.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use rayon::prelude::*;

use scorpion_search::{Halt, Job};

/// The number of threads that can work for a job at once.
pub(super) fn hands(job: &Job<'_>) -> usize {
    job.pool.map_or(1, |pool| pool.current_num_threads())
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
