//! The states that a search has reached, each once, and how it came to them.

use std::hash::BuildHasher;

use hashbrown::HashTable;
use hashbrown::hash_table::Entry;
use rustc_hash::FxBuildHasher;

use crate::{Halt, Key, Lease, Memory};

/// The states are kept in pieces of so many. One list would need three times its size to double.
const PIECE: usize = 1 << 14;

/// How many states were reached before one. The start has 0.
pub type StateNumber = u32;

/// A state's number, and enough of its hash to find its bucket without fetching it.
type Slot = (StateNumber, u32);

/// States, numbered as they are reached.
pub struct Tree<'a, K> {
    /// Each state, with the number of the one before it.
    pieces: Vec<Vec<(K, StateNumber)>>,
    slots: HashTable<Slot>,
    lease: Lease<'a>,
}

/// The table takes its bucket from the low bits and its tag from the high ones.
#[inline]
fn spread(&(_, hash): &Slot) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}

impl<'a, K: Key> Tree<'a, K> {
    /// The start alone.
    pub fn new(start: K, memory: &'a Memory) -> Result<Tree<'a, K>, Halt> {
        let mut tree = Tree { pieces: Vec::new(), slots: HashTable::new(), lease: memory.lease() };
        tree.add(start, 0)?;
        Ok(tree)
    }

    /// The number that the next new state will get.
    #[inline]
    pub fn next_number(&self) -> StateNumber {
        self.slots.len() as StateNumber
    }

    /// Adds a successor of a state, and gives its number if it is new.
    #[inline]
    pub fn add(&mut self, state: K, parent: StateNumber) -> Result<Option<StateNumber>, Halt> {
        let next = self.next_number();
        Ok(Some(self.number_of(state, parent)?).filter(|&number| number == next))
    }

    /// The number of a successor of a state, which is added if it is new.
    #[inline]
    pub fn number_of(&mut self, state: K, parent: StateNumber) -> Result<StateNumber, Halt> {
        let slot = (self.next_number(), FxBuildHasher.hash_one(state) as u32);
        if slot.0 == StateNumber::MAX {
            return Err(Halt::Memory);
        }
        self.lease.reserve_slot(&mut self.slots, spread)?;
        let is_same =
            |&(number, hash): &Slot| hash == slot.1 && at(&self.pieces, number).0 == state;
        let vacancy = match self.slots.entry(spread(&slot), is_same, spread) {
            Entry::Occupied(known) => return Ok(known.get().0),
            Entry::Vacant(vacancy) => vacancy,
        };
        let piece = slot.0 as usize / PIECE;
        if piece == self.pieces.len() {
            self.pieces.push(Vec::new());
        }
        let piece = &mut self.pieces[piece];
        self.lease.reserve(piece, if piece.is_empty() && slot.0 > 0 { PIECE } else { 1 })?;
        piece.push((state, parent));
        vacancy.insert(slot);
        Ok(slot.0)
    }

    /// Takes another way to a state. It must not lead through that state.
    #[inline]
    pub fn set_parent(&mut self, number: StateNumber, parent: StateNumber) {
        self.pieces[number as usize / PIECE][number as usize % PIECE].1 = parent;
    }

    /// The state with this number.
    #[inline]
    pub fn state(&self, number: StateNumber) -> K {
        at(&self.pieces, number).0
    }

    /// The states from the start to this one.
    pub fn path_to(&self, end: StateNumber) -> Vec<K> {
        let parent = |&number: &StateNumber| (number > 0).then(|| at(&self.pieces, number).1);
        let back = std::iter::successors(Some(end), parent);
        let mut path = Vec::from_iter(back.map(|number| self.state(number)));
        path.reverse();
        path
    }

    /// The same, for a caller that is done with the tree. Its table is freed first, to make room for
    /// the path.
    pub fn into_path_to(mut self, end: StateNumber) -> Vec<K> {
        self.slots = HashTable::new();
        self.path_to(end)
    }
}

#[inline]
fn at<T>(pieces: &[Vec<T>], number: StateNumber) -> &T {
    &pieces[number as usize / PIECE][number as usize % PIECE]
}
