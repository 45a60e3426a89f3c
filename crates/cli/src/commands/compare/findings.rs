//! What a comparison found, with the names that the user knows its positions by.

use scorpion_solver::{Comparison, ComparisonRow, Options};

use super::field::Field;
use crate::status::Status;

pub(super) struct Findings<'a> {
    pub(super) field: &'a Field,
    /// The options that all the rows share.
    pub(super) options: &'a Options,
    pub(super) rows: &'a [ComparisonRow],
    pub(super) virtual_best: Option<ComparisonRow>,
    pub(super) disagreements: Vec<Disagreement<'a>>,
    /// The number of positions that no row decided.
    pub(super) undecided: usize,
    /// The number of positions that the mean moves are taken over.
    pub(super) shared_wins: usize,
}

/// A position that one row wins and another calls lost. Scripts rely on its fields.
#[derive(serde::Serialize)]
pub(super) struct Disagreement<'a> {
    pub(super) position: String,
    pub(super) win: &'a str,
    pub(super) loss: &'a str,
}

impl<'a> Findings<'a> {
    pub(super) fn new(
        field: &'a Field,
        options: &'a Options,
        comparison: &'a Comparison<'_>,
    ) -> Findings<'a> {
        let rows = comparison.rows();
        let disagreements = comparison.disagreements().map(|found| Disagreement {
            position: field.name(found.position),
            win: &rows[found.win].name,
            loss: &rows[found.loss].name,
        });
        Findings {
            field,
            options,
            rows,
            virtual_best: comparison.virtual_best(),
            disagreements: disagreements.collect(),
            undecided: comparison.undecided().count(),
            shared_wins: comparison.shared_wins().count(),
        }
    }

    /// The virtual best, unless it would only repeat a lone row.
    pub(super) fn best_of_several(&self) -> Option<&ComparisonRow> {
        self.virtual_best.as_ref().filter(|_| self.rows.len() > 1)
    }

    /// The rows, and last the virtual best of several.
    pub(super) fn all_rows(&self) -> Vec<&ComparisonRow> {
        self.rows.iter().chain(self.best_of_several()).collect()
    }

    pub(super) fn status(&self) -> Status {
        match self.disagreements.first() {
            Some(_) => Status::Wrong,
            None if self.undecided > 0 => Status::Unknown,
            None => Status::Answered,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_disagreement_outranks_an_unknown() {
        let field = Field::Listed { names: Vec::new(), positions: Vec::new() };
        let found = Disagreement { position: "line 1".to_owned(), win: "honest", loss: "liar" };
        let findings = Findings {
            field: &field,
            options: &Options::default(),
            rows: &[],
            virtual_best: None,
            disagreements: vec![found],
            undecided: 1,
            shared_wins: 0,
        };
        assert_eq!(findings.status(), Status::Wrong);
    }
}
