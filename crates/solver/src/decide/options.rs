//! How to search, and for how long.

use std::num::NonZeroUsize;
use std::time::Duration;

use crate::{Monitor, OwnStrategy, Strategy, TunedStrategy, Weight};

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
    /// How many times as long as the shortest a line of `astar` may be.
    pub weight: Weight,
    /// Whether the pruning rules are on. They change no verdict.
    pub prune: bool,
    /// Whether to take needless moves out of a line. Callers who want only verdicts save time.
    pub shorten: bool,
    /// Whether to go on after a win, until the line is proved to be the shortest or a limit is met. Set
    /// one: in some games no line is ever proved. See [`Solution::lower_bound`](crate::Solution::lower_bound).
    pub shortest: bool,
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
    /// Parameters for `strategy` and for `race`. They hold while those still name their strategy.
    pub(crate) tuning: Option<TunedStrategy>,
    pub(crate) race_tuning: Vec<TunedStrategy>,
}

impl Options {
    /// The same, for a caller who wants no more of a win than the verdict.
    pub(crate) fn for_verdicts(&self) -> Options {
        Options { shorten: false, shortest: false, ..self.clone() }
    }

    /// Sets [`strategy`](Self::strategy), with parameters that override the other options.
    pub fn set_strategy(&mut self, strategy: TunedStrategy) {
        (self.strategy, self.tuning) = (strategy.strategy(), Some(strategy));
    }

    /// Sets [`race`](Self::race). A strategy enters once for each set of parameters that it has here.
    pub fn set_race(&mut self, entrants: impl IntoIterator<Item = TunedStrategy>) {
        self.race_tuning = entrants.into_iter().collect();
        self.race_tuning.sort_by_cached_key(TunedStrategy::canonical_name);
        self.race_tuning.dedup();
        self.race = self.race_tuning.iter().map(TunedStrategy::strategy).collect();
    }

    /// [`strategy`](Self::strategy), with its parameters.
    pub fn tuned_strategy(&self) -> TunedStrategy {
        let tuned = self.tuning.clone().filter(|tuned| tuned.strategy() == self.strategy);
        tuned.unwrap_or(self.strategy.into())
    }

    /// The built-in entrants of [`race`](Self::race), with their parameters: once each, in the order
    /// of [`Strategy::ALL`].
    pub fn tuned_race(&self) -> Vec<TunedStrategy> {
        let entries = |&strategy: &Strategy| {
            let tuned = self.race_tuning.iter().filter(|tuned| tuned.strategy() == strategy);
            let tuned = Vec::from_iter(tuned.cloned());
            if tuned.is_empty() { vec![strategy.into()] } else { tuned }
        };
        let entered = Strategy::ALL.iter().filter(|strategy| self.race.contains(strategy));
        entered.flat_map(entries).collect()
    }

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
            weight: Weight::ONE,
            prune: true,
            shorten: true,
            shortest: false,
            time_limit: None,
            node_limit: None,
            memory_limit: 512_000_000,
            threads: None,
            monitor: Monitor::default(),
            tuning: None,
            race_tuning: Vec::new(),
        }
    }
}
