//! Cards as small numbers, and sets of them as single words.

use scorpion_core::{Card, CardSet};

use crate::set::{Set, member};

member! {
    /// A card's index, from 0 to 51, or a stand-in for something that is treated like a card.
    ///
    /// The models have two, [`Id::DEALT`] and [`Id::GROUND`]. A strategy may give the other numbers
    /// to types of its own, and so may use the number of `DEALT` where there is no stock.
    pub struct Id;
}

impl Id {
    /// That the stock has been dealt. In a key this is the first bit above the second word's field.
    pub const DEALT: Id = Id(58);

    /// What a base lies on. In a table of cards, also "no card".
    pub const GROUND: Id = Id(63);

    /// A card's id.
    #[inline]
    pub fn of(card: Card) -> Id {
        Id::new(card.index())
    }

    #[inline]
    pub(crate) fn or_ground(card: Option<Card>) -> Id {
        card.map_or(Id::GROUND, Id::of)
    }

    /// For work on eight ids at once, in the bytes of a word.
    #[inline]
    pub(crate) const fn byte(self) -> u8 {
        self.0
    }

    /// The inverse of [`byte`](Id::byte).
    #[inline]
    pub(crate) const fn from_byte(byte: u8) -> Id {
        Id(byte)
    }

    /// The card, unless this is a stand-in.
    #[inline]
    pub const fn card(self) -> Option<Card> {
        Card::from_index(self.index())
    }

    /// Where the card lies in a won game.
    #[inline]
    pub const fn target(self) -> Id {
        if self.0 < 48 { Id(self.0 + 4) } else { Id::GROUND }
    }

    /// The card whose target this is. For an ace or the ground it is no card, and means nothing.
    #[inline]
    pub const fn lower(self) -> Id {
        Id(self.0.wrapping_sub(4) & 63)
    }

    /// The thirteen cards of this card's suit.
    #[inline]
    pub const fn suit(self) -> Mask {
        Mask::from_bits(0x1_1111_1111_1111 << (self.0 & 3))
    }

    /// The ace of this card's suit.
    #[inline]
    pub const fn ace(self) -> Id {
        Id(self.0 & 3)
    }
}

/// A set of [`Id`]s.
pub type Mask = Set<Id>;

impl Mask {
    /// All the cards, and no stand-in.
    pub const CARDS: Mask = Mask::below(Card::COUNT);
    /// The four aces.
    pub const ACES: Mask = Mask::from_bits(0xF);
    /// The four kings.
    pub const KINGS: Mask = Mask::from_bits(0xF << 48);

    #[inline]
    pub(crate) fn of(cards: CardSet) -> Mask {
        cards.iter().map(Id::of).collect()
    }

    /// The cards whose targets are in this set of cards.
    #[inline]
    pub const fn lower(self) -> Mask {
        Mask::from_bits((self.bits() & Mask::CARDS.bits()) >> 4)
    }

    /// The targets of this set of cards.
    #[inline]
    pub const fn targets(self) -> Mask {
        Mask::from_bits((self.bits() << 4) & Mask::CARDS.bits())
    }
}

/// Whether a way leads from `start` down to the ground without passing `avoided`, where `supports`
/// gives all that a card might lie on.
#[inline]
pub(crate) fn reaches_ground(start: Id, avoided: Id, supports: impl Fn(Id) -> Mask) -> bool {
    let mut seen = avoided.bit();
    let mut open = start.bit() - seen;
    // The ground is the highest id, so it is the first to be taken.
    while let Some(next) = open.highest() {
        if next == Id::GROUND {
            return true;
        }
        seen |= next.bit();
        open = (open | supports(next)) - seen;
    }
    false
}
