//! A state is lost if there are too few columns to win even a more generous game. For the
//! [`table`](scorpion_search::table) model, where an empty column takes any card.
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
//! its target, so it was settled from the first or has moved, if only by falling there from the
//! stock, which is a free move here. Whatever else lay on those targets, or on the ace, has moved too.
//!
//! A choice that adds no base keeps all of this true whatever the real line does, so no other need
//! be tried. The rule drops only lost states, and keeps every win.
//!
//! With deep piles and many empty columns the small search is not small, so it counts its steps on
//! the meter.

use rustc_hash::FxHashSet;
use scorpion_search::bits::{Id, Mask};
use scorpion_search::per_id::PerId;
use scorpion_search::table::{Layout, Table};
use scorpion_search::{Halt, Meter};

/// The search gives up, and claims nothing, after this many choices.
const MOST_CHOICES: usize = 10_000;

/// A state of the generous game.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Generous {
    unsettled: Mask,
    bases: Mask,
    uncovered: Mask,
}

impl Generous {
    fn is_won(self) -> bool {
        (self.unsettled - (self.bases & Mask::KINGS)).is_empty()
    }
}

struct Shadow<'a> {
    table: &'a Table,
    layout: &'a Layout,
    /// For each card in a column, itself and all that lie under it.
    down_from: PerId<Mask>,
    seen: FxHashSet<Generous>,
    /// The steps that the meter has not been told of yet.
    steps: u64,
}

/// Whether the generous game is lost.
pub fn is_dead(table: &Table, layout: &Layout, meter: &mut Meter<'_>) -> Result<bool, Halt> {
    if !table.empty_takes_any_card() {
        return Ok(false);
    }
    let (unsettled, bases) = (table.unsettled(layout.key), layout.key.bases());
    let mut down_from = PerId::filled(Mask::EMPTY);
    for card in bases.iter().flat_map(|base| layout.upward_from(base)) {
        down_from[card] = card.bit() | down_from[layout.under[card]];
    }
    let mut shadow = Shadow { table, layout, down_from, seen: FxHashSet::default(), steps: 0 };
    let uncovered = layout.exposed | layout.stock | table.reserves(layout.key);
    let start = shadow.with_free_moves(Generous { unsettled, bases, uncovered });
    Ok(!shadow.may_win(start, meter)?)
}

impl Shadow<'_> {
    fn may_win(&mut self, state: Generous, meter: &mut Meter<'_>) -> Result<bool, Halt> {
        meter.toil(std::mem::take(&mut self.steps))?;
        if state.is_won() || self.seen.len() > MOST_CHOICES {
            return Ok(true);
        }
        if !self.has_room(state) || !self.seen.insert(state) {
            return Ok(false);
        }
        let mut choices = Vec::new();
        for card in (self.face_up(state) - state.bases).iter() {
            let uncovered = state.uncovered | self.layout.under[card].bit();
            let next = self.with_free_moves(Generous {
                bases: state.bases | card.bit(),
                uncovered,
                ..state
            });
            if (next.bases - state.bases).is_empty() {
                return self.may_win(next, meter);
            }
            if self.has_room(next) {
                choices.push(next);
            }
        }
        meter.toil(std::mem::take(&mut self.steps))?;
        choices.sort_unstable_by_key(|next| (next.bases.len(), next.unsettled.len()));
        for next in choices {
            if self.may_win(next, meter)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn has_room(&self, state: Generous) -> bool {
        state.bases.len() < self.table.all_columns.count_ones()
    }

    /// The unsettled cards that are face up.
    #[inline]
    fn face_up(&self, state: Generous) -> Mask {
        state.unsettled - (self.layout.face_down - state.uncovered)
    }

    /// Makes all the moves onto targets and home.
    fn with_free_moves(&mut self, mut state: Generous) -> Generous {
        loop {
            self.steps += 1;
            let before = state.unsettled;
            for card in (self.face_up(state) & state.uncovered.lower()).iter() {
                if self.can_build(state, card) {
                    self.settle(&mut state, card.bit(), card);
                }
            }
            if state.unsettled == before && self.table.removes_suits {
                for king in (self.face_up(state) & Mask::KINGS).iter() {
                    // A base whose target is uncovered may really be part of the run.
                    let astray =
                        (king.suit() & state.unsettled) - (state.bases & state.uncovered.lower());
                    if astray == king.bit() && state.uncovered.has(king.ace()) {
                        self.settle(&mut state, king.suit(), king);
                    }
                }
            }
            if state.unsettled == before {
                return state;
            }
        }
    }

    #[inline]
    fn settle(&self, state: &mut Generous, cards: Mask, head: Id) {
        state.unsettled -= cards;
        state.bases -= cards;
        state.uncovered |= self.layout.under[head].bit();
    }

    /// Whether the card's target stands without it. The way down runs through a column, and from
    /// any settled card on it to that card's target.
    #[inline]
    fn can_build(&mut self, state: Generous, card: Id) -> bool {
        if (self.layout.stock - state.bases).has(card) {
            return true;
        }
        let grounded = state.bases | self.layout.stock;
        let (mut open, mut reached) = (card.target().bit(), Mask::EMPTY);
        while let Some(top) = open.highest() {
            self.steps += 1;
            let way = self.down_from[top] | top.bit();
            reached |= way - (self.down_from[card] | card.bit()).when(way.has(card));
            if reached.meets(grounded) {
                return true;
            }
            open = (open | targets_of(reached - state.unsettled)) - reached - card.bit();
        }
        false
    }
}

#[inline]
fn targets_of(cards: Mask) -> Mask {
    Mask::from_bits((cards - Mask::KINGS).bits() << 4)
}
