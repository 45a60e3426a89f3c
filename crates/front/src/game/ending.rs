//! Whether a game is over, or as good as over.

use std::collections::HashSet;

use scorpion_core::{Card, Move, Position};

use super::{GameInProgress, stand_in};

/// The most positions that are searched for a way on.
const MOST_POSITIONS: usize = 2_000;

impl GameInProgress {
    /// Whether the game is won.
    pub fn is_won(&self) -> bool {
        self.known().position().is_some_and(Position::is_won)
    }

    /// Whether every move can be taken back, and no series of them leads to a win or to a move that
    /// cannot. Where there are too many to try, the game is not called stuck.
    pub fn is_stuck(&self) -> bool {
        let Some(start) = stand_in(self.known()) else { return false };
        let mut seen = HashSet::from([shape(&start)]);
        let mut waiting = vec![start];
        while let Some(table) = waiting.pop() {
            if table.is_won() || seen.len() > MOST_POSITIONS {
                return false;
            }
            for played in table.legal_moves() {
                let Some(next) = after_reversible(&table, played) else { return false };
                if seen.insert(shape(&next)) {
                    waiting.push(next);
                }
            }
        }
        true
    }

    /// The moves that finish a game that is as good as won: no card is hidden, and all that is left
    /// is to send cards home and to put runs that are in order on their places. A won game has none.
    pub fn finishing(&self) -> Option<Vec<Move>> {
        let mut table = self.known().position().filter(|it| it.hidden().is_empty())?.clone();
        let mut line = Vec::new();
        // Each move adds to the cards that are home or placed, so this ends.
        while !table.is_won() {
            let moves = table.legal_moves();
            let homeward = moves.iter().find(|played| matches!(played, Move::Home(_)));
            let played = *homeward.or_else(|| moves.iter().find(|&&it| places_run(&table, it)))?;
            table.play(played).ok()?;
            line.push(played);
        }
        (!line.is_empty()).then_some(line)
    }
}

/// The position after a move, if it shows no new card and the next move could take it back.
fn after_reversible(table: &Position, played: Move) -> Option<Position> {
    let card = played.card()?;
    let back = match table.column_of(card) {
        Some(column) => Move::PlayTo(card, column),
        None if table.home().contains(card) => Move::Home(card),
        None if table.reserves().contains(card) => return None,
        None => Move::Cell(card),
    };
    let mut next = table.clone();
    next.play(played).ok()?;
    (next.hidden() == table.hidden() && next.clone().play(back).is_ok()).then_some(next)
}

/// A position but for the order of its columns and cells, which has no bearing on what can move.
fn shape(table: &Position) -> Vec<(Option<Card>, bool, bool)> {
    let place =
        |card| (table.under(card), table.column_of(card).is_some(), table.home().contains(card));
    Card::all().map(place).collect()
}

/// Whether a move places a card that was not placed, and carries only a run that is in order.
fn places_run(table: &Position, played: Move) -> bool {
    let is_astray = |&card: &Card| !table.is_placed(card) && !table.home().contains(card);
    let Some(card) = played.card().filter(is_astray) else { return false };
    let pile = table.column_of(card).map(|column| table.cards(column)).unwrap_or_default();
    let mut next = table.clone();
    pile.iter().skip(table.depth_of(card) + 1).all(|&above| table.is_placed(above))
        && next.play(played).is_ok()
        && next.is_placed(card)
}
