//! Many positions on many threads, with the results in order.

pub(crate) mod crew;
mod shares;
mod worker;

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use crew::Supply;
pub use worker::Worker;

use crate::{Error, Options};

/// Results that wait behind a slow position may fill this part of the memory limit, and at most
/// so many bytes. Then the other threads wait too.
const BACKLOG_PART: u64 = 32;
const LARGEST_BACKLOG: u64 = 16_000_000;
const BACKLOG_PAUSE: Duration = Duration::from_millis(2);

/// The answers to a run of consecutive inputs of a [`batch`].
pub trait Answers: Default + Send {
    /// Roughly how much memory they hold on the heap, in bytes.
    fn heap_size(&self) -> usize;
}

impl<T: Send> Answers for Vec<T> {
    fn heap_size(&self) -> usize {
        self.capacity() * size_of::<T>()
    }
}

/// Answers a stream of inputs on all threads, and delivers the answers in order, in constant
/// memory. The options' memory limit is for all the threads together.
///
/// - `supply` gives the next inputs, at most as many as its argument, and none at the end. It
///   should give fewer rather than wait for more.
/// - `answer` runs on any thread: it makes a position of an input, solves it and adds the result.
/// - `deliver` runs on the calling thread, as soon as the next answers are ready, and with no
///   answers at intervals while there are none. Its error stops the batch, and is returned.
///
/// If the options' monitor is cancelled, the answers delivered are those of the first so many
/// inputs, and none is of a cancelled search.
///
/// ```
/// use scorpion_solver::{DealRange, Game, Options, Position, batch};
///
/// let mut deals = "1-3".parse::<DealRange>()?.iter();
/// let mut verdicts = Vec::new();
/// batch(
///     &Options::default(),
///     |most| deals.by_ref().take(most).collect(),
///     |worker, deal, answers: &mut Vec<_>| {
///         answers.push(worker.solve(&Position::deal(Game::Scorpion, deal)));
///     },
///     |answers| {
///         for solution in answers {
///             verdicts.push(solution?.verdict.name());
///         }
///         Ok::<(), scorpion_solver::Error>(())
///     },
/// )?;
/// assert_eq!(verdicts, ["loss", "loss", "loss"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn batch<Input, A: Answers, E: From<Error>>(
    options: &Options,
    mut supply: impl FnMut(usize) -> Vec<Input> + Send,
    answer: impl Fn(&mut Worker<'_>, Input, &mut A) + Sync,
    mut deliver: impl FnMut(A) -> Result<(), E>,
) -> Result<(), E> {
    let largest_backlog = (options.memory_limit / BACKLOG_PART).min(LARGEST_BACKLOG);
    let backlog_bytes = &AtomicU64::new(0);
    let mut chunks_supplied = 0u64;
    let mut backlog = Backlog::default();
    let mut outcome = Ok(());
    crew::run(
        options,
        move |most| {
            if backlog_bytes.load(Relaxed) > largest_backlog {
                std::thread::sleep(BACKLOG_PAUSE);
                return Supply::Pending;
            }
            let (index, inputs) = (chunks_supplied, supply(most));
            chunks_supplied += 1;
            if inputs.is_empty() { Supply::Finished } else { Supply::Ready((index, inputs)) }
        },
        |worker, (index, inputs)| {
            let mut answers = A::default();
            for input in inputs {
                answer(worker, input, &mut answers);
                if worker.is_cancelled() {
                    return None;
                }
            }
            Some((index, answers))
        },
        |done| {
            if outcome.is_ok() {
                if let Some((index, answers)) = done.flatten() {
                    backlog.insert(index, answers);
                }
                outcome = backlog.deliver(&mut deliver);
                backlog_bytes.store(backlog.bytes, Relaxed);
            }
            if outcome.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        },
    )?;
    outcome
}

/// Chunks that finished ahead of their turn.
#[derive(Default)]
struct Backlog<A> {
    waiting: BTreeMap<u64, A>,
    next: u64,
    bytes: u64,
}

impl<A: Answers> Backlog<A> {
    fn insert(&mut self, index: u64, answers: A) {
        self.bytes += Self::weight(&answers);
        self.waiting.insert(index, answers);
    }

    fn deliver<E>(&mut self, deliver: &mut impl FnMut(A) -> Result<(), E>) -> Result<(), E> {
        if !self.waiting.contains_key(&self.next) {
            return deliver(A::default());
        }
        while let Some(answers) = self.waiting.remove(&self.next) {
            self.next += 1;
            self.bytes -= Self::weight(&answers);
            deliver(answers)?;
        }
        Ok(())
    }

    fn weight(answers: &A) -> u64 {
        (size_of::<(u64, A)>() + answers.heap_size()) as u64
    }
}
