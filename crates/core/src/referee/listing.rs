//! The legal moves as results write them, and what a card means that is named alone.

use super::IllegalMove;
use crate::{Card, CardSet, Column, Move, Position, Rules};

impl Rules {
    /// Whether a card named alone can mean only its target or, for a king, an empty column.
    #[inline]
    fn has_plain_moves(self) -> bool {
        let has_more_places =
            self.description().wrap || self.cell_count() > 0 || self.builds_on_aces();
        self.has_one_target() && !has_more_places
    }

    /// Whether a move to an empty column is written with the column's number. Where it is not, the
    /// empty columns are all alike and only a king goes there.
    #[inline]
    pub fn names_empty_columns(self) -> bool {
        self.bases_shift()
            || self.empty_takes_any_card()
            || self.stock_size() > 0
            || !self.has_plain_moves()
    }
}

impl Position {
    /// Every legal move, once each and written as results write it. A move from one cell to
    /// another is left out.
    pub fn legal_moves(&self) -> Vec<Move> {
        let rules = self.rules();
        let mut moves = Vec::new();
        for column in self.columns() {
            let candidates = match self.exposed(column) {
                Some(exposed) => rules.followers(exposed),
                None if rules.empty_takes_any_card() => CardSet::ALL,
                None if rules.names_empty_columns() || self.leftmost_empty() == Some(column) => {
                    CardSet::KINGS
                }
                None => CardSet::EMPTY,
            };
            let allowed = candidates.iter().filter(|&card| self.check(card, column).is_ok());
            moves.extend(allowed.map(|card| self.written(card, column)));
        }
        // A card goes to a foundation or a cell alone, so none that is covered needs a look.
        let uncovered = || {
            let exposed: CardSet = self.columns().filter_map(|it| self.exposed(it)).collect();
            exposed | self.cells().iter().flatten().copied().collect() | self.reserves | self.home
        };
        let homing = if rules.builds_on_aces() { uncovered() - self.home } else { CardSet::KINGS };
        moves.extend(homing.iter().filter(|&card| self.check_home(card).is_ok()).map(Move::Home));
        if self.cells().contains(&None) {
            let may_go =
                |&card: &Card| self.check_cell(card).is_ok() && !self.cells.contains(&Some(card));
            moves.extend(uncovered().iter().filter(may_go).map(Move::Cell));
        }
        moves.extend(self.check_deal().is_ok().then_some(Move::Deal));
        moves
    }

    /// The move of a card to a column, as results write it.
    #[inline]
    pub fn written(&self, card: Card, to: Column) -> Move {
        let is_plain = match self.exposed(to) {
            Some(_) => self.rules().has_one_target() && !card.is_king(),
            None => !self.rules().names_empty_columns(),
        };
        if is_plain { Move::Play(card) } else { Move::PlayTo(card, to) }
    }

    #[inline]
    fn leftmost_empty(&self) -> Option<Column> {
        self.columns().find(|&column| self.exposed(column).is_none())
    }

    /// Where a card that is named alone goes whatever else it could do: onto its one target, or for
    /// a king with no other sort of move, to the leftmost empty column.
    #[inline]
    pub(super) fn usual_column(&self, card: Card) -> Result<Column, IllegalMove> {
        match card.target() {
            Some(target) if self.rules().has_one_target() => self
                .column_of(target)
                .filter(|&column| self.exposed(column) == Some(target))
                .ok_or(IllegalMove::TargetNotExposed(target)),
            None if self.rules().has_plain_moves() => {
                self.leftmost_empty().ok_or(IllegalMove::NoEmptyColumn)
            }
            _ => Err(IllegalMove::NoPlace(card)),
        }
    }

    /// Plays a card that has no usual column, for this `cause`, if it has just one other move.
    #[cold]
    pub(super) fn play_only_move(
        &mut self,
        card: Card,
        cause: IllegalMove,
    ) -> Result<(), IllegalMove> {
        let rules = self.rules();
        if rules.has_plain_moves() {
            return Err(cause);
        }
        let is_meant = |&other: &Move| match other {
            Move::PlayTo(_, to) if self.exposed(to).is_none() => {
                self.leftmost_empty() == Some(to) && (card.is_king() || !rules.has_one_target())
            }
            Move::Home(_) => rules.builds_on_aces(),
            _ => true,
        };
        let own = self.legal_moves().into_iter().filter(|other| other.card() == Some(card));
        match Vec::from_iter(own.filter(is_meant))[..] {
            [] => self.check_lift(card).and(Err(cause)),
            [only] => self.play(only),
            [first, second, ..] => Err(IllegalMove::Ambiguous(first, second)),
        }
    }
}
