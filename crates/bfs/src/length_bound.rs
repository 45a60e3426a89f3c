//! The rule *length bound*: drop the states that cannot win within the length being tried. For the
//! [`table`](scorpion_search::table) model.
//!
//! A state is dropped if its moves so far and its [bound](scorpion_search::bounds::table) add up to more.
//! If they add up to just that length, the line can waste no move beyond those that the bound has counted.
//! So the only cards that go to an empty column are those of its rings, and kings that are settled there.
//! No other is tried, and the state is dropped if it is [dead](dead_layouts) without them.
//!
//! The rule keeps every win of that length or less. If it has dropped something and no win is found,
//! nothing is proved, and the search begins again with a greater length.
//!
//! It needs [`one_target`](scorpion_search::prune::needs::one_target).

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use scorpion_search::bits::Mask;
use scorpion_search::bounds::table::{Rings, with_rings};
use scorpion_search::prune::column_count::Sharpener;
use scorpion_search::prune::dead_layouts;
use scorpion_search::table::{Layout, Step, TableKey};
use scorpion_search::{Halt, Job, Meter, Outcome, Space, TableSpace};

use crate::endgame::Endgames;
use crate::first_win;

/// Tries ever greater lengths, until one has a win or drops nothing.
pub(crate) fn shortest(job: &Job<'_>, meter: &mut Meter<'_>) -> Result<Outcome, Halt> {
    let space = &TableSpace::new(job.position, job.pruning);
    let needed = space.moves_needed(space.start());
    let (mut least, mut length, mut sharpener) = (needed, needed, Sharpener::default());
    loop {
        let bound = &Bound::new(space, job, length);
        // An endgame's win has just this length, and so is a shortest one only if no less is left.
        let mut endgames = (length == least).then(|| Endgames::new(bound));
        let outcome = first_win(space, job, |layers| {
            let played = layers.depth() as u32;
            if let Some(endgames) = &mut endgames
                && let Some(ending) = endgames.win_from(layers.frontier(), played, meter)?
            {
                return Ok(Some(ending));
            }
            layers.advance_by(meter, |key, visit| bound.expand(key, played, visit)).map(|()| None)
        })?;
        let is_decided = outcome != Outcome::Loss || !bound.has_dropped.load(Relaxed);
        if is_decided || sharpener.refutes_start(job, meter)? {
            return Ok(outcome);
        }
        // Where any card may take a column, there is no end to what a line can waste.
        let stride = if space.table().empty_takes_any_card() { (length - needed) / 4 } else { 0 };
        (least, length) = (length + 1, length + 1 + stride);
    }
}

/// A length to try.
pub(crate) struct Bound<'a> {
    pub(crate) space: &'a TableSpace,
    pub(crate) job: &'a Job<'a>,
    pub(crate) length: u32,
    has_dropped: AtomicBool,
}

impl<'a> Bound<'a> {
    pub(crate) fn new(space: &'a TableSpace, job: &'a Job<'a>, length: u32) -> Bound<'a> {
        Bound { space, job, length, has_dropped: AtomicBool::new(false) }
    }

    /// The cards that may go to an empty column from here on. `None` if the state is dropped.
    #[inline]
    pub(crate) fn founders(&self, layout: &Layout, played: u32) -> Option<Mask> {
        let table = self.space.table();
        let rings = Rings::of(table, layout.key, &layout.under);
        let founders =
            match self.length.checked_sub(played + with_rings(table, layout.key, rings))? {
                0 => table.founders & (rings.cards | Mask::KINGS.when(!table.removes_suits)),
                _ => table.founders,
            };
        (!self.is_dead(layout, founders)).then_some(founders)
    }

    #[inline]
    fn is_dead(&self, layout: &Layout, founders: Mask) -> bool {
        self.job.pruning.dead_states
            && dead_layouts::is_dead_with_founders(self.space.table(), layout, founders)
    }

    #[inline]
    fn expand(&self, key: TableKey, played: u32, visit: &mut dyn FnMut(TableKey)) {
        let table = self.space.table();
        let (layout, has_dropped) = (&table.layout(key), self.has_dropped.load(Relaxed));
        let mut drops = false;
        if let Some(founders) = self.founders(layout, played) {
            let mut next = *layout;
            self.space.steps(layout, |step| match step {
                Step::Found(card, _) if !founders.has(card) => drops = true,
                _ => {
                    table.play(layout, step, &mut next);
                    visit(next.key);
                }
            });
        } else {
            drops = !has_dropped && !self.is_dead(layout, table.founders);
        }
        // Every thread reads the flag, so it is written only once.
        if drops && !has_dropped {
            self.has_dropped.store(true, Relaxed);
        }
    }
}
