//! Which column each card is in and how high, in a form that moves a group without a branch.

use scorpion_core::Position;

use crate::bits::Id;
use crate::per_id::PerId;

/// A name for a column. Cards with different labels are in different columns.
pub type Label = u8;

/// The label of the cards that are in no column.
pub const OFF_TABLE: Label = u8::MAX;

/// Where each card stands.
#[derive(Clone, Copy, Debug)]
#[repr(align(16))]
pub struct Stacks {
    /// The label of its column.
    pub column: PerId<Label>,
    /// 1 for a base, 2 for the card on it, and so on.
    pub height: PerId<u8>,
}

impl Stacks {
    pub(crate) const BARE: Stacks =
        Stacks { column: PerId::filled(OFF_TABLE), height: PerId::filled(0) };

    /// A position's columns, labelled by their indices.
    #[inline]
    pub fn of(position: &Position) -> Stacks {
        let label = |card| position.column_of(card).map_or(OFF_TABLE, |at| at.index() as Label);
        Stacks {
            column: PerId::of_cards(OFF_TABLE, label),
            height: PerId::of_cards(0, |card| position.depth_of(card) as u8 + 1),
        }
    }

    /// Whether two cards have the same label.
    #[inline]
    pub fn together(&self, one: Id, other: Id) -> bool {
        self.column[one] == self.column[other]
    }

    /// Becomes `before` with a card, and all that lies on it, carried to a column of this height.
    #[inline]
    pub fn set_carried(&mut self, before: &Stacks, card: Id, to: Label, height: u8) {
        let (from, cut) = (before.column[card], before.height[card].wrapping_sub(1));
        let rise = height.wrapping_sub(cut);
        for at in 0..64 {
            let (column, height) = (before.column.0[at], before.height.0[at]);
            // Signed, because that is the comparison that every vector unit has.
            let carried = u8::from((column == from) & (height as i8 > cut as i8)).wrapping_neg();
            self.column.0[at] = column ^ (carried & (from ^ to));
            self.height.0[at] = height.wrapping_add(carried & rise);
        }
    }
}
