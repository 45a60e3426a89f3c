//! The parameters of a strategy: how they are read, and what they do to a job.

use std::fmt;
use std::num::NonZeroUsize;

use scorpion_core::notation::printable;
use scorpion_search::{Job, Pruning};

use super::rules::RuleSet;
use crate::{Strategy, Weight};

/// What one entrant sets for itself. For the rest it follows the general options.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Parameters {
    pub(super) width: Option<NonZeroUsize>,
    pub(crate) weight: Option<Weight>,
    pub(crate) prune: Option<bool>,
    without: RuleSet,
}

impl Parameters {
    /// Reads `KEY=VALUE[:KEY=VALUE]`.
    pub(super) fn read(strategy: Strategy, text: &str) -> Result<Parameters, String> {
        let mut parameters = Parameters::default();
        for pair in text.to_ascii_lowercase().split(':') {
            let (key, value) = pair.split_once('=').unwrap_or((pair, ""));
            parameters.set(strategy, key, value)?;
        }
        if parameters.prune == Some(false) && !parameters.without.is_empty() {
            return Err("prune=no turns every rule off; leave out either it or `without`".into());
        }
        Ok(parameters)
    }

    fn set(&mut self, strategy: Strategy, key: &str, value: &str) -> Result<(), String> {
        let was_set = match (key, strategy) {
            ("width", Strategy::Beam) => {
                let width = value.replace('_', "").parse();
                let width = width.or(Err("width is a whole number from 1 up, as in width=16"))?;
                self.width.replace(width).is_some()
            }
            ("weight", Strategy::Astar) => {
                let weight = value.parse().ok().and_then(Weight::new);
                let weight = weight.ok_or("weight is a number of at least 1, as in weight=1.5")?;
                self.weight.replace(weight).is_some()
            }
            ("prune", _) => match value {
                "yes" | "no" => self.prune.replace(value == "yes").is_some(),
                _ => return Err("write prune=yes or prune=no".into()),
            },
            ("without", _) => return self.without.insert(strategy, value),
            _ => return Err(no_such_key(strategy, key)),
        };
        if was_set {
            return Err(format!("{key} is given twice; for two values, name the strategy twice"));
        }
        Ok(())
    }

    pub(super) fn prunes_less(self) -> bool {
        self.prune == Some(false) || !self.without.is_empty()
    }

    /// The job, with these in place of the general options.
    #[inline]
    pub(crate) fn applied_to<'a>(self, job: &Job<'a>) -> Job<'a> {
        let pruning = match self.prune {
            None => job.pruning,
            Some(true) => Pruning::sound_in(job.position.rules().description()),
            Some(false) => Pruning::all(false),
        };
        Job {
            pruning: self.without.turned_off_in(pruning),
            beam_width: self.width.unwrap_or(job.beam_width),
            ..*job
        }
    }
}

fn no_such_key(strategy: Strategy, key: &str) -> String {
    let cause = match key {
        "" => "a colon has no key after it".to_owned(),
        "width" => "width is for beam".to_owned(),
        "weight" => "weight is for astar".to_owned(),
        _ => format!("there is no parameter `{:.40}`", printable(key)),
    };
    let own = match strategy {
        Strategy::Beam => "width=N, ",
        Strategy::Astar => "weight=W, ",
        _ => "",
    };
    format!("{cause}; {strategy} takes {own}prune=yes, prune=no and without=RULE")
}

/// Each with the colon before it, in a fixed order. Checkpoints hold this.
impl fmt::Display for Parameters {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(width) = self.width {
            write!(f, ":width={width}")?;
        }
        if let Some(weight) = self.weight {
            write!(f, ":weight={weight}")?;
        }
        if let Some(prune) = self.prune {
            write!(f, ":prune={}", if prune { "yes" } else { "no" })?;
        }
        self.without.names().try_for_each(|rule| write!(f, ":without={rule}"))
    }
}
