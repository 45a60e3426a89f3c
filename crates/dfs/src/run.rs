//! One depth-first run, until it settles the position or spends its budget.

use scorpion_search::{Halt, Lease, Meter, Outcome};

use crate::dead_end::DeadEnd;
use crate::known::Known;
use crate::walk::{Visit, Walk};

/// A node on the current line, with the step taken from it.
#[derive(Clone, Copy)]
pub(crate) struct Frame<Node, Step, Agenda> {
    node: Node,
    step: Step,
    agenda: Agenda,
}

/// Space for the current line. Frames beyond its end hold leftovers.
pub(crate) type Frames<W> = Vec<Frame<<W as Walk>::Node, <W as Walk>::Step, <W as Walk>::Agenda>>;

/// The frames that are kept from job to job, outside the memory limit.
pub(crate) const KEPT_FRAMES: usize = 128;

pub(crate) struct Run<'a, 'l, W: Walk> {
    pub(crate) walk: &'a W,
    pub(crate) frames: &'a mut Frames<W>,
    pub(crate) known: &'a mut Known<W::Key, W::Name>,
    pub(crate) lease: &'a mut Lease<'l>,
}

impl<W: Walk> Run<'_, '_, W> {
    /// Searches from a node. `None` if `budget` states on the meter do not settle it.
    #[inline]
    pub(crate) fn search(
        mut self,
        start: &W::Node,
        budget: u64,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Outcome>, Halt> {
        let (walk, end) = (self.walk, meter.states().saturating_add(budget));
        if self.frames.is_empty() {
            let blank =
                Frame { node: *start, step: W::Step::default(), agenda: W::Agenda::default() };
            self.frames.resize(KEPT_FRAMES, blank);
        }
        self.frames[0].node = *start;
        let mut depth = 0;
        loop {
            let frame = &mut self.frames[depth];
            if walk.is_won(&frame.node) {
                let steps = self.frames[..depth].iter().map(|frame| frame.step);
                return Ok(Some(Outcome::Win(walk.line(steps))));
            }
            if meter.states() >= end {
                self.known.keep_only_proofs();
                return Ok(None);
            }
            meter.visit()?;
            if walk.visit(&frame.node) == Visit::MayRecur {
                self.known.add_visited(walk.key(&frame.node), self.lease)?;
            }
            frame.agenda = W::Agenda::default();
            let end = match walk.first_step(&frame.node, &mut frame.agenda) {
                Some(step) => match self.descend(&mut depth, step, meter)? {
                    Some(end) => Some(end),
                    None => continue,
                },
                None => None,
            };
            if self.backtrack(&mut depth, end, meter)?.is_some() {
                return Ok(Some(Outcome::Loss));
            }
        }
    }

    /// Takes a step, and tells the dead end that it leads to, if one is known.
    #[inline(always)]
    fn descend(
        &mut self,
        depth: &mut usize,
        step: W::Step,
        meter: &mut Meter<'_>,
    ) -> Result<Option<DeadEnd<W::Name>>, Halt> {
        if *depth + 2 > self.frames.len() {
            self.deepen()?;
        }
        let (above, below) = self.frames.split_at_mut(*depth + 1);
        let (frame, next) = (&mut above[*depth], &mut below[0].node);
        frame.step = step;
        self.walk.play(&frame.node, step, next);
        *depth += 1;
        match self.known.find(self.walk.key(next), self.walk.shelf(next)) {
            None => Ok(self.walk.is_refuted(step, next, meter)?.then_some(DeadEnd::Refuted)),
            known => Ok(known),
        }
    }

    /// From a node that is a dead end, or has no step, finds the next unvisited node. If none is
    /// left, tells the dead end that the start has turned out to be.
    #[inline(never)]
    fn backtrack(
        &mut self,
        depth: &mut usize,
        mut end: Option<DeadEnd<W::Name>>,
        meter: &mut Meter<'_>,
    ) -> Result<Option<DeadEnd<W::Name>>, Halt> {
        let walk = self.walk;
        loop {
            while let Some(below) = end {
                let Some(parent) = depth.checked_sub(1) else { return Ok(end) };
                *depth = parent;
                let frame = &mut self.frames[parent];
                if walk.learn(&frame.node, frame.step, below, &mut frame.agenda) {
                    break;
                }
                self.remember(parent, below)?;
            }
            let frame = &mut self.frames[*depth];
            end = match walk.next_step(&frame.node, &mut frame.agenda, meter)? {
                Ok(step) => match self.descend(depth, step, meter)? {
                    None => return Ok(None),
                    known => known,
                },
                Err(here) => {
                    if let DeadEnd::Trapped(trap) = here {
                        let (state, shelf) = (walk.key(&frame.node), walk.shelf(&frame.node));
                        self.known.add_trap(
                            (state, shelf),
                            walk.pattern(trap),
                            trap,
                            self.lease,
                        )?;
                    }
                    self.remember(*depth, here)?;
                    Some(here)
                }
            };
        }
    }

    /// Keeps a finished node, unless its trap is in a store that forgets none.
    #[inline]
    fn remember(&mut self, depth: usize, end: DeadEnd<W::Name>) -> Result<(), Halt> {
        let node = &self.frames[depth].node;
        let is_needed = !matches!(end, DeadEnd::Trapped(_))
            || self.known.store(self.walk.shelf(node)).is_full();
        let is_proved = || match self.walk.visit(node) {
            // A node on no circle reaches no unfinished one, so its loss outlives the run.
            Visit::Once => true,
            // This one was recorded on the way down, and may rest on unfinished nodes.
            Visit::MayRecur => end != DeadEnd::Visited,
            Visit::Halfway => false,
        };
        if is_needed && is_proved() {
            self.known.add_lost(self.walk.key(node), end, self.lease)?;
        }
        Ok(())
    }

    #[cold]
    fn deepen(&mut self) -> Result<(), Halt> {
        self.lease.reserve(self.frames, 1)?;
        self.frames.resize(self.frames.capacity(), self.frames[0]);
        Ok(())
    }
}
