//! One depth-first run, until it settles the position or spends its budget.

use scorpion_search::{Halt, Lease, Meter, Outcome, Trap, Walk};

use crate::known::Known;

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
    pub(crate) known: &'a mut Known<W::Key>,
    pub(crate) lease: &'a mut Lease<'l>,
}

impl<W: Walk> Run<'_, '_, W> {
    /// Searches from the start. `None` if `budget` visits do not settle it.
    #[inline]
    pub(crate) fn search(
        mut self,
        mut budget: u64,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Outcome>, Halt> {
        let walk = self.walk;
        if self.frames.is_empty() {
            self.frames.resize(KEPT_FRAMES, self.blank_frame());
        }
        self.frames[0].node = walk.start();
        let mut depth = 0;
        loop {
            let frame = &mut self.frames[depth];
            if walk.is_won(&frame.node) {
                let steps = self.frames[..depth].iter().map(|frame| frame.step);
                return Ok(Some(Outcome::Win(walk.line(steps))));
            }
            if budget == 0 {
                self.known.keep_only_proofs();
                return Ok(None);
            }
            budget -= 1;
            meter.visit()?;
            if walk.may_recur(&frame.node) && !walk.is_halfway(&frame.node) {
                self.known.add_visited(walk.key(&frame.node), self.lease)?;
            }
            frame.agenda = W::Agenda::default();
            let trap = match walk.first_step(&frame.node) {
                Some(step) => match self.descend(&mut depth, step, meter)? {
                    Some(trap) => Some(trap),
                    None => continue,
                },
                None => None,
            };
            if !self.backtrack(&mut depth, trap, meter)? {
                return Ok(Some(Outcome::Loss));
            }
        }
    }

    /// Takes a step, and tells the trap that it leads into, if one is known.
    #[inline(always)]
    fn descend(
        &mut self,
        depth: &mut usize,
        step: W::Step,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Trap>, Halt> {
        if *depth + 2 > self.frames.len() {
            self.deepen()?;
        }
        let (above, below) = self.frames.split_at_mut(*depth + 1);
        let (frame, next) = (&mut above[*depth], &mut below[0].node);
        frame.step = step;
        self.walk.play(&frame.node, step, next);
        *depth += 1;
        match self.known.find(self.walk.key(next)) {
            None => self.walk.refute_on_arrival(step, next, meter),
            known => Ok(known),
        }
    }

    /// From a node that is in `trap`, or has no step, finds the next unvisited node, if any is left.
    #[inline(never)]
    fn backtrack(
        &mut self,
        depth: &mut usize,
        mut trap: Option<Trap>,
        meter: &mut Meter<'_>,
    ) -> Result<bool, Halt> {
        let walk = self.walk;
        loop {
            while let Some(below) = trap {
                let Some(parent) = depth.checked_sub(1) else { return Ok(false) };
                *depth = parent;
                let frame = &mut self.frames[parent];
                if walk.led_into(&frame.node, frame.step, below) {
                    walk.learn(&frame.node, frame.step, below, &mut frame.agenda);
                    break;
                }
                self.remember(parent, below)?;
            }
            let frame = &mut self.frames[*depth];
            let next = match walk.refute_on_return(&frame.node, &mut frame.agenda, meter)? {
                Some(trap) => Err(trap),
                None => walk.next_step(&frame.node, &mut frame.agenda),
            };
            trap = match next {
                Ok(step) => match self.descend(depth, step, meter)? {
                    None => return Ok(true),
                    known => known,
                },
                Err(trap) => {
                    if trap.is_general() {
                        self.known.traps.add(walk.key(&frame.node), walk.pattern(trap), trap);
                    }
                    self.remember(*depth, trap)?;
                    Some(trap)
                }
            };
        }
    }

    /// Keeps a finished node, unless the stored traps are sure to catch it.
    #[inline]
    fn remember(&mut self, depth: usize, trap: Trap) -> Result<(), Halt> {
        let node = &self.frames[depth].node;
        // A node on no circle reaches no unfinished one, so it is lost, and that outlives the run.
        // One that can recur was recorded on the way down, and may rest on unfinished nodes.
        let is_proved = trap != Trap::VISITED || !self.walk.may_recur(node);
        let is_needed = !trap.is_general() || self.known.traps.is_full();
        if is_proved && is_needed && !self.walk.is_halfway(node) {
            self.known.add_lost(self.walk.key(node), trap, self.lease)?;
        }
        Ok(())
    }

    #[cold]
    fn deepen(&mut self) -> Result<(), Halt> {
        let blank = self.blank_frame();
        self.lease.reserve(self.frames, 1)?;
        self.frames.resize(self.frames.capacity(), blank);
        Ok(())
    }

    fn blank_frame(&self) -> Frame<W::Node, W::Step, W::Agenda> {
        Frame { node: self.walk.start(), step: W::Step::default(), agenda: W::Agenda::default() }
    }
}
