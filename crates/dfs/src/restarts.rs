//! Which runs are made, and how long each may take.
//!
//! Most positions fall to the first line tried. Of the rest, one that is hard in one direction or
//! order is often easy in another, so runs take turns, with growing budgets. Only proofs carry over
//! from run to run.

use scorpion_search::bits::Id;
use scorpion_search::chains::{Plan, Turn, Turns};
use scorpion_search::prune::column_count::Sharpener;
use scorpion_search::prune::dead_layouts;
use scorpion_search::table::{Table, TableKey};
use scorpion_search::{Halt, Job, Meter, Outcome};

use crate::chains::ChainWalk;
use crate::known::Known;
use crate::run::{Frames, KEPT_FRAMES, Run};
use crate::table::{TableNode, TableWalk};

/// The states that the first run may visit, in each model.
const FIRST_BUDGET: u64 = 200;
const FIRST_TABLE_BUDGET: u64 = 120;

/// For the chains model: forward and backward by turns, with a budget that doubles.
#[derive(Default)]
pub(crate) struct BothWays {
    frames: Frames<ChainWalk<'static>>,
    forward: Known<Turns, Turn>,
    backward: Known<Turns, Turn>,
}

impl BothWays {
    pub(crate) fn decide(&mut self, job: &Job<'_>, meter: &mut Meter<'_>) -> Result<Outcome, Halt> {
        let (frames, lease) = (&mut self.frames, &mut job.memory.lease());
        let plan = Plan::new(job.position);
        let Some(ahead) = ChainWalk::new(&plan, job.position, job.pruning) else {
            return Ok(Outcome::Loss);
        };
        let mut run = |walk: &ChainWalk<'_>, known: &mut Known<_, _>, budget| {
            Run { walk, frames, known, lease }.search(&walk.start, budget, meter)
        };
        if let Some(outcome) = run(&ahead, &mut self.forward, FIRST_BUDGET)? {
            return Ok(outcome);
        }
        let reversed = plan.reversed();
        let Some(behind) = ChainWalk::new(&reversed, job.position, job.pruning) else {
            return Ok(Outcome::Loss);
        };
        let mut budget = FIRST_BUDGET;
        loop {
            if let Some(outcome) = run(&behind, &mut self.backward, budget)? {
                return Ok(outcome);
            }
            budget = budget.saturating_mul(2);
            if let Some(outcome) = run(&ahead, &mut self.forward, budget)? {
                return Ok(outcome);
            }
        }
    }

    /// Forgets the job, whose proofs would be false of the next.
    #[inline]
    pub(crate) fn reset(&mut self) {
        self.forward.reset();
        self.backward.reset();
    }
}

/// For the table model: a new order of moves each time, with a budget that doubles. Between the
/// runs, the columns are counted.
#[derive(Default)]
pub(crate) struct VariedOrders {
    frames: Frames<TableWalk<'static>>,
    known: Known<TableKey, Id>,
}

impl VariedOrders {
    pub(crate) fn decide(&mut self, job: &Job<'_>, meter: &mut Meter<'_>) -> Result<Outcome, Halt> {
        let (frames, known, lease) = (&mut self.frames, &mut self.known, &mut job.memory.lease());
        let (table, pruning) = (&Table::new(job.position), job.pruning);
        if pruning.dead_states && dead_layouts::is_dead(table, &table.start) {
            return Ok(Outcome::Loss);
        }
        let start = &TableNode::of(table.start);
        let (mut variant, mut budget) = (0, FIRST_TABLE_BUDGET);
        // Runs that deal first and runs that deal late meet different deals, so each kind is judged apart.
        let (mut sharpener, mut are_deals_dear) = (Sharpener::default(), [false; 2]);
        loop {
            let walk = &mut TableWalk::new(table, pruning, variant);
            let are_dear = &mut are_deals_dear[variant as usize % 2];
            walk.sharpens_in = (pruning.column_count && *are_dear).then_some(job.memory);
            let run = Run { walk, frames, known, lease };
            if let Some(outcome) = run.search(start, budget, meter)? {
                return Ok(outcome);
            }
            // The second run is likelier to find a win than this is to find a loss, and no dearer.
            if variant > 0 && sharpener.refutes_start(job, meter)? {
                return Ok(Outcome::Loss);
            }
            *are_dear = walk.has_dear_deals();
            (variant, budget) = (variant + 1, budget.saturating_mul(2));
        }
    }

    /// Forgets the job, whose proofs would be false of the next.
    #[inline]
    pub(crate) fn reset(&mut self) {
        self.known.reset();
        self.frames.truncate(KEPT_FRAMES);
        self.frames.shrink_to_fit();
    }
}
