//! The general model, key by key.

use scorpion_core::{Card, Move, Position, Stock};

use super::Space;
use crate::general::{Board, General, GeneralKey, Place, Step};
use crate::prune::{dead_boards, home_at_once};
use crate::{Pruning, bounds};

/// The [`Space`] of the [general](crate::general) model.
pub struct GeneralSpace<'a> {
    model: General,
    start: &'a Position,
    pruning: Pruning,
}

impl GeneralSpace<'_> {
    /// The space of a position.
    pub fn new(start: &Position, pruning: Pruning) -> GeneralSpace<'_> {
        GeneralSpace { model: General::new(start), start, pruning }
    }

    /// Visits each legal step that the pruning rules leave.
    #[inline(always)]
    fn steps(&self, board: &Board<'_>, mut visit: impl FnMut(Step)) {
        if let Some(step) = home_at_once::forced_on(board, self.pruning) {
            visit(step);
        } else if !(self.pruning.dead_states && dead_boards::is_dead(board)) {
            board.steps(visit);
        }
    }
}

/// The move from a position, whose key is `from`, to one of its successors.
fn move_between(position: &Position, from: &GeneralKey, to: &GeneralKey) -> Option<Move> {
    let stock = position.rules().description().stock;
    let has_fallen = |card| to.place(card) != Place::Stock;
    if stock != Stock::IntoSpaces && position.stock().next().is_some_and(has_fallen) {
        return Some(Move::Deal);
    }
    // Of a run that goes home, the king is named.
    let moved = from.changed(to).iter().filter(|&card| from.place(card) != Place::Stock).last();
    // If only the stock has fallen, some base has made room for it by taking another column.
    let is_shift = |&card: &Card| matches!(from.place(card), Place::Base(_));
    let to_space = |played| match played {
        Move::PlayTo(card, column) if position.exposed(column).is_none() => Some(card),
        _ => None,
    };
    let card =
        moved.or_else(|| position.legal_moves().into_iter().filter_map(to_space).find(is_shift))?;
    let column = match to.place(card) {
        Place::Home => return Some(Move::Home(card)),
        Place::Cell => return Some(Move::Cell(card)),
        Place::On(target) => position.column_of(target),
        Place::Base(column) => {
            position.columns().skip(column).find(|&column| position.exposed(column).is_none())
        }
        Place::Stock | Place::Reserve => None,
    };
    Some(position.written(card, column?))
}

impl Space for GeneralSpace<'_> {
    type Key = GeneralKey;

    const IS_LAYERED: bool = false;
    /// Any card to any of ten columns is more than can be.
    const MOST_SUCCESSORS: usize = 10 * Card::COUNT;

    fn start(&self) -> GeneralKey {
        GeneralKey::of(self.start)
    }

    #[inline]
    fn is_won(&self, key: GeneralKey) -> bool {
        self.model.is_won(&key)
    }

    #[inline]
    fn expand(&self, key: GeneralKey, mut visit: impl FnMut(GeneralKey)) {
        let board = &Board::new(&self.model, key);
        self.steps(board, |step| visit(board.after(step)));
    }

    #[inline]
    fn expand_guessing(
        &self,
        key: GeneralKey,
        estimate: u32,
        mut visit: impl FnMut(GeneralKey, u32),
    ) {
        let board = &Board::new(&self.model, key);
        self.steps(board, |step| visit(board.after(step), board.estimate_after(step, estimate)));
    }

    #[inline]
    fn leads_to(&self, key: GeneralKey, next: GeneralKey) -> bool {
        let mut found = false;
        if key.is_near(&next) {
            self.expand(key, |successor| found |= successor == next);
        }
        found
    }

    #[inline]
    fn moves_needed(&self, key: GeneralKey) -> u32 {
        bounds::general::moves_needed(&Board::new(&self.model, key))
    }

    fn estimate(&self, key: GeneralKey) -> u32 {
        Board::new(&self.model, key).estimate()
    }

    fn line(&self, path: &[GeneralKey]) -> Vec<Move> {
        // Played by the referee, because a key does not know the order of its columns.
        let mut position = self.start.clone();
        let play = |pair: &[GeneralKey]| {
            let played = move_between(&position, &pair[0], &pair[1])?;
            position.play(played).ok().map(|()| played)
        };
        path.windows(2).map_while(play).collect()
    }
}
