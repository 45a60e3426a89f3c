//! What stops a card in the table model. Each of its possible moves needs an answer:
//!
//! - **Any move**, while it is face down: the card on it.
//! - **Onto its target**: the card on the target; the target itself, if that is in the stock or a
//!   reserve; or, if the two share a column, the cards from the target down to it. None of those
//!   can leave by going home, since their suits' runs each begin at a frozen card.
//! - **To an empty column**: all the bases, if there is none.
//! - **Home**, for a king: any card of its suit that is not on its target, or the card on its ace.
//! - **Out of a frozen slot**, for a base that may shift: all the bases again. Other shifts change
//!   nothing that is frozen.
//! - **From the stock**: nothing, and the deal is tried. But where it must wait for a card that can
//!   move, that card, its target with all under it, and the cards that started on the two. Those
//!   have left for good, and so the card can move in every state that the trap covers.
//!
//! Where an empty column takes any card and there is one, a card could leave its target, which
//! would break the first condition of a trap. After the deal the game without such moves has the
//! same verdicts, by [`whole_runs`]. So there the trap is argued in that game, and records that the
//! stock is dealt.
//!
//! Any other trap that holds no stock card says nothing of the stock, and so holds before the deal
//! as it does after. Where a stock card's fall matters, it must fall alike in every state that the
//! trap covers. So its column is frozen in its slot, along with the two cards that could lie on top:
//! the one that wants the exposed card, and the one that started on it.
//!
//! The one that started on it may have gone home since, and needs no answer of its own. A king is
//! home in every state that the trap covers, and never moves again. Any other card counts as on its
//! target whether or not its suit has gone, so the trap also covers states with it on the table.
//! From there it could only move to an empty column that takes any card. But under such rules a
//! trap with a slot holds a base for every column, so that none is empty: the slot's base is either
//! face up, and may shift, or it freezes the cards on it as far as one that is face up, and is no
//! base.
//!
//! The only other cards that may be frozen at home are those that show that the deal must wait.
//! They need only have left where they started, which no later move undoes.
//!
//! Three cases are left to plain search: a move that changes a frozen slot, or could; a stock card
//! that falls on an empty column; and, before the deal, an empty column that takes any card.

use scorpion_search::bits::{Id, Mask};
use scorpion_search::stacks::Label;
use scorpion_search::table::{Layout, STOCK_SIZE, Step, TableKey};

use super::{TableAgenda, TableWalk};
use crate::dead_end::{DeadEnd, Trap};
use crate::prune::whole_runs;
use crate::walk::Next;

/// The column that the stock's nth card will fall on.
#[derive(Clone, Copy)]
struct Slot(usize);

impl Slot {
    #[inline]
    const fn id(self) -> Id {
        Id::new(Id::DEALT.index() + 1 + self.0)
    }
}

/// Stands in a trap for which base is in one of the stock's columns. A trap with a slot has that
/// slot's stock card too, whose field holds the base.
#[inline]
fn slot_bit(layout: &Layout, column: Label) -> Mask {
    Slot(column.into()).id().bit().when(usize::from(column) < layout.slots())
}

const SLOTS: Mask = Mask::from_bits(((1 << STOCK_SIZE) - 1) << Slot(0).id().index());

/// The traps to choose among at a dead end. More cost more time than they save.
const SEEDS: usize = 2;

impl TableWalk<'_> {
    /// The cards and slots that a step changes.
    #[inline]
    pub(crate) fn changed_by(&self, layout: &Layout, step: Step) -> Mask {
        let vacated =
            |card| slot_bit(layout, layout.stacks.column[card]).when(layout.key.bases().has(card));
        match step {
            Step::Build(card) | Step::Home(card) => card.bit() | vacated(card),
            Step::Found(card, column) => {
                card.bit().when(!layout.key.bases().has(card))
                    | vacated(card)
                    | slot_bit(layout, column)
            }
            Step::Deal => layout.stock | TableKey::DEALT,
        }
    }

    /// What must be frozen before a step for it to lead into a trap, unless that is left to plain
    /// search.
    #[inline]
    pub(crate) fn before_step(&self, layout: &Layout, step: Step, trap: Trap<Id>) -> Option<Mask> {
        let splits_runs = layout.empty != 0
            && self.table.empty_takes_any_card()
            && !whole_runs::applies(layout, self.pruning);
        if splits_runs || trap.0.meets(self.changed_by(layout, step) & SLOTS) {
            return None;
        }
        if step != Step::Deal {
            return Some(trap.0);
        }
        // Any stock card says that the stock is not dealt yet.
        let undealt = self.table.stock[0].bit().when(!trap.0.meets(layout.stock));
        let mut frozen = (trap.0 - TableKey::DEALT) | undealt;
        for slot in (0..STOCK_SIZE).filter(|&slot| trap.0.has(self.table.stock[slot])) {
            let column = || layout.upward_from(layout.key.field(slot));
            let exposed = column().last()?;
            // Under an ace, `lower` is no card, and must not pass for a slot.
            let covers =
                (exposed.lower().bit() | self.table.start.over[exposed].bit()) & Mask::CARDS;
            frozen |= column().collect::<Mask>() | covers | slot_bit(layout, slot as Label);
        }
        Some(frozen)
    }

    /// Freezes whatever stops the frozen cards, and returns an untried step of one of them.
    pub(crate) fn way_out(&self, layout: &Layout, agenda: &mut TableAgenda) -> Next<Self> {
        if agenda.frozen.is_empty() {
            return Err(self.smallest_trap(layout).map_or(DeadEnd::Visited, DeadEnd::Trapped));
        }
        loop {
            self.explain(layout, agenda);
            if agenda.is_plain {
                return self.best(layout, Mask::CARDS, agenda).ok_or(DeadEnd::Visited);
            }
            if let Some(step) = self.best(layout, agenda.frozen, agenda) {
                return Ok(step);
            }
            // These are left for last, because the steps above often freeze cards that serve.
            if layout.stock.meets(agenda.frozen) && !std::mem::replace(&mut agenda.dealt, true) {
                agenda.frozen |= self.deal_obstacle(layout, agenda.frozen);
                continue;
            }
            match self.missing_witness(layout, agenda.frozen) {
                Some(witness) => agenda.frozen |= witness.bit(),
                None => return Err(DeadEnd::Trapped(Trap(agenda.frozen))),
            }
        }
    }

    /// Answers every move but going home.
    #[inline]
    fn explain(&self, layout: &Layout, agenda: &mut TableAgenda) {
        let (key, table) = (layout.key, self.table);
        agenda.frozen |= TableKey::DEALT.when(layout.empty != 0 && table.empty_takes_any_card());
        loop {
            let fresh = (agenda.frozen - agenda.explained) & Mask::CARDS;
            if fresh.is_empty() {
                break;
            }
            agenda.explained |= fresh;
            let mut frozen = agenda.frozen;
            (fresh & layout.face_down).iter().for_each(|card| frozen |= layout.over[card].bit());
            let face_up = fresh & layout.face_up();
            for card in (face_up - Mask::KINGS - key.built()).iter() {
                frozen |= build_obstacle(layout, card);
            }
            if layout.empty == 0 && (face_up - key.bases()).meets(table.founders) {
                frozen |= key.bases();
            }
            agenda.frozen = frozen;
        }
        let may_shift =
            |slot| table.founders.has(key.field(slot)) && layout.face_up().has(key.field(slot));
        if agenda.frozen.meets(SLOTS)
            && (0..STOCK_SIZE)
                .any(|slot| agenda.frozen.meets(slot_bit(layout, slot as Label)) && may_shift(slot))
        {
            if layout.empty != 0 {
                agenda.is_plain = true;
            } else if !(key.bases() - agenda.frozen).is_empty() {
                agenda.frozen |= key.bases();
                self.explain(layout, agenda);
            }
        }
    }

    /// The cards that show some card to be able to move: as few new ones as will do.
    fn deal_obstacle(&self, layout: &Layout, frozen: Mask) -> Mask {
        let start = &self.table.start;
        let shown_by = |card: Id| {
            let column: Mask = layout.under.trail_from(card.target()).collect();
            let turned_up_by = start.over[card].bit().when(start.face_down.has(card));
            (card.bit() | column | start.over[card.target()].bit() | turned_up_by) & Mask::CARDS
        };
        let ways = layout.builders(Mask::CARDS).iter().map(shown_by);
        ways.min_by_key(|&cards| (cards - frozen).len()).unwrap_or_default()
    }

    /// A card to freeze so that a frozen king, which cannot go home now, never can.
    #[inline]
    fn missing_witness(&self, layout: &Layout, frozen: Mask) -> Option<Id> {
        let kings = (frozen & Mask::KINGS & layout.face_up()).when(self.table.removes_suits);
        kings.iter().find_map(|king| {
            let astray = king.suit() - Mask::KINGS - layout.key.built();
            let witnesses = (astray | layout.over[king.ace()].bit()) & Mask::CARDS;
            let is_stopped = |&card: &Id| frozen.has(layout.over[card.target()]);
            let cheapest = || witnesses.iter().find(is_stopped).or(witnesses.lowest());
            if witnesses.meets(frozen) { None } else { cheapest() }
        })
    }

    /// Where nothing can move, any unsettled card starts a trap. A small one holds more widely.
    fn smallest_trap(&self, layout: &Layout) -> Option<Trap<Id>> {
        let trap_of = |card: Id| {
            let mut agenda = TableAgenda::default();
            agenda.frozen = card.bit();
            match self.way_out(layout, &mut agenda) {
                Err(DeadEnd::Trapped(trap)) => Some(trap),
                _ => None,
            }
        };
        let unsettled = self.table.unsettled(layout.key);
        let heads = unsettled & (layout.exposed.lower() | Mask::KINGS);
        let seeds = if heads.is_empty() { unsettled } else { heads };
        let moved = |trap: &Trap<Id>| (trap.0 - layout.key.unmoved()).len() * 2 + trap.0.len();
        seeds.iter().filter_map(trap_of).take(SEEDS).min_by_key(moved)
    }
}

/// The cards that keep a face-up card off its target: none if it can move there.
#[inline]
pub(super) fn build_obstacle(layout: &Layout, card: Id) -> Mask {
    let target = card.target();
    if !layout.exposed.has(target) {
        let cover = layout.over[target];
        return if cover == Id::GROUND { target.bit() } else { cover.bit() };
    }
    let (mut between, mut obstacle) = (target, Mask::EMPTY);
    while between != card && layout.stacks.together(card, target) {
        obstacle |= between.bit();
        between = layout.under[between];
    }
    obstacle
}
