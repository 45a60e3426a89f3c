//! A guess at the work that is left on a board.

use scorpion_core::{Card, CardSet};

use super::Board;

/// What each card of some sort adds. They were found by hill climbing on deals from number 500,001
/// on, for few states and short lines, and small changes matter little.
struct Weights {
    not_home: usize,
    /// A card that lies in a column otherwise than in a finished run.
    unplaced: usize,
    /// Such a card that lies over one of its own targets, in addition.
    over_target: usize,
    over_lower_of_suit: usize,
    /// In a cell or a reserve.
    spare: usize,
    stock: usize,
}

const FOR_ACES: Weights = Weights {
    not_home: 16,
    unplaced: 4,
    over_target: 6,
    over_lower_of_suit: 2,
    spare: 6,
    stock: 4,
};
const FOR_RUNS: Weights = Weights {
    not_home: 1,
    unplaced: 8,
    over_target: 4,
    over_lower_of_suit: 0,
    spare: 10,
    stock: 8,
};

/// A face-down card adds this, and the number of those in its column: deep ones are dug out first.
const FACE_DOWN: usize = 16;

impl Board<'_> {
    #[inline(always)]
    pub(crate) fn estimate(&self) -> u32 {
        let weights = if self.model.rules.builds_on_aces() { &FOR_ACES } else { &FOR_RUNS };
        let (places, unplaced) = (self.places, self.places.table - self.placed);
        let over = |cards: CardSet, wanted: &dyn Fn(Card) -> CardSet| {
            cards.iter().filter(|&card| self.down_from(card).meets(wanted(card))).count()
        };
        let mut sum = weights.not_home * (CardSet::ALL - places.home).len()
            + weights.unplaced * unplaced.len()
            + weights.over_target * over(unplaced, &|card| self.model.targets[card.index()])
            + weights.spare * (places.cells | places.reserves).len()
            + weights.stock * self.stock.len();
        if weights.over_lower_of_suit > 0 {
            sum += weights.over_lower_of_suit * over(places.table, &CardSet::lower_in_suit);
        }
        for top in self.exposed.iter().filter(|_| !places.face_down.is_empty()) {
            let hidden = (self.down_from(top) & places.face_down).len();
            sum += hidden * (FACE_DOWN + hidden);
        }
        sum as u32
    }
}
