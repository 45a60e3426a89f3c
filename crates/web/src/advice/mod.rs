//! The requests that search.

mod find;
mod hint;
mod review;
mod trial;
mod verdict;

use std::num::NonZeroUsize;

pub(crate) use find::{Difficulty, find};
pub(crate) use hint::hint;
pub(crate) use review::review;
use scorpion_solver::Options;
use serde::Serialize;
pub(crate) use trial::trial;
pub(crate) use verdict::verdict;

/// The command line's defaults, on one thread. With no time limit, the solver reads no clock.
fn options() -> Options {
    let mut options = Options::default();
    (options.threads, options.beam_width) = (Some(NonZeroUsize::MIN), NonZeroUsize::MAX);
    options
}

/// An answer in words.
#[derive(Serialize)]
struct Finding {
    tone: Mood,
    headline: String,
    details: Vec<String>,
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
enum Mood {
    Good,
    Bad,
    Unsure,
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
