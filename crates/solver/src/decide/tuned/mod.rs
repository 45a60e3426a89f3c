//! A strategy with parameters, and its spelling.

mod parameters;
mod rules;

use std::fmt;
use std::num::NonZeroUsize;
use std::str::FromStr;
use std::sync::Arc;

pub(super) use parameters::Parameters;

use crate::{ParseStrategyError, Strategy};

/// A built-in strategy with parameters of its own, spelt `NAME:KEY=VALUE[:KEY=VALUE]`.
///
/// | Parameter | For | Meaning |
/// |---|---|---|
/// | `width=N` | `beam` | In place of [`Options::beam_width`](crate::Options::beam_width) |
/// | `weight=W` | `astar` | In place of [`Options::weight`](crate::Options::weight) |
/// | `prune=yes`, `prune=no` | all | In place of [`Options::prune`](crate::Options::prune) |
/// | `without=RULE` | all | Turns off one pruning rule that the strategy uses. May be repeated |
///
/// It displays as it was spelt. Two are equal if they set the same, however they were spelt.
///
/// ```
/// use scorpion_solver::{Game, Options, Position, Solver, TunedStrategy};
///
/// let narrow: TunedStrategy = "beam:width=16".parse()?;
/// let mut options = Options::default();
/// options.set_strategy(narrow);
/// let solution = Solver::new(options).solve(&Position::deal(Game::Open, 1.try_into()?))?;
/// assert_eq!(solution.strategy_name(), "beam:width=16");
/// assert!("dfs:width=16".parse::<TunedStrategy>().is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct TunedStrategy {
    strategy: Strategy,
    pub(super) parameters: Parameters,
    /// `None` for a bare name.
    pub(super) spelling: Option<Arc<str>>,
}

impl TunedStrategy {
    /// The strategy without its parameters.
    pub fn strategy(&self) -> Strategy {
        self.strategy
    }

    /// As it was spelt. A bare name is in lower case.
    pub fn name(&self) -> &str {
        self.spelling.as_deref().unwrap_or(self.strategy.name())
    }

    /// The one spelling of all that are equal to this.
    pub fn canonical_name(&self) -> String {
        format!("{}{}", self.strategy, self.parameters)
    }

    /// The value of `width`, if it was given.
    pub fn width(&self) -> Option<NonZeroUsize> {
        self.parameters.width
    }

    /// The value of `prune`, if it was given.
    pub fn prune(&self) -> Option<bool> {
        self.parameters.prune
    }

    /// Whether its parameters turn off any pruning rule.
    pub fn prunes_less(&self) -> bool {
        self.parameters.prunes_less()
    }
}

/// `auto`, with no parameters.
impl Default for TunedStrategy {
    fn default() -> TunedStrategy {
        Strategy::Auto.into()
    }
}

impl From<Strategy> for TunedStrategy {
    fn from(strategy: Strategy) -> TunedStrategy {
        TunedStrategy { strategy, parameters: Parameters::default(), spelling: None }
    }
}

impl PartialEq for TunedStrategy {
    fn eq(&self, other: &TunedStrategy) -> bool {
        (self.strategy, self.parameters) == (other.strategy, other.parameters)
    }
}

impl Eq for TunedStrategy {}

impl fmt::Display for TunedStrategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Why a text is no [`TunedStrategy`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseTunedStrategyError {
    /// It does not start with the name of a built-in strategy.
    #[error(transparent)]
    Name(#[from] ParseStrategyError),
    /// A parameter is at fault. The text gives the cause, and what is valid.
    #[error("{0}")]
    Parameter(String),
}

/// Reads names, keys and values in any case.
impl FromStr for TunedStrategy {
    type Err = ParseTunedStrategyError;

    fn from_str(text: &str) -> Result<TunedStrategy, ParseTunedStrategyError> {
        let Some((name, parameters)) = text.split_once(':') else {
            return Ok(text.parse::<Strategy>()?.into());
        };
        let strategy = name.parse()?;
        let parameters =
            Parameters::read(strategy, parameters).map_err(ParseTunedStrategyError::Parameter)?;
        Ok(TunedStrategy { strategy, parameters, spelling: Some(text.into()) })
    }
}
