//! A turn as it was written, with what its words say of the table.

use std::collections::VecDeque;
use std::ops::Range;

use crate::notation::error::ReadError;
use crate::{Card, Column, IllegalMove, Move, Slot, Turn, TurnError, View};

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
    /// `5H from a cell`
    InCell(Card),
    /// `5H from home`
    AtHome(Card),
    /// `5H onto 6S`
    Onto(Card, Card),
    /// `KS to an empty column`
    ToSpace(Card),
    /// `to empty column 3`
    Empty(Column),
}

/// Settles what takes the table, as far as the turns can be played from it: the column of a target,
/// and where a list of cards that turned up ends and the next moves begin.
pub(in crate::notation) fn fitted(turns: Vec<WrittenTurn>, start: &View) -> Vec<WrittenTurn> {
    let (mut view, mut rest, mut done) = (start.clone(), VecDeque::from(turns), Vec::new());
    while let Some(mut written) = rest.pop_front() {
        written.turn = written.turn_in(&view);
        let mut outcome = view.play(&written.turn);
        if let Err(TurnError::WrongCount(due @ 1.., named)) = outcome {
            for card in written.turn.turned_up.split_off(due.min(named)).into_iter().rev() {
                rest.push_front(WrittenTurn::new(Move::Play(card).into(), written.span.clone()));
            }
            while written.turn.turned_up.len() < due
                && let Some((card, end)) = rest.front().and_then(WrittenTurn::as_bare_card)
            {
                written.turn.turned_up.push(card);
                written.span.end = end;
                rest.pop_front();
            }
            outcome = view.play(&written.turn);
        }
        done.push(written);
        if outcome.is_err() {
            break;
        }
    }
    done.into_iter().chain(rest).collect()
}

impl WrittenTurn {
    pub(in crate::notation) fn new(turn: Turn, span: Range<usize>) -> WrittenTurn {
        WrittenTurn { turn, span, remarks: Vec::new() }
    }

    /// The card and the end of its span, if nothing else is written.
    fn as_bare_card(&self) -> Option<(Card, usize)> {
        let Move::Play(card) = self.turn.played else { return None };
        (self.remarks.is_empty() && self.turn.turned_up.is_empty()).then_some((card, self.span.end))
    }

    /// The turn with the column that its words point to, where results would name that.
    fn turn_in(&self, view: &View) -> Turn {
        let rules = view.rules();
        let to = |card, top| Some(Move::PlayTo(card, column_with(view, top)?));
        let exact = self.remarks.iter().find_map(|&remark| match remark {
            Remark::Onto(card, target) if !rules.has_one_target() || card.is_king() => {
                to(card, Some(target))
            }
            Remark::ToSpace(card) if rules.names_empty_columns() => to(card, None),
            _ => None,
        });
        Turn::new(exact.unwrap_or(self.turn.played), self.turn.turned_up.clone())
    }

    /// Plays the turn with this number in its list, if it is legal and its words are true.
    pub fn play(&self, number: usize, view: &mut View) -> Result<(), ReadError> {
        let fault =
            self.misfit(view).or_else(|| Some(view.play(&self.turn_in(view)).err()?.to_string()));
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
            Remark::InCell(card) if !setup.cells.contains(&Some(card)) => {
                Some(format!("{card} is not in a cell"))
            }
            Remark::AtHome(card) if !setup.home.contains(&card) => {
                Some(format!("{card} is not the top card of a foundation"))
            }
            Remark::Onto(card, target) if !setup.rules.may_lie_on(card, target) => {
                Some(IllegalMove::Mismatch(card, target).to_string())
            }
            Remark::Onto(_, target) if column_with(view, Some(target)).is_none() => {
                Some(IllegalMove::TargetNotExposed(target).to_string())
            }
            Remark::ToSpace(_) if column_with(view, None).is_none() => {
                Some(IllegalMove::NoEmptyColumn.to_string())
            }
            Remark::Empty(column) if slots(column).is_some_and(|slots| !slots.is_empty()) => {
                Some(format!("column {column} is not empty"))
            }
            _ => None,
        })
    }
}

/// The column whose exposed card is `top`, or for `None` the leftmost empty one.
fn column_with(view: &View, top: Option<Card>) -> Option<Column> {
    let is_it = |slots: &Vec<Slot>| slots.last().copied() == top.map(Slot::Up);
    Column::from_index(view.setup().columns.iter().position(is_it)?)
}
