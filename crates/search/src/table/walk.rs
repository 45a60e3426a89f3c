//! One line through the table model, most promising step first.

use scorpion_core::Move;

use super::order::{self, Order, Score};
use super::{Layout, Step, Table, TableKey};
use crate::bits::{Id, Mask};
use crate::prune::{column_count, home_at_once, last_column, whole_runs};
use crate::{Halt, Meter, Trap, Walk};

/// The [`Walk`] of a [`Table`].
pub struct TableWalk<'a> {
    pub(crate) table: &'a Table,
    order: Order<'a>,
}

/// What has been tried and learnt at a [`Layout`].
#[derive(Clone, Copy, Default)]
pub struct TableAgenda {
    /// The trap so far.
    pub(crate) frozen: Mask,
    /// The frozen cards whose illegal moves are accounted for.
    pub(crate) explained: Mask,
    /// The cards tried on their targets, and the kings tried home.
    built: Mask,
    /// The cards tried on each of the stock's columns, and on any other.
    founded: [Mask; 4],
    dealt: bool,
    /// Whether the node is past being refuted by counting columns.
    has_columns: bool,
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
    pub fn new(table: &'a Table, variant: u64) -> TableWalk<'a> {
        TableWalk { table, order: Order { table, variant } }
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
        if layout.stock.meets(cards) && !agenda.dealt {
            best.offer(order::DEAL, Step::Deal);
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
        let cards = cards - shifts - built.when(whole_runs::applies(self.table, layout));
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

    /// Whether the node's next step comes from its trap so far.
    #[inline]
    fn follows_traps(&self, layout: &Layout, agenda: &TableAgenda) -> bool {
        let tries_every_move = !self.is_halfway(layout) && !self.pairs_steps(layout);
        self.table.pruning.traps && agenda.frozen != Trap::VISITED.0 && tries_every_move
    }

    /// Whether a move to the last empty column must be followed up. A trap needs every move of its
    /// cards tried, so where [`whole_runs`] lets traps be learnt, they come first.
    #[inline]
    fn pairs_steps(&self, layout: &Layout) -> bool {
        last_column::applies(self.table, layout) && !whole_runs::applies(self.table, layout)
    }
}

impl Walk for TableWalk<'_> {
    type Node = Layout;
    type Key = TableKey;
    type Step = Step;
    type Agenda = TableAgenda;

    #[inline]
    fn start(&self) -> Layout {
        self.table.start
    }

    #[inline]
    fn key(&self, layout: &Layout) -> TableKey {
        layout.key
    }

    #[inline]
    fn is_won(&self, layout: &Layout) -> bool {
        crate::Space::is_won(self.table, layout.key)
    }

    /// Only a split or a shift can be taken back.
    #[inline]
    fn may_recur(&self, layout: &Layout) -> bool {
        if self.table.empty_takes_any_card() {
            !whole_runs::applies(self.table, layout)
        } else {
            layout.empty != 0 && !layout.stock.is_empty()
        }
    }

    #[inline]
    fn is_halfway(&self, layout: &Layout) -> bool {
        !layout.follow_ups.is_empty()
    }

    #[inline]
    fn first_step(&self, layout: &Layout) -> Option<Step> {
        home_at_once::forced_step(self.table, layout)
            .or_else(|| self.best(layout, layout.free_to_move(), &TableAgenda::default()))
    }

    #[inline]
    fn play(&self, layout: &Layout, step: Step, next: &mut Layout) {
        self.table.play(layout, step, next);
        next.follow_ups = match step {
            Step::Found(card, column) if next.empty == 0 && self.pairs_steps(layout) => {
                last_column::follow_ups(layout, card, column)
            }
            _ => Mask::EMPTY,
        };
    }

    /// In a position that the first run did not settle, most deals of the stock lose.
    #[inline]
    fn refute_on_arrival(
        &self,
        step: Step,
        layout: &Layout,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Trap>, Halt> {
        let is_due = self.order.variant > 0 && step == Step::Deal;
        Ok((is_due && column_count::is_dead(self.table, layout, meter)?).then_some(Trap::REFUTED))
    }

    /// Where no trap narrows the steps to try, the columns are counted first, once.
    #[inline]
    fn refute_on_return(
        &self,
        layout: &Layout,
        agenda: &mut TableAgenda,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Trap>, Halt> {
        if agenda.has_columns || self.follows_traps(layout, agenda) {
            return Ok(None);
        }
        agenda.has_columns = !column_count::is_dead(self.table, layout, meter)?;
        Ok((!agenda.has_columns).then_some(Trap::REFUTED))
    }

    #[inline]
    fn led_into(&self, layout: &Layout, step: Step, trap: Trap) -> bool {
        trap.0.meets(self.changed_by(layout, step))
    }

    #[inline]
    fn learn(&self, layout: &Layout, step: Step, trap: Trap, agenda: &mut TableAgenda) {
        agenda.frozen |= self.before_step(layout, step, trap).0;
        agenda.has_columns |= trap == Trap::VISITED;
        match step {
            Step::Build(card) | Step::Home(card) => agenda.built |= card.bit(),
            Step::Found(card, column) => {
                agenda.founded[usize::from(column).min(layout.slots())] |= card.bit();
            }
            Step::Deal => agenda.dealt = true,
        }
    }

    #[inline]
    fn next_step(&self, layout: &Layout, agenda: &mut TableAgenda) -> Result<Step, Trap> {
        if self.follows_traps(layout, agenda) {
            return self.way_out(layout, agenda);
        }
        if home_at_once::forced_step(self.table, layout).is_some() {
            return Err(Trap::VISITED);
        }
        self.best(layout, layout.free_to_move(), agenda).ok_or(Trap::VISITED)
    }

    #[inline]
    fn pattern(&self, trap: Trap) -> TableKey {
        let cards = trap.0 & Mask::CARDS;
        let mut pattern =
            TableKey { on_target: cards, on_ground: cards | (trap.0 & TableKey::DEALT) };
        for slot in (0..3).filter(|&slot| cards.has(self.table.stock[slot])) {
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
