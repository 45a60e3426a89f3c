//! What a trap of the thrifty search says of a state.

use std::ops::BitOrAssign;

use scorpion_search::Key;
use scorpion_search::bits::{Id, Mask};
use scorpion_search::bounds::table::Rings;
use scorpion_search::table::{Columns, Layout, STOCK_SIZE, Table};

/// The allowance has so many bits in a key.
pub(super) const MOST_WASTE: u32 = 45;
const FIELD_BITS: usize = 6;

/// A state, and the moves that may still be wasted from it.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) layout: Layout,
    pub(super) allowance: u32,
    /// Each takes one of those.
    pub(super) rings: Rings,
}

impl Node {
    /// What shows that no more than the [spare](Node::spare) moves can be wasted beside the rings.
    #[inline]
    pub(super) fn shortage(&self) -> Facts {
        Facts { lying: self.rings.cards, ..Facts::SHORT }
    }

    /// What the rings leave of the allowance, if it is enough for them.
    #[inline]
    pub(super) fn spare(&self) -> Option<u32> {
        self.allowance.checked_sub(self.rings.count)
    }
}

/// Some of what is true of a [`Node`].
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Facts {
    /// The cards that lie just as they do there.
    pub(super) lying: Mask,
    /// The cards that are unsettled, wherever they are.
    pub(super) unsettled: Mask,
    /// The cards that have left where they started. No move undoes that.
    pub(super) left: Mask,
    /// Before the deal: the bases that stand in the same one of the stock's columns, or in none of them.
    pub(super) standing: Mask,
    /// Before the deal: those of the stock's columns that are empty.
    pub(super) empty: Columns,
    /// That the allowance is no greater.
    pub(super) is_short: bool,
}

impl Facts {
    /// The allowance, and nothing else.
    pub(super) const SHORT: Facts = Facts {
        lying: Mask::EMPTY,
        unsettled: Mask::EMPTY,
        left: Mask::EMPTY,
        standing: Mask::EMPTY,
        empty: 0,
        is_short: true,
    };

    pub(super) fn lying(cards: Mask) -> Facts {
        Facts { lying: cards, ..Facts::default() }
    }

    /// The cards that must not settle.
    #[inline]
    pub(super) fn frozen(&self) -> Mask {
        self.lying | self.unsettled | self.standing
    }

    pub(super) fn forget(&mut self, cards: Mask) {
        for known in [&mut self.lying, &mut self.unsettled, &mut self.left, &mut self.standing] {
            *known -= cards;
        }
    }

    /// The bits of a node's key that say these things.
    #[inline]
    pub(super) fn pattern(&self, table: &Table, node: &Node) -> NodeKey {
        let Node { layout, allowance, .. } = node;
        let has_field = |slot: usize| match layout.stock.is_empty() {
            true => self.lying.has(table.stock[slot]),
            false => self.empty >> slot & 1 == 1 || self.standing.has(layout.key.field(slot)),
        };
        let fields = fields(|slot| if has_field(slot) { Id::GROUND } else { Id::new(0) });
        NodeKey([
            self.frozen().bits(),
            (self.lying | self.left).bits(),
            self.standing.bits(),
            fields | u64::from(self.is_short) << allowance << (FIELD_BITS * STOCK_SIZE),
        ])
    }
}

impl BitOrAssign for Facts {
    #[inline]
    fn bitor_assign(&mut self, other: Facts) {
        self.lying |= other.lying;
        self.unsettled |= other.unsettled;
        self.left |= other.left;
        self.standing |= other.standing;
        self.empty |= other.empty;
        self.is_short |= other.is_short;
    }
}

/// A [`Node`] in which each fact has bits of its own: the unsettled cards, the unmoved ones, the bases of the
/// stock's columns, and then the fields with the allowance in unary.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct NodeKey([u64; 4]);

impl NodeKey {
    #[inline]
    pub(super) fn of(table: &Table, Node { layout, allowance, .. }: &Node) -> NodeKey {
        let key = layout.key;
        NodeKey([
            table.unsettled(key).bits(),
            key.unmoved().bits(),
            slot_bases(layout).bits(),
            fields(|slot| key.field(slot)) | ((1 << allowance) - 1) << (FIELD_BITS * STOCK_SIZE),
        ])
    }

    #[inline]
    pub(super) fn agrees(self, other: NodeKey, pattern: NodeKey) -> bool {
        (0..4).all(|at| (self.0[at] ^ other.0[at]) & pattern.0[at] == 0)
    }
}

impl Key for NodeKey {
    const WORDS: usize = 4;

    #[inline]
    fn words(self) -> impl Iterator<Item = u64> {
        self.0.into_iter()
    }
}

#[inline]
fn fields(field: impl Fn(usize) -> Id) -> u64 {
    (0..STOCK_SIZE).map(|slot| (field(slot).index() as u64) << (FIELD_BITS * slot)).sum()
}

/// The bases of the columns that the stock will fall on.
#[inline]
pub(super) fn slot_bases(layout: &Layout) -> Mask {
    (0..layout.slots()).map(|slot| layout.key.field(slot)).collect::<Mask>() & Mask::CARDS
}
