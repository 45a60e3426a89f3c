//! The moves that could make one of a node's facts false, and the answer to each.
//!
//! | Fact | Made false by | Answered, unless it is tried, by |
//! |---|---|---|
//! | A card lies so, or is unsettled | Its move onto its target, or home | What stops it, as in [`traps`](super::super::traps) |
//! | It lies so, and is no base | Its move to an empty column | The allowance, with the rings if they take it up; or all the bases |
//! | A king is unsettled, and runs stay in place | The same | All the bases |
//! | A base stands so | Its shift | The same as a move to an empty column |
//! | A column is empty | Any card's move there | The allowance, or else each such card lies so |
//! | The stock is not dealt | The deal | See [`deal`] |
//!
//! Before the deal there are four *kinds* of empty column: each of the stock's, and any other. A move
//! that was tried on one answers for each kind of which its trap says nothing. A kind that is left, and
//! that no column here is of, is answered by the bases that stand there.

use scorpion_search::bits::{Id, Mask};
use scorpion_search::stacks::Label;
use scorpion_search::table::{Layout, STOCK_SIZE, Step};

use super::deal;
use super::facts::{Facts, Node, slot_bases};
use crate::table::order::Order;
use crate::table::traps::build_obstacle;

/// The trap that is being made at a node.
#[derive(Clone, Copy)]
pub(super) struct Agenda<'a> {
    order: Order<'a>,
    node: &'a Node,
    pub(super) facts: Facts,
    /// The cards whose moves onto their targets, or home, are answered.
    answered_builds: Mask,
    /// By kind of column, the cards whose moves there are answered.
    founded: [Mask; STOCK_SIZE + 1],
    is_deal_answered: bool,
}

impl<'a> Agenda<'a> {
    pub(super) fn new(order: Order<'a>, node: &'a Node) -> Agenda<'a> {
        let (facts, answered_builds, founded, is_deal_answered) = Default::default();
        Agenda { order, node, facts, answered_builds, founded, is_deal_answered }
    }

    /// The best of these cards' steps that waste nothing.
    #[inline]
    pub(super) fn free_step(&self, cards: Mask) -> Option<Step> {
        let layout = &self.node.layout;
        let home = (self.order.table.finished(layout) & cards).lowest().map(Step::Home);
        let best = || layout.builders(cards).iter().max_by_key(|&it| self.order.build(layout, it));
        home.or_else(|| best().map(Step::Build))
    }

    /// Takes in the trap that a step has led into.
    pub(super) fn learn(&mut self, step: Step, mut trap: Facts) {
        let (table, layout) = (self.order.table, &self.node.layout);
        let card = match step {
            Step::Deal => {
                self.is_deal_answered = true;
                return self.facts |= deal::before(table, layout, trap);
            }
            Step::Build(card) | Step::Home(card) => {
                self.answered_builds |= card.bit();
                card
            }
            Step::Found(card, column) => {
                for (kind, founded) in self.founded.iter_mut().enumerate() {
                    let is_alike = !trap.standing.has(card) && trap.empty >> kind & 1 == 0;
                    *founded |= card.bit().when(is_alike || kind == kind_of(layout, column));
                }
                card
            }
        };
        trap.forget(card.bit());
        if slot_bases(layout).has(card) && trap.empty >> layout.stacks.column[card] & 1 == 1 {
            trap.empty -= 1 << layout.stacks.column[card];
            trap.standing |= card.bit();
        }
        trap.unsettled |= card.bit() & table.unsettled(layout.key);
        self.facts |= trap;
    }

    /// A step that is still to be tried. If there is none, the facts are a trap.
    pub(super) fn next_step(&mut self) -> Option<Step> {
        let unsettled = self.order.table.unsettled(self.node.layout.key);
        if !self.facts.frozen().meets(unsettled) {
            self.facts.unsettled |= self.seed(unsettled);
        }
        loop {
            self.answer_builds(unsettled);
            let frozen = self.facts.frozen();
            if let Some(step) = self.free_step(frozen - self.answered_builds) {
                return Some(step);
            }
            if self.answer_home() || self.answer_deal() || self.answer_empty_slots() {
                continue;
            }
            if frozen.meets(self.node.layout.stock) && !self.is_deal_answered {
                return Some(Step::Deal);
            }
            if self.answer_dear_moves() {
                continue;
            }
            let step = self.founding();
            if step.is_some() || !self.answer_taken_columns() {
                return step;
            }
        }
    }

    /// The unsettled card that waits for the fewest others. It heads a chain, or is on a ring.
    fn seed(&self, unsettled: Mask) -> Mask {
        let layout = &self.node.layout;
        let mut rings = unsettled;
        loop {
            let waiting = rings.iter().map(|card| layout.under[card]).collect::<Mask>().lower();
            if (rings - waiting).is_empty() {
                break;
            }
            rings &= waiting;
        }
        let heads = layout.exposed.lower() | Mask::KINGS | layout.stock | rings;
        let seeds = if unsettled.meets(heads) { unsettled & heads } else { unsettled };
        let size = |&card: &Id| {
            let mut agenda = *self;
            agenda.facts.unsettled |= card.bit();
            agenda.next_step();
            2 * agenda.facts.lying.len() + agenda.facts.unsettled.len()
        };
        seeds.iter().min_by_key(size).map_or(Mask::EMPTY, Id::bit)
    }

    /// Adds what the facts imply, and what keeps the frozen cards off their targets.
    #[inline]
    fn answer_builds(&mut self, unsettled: Mask) {
        let (table, layout, facts) = (self.order.table, &self.node.layout, &mut self.facts);
        let speaks_of_slots = facts.empty != 0 || !facts.standing.is_empty();
        facts.lying |= facts.standing | layout.stock.when(speaks_of_slots);
        loop {
            let before = facts.lying;
            let open = facts.frozen() - self.answered_builds - layout.stock;
            for card in (open & layout.face_down).iter() {
                facts.lying |= layout.over[card].bit();
            }
            self.answered_builds |= open & layout.face_down;
            for card in ((open & unsettled) - layout.face_down - Mask::KINGS).iter() {
                let obstacle = build_obstacle(layout, card);
                facts.lying |= obstacle;
                self.answered_builds |= card.bit().when(!obstacle.is_empty());
            }
            if facts.lying == before {
                break;
            }
        }
        // Without these, the facts would hold too with such a card in the stock, or back on the table.
        facts.left |= (facts.unsettled & table.start.stock) - layout.stock;
        for card in (facts.lying & layout.home & table.founders).iter() {
            facts.lying |= card.suit() & Mask::KINGS;
        }
    }

    /// Adds what keeps a frozen king from going home. False if each has such a fact already.
    fn answer_home(&mut self) -> bool {
        let (layout, facts) = (&self.node.layout, &mut self.facts);
        let kings = facts.frozen() & Mask::KINGS & layout.face_up();
        for king in (kings - self.answered_builds).when(self.order.table.removes_suits).iter() {
            let astray = king.suit() - Mask::KINGS - layout.key.built();
            let cover = layout.over[king.ace()];
            if astray.meets(facts.frozen()) || facts.lying.has(cover) {
                continue;
            }
            let is_stopped = |&card: &Id| facts.lying.has(layout.over[card.target()]);
            match astray.iter().find(is_stopped).or(astray.highest()) {
                Some(card) => facts.unsettled |= card.bit(),
                None => facts.lying |= cover.bit(),
            }
            return true;
        }
        false
    }

    fn answer_deal(&mut self) -> bool {
        if self.is_deal_answered || !self.facts.frozen().meets(self.node.layout.stock) {
            return false;
        }
        let obstacle = deal::obstacle(self.order.table, self.node, &self.facts);
        self.is_deal_answered = obstacle.is_some();
        self.facts |= obstacle.unwrap_or_default();
        self.facts.lying |= self.node.layout.stock;
        self.is_deal_answered
    }

    fn answer_empty_slots(&mut self) -> bool {
        let (table, facts) = (self.order.table, &mut self.facts);
        if facts.empty == 0 {
            return false;
        }
        facts.is_short |= self.node.allowance == 0;
        let (comers, shifters) = match self.node.allowance {
            0 => (Mask::KINGS.when(!table.removes_suits), Mask::EMPTY),
            _ => (table.founders, table.founders & self.node.layout.key.bases()),
        };
        let is_new = !((comers - facts.lying) | (shifters - facts.standing)).is_empty();
        (facts.lying, facts.standing) = (facts.lying | comers, facts.standing | shifters);
        is_new
    }

    /// The cards whose moves to a kind of column make a fact false, and are not answered yet.
    #[inline]
    fn founders(&self, kind: usize) -> Mask {
        let (table, layout, facts) = (self.order.table, &self.node.layout, &self.facts);
        let bases = layout.key.bases();
        let there = match kind < layout.slots() {
            true => layout.key.field(kind).bit(),
            false => bases - slot_bases(layout),
        };
        let settling = facts.unsettled & self.within(0);
        let cards = (facts.lying - bases) | (facts.standing - there) | settling;
        (cards & table.founders & layout.face_up()) - self.founded[kind]
    }

    /// The cards whose moves to an empty column waste no more than this.
    #[inline]
    fn within(&self, waste: u32) -> Mask {
        let key = self.node.layout.key;
        match waste {
            0 => (Mask::KINGS - key.bases()).when(!self.order.table.removes_suits),
            1 => Mask::CARDS - key.built(),
            _ => Mask::CARDS,
        }
    }

    /// Answers the moves to an empty column that waste too much. False if that adds no card.
    fn answer_dear_moves(&mut self) -> bool {
        let (node, before) = (self.node, self.facts.lying);
        let allowed = self.within(node.allowance);
        let beside_rings = node.rings.cards | self.within(node.spare().unwrap_or(0));
        for kind in 0..=node.layout.slots() {
            let dear = self.founders(kind) - (allowed & beside_rings);
            self.founded[kind] |= dear;
            self.facts.is_short |= !dear.is_empty();
            self.facts.lying |= node.rings.cards.when(dear.meets(allowed));
        }
        self.facts.lying != before
    }

    /// The best untried move to an empty column. One that the stock will not fall on comes first, since
    /// its trap is the likeliest to answer for the others.
    fn founding(&self) -> Option<Step> {
        let (order, layout) = (self.order, &self.node.layout);
        let columns = layout.distinct_empty().filter_map(|column| {
            let score = |&card: &Id| (!layout.key.built().has(card), order.found(layout, card));
            let card = self.founders(kind_of(layout, column)).iter().max_by_key(score)?;
            Some(Step::Found(card, column))
        });
        columns.last()
    }

    /// Adds the bases that take up the kinds of column which a card could still want. False if none is new.
    fn answer_taken_columns(&mut self) -> bool {
        let layout = &self.node.layout;
        let before = (self.facts.lying, self.facts.standing);
        for kind in 0..=layout.slots() {
            match self.founders(kind) {
                Mask::EMPTY => {}
                _ if layout.empty == 0 => self.facts.lying |= layout.key.bases(),
                _ if kind < layout.slots() => self.facts.standing |= layout.key.field(kind).bit(),
                _ => self.facts.standing |= layout.key.bases() - slot_bases(layout),
            }
        }
        before != (self.facts.lying, self.facts.standing)
    }
}

#[inline]
fn kind_of(layout: &Layout, column: Label) -> usize {
    usize::from(column).min(layout.slots())
}
