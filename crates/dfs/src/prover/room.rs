//! Which of the grounded cards are in columns, and which in cells, by the checker's own count.
//!
//! A loose card that no empty column takes must follow its target into the cells, so a *run* of them
//! takes a cell for each card, and can be there only while nothing else lies on it. Of the runs that
//! could be in either place, the longest are given the spare columns.

use scorpion_search::bits::{Id, Mask};

use super::start::Start;
use super::state::State;

#[derive(Clone, Copy, Default)]
pub(super) struct Room {
    pub(super) bases: Mask,
    /// The runs that no empty column takes.
    pub(super) confined: Mask,
    /// The runs that could be in either place, if there are not columns for them all.
    pub(super) crowded: Mask,
    /// The cards that are certainly in cells.
    pub(super) in_cells: Mask,
    pub(super) cells_taken: u32,
    /// Whether a column may be empty.
    pub(super) has_column: bool,
}

impl Room {
    #[inline]
    pub(super) fn of(start: &Start, state: &State) -> Room {
        let spare = |bases: Mask| start.columns.saturating_sub(bases.len() + state.rings) as usize;
        if start.cells == 0 {
            let bases = state.grounded;
            return Room { bases, has_column: spare(bases) > 0, ..Room::default() };
        }
        let run = |head| state.cell_run(start, head);
        let runs = |heads: Mask| heads.iter().fold(Mask::EMPTY, |runs, head| runs | run(head));
        let loose = state.grounded & state.key.moved;
        let confined = runs(loose - start.founders);
        let fits = |&card: &Id| state.fits_in_cells(start, confined.len(), card);
        let either: Mask = (loose & start.founders).iter().filter(fits).collect();
        let bases = state.grounded - confined - either;
        let mut lengths = Vec::from_iter(either.iter().map(|head| run(head).len()));
        lengths.sort_unstable();
        let cells_with = |columns| confined.len() + lengths.iter().rev().skip(columns).sum::<u32>();
        let spare = spare(bases);
        let crowded = runs(either.when(lengths.len() > spare));
        Room {
            bases,
            confined,
            crowded,
            in_cells: confined | crowded.when(spare == 0),
            cells_taken: cells_with(spare),
            has_column: spare > 0 && cells_with(spare - 1) <= start.cells,
        }
    }
}

impl State {
    /// A card, and those that would have to follow it into the cells.
    pub(super) fn cell_run(&self, start: &Start, card: Id) -> Mask {
        let following = self.key.moved - start.founders;
        let above = self.over.trail_from(card).skip(1);
        card.bit() | above.take_while(|&card| following.has(card)).collect()
    }

    /// The card that has yet to move off the top of a run, if there is one.
    pub(super) fn weight_on(&self, run: Mask) -> Mask {
        run.iter().map(|card| self.over[card]).collect::<Mask>() & (Mask::CARDS - self.key.moved)
    }

    /// Whether a card may be in a cell, when so many are taken.
    pub(super) fn fits_in_cells(&self, start: &Start, taken: u32, card: Id) -> bool {
        let run = self.cell_run(start, card);
        taken + run.len() <= start.cells && self.weight_on(run).is_empty()
    }
}
