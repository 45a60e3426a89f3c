//! The memory limit. A table asks before it grows, and counts its old and new storage together
//! for the moment in which both exist.

use std::collections::{BinaryHeap, HashMap, HashSet};
use std::hash::{BuildHasher, Hash};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use hashbrown::HashTable;

use crate::Halt;

/// The bytes that the searches of one position share.
#[derive(Debug)]
pub struct Memory {
    limit: u64,
    used: AtomicU64,
    peak: AtomicU64,
    denied: AtomicBool,
}

impl Memory {
    /// A pool of `limit` bytes.
    #[inline]
    pub fn new(limit: u64) -> Memory {
        Memory {
            limit,
            used: AtomicU64::new(0),
            peak: AtomicU64::new(0),
            denied: AtomicBool::new(false),
        }
    }

    /// The most bytes that were lent at once.
    #[inline]
    pub fn peak(&self) -> u64 {
        self.peak.load(Relaxed)
    }

    /// Whether the system has refused bytes that the limit allowed.
    #[inline]
    pub fn was_denied(&self) -> bool {
        self.denied.load(Relaxed)
    }

    /// A lease on nothing yet.
    #[inline]
    pub fn lease(&self) -> Lease<'_> {
        Lease { memory: self, bytes: 0 }
    }
}

/// Bytes borrowed from a [`Memory`] until the lease is dropped.
#[derive(Debug)]
pub struct Lease<'a> {
    memory: &'a Memory,
    bytes: u64,
}

impl Lease<'_> {
    /// Borrows more bytes.
    pub fn take(&mut self, bytes: usize) -> Result<(), Halt> {
        let (memory, bytes) = (self.memory, bytes as u64);
        let within = |used: u64| used.checked_add(bytes).filter(|&total| total <= memory.limit);
        let used = memory.used.fetch_update(Relaxed, Relaxed, within).map_err(|_| Halt::Memory)?;
        memory.peak.fetch_max(used + bytes, Relaxed);
        self.bytes += bytes;
        Ok(())
    }

    /// Returns bytes.
    pub fn give_back(&mut self, bytes: usize) {
        let bytes = self.bytes.min(bytes as u64);
        self.memory.used.fetch_sub(bytes, Relaxed);
        self.bytes -= bytes;
    }

    /// Makes room for `more` items in a list.
    #[inline]
    pub fn reserve<T>(&mut self, list: &mut Vec<T>, more: usize) -> Result<(), Halt> {
        if list.capacity() - list.len() >= more {
            return Ok(());
        }
        let (old, new) = (list.capacity(), (list.len() + more).max(list.len() * 2));
        let grow = || list.try_reserve_exact(new - list.len()).is_ok();
        self.exchange(old * size_of::<T>(), new * size_of::<T>(), grow)
    }

    /// Makes room for one more item in a heap.
    #[inline]
    pub fn reserve_heap<T: Ord>(&mut self, heap: &mut BinaryHeap<T>) -> Result<(), Halt> {
        let (old, more) = (heap.capacity(), heap.capacity().max(1));
        if heap.len() < old {
            return Ok(());
        }
        let grow = || heap.try_reserve_exact(more).is_ok();
        self.exchange(old * size_of::<T>(), (old + more) * size_of::<T>(), grow)
    }

    /// Makes room for one more key in a set.
    #[inline]
    pub fn reserve_key<K: Eq + Hash, S: BuildHasher>(
        &mut self,
        set: &mut HashSet<K, S>,
    ) -> Result<(), Halt> {
        if set.len() < set.capacity() {
            return Ok(());
        }
        self.double::<K>(set.capacity(), |more| set.try_reserve(more).is_ok())
    }

    /// Makes room for one more entry in a map.
    #[inline]
    pub fn reserve_entry<K: Eq + Hash, V, S: BuildHasher>(
        &mut self,
        map: &mut HashMap<K, V, S>,
    ) -> Result<(), Halt> {
        if map.len() < map.capacity() {
            return Ok(());
        }
        self.double::<(K, V)>(map.capacity(), |more| map.try_reserve(more).is_ok())
    }

    /// Makes room for one more slot in a table.
    #[inline]
    pub(crate) fn reserve_slot<T>(
        &mut self,
        table: &mut HashTable<T>,
        hash: impl Fn(&T) -> u64,
    ) -> Result<(), Halt> {
        if table.len() < table.capacity() {
            return Ok(());
        }
        self.double::<T>(table.capacity(), |more| table.try_reserve(more, hash).is_ok())
    }

    /// The standard hash table has a power of two of buckets, each an entry and a control byte,
    /// and is full at seven eighths.
    #[cold]
    fn double<Entry>(&mut self, full: usize, grow: impl FnOnce(usize) -> bool) -> Result<(), Halt> {
        const FIRST_CAPACITY: usize = 128 / 8 * 7;
        let bytes = |capacity: usize| capacity / 7 * 8 * (size_of::<Entry>() + 1);
        let more = full.max(FIRST_CAPACITY);
        self.exchange(bytes(full), bytes(full + more), || grow(more))
    }

    #[cold]
    fn exchange(
        &mut self,
        old: usize,
        new: usize,
        grow: impl FnOnce() -> bool,
    ) -> Result<(), Halt> {
        self.take(new)?;
        // The system may have less to give than the limit allows.
        if !grow() {
            self.give_back(new);
            self.memory.denied.store(true, Relaxed);
            return Err(Halt::Memory);
        }
        self.give_back(old);
        Ok(())
    }
}

impl Drop for Lease<'_> {
    #[inline]
    fn drop(&mut self) {
        if self.bytes > 0 {
            self.memory.used.fetch_sub(self.bytes, Relaxed);
        }
    }
}

#[cfg(test)]
mod tests {
    use rustc_hash::FxHashSet;

    use super::*;

    #[test]
    fn a_doubling_table_counts_both_its_sizes() {
        let fill = |limit| {
            let (memory, mut set) = (Memory::new(limit), FxHashSet::default());
            let mut lease = memory.lease();
            while lease.reserve_key(&mut set).is_ok() {
                set.insert(set.len() as u64);
            }
            (set.capacity(), memory.peak())
        };
        let both = (1024 + 2048) * 9;
        assert_eq!(fill(both), (2048 / 8 * 7, both));
        assert_eq!(fill(both - 1).0, 1024 / 8 * 7);
    }

    #[test]
    fn the_systems_refusal_is_told_from_the_limits() {
        let more_than_any_system_has = isize::MAX as usize + 1;
        for (limit, is_denied) in [(100, false), (u64::MAX, true)] {
            let memory = Memory::new(limit);
            let mut lease = memory.lease();
            let reserved = lease.reserve(&mut Vec::<u8>::new(), more_than_any_system_has);
            assert_eq!((reserved, memory.was_denied()), (Err(Halt::Memory), is_denied));
            assert_eq!(lease.bytes, 0);
        }
    }

    #[test]
    fn a_dropped_lease_frees_its_bytes_for_others() {
        let memory = Memory::new(100);
        let (mut first, mut second) = (memory.lease(), memory.lease());
        assert_eq!((first.take(60), second.take(60)), (Ok(()), Err(Halt::Memory)));
        drop(first);
        assert_eq!(second.take(100), Ok(()));
    }
}
