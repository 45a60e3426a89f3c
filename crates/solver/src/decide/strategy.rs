//! The strategies by name.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use scorpion_best_first::{Astar, BestFirst};
use scorpion_bfs::Bfs;
use scorpion_bidir_beam::{Beam, Bidirectional};
use scorpion_core::Rules;
use scorpion_dfs::Dfs;
use scorpion_search::{Job, Report, Search};

use super::auto::{self, Auto};
use super::tuned::Parameters;
use crate::{Error, Options, OwnStrategy, TunedStrategy};

/// A way to search.
///
/// ```
/// use scorpion_solver::Strategy;
///
/// assert_eq!("BFS".parse(), Ok(Strategy::Bfs));
/// assert!("best".parse::<Strategy>().is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Strategy {
    /// The fastest sound choice for the game: one of the others, or two by turns.
    /// The same position always gives the same line.
    Auto,
    /// Depth first, with restarts.
    Dfs,
    /// Breadth first: a shortest line.
    Bfs,
    /// Breadth first from both ends.
    Bidirectional,
    /// Breadth first, keeping only the best of each layer.
    Beam,
    /// One of [`Options::own`]. [`Solution::strategy_name`](crate::Solution::strategy_name) tells
    /// which.
    Own,
    /// The most promising state at each depth, round after round.
    BestFirst,
    /// A\*: a shortest line, or one within [`Options::weight`] times the shortest.
    Astar,
}

impl Strategy {
    /// Every built-in strategy, `auto` first.
    pub const ALL: &[Strategy] = &[
        Strategy::Auto,
        Strategy::Dfs,
        Strategy::Bfs,
        Strategy::Bidirectional,
        Strategy::Beam,
        Strategy::BestFirst,
        Strategy::Astar,
    ];

    /// The entrants of a full race: all of those but `auto`, which is made of the others.
    pub const ENTRANTS: &[Strategy] = Strategy::ALL.split_at(1).1;

    /// The name used on the command line and in results.
    pub fn name(self) -> &'static str {
        match self {
            Strategy::Auto => "auto",
            Strategy::Dfs => "dfs",
            Strategy::Bfs => "bfs",
            Strategy::Bidirectional => "bidirectional",
            Strategy::Beam => "beam",
            Strategy::BestFirst => "best-first",
            Strategy::Astar => "astar",
            Strategy::Own => "own",
        }
    }

    /// Whether the strategy can search this game.
    #[inline]
    pub fn serves(self, rules: Rules) -> bool {
        self != Strategy::Bidirectional || Bidirectional::serves(rules)
    }

    /// The strategy that this one amounts to on a game's ordinary positions, with pruning. For `auto` that
    /// is `dfs`, unless it takes turns with `best-first`.
    pub fn under(self, rules: Rules) -> Strategy {
        let is_dfs =
            self == Strategy::Auto && !auto::needs_best_first(rules, rules.stock_size() > 0);
        if is_dfs { Strategy::Dfs } else { self }
    }

    /// Whether more threads make the strategy faster.
    #[inline]
    pub(super) fn is_parallel(self) -> bool {
        matches!(self, Strategy::Bfs | Strategy::Bidirectional | Strategy::Beam)
    }

    pub(super) fn names_serving(rules: Rules) -> String {
        names(Strategy::ALL.iter().filter(|strategy| strategy.serves(rules)))
    }
}

fn names<'a>(strategies: impl IntoIterator<Item = &'a Strategy>) -> String {
    strategies.into_iter().map(|strategy| strategy.name()).collect::<Vec<_>>().join(", ")
}

impl fmt::Display for Strategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A text is the name of no built-in strategy.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no such strategy; choose one of {}", names(Strategy::ALL))]
#[non_exhaustive]
pub struct ParseStrategyError;

/// Reads the name of a built-in strategy, in any case.
impl FromStr for Strategy {
    type Err = ParseStrategyError;

    fn from_str(text: &str) -> Result<Strategy, ParseStrategyError> {
        let named = Strategy::ALL.iter().find(|known| known.name().eq_ignore_ascii_case(text));
        named.copied().ok_or(ParseStrategyError)
    }
}

/// A strategy, ready to run.
pub(super) struct Entrant {
    /// Never `auto`, but the one that it used last.
    pub(super) strategy: Strategy,
    /// Where the strategy's own name does not tell which entrant this is.
    pub(super) name: Option<Arc<str>>,
    pub(super) parameters: Parameters,
    engine: Engine,
}

enum Engine {
    Auto(Box<Auto>),
    One(Box<dyn Search>),
}

impl Entrant {
    /// The one that runs where there is no race.
    pub(super) fn alone(options: &Options) -> Result<Entrant, Error> {
        match options.own.first() {
            Some(own) => Ok(Entrant::own(own)),
            None => Entrant::built_in(options.tuned_strategy(), options),
        }
    }

    /// Those of a race: the built-in ones once each, and then the caller's own.
    pub(super) fn racing(options: &Options) -> Result<Vec<Entrant>, Error> {
        if options.own.is_empty() && options.race.contains(&Strategy::Own) {
            return Err(Error::NoOwnStrategy);
        }
        let mut entered = options.tuned_race();
        if entered.contains(&Strategy::Dfs.into()) {
            entered.retain(|entrant| *entrant != Strategy::Auto.into());
        }
        let built_in = entered.into_iter().map(|it| Entrant::built_in(it, options));
        built_in.chain(options.own.iter().map(Entrant::own).map(Ok)).collect()
    }

    fn built_in(tuned: TunedStrategy, options: &Options) -> Result<Entrant, Error> {
        let strategy = tuned.strategy();
        let engine = match strategy {
            Strategy::Auto => Engine::Auto(Box::default()),
            Strategy::Dfs => Engine::One(Box::<Dfs>::default()),
            Strategy::Bfs => Engine::One(Box::new(Bfs)),
            Strategy::Bidirectional => Engine::One(Box::new(Bidirectional)),
            Strategy::Beam => Engine::One(Box::new(Beam)),
            Strategy::BestFirst => Engine::One(Box::new(BestFirst)),
            Strategy::Astar => {
                Engine::One(Box::new(Astar(tuned.parameters.weight.unwrap_or(options.weight))))
            }
            Strategy::Own => return Err(Error::NoOwnStrategy),
        };
        let (strategy, name) = match strategy {
            Strategy::Auto => (Strategy::Dfs, None),
            _ => (strategy, tuned.spelling),
        };
        Ok(Entrant { strategy, name, parameters: tuned.parameters, engine })
    }

    fn own(own: &OwnStrategy) -> Entrant {
        let (name, engine) = (Some(own.name.clone()), Engine::One(Box::new(own.clone())));
        Entrant { strategy: Strategy::Own, name, parameters: Parameters::default(), engine }
    }

    /// Runs a job under its limits.
    #[inline]
    pub(super) fn run(&mut self, job: &Job<'_>) -> Report {
        let job = &self.parameters.applied_to(job);
        match &mut self.engine {
            Engine::One(search) => search.run(job),
            Engine::Auto(auto) => {
                let report = auto.run(job);
                self.strategy = auto.last_used();
                report
            }
        }
    }
}
