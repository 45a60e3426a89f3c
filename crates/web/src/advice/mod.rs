//! The requests that search.

mod find;
pub(crate) mod hint;
mod reason;
pub(crate) mod review;
pub(crate) mod trial;
pub(crate) mod verdict;

use std::num::NonZeroUsize;

pub(crate) use find::{Difficulty, find};
use scorpion_solver::Options;
use serde::Serialize;

/// The command line's defaults, on one thread. With no time limit, the solver reads no clock.
fn options() -> Options {
    let mut options = Options::default();
    options.threads = Some(NonZeroUsize::MIN);
    options
}

/// An answer in words.
#[derive(Serialize)]
#[cfg_attr(feature = "generator", derive(ts_rs::TS))]
pub(crate) struct Finding {
    tone: Mood,
    headline: String,
    details: Vec<String>,
}

#[derive(Clone, Copy, Serialize)]
#[cfg_attr(feature = "generator", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
enum Mood {
    Good,
    Bad,
    Unsure,
}

#[derive(Serialize)]
#[cfg_attr(feature = "generator", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
enum Ruling {
    Win,
    Loss,
    Unknown,
}

impl Finding {
    fn new(tone: Mood, headline: impl Into<String>) -> Finding {
        Finding { tone, headline: headline.into(), details: Vec::new() }
    }

    fn with(mut self, detail: Option<impl Into<String>>) -> Finding {
        self.details.extend(detail.map(Into::into));
        self
    }
}
