//! A dearer and higher bound for one position of the [`general`](crate::general) model.
//!
//! Call a card *wasteful* in a win if it makes a move that [`without_waste`] does not count. Any other
//! card moves only home or, if it is to be placed, straight to its place. The generous game of
//! [`dead_boards`](crate::prune::dead_boards) shadows each card's first move, so it is won too if the
//! cards that are not wasteful are held to that. Hence a win wastes at least as many moves as the fewest
//! wasteful cards with which the generous game is won.
//!
//! Where some cards do not suffice, as many others are added as still do not. The rest are a *landmark*: one
//! of them is wasteful in every win. The search picks a card from each landmark, and asks for another
//! whenever it has met them all.

use scorpion_core::{CardSet, Position};

use super::general::{to_place, without_waste};
use crate::general::{Board, General, GeneralKey};
use crate::prune::dead_boards::{Movers, is_dead_for};
use crate::{Halt, Meter};

/// What a look at a landmark, and a generous game, count for on the meter.
const STEPS_PER_LANDMARK: u64 = 1;
const STEPS_PER_GAME: u64 = 200;

/// More than this would cost more time to look through than they save, and memory besides.
const MOST_LANDMARKS: usize = 20_000;

/// The landmarks found so far for a position.
pub struct Landmarks {
    model: General,
    start: GeneralKey,
    found: Vec<CardSet>,
}

impl Landmarks {
    /// None yet.
    pub fn new(position: &Position) -> Landmarks {
        let (model, start) = (General::new(position), GeneralKey::of(position));
        Landmarks { model, start, found: Vec::new() }
    }

    /// Whether it is shown that no win has so few moves.
    pub fn rules_out(&mut self, length: u32, meter: &mut Meter<'_>) -> Result<bool, Halt> {
        let board = &Board::new(&self.model, self.start);
        let Some(waste) = length.checked_sub(without_waste(board)) else { return Ok(true) };
        self.found.sort_by_key(|landmark| landmark.len());
        let mut picking = Picking { board, landmarks: &mut self.found, meter };
        Ok(!picking.suffices(CardSet::EMPTY, CardSet::EMPTY, waste)?)
    }
}

struct Picking<'a, 'm> {
    board: &'a Board<'a>,
    landmarks: &'a mut Vec<CardSet>,
    meter: &'a mut Meter<'m>,
}

impl Picking<'_, '_> {
    /// Whether the generous game may be won with these cards and so many more, none of them `barred`.
    fn suffices(&mut self, picked: CardSet, mut barred: CardSet, more: u32) -> Result<bool, Halt> {
        self.meter.toil(STEPS_PER_LANDMARK * self.landmarks.len() as u64)?;
        let unmet = self.landmarks.iter().filter(|landmark| !landmark.meets(picked));
        let (mut narrowest, mut taken, mut apart) = (None::<CardSet>, CardSet::EMPTY, 0);
        for choices in unmet.map(|&landmark| landmark - barred) {
            if narrowest.is_none_or(|narrowest| choices.len() < narrowest.len()) {
                narrowest = Some(choices);
            }
            if !choices.meets(taken) {
                (taken, apart) = (taken | choices, apart + 1);
            }
        }
        if apart > more {
            return Ok(false);
        }
        let Some(choices) = narrowest else {
            let is_full = self.landmarks.len() == MOST_LANDMARKS;
            let Some(landmark) = self.missed_by(picked)?.filter(|_| !is_full) else {
                return Ok(true);
            };
            let place = self.landmarks.partition_point(|other| other.len() <= landmark.len());
            self.landmarks.insert(place, landmark);
            return self.suffices(picked, barred, more);
        };
        for card in choices.iter() {
            if self.suffices(picked | CardSet::of(card), barred, more - 1)? {
                return Ok(true);
            }
            barred.insert(card);
        }
        Ok(false)
    }

    /// A landmark that has none of these cards, if they do not suffice.
    fn missed_by(&mut self, mut wasteful: CardSet) -> Result<Option<CardSet>, Halt> {
        if !self.fails(wasteful)? {
            return Ok(None);
        }
        for card in (CardSet::ALL - wasteful).iter() {
            if self.fails(wasteful | CardSet::of(card))? {
                wasteful.insert(card);
            }
        }
        Ok(Some(CardSet::ALL - wasteful))
    }

    fn fails(&mut self, wasteful: CardSet) -> Result<bool, Halt> {
        self.meter.toil(STEPS_PER_GAME)?;
        let placing = to_place(self.board);
        // Where runs are built a card from the stock has no move counted, and needs none if it falls well.
        let fallen = if self.board.model.rules.builds_on_aces() {
            CardSet::EMPTY
        } else {
            self.board.places.stock
        };
        let to_room = wasteful | fallen | (placing & CardSet::KINGS);
        Ok(is_dead_for(self.board, Movers { to_room, to_target: to_room | placing }))
    }
}
