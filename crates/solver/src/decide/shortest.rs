//! Shortening a line, and raising a lower bound, until the two meet or a limit ends it.
//!
//! The two take turns, each turn twice as long as the last. In the table model both are the work of
//! [`Thrift`]. Elsewhere [`Landmarks`] raise the bound, and A\* with no cap but the line's length shortens it.

use scorpion_best_first::{Measured, Weight};
use scorpion_core::Move;
use scorpion_dfs::Thrift;
use scorpion_search::bounds::Landmarks;
use scorpion_search::{GeneralSpace, Halt, Job, Meter, Model, Space, TableSpace};

use super::shorten::shorten;

/// The states of the first turn.
const FIRST_TURN: u64 = 1000;

/// Replaces a winning line by the shortest that is found. Gives a number of moves that every win needs and,
/// if the line has more, what ended the work.
pub(super) fn tighten(
    job: &Job<'_>,
    line: &mut Vec<Move>,
    meter: &mut Meter<'_>,
) -> (usize, Option<Halt>) {
    let mut gap = Gap { job, line, bound: 0 };
    let work = match Model::of(job.position.rules()) {
        Model::Chains => return (gap.line.len(), None),
        Model::Table => {
            let space = &TableSpace::new(job.position, job.pruning);
            gap.raise_to(space.moves_needed(space.start()));
            if job.pruning.traps { gap.by_thrift(meter) } else { gap.by_astar(space, None, meter) }
        }
        Model::General => {
            let space = &GeneralSpace::new(job.position, job.pruning);
            gap.raise_to(space.moves_needed(space.start()));
            gap.by_astar(
                space,
                job.pruning.dead_states.then(|| Landmarks::new(job.position)),
                meter,
            )
        }
    };
    (gap.bound as usize, work.err().filter(|_| gap.is_open()))
}

/// The best line so far, and the best bound.
struct Gap<'a> {
    job: &'a Job<'a>,
    line: &'a mut Vec<Move>,
    bound: u32,
}

impl Gap<'_> {
    fn length(&self) -> u32 {
        self.line.len() as u32
    }

    fn is_open(&self) -> bool {
        self.bound < self.length()
    }

    fn raise_to(&mut self, bound: u32) {
        self.bound = self.bound.max(bound.min(self.length()));
    }

    /// Takes the answer to whether some win has at most this length.
    fn take(&mut self, length: u32, found: Option<Vec<Move>>, meter: &mut Meter<'_>) {
        match found {
            Some(line) => {
                *self.line = line;
                if self.is_open() {
                    shorten(self.job.position, self.line, meter);
                }
            }
            None => self.raise_to(length + 1),
        }
    }

    fn by_thrift(&mut self, meter: &mut Meter<'_>) -> Result<(), Halt> {
        let mut thrift = Thrift::new(self.job.position, self.job.memory);
        for (variant, states) in (0..).zip(turns()) {
            for is_from_below in [true, false] {
                while self.is_open() {
                    let length = if is_from_below { self.bound } else { self.length() - 1 };
                    let ask = |meter: &mut Meter<'_>| thrift.win_within(length, variant, meter);
                    let Some(found) = meter.within(states, ask)? else { break };
                    self.take(length, found, meter);
                }
            }
            if !self.is_open() {
                break;
            }
        }
        Ok(())
    }

    fn by_astar(
        &mut self,
        space: &impl Space,
        mut landmarks: Option<Landmarks>,
        meter: &mut Meter<'_>,
    ) -> Result<(), Halt> {
        let mut astar = Measured::new(space, Weight::MAX, self.job.memory)?;
        for states in turns() {
            self.by_landmarks(&mut landmarks, states, meter)?;
            while self.is_open() {
                let length = self.length();
                let found = meter.within(states, |meter| astar.win_under(length, meter));
                self.raise_to(astar.bound());
                if found == Err(Halt::Memory) {
                    self.by_landmarks(&mut landmarks, u64::MAX, meter)?;
                }
                let Some(found) = found? else { break };
                self.take(length - 1, found, meter);
            }
            if !self.is_open() {
                break;
            }
        }
        Ok(())
    }

    /// Gives each length so many states. The landmarks are dropped once they can raise the bound no more.
    fn by_landmarks(
        &mut self,
        landmarks: &mut Option<Landmarks>,
        states: u64,
        meter: &mut Meter<'_>,
    ) -> Result<(), Halt> {
        while let Some(known) = landmarks.as_mut().filter(|_| self.is_open()) {
            match meter.within(states, |meter| known.rules_out(self.bound, meter))? {
                Some(true) => self.bound += 1,
                Some(false) => *landmarks = None,
                None => break,
            }
        }
        Ok(())
    }
}

fn turns() -> impl Iterator<Item = u64> {
    std::iter::successors(Some(FIRST_TURN), |states| Some(states.saturating_mul(2)))
}
