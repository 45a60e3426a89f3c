//! A proof as text. Nothing here bears on whether a proof is right.

mod phrases;
mod read;
mod write;

pub use read::ReadProofError;

use crate::Step;

/// The first line, but for the version.
const HEADING: &str = "scorpion proof";
const VERSION: &str = "1";

/// The limits bound the time and memory that any input can take.
const MOST_STEPS: usize = 1_000_000;
const MOST_BYTES: usize = 256_000_000;
const MOST_LINE_BYTES: usize = 8_000;
const MOST_IDLE_LINES: usize = 2 * MOST_STEPS;

/// Whether the text of these steps is sure to be within the limits.
pub(crate) fn is_within_limits(steps: &[Step]) -> bool {
    let most_bytes = |step: &Step| {
        let facts = step.facts.places().count() + step.facts.clear().len();
        "1000000: stock 52;\n".len()
            + facts * " JD base 10,".len()
            + step.exits.len() * " deal on empty -> 1000000,".len()
    };
    steps.len() <= MOST_STEPS && steps.iter().map(most_bytes).sum::<usize>() < MOST_BYTES
}
