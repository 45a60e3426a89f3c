//! The layers of a breadth-first search.
//!
//! A layer is expanded in batches. The workers each expand a share of the batch and sort the
//! successors into shards by hash; then each shard drops its own duplicates. Nothing is locked, and
//! the order of every layer is the same on any number of threads.

use std::hash::BuildHasher;

use rayon::prelude::*;
use rustc_hash::{FxBuildHasher, FxHashSet};

use crate::job::POLL_EVERY;
use crate::{Halt, Job, Key, Lease, Meter, Space};

const SHARDS: usize = 32;
/// A batch is cut into this many shares, whatever the number of threads.
const SHARES: usize = 64;
/// The most successors that a share can give, which bounds the memory of a batch.
const SHARE_SUCCESSORS: usize = 1 << 14;
/// Waking other threads costs more than it gains on fewer states than this.
const PARALLEL_FROM: usize = 512;

/// The successors of one share of a batch, by shard.
struct Share<'a, K> {
    successors: Vec<Vec<K>>,
    lease: Lease<'a>,
}

/// The states that hash to one shard.
struct Shard<'a, K> {
    seen: FxHashSet<K>,
    /// Those that are new in the layer being built.
    fresh: Vec<K>,
    lease: Lease<'a>,
}

/// All the states at each distance from a space's start.
pub struct Layers<'a, S: Space> {
    space: &'a S,
    layers: Vec<Vec<S::Key>>,
    shares: Vec<Share<'a, S::Key>>,
    shards: Vec<Shard<'a, S::Key>>,
    lease: Lease<'a>,
    job: Job<'a>,
}

impl<'a, S: Space> Layers<'a, S> {
    /// The first layer: the start alone. `width` is about the most states of a layer that will be
    /// expanded: narrow layers are not worth cutting up for threads.
    pub fn new(space: &'a S, job: &Job<'a>, width: usize) -> Layers<'a, S> {
        let (shares, shards) = if width < PARALLEL_FROM { (1, 1) } else { (SHARES, SHARDS) };
        let lease = || job.memory.lease();
        let share = |_| Share { successors: vec![Vec::new(); shards], lease: lease() };
        let shard = |_| Shard { seen: FxHashSet::default(), fresh: Vec::new(), lease: lease() };
        Layers {
            space,
            layers: vec![vec![space.start()]],
            shares: (0..shares).map(share).collect(),
            shards: (0..shards).map(shard).collect(),
            lease: lease(),
            job: *job,
        }
    }

    /// The last layer.
    pub fn frontier(&self) -> &[S::Key] {
        self.layers.last().map_or(&[], Vec::as_slice)
    }

    /// The number of moves from the start to the frontier.
    pub fn depth(&self) -> usize {
        self.layers.len() - 1
    }

    /// Keeps only the states at these places of the frontier, in this order.
    pub fn keep(&mut self, places: impl ExactSizeIterator<Item = usize>) -> Result<(), Halt> {
        let Some(frontier) = self.layers.last_mut() else { return Ok(()) };
        let mut kept = Vec::new();
        self.lease.reserve(&mut kept, places.len())?;
        kept.extend(places.filter_map(|at| frontier.get(at)));
        self.lease.give_back(std::mem::replace(frontier, kept).capacity() * size_of::<S::Key>());
        Ok(())
    }

    /// Adds the next layer: the frontier's successors that are new.
    pub fn advance(&mut self, meter: &mut Meter<'_>) -> Result<(), Halt> {
        let space = self.space;
        self.advance_by(meter, |state, visit| space.expand(state, visit))
    }

    /// The same, of the successors that `expand` visits.
    pub fn advance_by(
        &mut self,
        meter: &mut Meter<'_>,
        expand: impl Fn(S::Key, &mut dyn FnMut(S::Key)) + Sync,
    ) -> Result<(), Halt> {
        if S::IS_LAYERED {
            self.shards.iter_mut().for_each(|shard| shard.seen.clear());
        }
        let mut rest = self.layers.last().map_or(&[][..], Vec::as_slice);
        while !rest.is_empty() {
            let wanted = rest.len().min(SHARES * (SHARE_SUCCESSORS / S::MOST_SUCCESSORS));
            let batch;
            (batch, rest) = rest.split_at(meter.visit_up_to(wanted)?);
            let (job, shards) = (&self.job, &mut self.shards[..]);
            match job.pool.filter(|_| batch.len() >= PARALLEL_FROM && shards.len() > 1) {
                Some(pool) => pool.install(|| {
                    let parts = batch.par_chunks(batch.len().div_ceil(SHARES));
                    let shares = &mut self.shares[..parts.len()];
                    let work = shares.par_iter_mut().zip(parts).with_max_len(1);
                    work.try_for_each(|(share, part)| share.fill(part, &expand, job))?;
                    shards
                        .par_iter_mut()
                        .enumerate()
                        .with_max_len(1)
                        .try_for_each(|(at, shard)| shard.absorb(at, shares, job))
                })?,
                None => {
                    self.shares[0].fill(batch, &expand, job)?;
                    for (at, shard) in shards.iter_mut().enumerate() {
                        shard.absorb(at, &self.shares[..1], job)?;
                    }
                }
            }
        }
        let mut layer = Vec::new();
        self.lease.reserve(&mut layer, self.shards.iter().map(|shard| shard.fresh.len()).sum())?;
        self.shards.iter_mut().for_each(|shard| layer.append(&mut shard.fresh));
        self.layers.push(layer);
        Ok(())
    }

    /// The states from the start to one in the frontier. No parents are stored: each is found
    /// again in the layer before.
    pub fn path_to(&self, end: S::Key) -> Vec<S::Key> {
        let mut path = vec![end];
        for layer in self.layers.iter().rev().skip(1) {
            let next = path[path.len() - 1];
            path.extend(layer.iter().find(|&&state| self.space.leads_to(state, next)));
        }
        path.reverse();
        path
    }
}

/// Uses middle bits of the hash: the sets within a shard use the low and the high ones. The number
/// of shards is a power of two.
#[inline]
fn shard_of<K: Key>(state: K, shards: usize) -> usize {
    (FxBuildHasher.hash_one(state) >> 21) as usize & (shards - 1)
}

impl<K: Key> Share<'_, K> {
    fn fill(
        &mut self,
        states: &[K],
        expand: &impl Fn(K, &mut dyn FnMut(K)),
        job: &Job<'_>,
    ) -> Result<(), Halt> {
        self.successors.iter_mut().for_each(Vec::clear);
        let (mut result, shards) = (Ok(()), self.successors.len());
        for (at, &state) in states.iter().enumerate() {
            job.poll_at(at)?;
            expand(state, &mut |next| {
                let list = &mut self.successors[shard_of(next, shards)];
                match self.lease.reserve(list, 1) {
                    Ok(()) => list.push(next),
                    Err(halt) => result = Err(halt),
                }
            });
        }
        result
    }
}

impl<K: Key> Shard<'_, K> {
    fn absorb(&mut self, at: usize, shares: &[Share<'_, K>], job: &Job<'_>) -> Result<(), Halt> {
        // The shards grow at about the same moment, and moving a large one takes long.
        if self.seen.len() >= POLL_EVERY {
            job.poll()?;
        }
        for &state in shares.iter().flat_map(|share| &share.successors[at]) {
            self.lease.reserve_key(&mut self.seen)?;
            if self.seen.insert(state) {
                self.lease.reserve(&mut self.fresh, 1)?;
                self.fresh.push(state);
            }
        }
        Ok(())
    }
}
