//! The readers' notes on many positions, of which a few tell enough.

use crate::report;

const MOST_TOLD: usize = 10;

#[derive(Default)]
pub(crate) struct Notes {
    told: Vec<String>,
    untold: u64,
}

impl Notes {
    /// Prints the note on a line, unless it has been given already, or too many others have.
    pub(crate) fn add(&mut self, line: u64, note: String) {
        if self.told.len() == MOST_TOLD || self.told.contains(&note) {
            self.untold += 1;
        } else {
            report::note(format_args!("line {line}: {note}"));
            self.told.push(note);
        }
    }

    pub(crate) fn finish(self) {
        if self.untold > 0 {
            report::note(format_args!("later lines had {} more such notes", self.untold));
        }
    }
}
