//! How to search, and for how long.

use std::num::NonZeroUsize;
use std::time::Duration;

use crate::{Monitor, OwnStrategy, Strategy};

/// How to search. Start from `Options::default()` and set fields.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    /// The strategy, unless there is a race or one of your own.
    pub strategy: Strategy,
    /// The entrants of a race; none for no race. Those that cannot play the game are left out.
    pub race: Vec<Strategy>,
    /// Strategies of your own. One runs in place of `strategy`. If there are several, or `race` has
    /// entrants, they all race.
    pub own: Vec<OwnStrategy>,
    /// The most states that `beam` keeps in a layer. By default it widens until it decides.
    pub beam_width: NonZeroUsize,
    /// Whether the pruning rules are on. They change no verdict.
    pub prune: bool,
    /// Whether to take needless moves out of a line. Callers who want only verdicts save time.
    pub shorten: bool,
    /// The time allowed for each position.
    pub time_limit: Option<Duration>,
    /// The states allowed for each position. In a race, for each entrant.
    pub node_limit: Option<u64>,
    /// The memory allowed, in bytes. A part is set aside for the rest of the process.
    pub memory_limit: u64,
    /// The number of threads; `None` for one on each core.
    pub threads: Option<NonZeroUsize>,
    /// A handle to watch and cancel the search with.
    pub monitor: Monitor,
}

impl Options {
    #[inline]
    pub(crate) fn is_race(&self) -> bool {
        !self.race.is_empty() || self.own.len() > 1
    }
}

impl Default for Options {
    fn default() -> Options {
        Options {
            strategy: Strategy::Auto,
            race: Vec::new(),
            own: Vec::new(),
            beam_width: NonZeroUsize::MAX,
            prune: true,
            shorten: true,
            time_limit: None,
            node_limit: None,
            memory_limit: 512_000_000,
            threads: None,
            monitor: Monitor::default(),
        }
    }
}
