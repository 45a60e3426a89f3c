//! Lines between the positions that name a game or a rule.
//!
//! Nothing tells how many positions such a line is meant for. So it is not obeyed, and no later
//! position is solved against it.

use std::sync::Arc;

use scorpion_core::View;
use scorpion_core::notation::{ReadOptions, read_position};

const WAY_OUT: &str =
    "put # before it, and use --game, --rules, --in-place or --deal-when-stuck if need be";
/// Far more than the keys and titles of one position take.
const LONGEST: usize = 4096;

/// Such lines, with no position between them.
#[derive(Debug)]
pub(super) struct Heading {
    first_line: u64,
    text: String,
}

impl Heading {
    /// Refuses an entry that would not be the same `view` with the heading above it.
    pub(super) fn check(
        &self,
        entry: &str,
        view: &View,
        options: &ReadOptions,
    ) -> Result<(), String> {
        let names_its_game = entry.trim_start().starts_with('{') && entry.contains(r#""game""#);
        let headed = || read_position(format!("{}{entry}", self.text).as_bytes(), options);
        if names_its_game || headed().is_ok_and(|reading| reading.view == *view) {
            return Ok(());
        }
        Err(format!(
            "line {} may name other rules than this position's; {WAY_OUT}",
            self.first_line
        ))
    }
}

/// Keeps the latest heading of a stream.
#[derive(Default)]
pub(super) struct Headings {
    latest: Option<Arc<Heading>>,
    /// No position has begun since, so a further line belongs to it.
    is_open: bool,
}

impl Headings {
    pub(super) fn latest(&self) -> Option<Arc<Heading>> {
        self.latest.clone()
    }

    /// Takes a line, and gives the error that stands in its place.
    pub(super) fn add(&mut self, number: u64, line: &str) -> String {
        let open = self.latest.as_deref().filter(|_| self.is_open);
        let (first_line, above) = open.map_or((number, ""), |it| (it.first_line, &it.text));
        if above.len() <= LONGEST {
            self.latest = Some(Arc::new(Heading { first_line, text: format!("{above}{line}\n") }));
        }
        self.is_open = true;
        format!("this line mentions rules, but is no position; {WAY_OUT}")
    }

    /// A position has begun.
    pub(super) fn close(&mut self) {
        self.is_open = false;
    }
}
