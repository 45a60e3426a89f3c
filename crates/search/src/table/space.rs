//! The table model, key by key.

use scorpion_core::{Card, Move};

use super::{Layout, Step, Table, TableKey};
use crate::Space;
use crate::bits::Mask;
use crate::prune::{dead_layouts, length_bound};

impl Table {
    #[inline]
    fn successors(&self, layout: &Layout, mut visit: impl FnMut(Step, &Layout)) {
        let mut next = *layout;
        self.steps(layout, |step| {
            self.play(layout, step, &mut next);
            visit(step, &next);
        });
    }
}

impl Space for Table {
    type Key = TableKey;

    const IS_LAYERED: bool = false;
    const MOST_SUCCESSORS: usize = 5 * Card::COUNT;

    fn start(&self) -> TableKey {
        self.start.key
    }

    #[inline]
    fn is_won(&self, key: TableKey) -> bool {
        key.unmoved().is_empty() && self.unsettled(key).is_empty()
    }

    #[inline]
    fn expand(&self, key: TableKey, mut visit: impl FnMut(TableKey)) {
        let layout = self.layout(key);
        if !(self.pruning.dead_states && dead_layouts::is_dead(self, &layout)) {
            self.successors(&layout, |_, next| visit(next.key));
        }
    }

    #[inline]
    fn leads_to(&self, key: TableKey, next: TableKey) -> bool {
        let changed = (key.on_target ^ next.on_target) | (key.on_ground ^ next.on_ground);
        let changed = changed & Mask::CARDS;
        let mut found = false;
        // Most states differ in too many cards, which is quicker to see.
        if changed == self.start.stock || changed.len() <= 1 {
            self.expand(key, |successor| found |= successor == next);
        }
        found
    }

    /// Cards out of place count most, and face-down ones count again. An empty column is worth more
    /// than the card that could be placed by giving it up.
    fn estimate(&self, key: TableKey) -> u32 {
        let undealt = self.start.stock.meets(key.unmoved());
        let taken = (key.bases() - Mask::KINGS).len() + key.bases().len();
        4 * self.unsettled(key).len()
            + 2 * self.face_down(key).len()
            + 3 * taken
            + 8 * u32::from(!undealt)
    }

    #[inline]
    fn moves_needed(&self, key: TableKey) -> Option<usize> {
        let applies = self.pruning.length_bound && self.empty_takes_any_card();
        applies.then(|| length_bound::moves_needed(self, key))
    }

    fn line(&self, path: &[TableKey]) -> Vec<Move> {
        // Played from the real start, because a key does not know the order of its columns.
        let mut layout = self.start;
        let mut step_to = |&key: &TableKey| {
            let mut found = None;
            self.successors(&layout, |step, next| {
                if next.key == key {
                    found = Some((step, *next));
                }
            });
            let step;
            (step, layout) = found?;
            self.as_move(step)
        };
        path.iter().skip(1).map_while(&mut step_to).collect()
    }
}
