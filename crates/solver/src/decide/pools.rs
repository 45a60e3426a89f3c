//! Thread pools. None is shared, so that one search's threads never take up another's work.

use std::num::NonZeroUsize;

use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::{Error, Options};

/// A layer is cut into too few parts to keep more threads busy.
const MOST_LAYER_THREADS: usize = 32;

/// The number of threads that the options allow.
pub(crate) fn threads(options: &Options) -> usize {
    let cores = || std::thread::available_parallelism().ok();
    options.threads.or_else(cores).map_or(1, NonZeroUsize::get)
}

pub(crate) fn with_threads(threads: usize) -> Result<ThreadPool, Error> {
    let pool = ThreadPoolBuilder::new().num_threads(threads).build();
    pool.map_err(|error| Error::Threads(error.to_string()))
}

/// A pool to expand layers on, unless one thread must do.
pub(crate) fn for_layers(threads: usize) -> Result<Option<ThreadPool>, Error> {
    (threads > 1).then(|| with_threads(threads.min(MOST_LAYER_THREADS))).transpose()
}
