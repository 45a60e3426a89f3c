//! The states that need not be visited again.

use rustc_hash::{FxHashMap, FxHashSet};
use scorpion_search::set::{Member, Set};
use scorpion_search::{Halt, Key, Lease, TrapStore};

use crate::dead_end::{DeadEnd, Trap};

/// A [`DeadEnd`] in one word, so that a table of millions is no larger than it must be. No trap has
/// all 64 members, or 63.
#[derive(Clone, Copy)]
struct Packed(u64);

impl Packed {
    const VISITED: u64 = u64::MAX;
    const REFUTED: u64 = u64::MAX - 1;

    #[inline]
    fn of<Name: Member>(end: DeadEnd<Name>) -> Packed {
        Packed(match end {
            DeadEnd::Trapped(Trap(frozen)) => frozen.bits(),
            DeadEnd::Refuted => Packed::REFUTED,
            DeadEnd::Visited => Packed::VISITED,
        })
    }

    #[inline]
    fn unpack<Name: Member>(self) -> DeadEnd<Name> {
        match self.0 {
            Packed::VISITED => DeadEnd::Visited,
            Packed::REFUTED => DeadEnd::Refuted,
            frozen => DeadEnd::Trapped(Trap(Set::from_bits(frozen))),
        }
    }
}

/// Whole states, and traps that each cover many.
#[derive(Default)]
pub(crate) struct Known<K, Name> {
    lost: FxHashMap<K, Packed>,
    /// The states that could recur, and that this run has entered.
    visited: FxHashSet<K>,
    pub(crate) traps: TrapStore<K, Trap<Name>>,
}

impl<K: Key, Name: Member> Known<K, Name> {
    /// Forgets everything, and keeps only the traps' small storage.
    #[inline]
    pub(crate) fn reset(&mut self) {
        if self.lost.capacity() + self.visited.capacity() > 0 {
            (self.lost, self.visited) = Default::default();
        }
        self.traps.clear();
    }

    /// Forgets the states that were only visited: after a run that was cut short they may be wins.
    pub(crate) fn keep_only_proofs(&mut self) {
        self.visited.clear();
    }

    #[inline]
    pub(crate) fn find(&mut self, state: K) -> Option<DeadEnd<Name>> {
        // Most positions are won before anything is known.
        let is_empty = self.traps.is_empty() && self.lost.is_empty() && self.visited.is_empty();
        if is_empty { None } else { self.look_up(state) }
    }

    #[inline(never)]
    fn look_up(&mut self, state: K) -> Option<DeadEnd<Name>> {
        let lost = self.lost.get(&state).map(|end| end.unpack());
        lost.or_else(|| self.traps.find(state).map(DeadEnd::Trapped))
            .or_else(|| self.visited.contains(&state).then_some(DeadEnd::Visited))
    }

    #[inline]
    pub(crate) fn add_visited(&mut self, state: K, lease: &mut Lease<'_>) -> Result<(), Halt> {
        lease.reserve_key(&mut self.visited)?;
        self.visited.insert(state);
        Ok(())
    }

    #[inline]
    pub(crate) fn add_lost(
        &mut self,
        state: K,
        end: DeadEnd<Name>,
        lease: &mut Lease<'_>,
    ) -> Result<(), Halt> {
        lease.reserve_entry(&mut self.lost)?;
        self.lost.insert(state, Packed::of(end));
        Ok(())
    }
}
