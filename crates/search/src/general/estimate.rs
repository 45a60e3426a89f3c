//! A guess at the work that is left on a board.

use scorpion_core::{Card, CardSet};

use super::{Board, Place, Step};

/// What each card of some sort adds. They were found by hill climbing on deals from number 500,001
/// on, for few states and short lines, and small changes matter little.
struct Weights {
    not_home: u32,
    /// A card that lies in a column otherwise than in a finished run.
    unplaced: u32,
    /// Such a card that lies over one of its own targets, in addition.
    over_target: u32,
    over_lower_of_suit: u32,
    /// In a cell or a reserve.
    spare: u32,
    stock: u32,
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

/// What so many face-down cards in one column add. It grows faster than their number, so that deep
/// ones are dug out first.
#[inline]
fn for_face_down(cards: CardSet) -> u32 {
    let count = cards.len() as u32;
    count * (16 + count)
}

impl Board<'_> {
    #[inline]
    fn weights(&self) -> &'static Weights {
        if self.model.rules.builds_on_aces() { &FOR_ACES } else { &FOR_RUNS }
    }

    /// What a card in a column adds, over these others.
    #[inline]
    fn for_card(&self, card: Card, is_placed: bool, under: CardSet) -> u32 {
        let weights = self.weights();
        let is_over = |cards: CardSet| u32::from(under.meets(cards));
        let astray =
            weights.unplaced + weights.over_target * is_over(self.model.targets[card.index()]);
        weights.not_home
            + astray * u32::from(!is_placed)
            + weights.over_lower_of_suit * is_over(CardSet::lower_in_suit(card))
    }

    /// What a card adds that is in no column.
    #[inline]
    fn for_place(&self, place: Place) -> u32 {
        let weights = self.weights();
        match place {
            Place::Stock => weights.not_home + weights.stock,
            Place::Reserve | Place::Cell => weights.not_home + weights.spare,
            Place::Home | Place::On(_) | Place::Base(_) => 0,
        }
    }

    pub(crate) fn estimate(&self) -> u32 {
        let of_card = |card| match self.places.table.contains(card) {
            true => self.for_card(card, self.placed.contains(card), self.down_from(card)),
            false => self.for_place(self.key.place(card)),
        };
        let of_column = |top| for_face_down(self.down_from(top) & self.places.face_down);
        Card::all().map(of_card).chain(self.exposed.iter().map(of_column)).sum()
    }

    /// The estimate after a move, from the one before it. Mostly only the cards that move need a look.
    #[inline]
    pub(crate) fn estimate_after(&self, step: Step, before: u32) -> u32 {
        let (head, to) = match step {
            Step::Send(card, to) if !self.refills(card) => (card, to),
            _ => return Board::new(self.model, self.after(step)).estimate(),
        };
        let (from, pile) = (self.key.place(head), self.up_from(head));
        let (mut old, mut new) = (self.for_place(from), self.for_place(to));
        for card in (pile & self.places.table).iter() {
            old += self.for_card(card, self.placed.contains(card), self.down_from(card));
        }
        let landing = match to {
            Place::On(target) => {
                Some((self.down_from(target), self.model.in_run_on[head.index()].contains(target)))
            }
            Place::Base(_) => Some((CardSet::EMPTY, head.is_king())),
            _ => None,
        };
        if let Some((column, is_head_placed)) = landing {
            for card in pile.iter() {
                let is_placed =
                    if card == head { is_head_placed } else { self.placed.contains(card) };
                new += self.for_card(card, is_placed, column | (self.down_from(card) & pile));
            }
        }
        if let Place::On(under) = from {
            let hidden = self.down_from(under) & self.places.face_down;
            old += for_face_down(hidden);
            new += for_face_down(hidden - CardSet::of(under));
        }
        (before + new).saturating_sub(old)
    }
}
