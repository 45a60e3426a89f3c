//! Small numbers of several kinds, and sets of them as single words.

use std::fmt::Debug;
use std::hash::Hash;
use std::marker::PhantomData;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, Sub, SubAssign};

/// A kind of number below 64. Each way of numbering the cards is a type of its own, so that a set
/// or a table of one kind cannot be asked about another.
pub trait Member: Copy + Debug + Default + Eq + Hash + Send + Sync {
    /// The member with this number, modulo 64.
    fn new(index: usize) -> Self;

    /// The member's number.
    fn index(self) -> usize;
}

/// Declares a [`Member`], with the trait's functions as constant ones of its own.
#[macro_export]
macro_rules! member {
    ($(#[$doc:meta])* $visibility:vis struct $name:ident;) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        $visibility struct $name(u8);

        impl $name {
            /// The one with this number, modulo 64.
            #[inline]
            $visibility const fn new(index: usize) -> $name {
                $name(index as u8 & 63)
            }

            /// Its number.
            #[inline]
            $visibility const fn index(self) -> usize {
                self.0 as usize & 63
            }

            /// The set of it alone.
            #[inline]
            $visibility const fn bit(self) -> $crate::set::Set<$name> {
                $crate::set::Set::from_bits(1 << self.index())
            }
        }

        impl $crate::set::Member for $name {
            #[inline]
            fn new(index: usize) -> $name {
                $name::new(index)
            }

            #[inline]
            fn index(self) -> usize {
                $name::index(self)
            }
        }
    };
}
pub use member;

/// A set of one kind of [`Member`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Set<M>(u64, PhantomData<M>);

impl<M: Member> Set<M> {
    /// The set with no member.
    pub const EMPTY: Set<M> = Set::from_bits(0);

    /// The members whose numbers are the set bits.
    #[inline]
    pub const fn from_bits(bits: u64) -> Set<M> {
        Set(bits, PhantomData)
    }

    /// The members below a number, which is below 64.
    #[inline]
    pub const fn below(end: usize) -> Set<M> {
        Set::from_bits((1 << end) - 1)
    }

    /// A bit for each member.
    #[inline]
    pub const fn bits(self) -> u64 {
        self.0
    }

    /// Whether this is a member.
    #[inline]
    pub fn has(self, member: M) -> bool {
        self.0 >> member.index() & 1 == 1
    }

    /// Whether the two share a member.
    #[inline]
    pub const fn meets(self, other: Set<M>) -> bool {
        self.0 & other.0 != 0
    }

    /// Whether there is no member.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The number of members.
    #[inline]
    pub const fn len(self) -> u32 {
        self.0.count_ones()
    }

    /// The member with the lowest number.
    #[inline]
    pub fn lowest(self) -> Option<M> {
        (self.0 != 0).then(|| M::new(self.0.trailing_zeros() as usize))
    }

    /// The member with the highest number.
    #[inline]
    pub fn highest(self) -> Option<M> {
        self.0.checked_ilog2().map(|index| M::new(index as usize))
    }

    /// This set if the condition holds, else the empty one, without a branch.
    #[inline]
    pub const fn when(self, condition: bool) -> Set<M> {
        Set::from_bits(self.0 & (condition as u64).wrapping_neg())
    }

    /// The members, lowest first.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = M> {
        let mut rest = self;
        std::iter::from_fn(move || {
            let member = rest.lowest()?;
            rest.0 &= rest.0 - 1;
            Some(member)
        })
    }
}

impl<M: Member> FromIterator<M> for Set<M> {
    #[inline]
    fn from_iter<I: IntoIterator<Item = M>>(members: I) -> Set<M> {
        Set::from_bits(members.into_iter().fold(0, |bits, member| bits | 1 << member.index()))
    }
}

macro_rules! set_operator {
    ($trait:ident $name:ident $(, $assign_trait:ident $assign:ident)?: |$left:ident, $right:ident| $bits:expr) => {
        impl<M: Member> $trait for Set<M> {
            type Output = Set<M>;

            #[inline]
            fn $name(self, other: Set<M>) -> Set<M> {
                let ($left, $right) = (self.0, other.0);
                Set::from_bits($bits)
            }
        }
        $(impl<M: Member> $assign_trait for Set<M> {
            #[inline]
            fn $assign(&mut self, other: Set<M>) {
                *self = self.$name(other);
            }
        })?
    };
}

set_operator!(BitOr bitor, BitOrAssign bitor_assign: |left, right| left | right);
set_operator!(BitAnd bitand, BitAndAssign bitand_assign: |left, right| left & right);
set_operator!(Sub sub, SubAssign sub_assign: |left, right| left & !right);
set_operator!(BitXor bitxor: |left, right| left ^ right);
