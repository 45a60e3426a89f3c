//! Choosing the exact cards. Any choice is sound; each card makes the search larger.
//!
//! A win of the generous game is played again with every card exact. Where that fails, a ring is in
//! the way, and the card that last moved into it is made exact. Most hard losses need a few.

use crate::bits::{Id, Mask};
use crate::table::{Layout, Table};
use crate::{Halt, Job, Memory, Meter, Model};

use super::game::{Game, Generous};
use super::{Finding, search};

const LEAST_STATES: usize = 1000;
const QUICK_STATES: usize = 200;

/// Counts the columns of one layout ever more exactly, a turn at a time.
#[derive(Default)]
pub struct Sharpener {
    exact: Mask,
    /// The cards that have been tried without, so that none is dropped twice.
    doubted: Mask,
    /// Whether there is no more to gain, as once a win has stood up.
    is_spent: bool,
}

impl Sharpener {
    /// Whether the job's own position is [shown lost](Self::refutes), if the rule is on. This is for a
    /// search to ask between its passes.
    pub fn refutes_start(&mut self, job: &Job<'_>, meter: &mut Meter<'_>) -> Result<bool, Halt> {
        if !job.pruning.column_count || Model::of(job.position.rules()) != Model::Table {
            return Ok(false);
        }
        let table = &Table::new(job.position);
        self.refutes((table, &table.start), job.memory, meter)
    }

    /// Whether the layout is shown lost, by searches that each have as many states as the meter
    /// has counted so far. So it takes a share of the work, however hard the position is.
    pub fn refutes(
        &mut self,
        (table, layout): (&Table, &Layout),
        memory: &Memory,
        meter: &mut Meter<'_>,
    ) -> Result<bool, Halt> {
        self.is_spent |= !table.empty_takes_any_card();
        let most = usize::try_from(meter.states()).unwrap_or(usize::MAX).max(LEAST_STATES);
        while !self.is_spent {
            let game = &mut Game::new(table, layout, self.exact);
            match search(game, most, Some(memory.lease()), meter)? {
                Finding::Lost => return Ok(true),
                Finding::TooLarge if self.drop_needless(table, layout, meter)? => {}
                Finding::TooLarge => break,
                Finding::Won(choices) => match first_cheat(game, &choices) {
                    Some(card) => self.exact |= card.bit(),
                    None => self.is_spent = true,
                },
            }
        }
        Ok(false)
    }

    /// Drops each exact card without which there is still no quick win, and tells if there was any.
    /// A ring is often met early that later cards rule out anyway.
    fn drop_needless(
        &mut self,
        table: &Table,
        layout: &Layout,
        meter: &mut Meter<'_>,
    ) -> Result<bool, Halt> {
        let before = self.exact;
        for card in (self.exact - self.doubted).iter() {
            let game = &mut Game::new(table, layout, self.exact - card.bit());
            if !matches!(search(game, QUICK_STATES, None, meter)?, Finding::Won(_)) {
                self.exact -= card.bit();
            }
        }
        self.doubted |= before;
        Ok(self.exact != before)
    }
}

/// A card that this win needs to lie in two places.
fn first_cheat(game: &mut Game<'_>, choices: &[Id]) -> Option<Id> {
    let mut line = Vec::new();
    let note = &mut |card| line.push(card);
    let start = game.with_free_moves(game.start(), note);
    choices.iter().rev().try_fold(start, |state, &card| game.after(state, card, note))?;

    let exact = std::mem::replace(&mut game.exact, Mask::CARDS);
    let mut state = game.with_free_moves(game.start(), &mut drop);
    for &card in &line {
        if !unmoved(state).has(card) {
            continue;
        }
        let Some(next) = game.after(state, card, &mut drop) else {
            let stuck = (state.bases | card.bit()) & state.uncovered.lower();
            let moved = unmoved(game.start()) - unmoved(state);
            let rings = stuck.iter().filter_map(|card| Some(game.ring(state, card)? | card.bit()));
            let links = rings.fold(Mask::EMPTY, |all, ring| all | ring) & moved;
            return line.iter().copied().rfind(|&link| (links - exact - Mask::KINGS).has(link));
        };
        state = next;
    }
    None
}

fn unmoved(state: Generous) -> Mask {
    state.unsettled - state.bases
}
