//! The states that need not be visited again.

use rustc_hash::{FxHashMap, FxHashSet};
use scorpion_search::bits::Mask;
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

/// The number of shelves, as a power of two.
const SHELF_BITS: u32 = 6;

/// A fact about a state that nearly every trap which catches it has in full. Traps that outgrow one store
/// are shelved by it, so that a state is held against only those that are likely to.
#[derive(Clone, Copy)]
pub(crate) struct Shelf(pub(crate) Mask);

impl Shelf {
    #[inline]
    fn index(self) -> usize {
        (self.0.bits().wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (u64::BITS - SHELF_BITS)) as usize
    }
}

/// Whole states, and traps that each cover many.
#[derive(Default)]
pub(crate) struct Known<K, Name> {
    lost: FxHashMap<K, Packed>,
    /// The states that could recur, and that this run has entered.
    visited: FxHashSet<K>,
    traps: TrapStore<K, Trap<Name>>,
    /// These take over from `traps` once that is full. Its traps are learnt again where they are needed, which
    /// costs less than looking there too.
    shelves: Vec<TrapStore<K, Trap<Name>>>,
}

impl<K: Key, Name: Member> Known<K, Name> {
    /// Forgets everything, and keeps only the traps' small storage.
    #[inline]
    pub(crate) fn reset(&mut self) {
        if self.lost.capacity() + self.visited.capacity() + self.shelves.len() > 0 {
            (self.lost, self.visited, self.shelves) = Default::default();
        }
        self.traps.clear();
    }

    /// Forgets the states that were only visited: after a run that was cut short they may be wins.
    pub(crate) fn keep_only_proofs(&mut self) {
        self.visited.clear();
    }

    #[inline]
    pub(crate) fn find(&mut self, state: K, shelf: Option<Shelf>) -> Option<DeadEnd<Name>> {
        // Most positions are won before anything is known.
        let is_empty = self.traps.is_empty() && self.lost.is_empty() && self.visited.is_empty();
        if is_empty { None } else { self.look_up(state, shelf) }
    }

    #[inline(never)]
    fn look_up(&mut self, state: K, shelf: Option<Shelf>) -> Option<DeadEnd<Name>> {
        let lost = self.lost.get(&state).map(|end| end.unpack());
        lost.or_else(|| self.store(shelf).find(state).map(DeadEnd::Trapped))
            .or_else(|| self.visited.contains(&state).then_some(DeadEnd::Visited))
    }

    /// The traps that a state is held against.
    #[inline]
    pub(crate) fn store(&mut self, shelf: Option<Shelf>) -> &mut TrapStore<K, Trap<Name>> {
        shelf.and_then(|shelf| self.shelves.get_mut(shelf.index())).unwrap_or(&mut self.traps)
    }

    pub(crate) fn add_trap(
        &mut self,
        (state, shelf): (K, Option<Shelf>),
        pattern: K,
        trap: Trap<Name>,
        lease: &mut Lease<'_>,
    ) -> Result<(), Halt> {
        let is_shelved = shelf.is_some() && self.traps.is_full();
        if is_shelved {
            self.shelves.resize_with(1 << SHELF_BITS, TrapStore::default);
        }
        let store = self.store(shelf);
        let before = store.bytes();
        store.add(state, pattern, trap);
        // The first store is kept from job to job, outside the memory limit.
        if is_shelved { lease.take(store.bytes() - before) } else { Ok(()) }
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

#[cfg(test)]
mod tests {
    use scorpion_search::Memory;
    use scorpion_search::bits::Id;

    use super::*;

    #[test]
    fn shelves_hold_many_more_traps_than_one_store() {
        let (memory, mut known) = (Memory::new(u64::MAX), Known::<Mask, Id>::default());
        let (lease, whole) = (&mut memory.lease(), Mask::from_bits(u64::MAX));
        let states = || (0..20_000).map(Mask::from_bits).map(|state| (state, Some(Shelf(state))));
        for (state, shelf) in states() {
            known.add_trap((state, shelf), whole, Trap(state), lease).unwrap();
        }
        for (state, shelf) in states().skip(3000) {
            assert_eq!(known.find(state, shelf), Some(DeadEnd::Trapped(Trap(state))));
        }
        assert!(memory.peak() > 1_000_000);
        known.reset();
        assert!(states().all(|(state, shelf)| known.store(shelf).find(state).is_none()));
    }
}
