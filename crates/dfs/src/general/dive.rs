//! One depth-first run through the real states.

use std::cmp::Reverse;

use rustc_hash::FxHashSet;
use scorpion_search::general::GeneralKey;
use scorpion_search::{GeneralSpace, Halt, Lease, Memory, Meter, Outcome, Space};

/// A state that is still to be tried.
#[derive(Clone, Copy)]
struct Fork {
    state: GeneralKey,
    /// The length of the line before it.
    depth: u32,
    estimate: u32,
    /// Lower is tried sooner.
    rank: u32,
    /// The best rank, without its noise, on that line, and the number of choices since.
    best: u32,
    idle: u32,
}

/// How far a dive may go.
#[derive(Clone, Copy)]
pub(super) struct Reach {
    pub(super) states: u64,
    /// The most choices in a row that do not better the estimate. Without this a dive would spend its
    /// time among moves that can be taken back, and find lines of thousands.
    pub(super) patience: u32,
}

/// Scratch space for dives.
pub(super) struct Diver<'a> {
    space: &'a GeneralSpace<'a>,
    seen: FxHashSet<GeneralKey>,
    /// The next to try is last.
    forks: Vec<Fork>,
    line: Vec<GeneralKey>,
    successors: Vec<(GeneralKey, u32)>,
    memory: &'a Memory,
    lease: Lease<'a>,
}

impl<'a> Diver<'a> {
    pub(super) fn new(space: &'a GeneralSpace<'a>, memory: &'a Memory) -> Diver<'a> {
        let (seen, forks, line, successors) = Default::default();
        Diver { space, seen, forks, line, successors, memory, lease: memory.lease() }
    }

    /// One with scratch space of its own.
    pub(super) fn another(&self) -> Diver<'a> {
        Diver::new(self.space, self.memory)
    }

    /// Tries the successors of each state in the order of their estimates, plus `bias` and `noise`.
    /// `None` if it finds no win, and its reach has kept it from some state.
    pub(super) fn dive(
        &mut self,
        reach: Reach,
        bias: impl Fn(&GeneralKey) -> u32,
        noise: impl Fn(&GeneralKey) -> u32,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Outcome>, Halt> {
        let (space, end) = (self.space, meter.states().saturating_add(reach.states));
        self.seen.clear();
        self.forks.clear();
        let (state, estimate) = (space.start(), space.estimate(space.start()));
        let start = Fork { state, depth: 0, estimate, rank: 0, best: u32::MAX, idle: 0 };
        let (mut next, mut is_whole) = (Some(start), true);
        while let Some(fork) = next.take().or_else(|| self.forks.pop()) {
            self.lease.reserve_key(&mut self.seen)?;
            if !self.seen.insert(fork.state) {
                continue;
            }
            self.line.truncate(fork.depth as usize);
            self.lease.reserve(&mut self.line, 1)?;
            self.line.push(fork.state);
            if space.is_won(fork.state) {
                return Ok(Some(Outcome::Win(space.line(&self.line))));
            } else if meter.states() >= end {
                return Ok(None);
            }
            meter.visit()?;
            self.successors.clear();
            let keep = |state, estimate| self.successors.push((state, estimate));
            space.expand_guessing(fork.state, fork.estimate, keep);
            let (depth, first) = (fork.depth + 1, self.forks.len());
            if let [(state, estimate)] = self.successors[..] {
                next = Some(Fork { state, depth, estimate, ..fork });
                continue;
            }
            self.lease.reserve(&mut self.forks, self.successors.len())?;
            for &(state, estimate) in self.successors.iter().filter(|it| !self.seen.contains(&it.0))
            {
                let guess = estimate + bias(&state);
                let (best, idle) =
                    if guess < fork.best { (guess, 0) } else { (fork.best, fork.idle + 1) };
                if idle > reach.patience {
                    is_whole = false;
                } else {
                    let rank = guess + noise(&state);
                    self.forks.push(Fork { state, depth, estimate, rank, best, idle });
                }
            }
            self.forks[first..].sort_by_key(|fork| Reverse(fork.rank));
        }
        Ok(is_whole.then_some(Outcome::Loss))
    }
}
