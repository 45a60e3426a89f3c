//! Results as text for a terminal. Nothing here searches or prints.

pub(crate) mod board;
pub(crate) mod folded;
pub(crate) mod style;
mod voice;

use scorpion_front::words::Part;
pub(crate) use voice::CommandLine;

/// A heading and the parts under it, with an empty line between each two.
pub(crate) fn page(heading: String, parts: Vec<Part>) -> String {
    let drawn = parts.into_iter().map(|part| match part {
        Part::Text(text) => text,
        Part::Board(view, marked) => board::board(&view, marked),
    });
    Vec::from_iter([heading].into_iter().chain(drawn)).join("\n")
}
