//! Choosing the exact cards. Any choice is sound; each card makes the search larger.
//!
//! A win of the generous game is played again with every card exact. Where that fails, a ring is in
//! the way, and the card that last moved into it is made exact. The hardest losses known need eight.

use scorpion_search::bits::{Id, Mask};
use scorpion_search::table::{Layout, Table};
use scorpion_search::{Halt, Memory, Meter};

use super::game::{Game, Generous};
use super::{Finding, search};

/// For each state of a search: its table may be half empty, and be in the middle of doubling.
const BYTES_PER_STATE: usize = 4 * size_of::<Generous>();

/// Counts the columns of one layout ever more exactly, a turn at a time.
#[derive(Default)]
pub struct Sharpener {
    exact: Mask,
    /// Whether a win has stood up, so that no more can be gained.
    is_blunt: bool,
}

impl Sharpener {
    /// Whether the layout is shown lost by searches of at most so many states each.
    pub fn refutes(
        &mut self,
        (table, layout): (&Table, &Layout),
        most: usize,
        memory: &Memory,
        meter: &mut Meter<'_>,
    ) -> Result<bool, Halt> {
        let mut lease = memory.lease();
        if !table.empty_takes_any_card()
            || lease.take(most.saturating_mul(BYTES_PER_STATE)).is_err()
        {
            return Ok(false);
        }
        while !self.is_blunt {
            let game = &mut Game::new(table, layout, self.exact);
            match search(game, most, meter)? {
                Finding::Lost => return Ok(true),
                Finding::TooLarge => break,
                Finding::Won(choices) => match first_cheat(game, &choices) {
                    Some(card) => self.exact |= card.bit(),
                    None => self.is_blunt = true,
                },
            }
        }
        Ok(false)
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
