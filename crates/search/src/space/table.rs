//! The table model, key by key.

use scorpion_core::{Card, Move, Position};

use super::Space;
use crate::bits::Mask;
use crate::prune::{dead_layouts, home_at_once, last_column, safe_builds};
use crate::table::{Layout, Step, Table, TableKey};
use crate::{Pruning, bounds};

/// The [`Space`] of a [`Table`].
pub struct TableSpace {
    table: Table,
    pruning: Pruning,
}

impl TableSpace {
    /// The space of a position.
    pub fn new(position: &Position, pruning: Pruning) -> TableSpace {
        TableSpace { table: Table::new(position), pruning }
    }

    /// The model, from which the keys can be read.
    #[inline]
    pub fn table(&self) -> &Table {
        &self.table
    }

    /// Visits each legal step that the pruning rules leave.
    #[inline]
    pub fn steps(&self, layout: &Layout, visit: impl FnMut(Step)) {
        self.steps_under(self.pruning, layout, visit);
    }

    #[inline]
    fn steps_under(&self, pruning: Pruning, layout: &Layout, mut visit: impl FnMut(Step)) {
        let table = &self.table;
        let forced = home_at_once::forced_step(table, layout, pruning)
            .or_else(|| safe_builds::forced_step(table, layout, pruning));
        if let Some(step) = forced {
            return visit(step);
        }
        layout.builders(Mask::CARDS).iter().for_each(|card| visit(Step::Build(card)));
        table.finished(layout).iter().for_each(|king| visit(Step::Home(king)));
        for column in layout.distinct_empty() {
            let mut founders = table.founders_of(layout, column);
            if last_column::applies(table, layout, pruning) {
                founders = last_column::worthwhile(layout, founders, column);
            }
            founders.iter().for_each(|card| visit(Step::Found(card, column)));
        }
        if table.can_deal(layout) {
            visit(Step::Deal);
        }
    }

    #[inline]
    fn successors(&self, pruning: Pruning, layout: &Layout, mut visit: impl FnMut(Step, &Layout)) {
        let mut next = *layout;
        self.steps_under(pruning, layout, |step| {
            self.table.play(layout, step, &mut next);
            visit(step, &next);
        });
    }
}

impl Space for TableSpace {
    type Key = TableKey;

    const IS_LAYERED: bool = false;
    const MOST_SUCCESSORS: usize = 5 * Card::COUNT;

    fn start(&self) -> TableKey {
        self.table.start.key
    }

    #[inline]
    fn is_won(&self, key: TableKey) -> bool {
        self.table.is_won(key)
    }

    #[inline]
    fn expand(&self, key: TableKey, mut visit: impl FnMut(TableKey)) {
        let layout = self.table.layout(key);
        if !(self.pruning.dead_states && dead_layouts::is_dead(&self.table, &layout)) {
            self.successors(self.pruning, &layout, |_, next| visit(next.key));
        }
    }

    #[inline]
    fn leads_to(&self, key: TableKey, next: TableKey) -> bool {
        let changed = (key.on_target ^ next.on_target) | (key.on_ground ^ next.on_ground);
        let changed = changed & Mask::CARDS;
        let mut found = false;
        // Most states differ in too many cards, which is quicker to see.
        if changed == self.table.start.stock || changed.len() <= 1 {
            self.expand(key, |successor| found |= successor == next);
        }
        found
    }

    #[inline]
    fn moves_needed(&self, key: TableKey) -> u32 {
        bounds::table::moves_needed(&self.table, key)
    }

    /// Cards out of place count most, and face-down ones count again. An empty column is worth more
    /// than the card that could be placed by giving it up.
    fn estimate(&self, key: TableKey) -> u32 {
        let undealt = self.table.start.stock.meets(key.unmoved());
        let taken = (key.bases() - Mask::KINGS).len() + key.bases().len();
        4 * self.table.unsettled(key).len()
            + 2 * self.table.face_down(key).len()
            + 3 * taken
            + 8 * u32::from(!undealt)
    }

    fn line(&self, path: &[TableKey]) -> Vec<Move> {
        // Played from the real start, because a key does not know the order of its columns.
        let mut layout = self.table.start;
        let mut step_to = |&key: &TableKey| {
            let mut found = None;
            self.successors(Pruning::all(false), &layout, |step, next| {
                if next.key == key {
                    found = Some((step, *next));
                }
            });
            let step;
            (step, layout) = found?;
            self.table.as_move(step)
        };
        path.iter().skip(1).map_while(&mut step_to).collect()
    }
}
