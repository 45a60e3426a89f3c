//! The points of a lattice that are no positions. These are the rules themselves, not pruning.
//!
//! At any point each card has one support, old or new. A move that the chains allow is illegal in
//! just two ways, and each shows in the point that it leads to:
//!
//! - **A loop.** The card went onto its own column, so that its supports lead back to it.
//! - **An eighth column.** A king moved with no column empty, so that there are too many bases.
//!
//! Each says only that some cards have moved and others have not. As a chain moves in order, that
//! is an interval for each cursor: a box. So is a card that has moved before one that it [waits](Wait) for.

use super::block::Block;
use super::chains::{ChainStep, Lattice, Steps, Wait};
use super::tasks::{each_task, hands};
use scorpion_search::bits::{Id, Mask};
use scorpion_search::per_id::Per;
use scorpion_search::{Halt, Job, Lease};

/// How many cards are passed between two polls.
const POLL_EVERY: u32 = 1 << 16;

/// The points at which some steps have been taken and others have not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct StateBox {
    pub(super) moved: Steps,
    pub(super) unmoved: Steps,
}

impl StateBox {
    #[inline(always)]
    pub(super) fn steps(self) -> Steps {
        self.moved | self.unmoved
    }

    /// What the box says about some of the steps.
    #[inline(always)]
    pub(super) fn within(self, steps: Steps) -> StateBox {
        StateBox { moved: self.moved & steps, unmoved: self.unmoved & steps }
    }

    /// Those of some `points` that are in the box, given the ones at which each step is `taken`.
    #[inline(always)]
    pub(super) fn among(self, mut points: Block, taken: &Per<ChainStep, Block>) -> Block {
        for step in self.moved.iter() {
            points = points & taken[step];
        }
        for step in self.unmoved.iter() {
            points = points - taken[step];
        }
        points
    }
}

/// Boxes that each name at most one moved and one unmoved step of a chain.
pub(super) struct Boxes<'a> {
    pub(super) list: Vec<StateBox>,
    lease: Lease<'a>,
}

impl<'a> Boxes<'a> {
    /// Lists all the boxes of a lattice. Few lie inside others, so none is left out for that.
    pub(super) fn of(lattice: &Lattice, job: &Job<'a>) -> Result<Boxes<'a>, Halt> {
        let ways = &Ways::of(lattice);
        let none = || Boxes { list: Vec::new(), lease: job.memory.lease() };
        let loops = each_task(&mut vec![(); hands(job)], lattice.steps(), |(), first| {
            none().with_loops(ChainStep::new(first), ways, job)
        })?;
        let mut all = none().with_eighth_columns(lattice, ways)?;
        for &Wait { first, then } in &lattice.waits {
            let (moved, unmoved) =
                (ways.through[lattice.step_of[then]], ways.onward[lattice.step_of[first]]);
            if !moved.meets(unmoved) {
                all.add(ways, StateBox { moved, unmoved })?;
            }
        }
        all.lease.reserve(&mut all.list, loops.iter().map(|loops| loops.list.len()).sum())?;
        all.list.extend(loops.iter().flat_map(|loops| &loops.list));
        Ok(all)
    }

    /// Takes a box that names every step which its conditions imply, and keeps only its bounds.
    fn add(&mut self, ways: &Ways, StateBox { moved, unmoved }: StateBox) -> Result<(), Halt> {
        let moved = moved - Steps::from_bits((moved - ways.heads).bits() >> 1);
        let unmoved = unmoved - (Steps::from_bits(unmoved.bits() << 1) - ways.heads);
        self.lease.reserve(&mut self.list, 16)?;
        self.list.push(StateBox { moved, unmoved });
        Ok(())
    }

    /// Each smallest set of moved kings and unmoved bases that needs a column too many. A king
    /// starts its chain and a base ends one, so neither implies another step.
    fn with_eighth_columns(mut self, lattice: &Lattice, ways: &Ways) -> Result<Boxes<'a>, Halt> {
        let steps = |cards: Mask| cards.iter().map(|card| lattice.step_of[card]).collect::<Steps>();
        let (kings, bases) = (steps(lattice.plan.kings), steps(lattice.plan.bases));
        let too_many = bases.len() + u32::from(lattice.plan.empty_columns) + 1;
        let mut chosen = kings | bases;
        while !chosen.is_empty() {
            if chosen.len() == too_many {
                self.add(ways, StateBox { moved: chosen & kings, unmoved: chosen & bases })?;
            }
            chosen = Steps::from_bits(chosen.bits() - 1) & (kings | bases);
        }
        Ok(self)
    }

    /// The loops in which `first` is the first step that lies on its new support. Every loop has
    /// such a step, since the position itself has no loop.
    fn with_loops(
        mut self,
        first: ChainStep,
        ways: &Ways,
        job: &Job<'_>,
    ) -> Result<Boxes<'a>, Halt> {
        let may_be_new = Steps::from_bits(u64::MAX << first.index() << 1);
        let open = ways.leading_to(first, may_be_new);
        let held = StateBox { moved: ways.through[first], unmoved: Steps::EMPTY };
        // A trail passes each step once, and leaves at most one other waiting there. So these never
        // run out, and the remainders below only spare the bounds checks.
        let mut waiting = [Trail { at: ways.new[first], open, held }; 64];
        let (mut len, mut passed) = (usize::from(open.has(ways.new[first])), 0u32);
        while len > 0 {
            len -= 1;
            let Trail { at, open, held } = waiting[len % 64];
            if at == first {
                self.add(ways, held)?;
                continue;
            }
            passed = passed.wrapping_add(1);
            if passed.is_multiple_of(POLL_EVERY) {
                job.poll()?;
            }
            // Both ways on are written, and kept only if they are open: a branch would be a guess.
            let (open, old, new) = (open - at.bit(), ways.old[at], ways.new[at]);
            let unmoved = held.unmoved | ways.onward[at];
            waiting[len % 64] = Trail { at: old, open, held: StateBox { unmoved, ..held } };
            len += usize::from(open.has(old) & !held.moved.has(at));
            let moved = held.moved | ways.through[at];
            waiting[len % 64] = Trail { at: new, open, held: StateBox { moved, ..held } };
            len += usize::from(open.has(new) & (may_be_new - held.unmoved).has(at));
        }
        Ok(self)
    }
}

/// A way from support to support that may yet close a loop.
#[derive(Clone, Copy)]
struct Trail {
    at: ChainStep,
    /// The steps that it may still pass.
    open: Steps,
    /// What it has assumed.
    held: StateBox,
}

/// Tables by step.
struct Ways {
    /// The nearest step under the card before it moves, and after.
    old: Per<ChainStep, ChainStep>,
    new: Per<ChainStep, ChainStep>,
    /// The inverses of those, as sets.
    over_old: Per<ChainStep, Steps>,
    over_new: Per<ChainStep, Steps>,
    /// The step, with those before it in its chain.
    through: Per<ChainStep, Steps>,
    /// The step, with those after it.
    onward: Per<ChainStep, Steps>,
    /// The first step of each chain.
    heads: Steps,
}

impl Ways {
    fn of(lattice: &Lattice) -> Ways {
        let plan = &lattice.plan;
        let step_under = |mut card: Id| {
            while card != Id::GROUND && lattice.step_of[card] == ChainStep::NONE {
                card = plan.old[card];
            }
            lattice.step_of[card]
        };
        let (grounded, none) = (Per::filled(ChainStep::NONE), Per::filled(Steps::EMPTY));
        let mut ways = Ways {
            old: grounded,
            new: grounded,
            over_old: none,
            over_new: none,
            through: none,
            onward: none,
            heads: lattice.chains.iter().map(|chain| ChainStep::new(chain.start)).collect(),
        };
        for chain in &lattice.chains {
            for step in chain.clone().map(ChainStep::new) {
                let card = lattice.card[step];
                let (old, new) = (step_under(plan.old[card]), step_under(plan.new[card]));
                (ways.old[step], ways.new[step]) = (old, new);
                ways.over_old[old] |= step.bit();
                ways.over_new[new] |= step.bit();
                ways.through[step] = Steps::from_bits((2 << step.index()) - (1 << chain.start));
                ways.onward[step] = Steps::from_bits((1 << chain.end) - (1 << step.index()));
            }
        }
        ways
    }

    /// The steps from which supports could lead to `end` once it has moved.
    fn leading_to(&self, end: ChainStep, may_be_new: Steps) -> Steps {
        let (mut found, mut open) = (end.bit(), end.bit());
        while let Some(step) = open.lowest() {
            let over =
                (self.over_old[step] - self.through[end]) | (self.over_new[step] & may_be_new);
            open = (open - step.bit()) | (over - found);
            found |= over;
        }
        found
    }
}
