//! Strategies that are written outside this crate.
//!
//! Such a strategy chooses only the order in which states are expanded. The states, the limits and
//! the verdict stay here, so a faulty one can be slow or give up, but cannot be wrong.

mod explored;
mod graph;

use std::fmt;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;

pub use graph::{Graph, Node, SearchOver};
use scorpion_search::{Halt, Job, Meter, Outcome, Search, Space, SpaceSearch, search_space};

use self::explored::Explored;

type Order = dyn Fn(&mut Graph<'_>) -> Result<(), SearchOver> + Send + Sync;

/// A strategy of your own, for [`Options::own`](crate::Options::own). It plays every game.
///
/// ```
/// use std::collections::VecDeque;
/// use scorpion_solver::{Game, Options, OwnStrategy, Position, Solver};
///
/// let mut options = Options::default();
/// options.own.push(OwnStrategy::new("oldest-first", |graph| {
///     let mut waiting = VecDeque::from([graph.start()]);
///     while let Some(node) = waiting.pop_front() {
///         waiting.extend(graph.expand(node)?);
///     }
///     Ok(())
/// }));
/// let solution = Solver::new(options).solve(&Position::deal(Game::Scorpion, "1".parse()?))?;
/// assert_eq!((solution.verdict.name(), solution.strategy_name()), ("loss", "oldest-first"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct OwnStrategy {
    pub(super) name: Arc<str>,
    order: Arc<AssertUnwindSafe<Box<Order>>>,
}

impl OwnStrategy {
    /// A strategy that calls `search` for each position that needs one, perhaps on several threads
    /// at once.
    ///
    /// `search` expands nodes in the order that it likes, and must return when it gets
    /// [`SearchOver`]: nothing else can interrupt it. If it returns sooner, the verdict is unknown,
    /// with [`Limit::GaveUp`](crate::Limit::GaveUp).
    pub fn new(
        name: &str,
        search: impl Fn(&mut Graph<'_>) -> Result<(), SearchOver> + Send + Sync + 'static,
    ) -> OwnStrategy {
        // `Options` can cross a `catch_unwind`, and no verdict rests on what `search` captures.
        OwnStrategy { name: name.into(), order: Arc::new(AssertUnwindSafe(Box::new(search))) }
    }

    /// The name used in solutions and comparisons.
    pub fn name(&self) -> &str {
        &self.name
    }
}

impl fmt::Debug for OwnStrategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("OwnStrategy").field(&self.name).finish()
    }
}

impl Search for OwnStrategy {
    fn decide(&mut self, job: &Job<'_>, meter: &mut Meter<'_>) -> Result<Outcome, Halt> {
        search_space(job, meter, &*self)
    }
}

impl SpaceSearch for &OwnStrategy {
    fn search(
        self,
        space: &impl Space,
        job: &Job<'_>,
        meter: &mut Meter<'_>,
    ) -> Result<Outcome, Halt> {
        if space.is_won(space.start()) {
            return Ok(Outcome::Win(Vec::new()));
        }
        let mut explored = Explored::new(space, job.memory, meter)?;
        // What the strategy returns is no evidence: only the tree knows how the search ended.
        let _ = (self.order.0)(&mut Graph::new(job.position, &mut explored));
        explored.outcome()
    }
}
