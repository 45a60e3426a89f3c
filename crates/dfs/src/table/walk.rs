//! One line through the table model, most promising step first.

use std::cell::Cell;

use scorpion_core::Move;
use scorpion_search::bits::{Id, Mask};
use scorpion_search::prune::column_count::{self, Sharpener};
use scorpion_search::prune::{home_at_once, last_column, safe_builds};
use scorpion_search::table::{Layout, STOCK_SIZE, Step, Table, TableKey};
use scorpion_search::{Halt, Memory, Meter, Pruning};

use super::order::{self, Order, Score};
use crate::dead_end::{DeadEnd, Trap};
use crate::known::Shelf;
use crate::prune::whole_runs;
use crate::walk::{Next, Visit, Walk};

/// The states from which a search after the deal costs more than counting the columns exactly.
const DEAR_DEAL: u64 = 4000;

/// The [`Walk`] of a [`Table`].
pub(crate) struct TableWalk<'a> {
    pub(crate) table: &'a Table,
    pub(crate) pruning: Pruning,
    /// The memory in which to count the columns exactly after each deal, if that is to be done.
    pub(crate) sharpens_in: Option<&'a Memory>,
    /// The ways to deal that have been searched, and the states after them.
    deals: Cell<u64>,
    states_after_deals: Cell<u64>,
    order: Order<'a>,
}

/// A state of a [`TableWalk`].
#[derive(Clone, Copy)]
pub(crate) struct TableNode {
    pub(crate) layout: Layout,
    /// If the last move must be followed up, the cards of which one must move next.
    follow_ups: Mask,
    /// The card whose target the last move uncovered, if any.
    next_in_chain: Mask,
}

impl TableNode {
    #[inline]
    pub(crate) fn of(layout: Layout) -> TableNode {
        TableNode { layout, follow_ups: Mask::EMPTY, next_in_chain: Mask::EMPTY }
    }

    #[inline]
    fn is_halfway(&self) -> bool {
        !self.follow_ups.is_empty()
    }

    /// The cards that the next move may take.
    #[inline]
    fn free_to_move(&self) -> Mask {
        if self.is_halfway() { self.follow_ups } else { Mask::CARDS }
    }
}

/// What has been tried and learnt at a [`TableNode`].
#[derive(Clone, Copy, Default)]
pub(crate) struct TableAgenda {
    /// The trap so far.
    pub(crate) frozen: Mask,
    /// The frozen cards whose illegal moves are accounted for.
    pub(crate) explained: Mask,
    /// Whether no trap can be learnt here, so that every move is tried.
    pub(crate) is_plain: bool,
    /// The cards tried on their targets, and the kings tried home.
    built: Mask,
    /// The cards tried on each of the stock's columns, and on any other.
    founded: [Mask; STOCK_SIZE + 1],
    /// Whether the deal has been tried, or shown to have to wait.
    pub(crate) dealt: bool,
    /// Whether the node is past being refuted by counting columns.
    has_columns: bool,
    /// Whether the first step was a safe build, and so the only one to try.
    is_forced: bool,
}

/// The best step offered so far.
#[derive(Default)]
struct Best(Option<(Score, Step)>);

impl Best {
    #[inline]
    fn offer(&mut self, score: Score, step: Step) {
        if !self.reaches(score) {
            self.0 = Some((score, step));
        }
    }

    #[inline]
    fn reaches(&self, score: Score) -> bool {
        self.0.is_some_and(|(best, _)| best >= score)
    }
}

impl<'a> TableWalk<'a> {
    /// A walk in the best order known, for variant 0, or else in some variation of it.
    pub(crate) fn new(table: &'a Table, pruning: Pruning, variant: u64) -> TableWalk<'a> {
        let (deals, states_after_deals) = Default::default();
        let order = Order { table, variant };
        TableWalk { table, pruning, sharpens_in: None, deals, states_after_deals, order }
    }

    /// Whether the ways to deal have taken long searches. Short ones are better left to the traps,
    /// which also serve the next way to deal.
    pub(crate) fn has_dear_deals(&self) -> bool {
        self.deals.get() > 0 && self.states_after_deals.get() > DEAR_DEAL * self.deals.get()
    }

    /// The most promising untried step among those of `cards`.
    #[inline]
    pub(crate) fn best(&self, layout: &Layout, cards: Mask, agenda: &TableAgenda) -> Option<Step> {
        let mut best = Best::default();
        for king in ((self.table.finished(layout) & cards) - agenda.built).iter() {
            best.offer(order::HOME, Step::Home(king));
        }
        for card in layout.builders(cards - agenda.built).iter() {
            best.offer(self.order.build(layout, card), Step::Build(card));
        }
        if layout.stock.meets(cards) && !agenda.dealt && self.table.can_deal(layout) {
            best.offer(self.order.deal(), Step::Deal);
        }
        if layout.empty != 0
            && !(self.table.empty_takes_any_card() && best.reaches(order::PROGRESS))
        {
            self.offer_columns(layout, cards, agenda, &mut best);
        }
        best.0.map(|(_, step)| step)
    }

    fn offer_columns(&self, layout: &Layout, cards: Mask, agenda: &TableAgenda, best: &mut Best) {
        let (built, bases) = (layout.key.built(), layout.key.bases());
        // A shift leaves its card a base, so it gets out of no trap.
        let shifts = bases.when(!(Mask::CARDS - cards).is_empty());
        let cards = cards - shifts - built.when(whole_runs::applies(layout, self.pruning));
        for column in layout.distinct_empty() {
            let untried = cards - agenda.founded[usize::from(column).min(layout.slots())];
            let mut founders = self.table.founders_of(layout, column) & untried;
            if self.pairs_steps(layout) {
                founders = last_column::worthwhile(layout, founders, column);
            }
            if let Some(card) = (founders & (built | bases)).lowest() {
                best.offer(order::IDLE, Step::Found(card, column));
            }
            for card in (founders - built - bases).iter() {
                best.offer(self.order.found(layout, card), Step::Found(card, column));
            }
        }
    }

    /// Whether the stock still waits, in a position that the first run did not settle. Few of the states
    /// before such a deal are stuck, and their traps hold whole columns. So it is cheaper to visit each state
    /// than to learn from it.
    #[inline]
    fn seeks_stuck_states(&self, layout: &Layout) -> bool {
        let waits = self.table.deal_when_stuck && !layout.stock.is_empty();
        waits && self.order.variant > 0 && !self.table.empty_takes_any_card()
    }

    /// An untried step, at the least cost.
    #[inline]
    fn any(&self, layout: &Layout, agenda: &TableAgenda) -> Option<Step> {
        layout
            .builders(Mask::CARDS - agenda.built)
            .lowest()
            .map(Step::Build)
            .or_else(|| self.best(layout, Mask::CARDS, agenda))
    }

    /// Whether the node's next step comes from its trap so far.
    #[inline]
    fn follows_traps(&self, node: &TableNode, agenda: &TableAgenda) -> bool {
        let tries_every_move = !node.is_halfway() && !self.pairs_steps(&node.layout);
        self.pruning.traps && !agenda.is_plain && tries_every_move
    }

    /// The first run is too short to gain by asking.
    #[inline]
    fn lacks_columns(&self, layout: &Layout, meter: &mut Meter<'_>) -> Result<bool, Halt> {
        let is_on = self.pruning.column_count && self.order.variant > 0;
        Ok(is_on && column_count::is_dead(self.table, layout, meter)?)
    }

    /// Whether a move to the last empty column must be followed up. A trap needs every move of its
    /// cards tried, so where [`whole_runs`] lets traps be learnt, they come first.
    #[inline]
    fn pairs_steps(&self, layout: &Layout) -> bool {
        last_column::applies(self.table, layout, self.pruning)
            && !whole_runs::applies(layout, self.pruning)
    }
}

impl Walk for TableWalk<'_> {
    type Node = TableNode;
    type Key = TableKey;
    type Name = Id;
    type Step = Step;
    type Agenda = TableAgenda;

    #[inline]
    fn key(&self, node: &TableNode) -> TableKey {
        node.layout.key
    }

    /// Where any card takes a column, a dead end is one for lack of columns, and so names every base.
    #[inline]
    fn shelf(&self, node: &TableNode) -> Option<Shelf> {
        self.table.empty_takes_any_card().then(|| Shelf(node.layout.key.bases()))
    }

    #[inline]
    fn is_won(&self, node: &TableNode) -> bool {
        self.table.is_won(node.layout.key)
    }

    #[inline]
    fn visit(&self, node: &TableNode) -> Visit {
        let layout = &node.layout;
        // Only a split or a shift can be taken back.
        let may_recur = if self.table.empty_takes_any_card() {
            !whole_runs::applies(layout, self.pruning)
        } else {
            layout.empty != 0 && !layout.stock.is_empty()
        };
        match (node.is_halfway(), may_recur) {
            (true, _) => Visit::Halfway,
            (false, true) => Visit::MayRecur,
            (false, false) => Visit::Once,
        }
    }

    #[inline]
    fn first_step(&self, node: &TableNode, agenda: &mut TableAgenda) -> Option<Step> {
        let (layout, free) = (&node.layout, node.free_to_move());
        if self.seeks_stuck_states(layout) {
            let safe = safe_builds::forced_step(self.table, layout, self.pruning);
            agenda.is_forced = safe.is_some();
            return safe.or_else(|| self.any(layout, agenda));
        }
        let next_in_chain = (node.next_in_chain & free).when(self.order.is_hasty());
        home_at_once::forced_step(self.table, layout, self.pruning)
            .or_else(|| layout.builders(next_in_chain).lowest().map(Step::Build))
            .or_else(|| self.best(layout, free, agenda))
    }

    #[inline]
    fn play(&self, TableNode { layout, .. }: &TableNode, step: Step, next: &mut TableNode) {
        self.table.play(layout, step, &mut next.layout);
        next.next_in_chain = match step {
            Step::Build(card) | Step::Found(card, _) => layout.under[card].bit().lower(),
            _ => Mask::EMPTY,
        };
        next.follow_ups = match step {
            Step::Found(card, column) if next.layout.empty == 0 && self.pairs_steps(layout) => {
                last_column::follow_ups(layout, card, column)
            }
            _ => Mask::EMPTY,
        };
    }

    /// In a position that the first run did not settle, most deals of the stock lose.
    #[inline]
    fn is_refuted(
        &self,
        step: Step,
        node: &TableNode,
        meter: &mut Meter<'_>,
    ) -> Result<bool, Halt> {
        let add = |count: &Cell<u64>, more: bool| count.set(count.get() + u64::from(more));
        if step != Step::Deal {
            add(&self.states_after_deals, node.layout.stock.is_empty());
            return Ok(false);
        }
        let is_refuted = match self.sharpens_in {
            None => self.lacks_columns(&node.layout, meter)?,
            Some(memory) => {
                Sharpener::default().refutes((self.table, &node.layout), memory, meter)?
            }
        };
        add(&self.deals, !is_refuted);
        Ok(is_refuted)
    }

    #[inline]
    fn learn(
        &self,
        TableNode { layout, .. }: &TableNode,
        step: Step,
        end: DeadEnd<Id>,
        agenda: &mut TableAgenda,
    ) -> bool {
        match end {
            DeadEnd::Trapped(trap) if !trap.0.meets(self.changed_by(layout, step)) => return false,
            DeadEnd::Trapped(trap) => match self.before_step(layout, step, trap) {
                Some(frozen) => agenda.frozen |= frozen,
                None => agenda.is_plain = true,
            },
            DeadEnd::Refuted => agenda.is_plain = true,
            DeadEnd::Visited => (agenda.is_plain, agenda.has_columns) = (true, true),
        }
        match step {
            Step::Build(card) | Step::Home(card) => agenda.built |= card.bit(),
            Step::Found(card, column) => {
                agenda.founded[usize::from(column).min(layout.slots())] |= card.bit();
            }
            Step::Deal => agenda.dealt = true,
        }
        true
    }

    #[inline]
    fn next_step(
        &self,
        node: &TableNode,
        agenda: &mut TableAgenda,
        meter: &mut Meter<'_>,
    ) -> Result<Next<Self>, Halt> {
        let layout = &node.layout;
        if self.seeks_stuck_states(layout) {
            let step = if agenda.is_forced { None } else { self.any(layout, agenda) };
            return Ok(step.ok_or(DeadEnd::Visited));
        }
        if self.follows_traps(node, agenda) {
            return Ok(self.way_out(layout, agenda));
        }
        // Where no trap narrows the steps to try, the columns are counted first, once.
        if !agenda.has_columns && self.lacks_columns(layout, meter)? {
            return Ok(Err(DeadEnd::Refuted));
        }
        agenda.has_columns = true;
        if home_at_once::forced_step(self.table, layout, self.pruning).is_some() {
            return Ok(Err(DeadEnd::Visited));
        }
        Ok(self.best(layout, node.free_to_move(), agenda).ok_or(DeadEnd::Visited))
    }

    #[inline]
    fn pattern(&self, trap: Trap<Id>) -> TableKey {
        let cards = trap.0 & Mask::CARDS;
        let mut pattern =
            TableKey { on_target: cards, on_ground: cards | (trap.0 & TableKey::DEALT) };
        for slot in (0..STOCK_SIZE).filter(|&slot| cards.has(self.table.stock[slot])) {
            pattern.set_field(slot, Id::new(0));
        }
        pattern
    }

    fn line(&self, steps: impl ExactSizeIterator<Item = Step>) -> Vec<Move> {
        let mut line = Vec::with_capacity(steps.len());
        line.extend(steps.filter_map(|step| self.table.as_move(step)));
        line
    }
}
