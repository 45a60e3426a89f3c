//! The steps that have been learnt, and the proof that is made of those which the start needs.

use std::ops::Range;

use rustc_hash::FxHashMap;
use scorpion_proof::{Exit, Proof, Step};
use scorpion_search::{Halt, Lease, TrapStore};

use super::key::StateKey;
use super::start::Start;
use super::trap::Trap;

/// The entries of each list that are kept from proof to proof, outside the memory limit.
const KEPT: usize = 1024;

/// A place in the list of lessons.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct LessonId(u32);

/// A trap, with the state that gives its facts.
struct Lesson<const N: usize> {
    trap: Trap,
    state: StateKey<N>,
    pattern: StateKey<N>,
    exits: Range<u32>,
}

/// It keeps `N` words of the rest of each key.
#[derive(Default)]
pub(super) struct Record<const N: usize> {
    lessons: Vec<Lesson<N>>,
    exits: Vec<(Exit, LessonId)>,
    /// The exits of the states on the current line, which have no lesson yet.
    pub(super) open_exits: Vec<(Exit, LessonId)>,
    traps: TrapStore<StateKey<N>, LessonId>,
    /// Finished states, once the store has begun to forget traps.
    states: FxHashMap<StateKey<N>, LessonId>,
}

impl<const N: usize> Record<N> {
    pub(super) fn reset(&mut self) {
        self.lessons.clear();
        self.lessons.shrink_to(KEPT);
        self.exits.clear();
        self.exits.shrink_to(KEPT);
        self.open_exits.clear();
        self.traps.clear();
        self.states = FxHashMap::default();
    }

    #[inline]
    pub(super) fn trap(&self, id: LessonId) -> Trap {
        self.lessons[id.0 as usize].trap
    }

    /// Whether a state is in a lesson's trap.
    #[inline]
    pub(super) fn covers(&self, id: LessonId, state: StateKey) -> bool {
        let lesson = &self.lessons[id.0 as usize];
        state.resized().agrees(lesson.state, lesson.pattern)
    }

    /// A lesson that covers a state.
    #[inline]
    pub(super) fn find(&mut self, state: StateKey) -> Option<LessonId> {
        let state = state.resized();
        self.states.get(&state).copied().or_else(|| self.traps.find(state))
    }

    /// Adds a lesson, with the open exits from `first_exit` on.
    pub(super) fn learn(
        &mut self,
        start: &Start,
        (state, trap): (StateKey, Trap),
        first_exit: usize,
        lease: &mut Lease<'_>,
    ) -> Result<LessonId, Halt> {
        let index = |length: usize| u32::try_from(length).map_err(|_| Halt::Memory);
        lease.reserve(&mut self.lessons, 1)?;
        lease.reserve(&mut self.exits, self.open_exits.len() - first_exit)?;
        let (id, from) = (LessonId(index(self.lessons.len())?), index(self.exits.len())?);
        self.exits.extend(self.open_exits.drain(first_exit..));
        let (pattern, exits) = (trap.pattern(start).resized(), from..index(self.exits.len())?);
        let state = state.resized();
        self.lessons.push(Lesson { trap, state, pattern, exits });
        self.traps.add(state, pattern, id);
        Ok(id)
    }

    /// Keeps a finished state, unless the stored traps are sure to catch it.
    #[inline]
    pub(super) fn remember(
        &mut self,
        state: StateKey,
        id: LessonId,
        lease: &mut Lease<'_>,
    ) -> Result<(), Halt> {
        if self.traps.is_full() {
            lease.reserve_entry(&mut self.states)?;
            self.states.insert(state.resized(), id);
        }
        Ok(())
    }

    /// The lessons that `first` leans on, nearest first.
    pub(super) fn proof(
        &self,
        start: &Start,
        first: LessonId,
        lease: &mut Lease<'_>,
    ) -> Result<Proof, Halt> {
        lease.take(2 * size_of::<u32>() * self.lessons.len())?;
        // 0 is for the lessons not yet listed: no lesson leads back to the first.
        let mut index_of = vec![0; self.lessons.len()];
        let (mut listed, mut steps) = (vec![first], Vec::new());
        while let Some(&LessonId(id)) = listed.get(steps.len()) {
            let Lesson { trap, state, exits, .. } = &self.lessons[id as usize];
            let exits = &self.exits[exits.start as usize..exits.end as usize];
            let numbered = |&(exit, next): &(Exit, LessonId)| {
                if index_of[next.0 as usize] == 0 {
                    index_of[next.0 as usize] = listed.len() as u32;
                    listed.push(next);
                }
                (exit, index_of[next.0 as usize])
            };
            lease.reserve(&mut steps, 1)?;
            lease.take(size_of_val(exits))?;
            let exits = exits.iter().map(numbered).collect();
            steps.push(Step { facts: trap.facts(start, state.resized()), exits });
        }
        scorpion_proof::assemble(steps).ok_or(Halt::GaveUp)
    }
}
