//! The threads of a batch or a survey: each takes a chunk of work, does it, and sends the result
//! to the calling thread. Locks and clocks are touched once a chunk, not once a position.

use std::ops::ControlFlow;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use super::Worker;
use super::shares::Shares;
use crate::decide::pools;
use crate::{Error, Monitor, Options};

/// Long enough to make handing it out negligible, short enough that threads finish together.
const CHUNK_TIME: Duration = Duration::from_millis(4);
const LARGEST_CHUNK: usize = 1024;
/// A thread keeps about a megabyte while others have its share: stack, scratch space and small
/// free blocks. That must fit in the eighth of the limit that searches leave alone.
const SMALLEST_SHARE: u64 = 8_000_000;
/// How often the calling thread wakes when no result comes.
const TICK: Duration = Duration::from_millis(50);

/// What a source of work has for a thread that asks.
pub(crate) enum Supply<T> {
    /// Some work: no more than was asked for.
    Ready(T),
    /// Nothing for now. The source will be asked again, unless the run has stopped.
    Pending,
    /// There is no more work.
    Finished,
}

/// Runs until `supply`, which is told how many positions to give, is finished, or `receive`
/// breaks, or the options' monitor is cancelled. `receive` gets every chunk's result, those cut
/// short by a stop included, and `None` at intervals while there is none.
pub(crate) fn run<Chunk, Done: Send>(
    options: &Options,
    supply: impl FnMut(usize) -> Supply<Chunk> + Send,
    work: impl Fn(&mut Worker<'_>, Chunk) -> Done + Sync,
    mut receive: impl FnMut(Option<Done>) -> ControlFlow<()>,
) -> Result<(), Error> {
    let affordable = usize::try_from(options.memory_limit / SMALLEST_SHARE).unwrap_or(usize::MAX);
    let pool = pools::with_threads(pools::threads(options).min(affordable.max(1)))?;
    let shares = Shares::new(options.memory_limit, pool.current_num_threads());
    let supply = Mutex::new(Some(supply));
    // A monitor of our own, because stopping this run must not cancel the caller's next one.
    let stop = Monitor::default();
    let worker_options = Options { monitor: stop.clone(), ..options.clone() };
    if options.monitor.is_cancelled() {
        return Ok(());
    }

    let work_chunks = |results: &mpsc::SyncSender<Done>| {
        let _guard = StopOnPanic(&stop);
        let mut worker = Worker::new(&worker_options, &shares);
        let mut size = 1;
        loop {
            let mut source = supply.lock().unwrap_or_else(PoisonError::into_inner);
            let Some(supply) = source.as_mut().filter(|_| !stop.is_cancelled()) else { return };
            let chunk = match supply(size) {
                Supply::Ready(chunk) => chunk,
                Supply::Pending => continue,
                // It is not asked again: a terminal would wait for a second end of input.
                Supply::Finished => {
                    *source = None;
                    return;
                }
            };
            drop(source);
            let started = Instant::now();
            let done = work(&mut worker, chunk);
            worker.rest();
            size = next_size(size, started.elapsed());
            if results.send(done).is_err() {
                return;
            }
        }
    };

    pool.in_place_scope(|scope| {
        let _guard = StopOnPanic(&stop);
        let (sender, results) = mpsc::sync_channel(2 * shares.total());
        // A broadcast job cannot be stolen by a thread that is waiting for a race.
        scope.spawn_broadcast(move |_, _| work_chunks(&sender));
        loop {
            let done = match results.recv_timeout(TICK) {
                Ok(done) => Some(done),
                Err(RecvTimeoutError::Timeout) => None,
                Err(RecvTimeoutError::Disconnected) => return,
            };
            if receive(done).is_break() || options.monitor.is_cancelled() {
                stop.cancel();
            }
        }
    });
    if stop.was_denied_memory() {
        options.monitor.set_denied_memory();
    }
    Ok(())
}

fn next_size(size: usize, took: Duration) -> usize {
    if took < CHUNK_TIME { (size * 2).min(LARGEST_CHUNK) } else { size.div_ceil(2) }
}

/// Keeps the other threads from waiting forever for one that has panicked.
struct StopOnPanic<'a>(&'a Monitor);

impl Drop for StopOnPanic<'_> {
    fn drop(&mut self) {
        if thread::panicking() {
            self.0.cancel();
        }
    }
}
