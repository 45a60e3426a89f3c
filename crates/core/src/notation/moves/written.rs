//! A turn as it was written, with what its words say of the table.

use std::ops::Range;

use crate::notation::error::ReadError;
use crate::{Card, Column, Slot, Turn, View};

/// A turn, and where it stands in the input.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct WrittenTurn {
    /// The move, and the cards that it turned up.
    pub turn: Turn,
    /// A range of bytes in the text that [`decode`](crate::notation::decode) makes of the input.
    pub span: Range<usize>,
    pub(super) remarks: Vec<Remark>,
}

/// What must be true of the table just before the move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Remark {
    /// `5H from column 2`, or `onto 6H in column 4`
    InColumn(Card, Column),
    /// `5H from the reserve`
    InReserve(Card),
    /// `to empty column 3`
    Empty(Column),
}

impl WrittenTurn {
    pub(in crate::notation) fn new(turn: Turn, span: Range<usize>) -> WrittenTurn {
        WrittenTurn { turn, span, remarks: Vec::new() }
    }

    /// Plays the turn with this number in its list, if it is legal and its words are true.
    pub fn play(&self, number: usize, view: &mut View) -> Result<(), ReadError> {
        let fault =
            self.misfit(view).or_else(|| view.play(&self.turn).err().map(|it| it.to_string()));
        let Some(cause) = fault else { return Ok(()) };
        let cause = format!("move {number}, {}, cannot be played: {cause}", self.turn.played);
        Err(ReadError::new(cause).at(self.span.clone()))
    }

    /// A sentence that says so, if the turn's words, such as `from column 2`, are not true of the
    /// position that it is played in. Whether the move is legal is for [`View::play`] to say.
    pub fn misfit(&self, view: &View) -> Option<String> {
        if self.remarks.is_empty() {
            return None;
        }
        let setup = view.setup();
        let slots = |column: Column| setup.columns.get(column.index());
        self.remarks.iter().find_map(|&remark| match remark {
            Remark::InColumn(card, column)
                if !slots(column).is_some_and(|slots| slots.contains(&Slot::Up(card))) =>
            {
                Some(format!("{card} is not face up in column {column}"))
            }
            Remark::InReserve(card) if !setup.reserves.contains(&card) => {
                Some(format!("{card} is not a reserve"))
            }
            Remark::Empty(column) if slots(column).is_some_and(|slots| !slots.is_empty()) => {
                Some(format!("column {column} is not empty"))
            }
            _ => None,
        })
    }
}
