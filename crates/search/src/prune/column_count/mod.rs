//! A state is lost if there are too few columns to win even a more generous game. For the
//! [`table`](crate::table) model, where an empty column takes any card.
//!
//! In the generous game a card that has moved lies both where it was and on its target, whichever
//! suits, and what it lay on stays uncovered. The stock's cards cover nothing and need no column.
//! Each base takes up a column, though. A card moves onto its uncovered target as soon as that
//! stands, without the card, on a base or a stock card. Such moves cost nothing, so they are made
//! at once, and the only choice is which card to put in an empty column. That is a small search.
//!
//! The generous game can shadow any real line, so that every card which has really moved has moved
//! in it too, and its bases have all really been moved or are real bases. No two of its bases then
//! share a real column: the upper one would really lie on its target, which stands on the lower
//! one, so it would have moved there. Now take the next real move, of a card that has not moved in
//! the generous game. Its real destination is an empty column, or a column with no generous base,
//! since otherwise the card would have moved already. Either way there are fewer generous bases
//! than columns, and the card can become one. When the real line wins, so does its shadow.
//!
//! Going home costs nothing either. A suit goes once its king is face up, its ace is uncovered, and
//! each other card is settled, or a base whose target is uncovered. Its cards have then all moved,
//! and are bases no more, but others still stand on them by both supports; what the king lay on is
//! uncovered. That takes away only bases, so the count above holds even if the suit is really still
//! on the table. And when a suit really goes, its shadow has gone: each other card of the suit lies on
//! its target, so it was settled from the first or has moved: a stock card that falls on its target
//! has made a real move like any other. Whatever else lay on those targets, or on the ace, has moved
//! too.
//!
//! A choice that adds no base keeps all of this true whatever the real line does, so no other need
//! be tried. The rule drops only lost states, and keeps every win.
//!
//! # Exact cards
//!
//! A card that lies in two places can hide a ring, which really takes a column. So any cards but
//! kings may be made *exact*. An exact card leaves the card that it lies on only by choice, and then
//! lies on its target alone; as a base it moves freely, like any other. The shadow makes that choice
//! just when the real line first moves the card, as above: onto its target if it can, or else to the
//! column that there must be room for. So a card that really lies on another does so in the shadow
//! too, or is a base or an unmoved stock card there, which is all that the argument needs. But such
//! a choice may do harm, and is never the only one tried. `sharpen` finds the few cards that are
//! worth it.
//!
//! With deep piles and many empty columns the small search is not small, so it counts its steps on
//! the meter.
//!
//! It needs [`free_columns`](crate::prune::needs::free_columns).

mod game;
mod sharpen;
#[cfg(test)]
mod tests;

use crate::bits::{Id, Mask};
use crate::table::{Layout, Table};
use crate::{Halt, Lease, Meter};
use rustc_hash::FxHashSet;

use game::{Game, Generous};
pub use sharpen::Sharpener;

/// Without exact cards the search gives up, and claims nothing, after this many states.
const MOST_STATES: usize = 10_000;

/// Whether the generous game is lost, with no card exact.
pub fn is_dead(table: &Table, layout: &Layout, meter: &mut Meter<'_>) -> Result<bool, Halt> {
    is_dead_with_exact(table, layout, Mask::EMPTY, MOST_STATES, meter)
}

/// Whether it is found lost within `most` states, with these cards exact. A king never is.
#[inline]
pub fn is_dead_with_exact(
    table: &Table,
    layout: &Layout,
    exact: Mask,
    most: usize,
    meter: &mut Meter<'_>,
) -> Result<bool, Halt> {
    if !table.empty_takes_any_card() {
        return Ok(false);
    }
    let game = &mut Game::new(table, layout, exact - Mask::KINGS);
    Ok(search(game, most, None, meter)? == Finding::Lost)
}

#[derive(PartialEq, Eq)]
enum Finding {
    Lost,
    /// By these choices, the last first.
    Won(Vec<Id>),
    TooLarge,
}

fn search(
    game: &mut Game<'_>,
    most: usize,
    lease: Option<Lease<'_>>,
    meter: &mut Meter<'_>,
) -> Result<Finding, Halt> {
    let start = game.with_free_moves(game.start(), &mut drop);
    Search { game, seen: FxHashSet::default(), most, lease, meter }.from(start)
}

struct Search<'a, 'g, 'm> {
    game: &'a mut Game<'g>,
    seen: FxHashSet<Generous>,
    most: usize,
    /// None for a search so small that it need not count towards the memory limit.
    lease: Option<Lease<'a>>,
    meter: &'a mut Meter<'m>,
}

impl Search<'_, '_, '_> {
    fn from(&mut self, state: Generous) -> Result<Finding, Halt> {
        self.meter.toil(self.game.take_steps())?;
        if state.is_won() {
            return Ok(Finding::Won(Vec::new()));
        }
        let lacks_room = |lease: &mut Lease<'_>| lease.reserve_key(&mut self.seen).is_err();
        if self.lease.as_mut().is_some_and(lacks_room) || self.seen.len() >= self.most {
            return Ok(Finding::TooLarge);
        }
        if self.game.choices(state).is_empty() || !self.seen.insert(state) {
            return Ok(Finding::Lost);
        }
        let mut choices = Vec::with_capacity(self.game.choices(state).len() as usize);
        for card in self.game.choices(state).iter() {
            let Some(next) = self.game.after(state, card, &mut drop) else { continue };
            if (next.bases - state.bases).is_empty() && !self.game.exact.has(card) {
                choices.clear();
                choices.push(((0, 0), card, next));
                break;
            }
            if !self.game.choices(next).is_empty() || next.is_won() {
                choices.push(((next.bases.len(), next.unsettled.len()), card, next));
            }
        }
        self.meter.toil(self.game.take_steps())?;
        choices.sort_unstable_by_key(|&(rank, ..)| rank);
        for (_, card, next) in choices {
            match self.from(next)? {
                Finding::Lost => {}
                Finding::Won(mut line) => {
                    line.push(card);
                    return Ok(Finding::Won(line));
                }
                Finding::TooLarge => return Ok(Finding::TooLarge),
            }
        }
        Ok(Finding::Lost)
    }
}
