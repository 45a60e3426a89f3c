//! A state laid out for play, and what stays the same from state to state.

use scorpion_core::{Position, Suit};

use super::STOCK_SIZE;
use super::key::{Place, TableKey};
use crate::bits::{Id, Mask};
use crate::features::Columns;
use crate::per_id::{PerId, TARGETS};
use crate::stacks::{Label, Stacks};

/// A state with all its links spelt out.
#[derive(Clone, Copy)]
pub struct Layout {
    /// Each card's column and height.
    pub stacks: Stacks,
    /// What each card lies on: `GROUND` for a base, and in the stock or a reserve.
    pub under: PerId<Id>,
    /// What lies on each card: `GROUND` for nothing.
    pub over: PerId<Id>,
    /// The same state, as small as it can be.
    pub key: TableKey,
    /// The top card of each column.
    pub exposed: Mask,
    /// The cards that are face down.
    pub face_down: Mask,
    /// The stock, until it is dealt.
    pub stock: Mask,
    /// All the cards of the suits that are home.
    pub home: Mask,
    /// The empty columns.
    pub empty: Columns,
}

impl Layout {
    /// The cards that may head a moving group.
    #[inline]
    pub fn face_up(&self) -> Mask {
        Mask::CARDS - self.face_down - self.stock - self.home
    }

    /// A column's cards, from `base` up.
    #[inline]
    pub fn upward_from(&self, base: Id) -> impl Iterator<Item = Id> {
        self.over.trail_from(base)
    }
}

/// A position's rules and start, from which its keys can be read.
pub struct Table {
    /// The position's own state.
    pub start: Layout,
    /// The stock's cards by slot, the column that each falls on. `GROUND` without a stock.
    pub stock: [Id; STOCK_SIZE],
    reserves: Mask,
    /// The game's columns.
    pub all_columns: Columns,
    /// The cards that an empty column takes.
    pub founders: Mask,
    /// Whether finished suits go home.
    pub removes_suits: bool,
    /// Whether the stock waits until no card can move onto its target.
    pub deal_when_stuck: bool,
    pub(crate) bases_shift: bool,
}

impl Table {
    /// The model of a position.
    pub fn new(position: &Position) -> Table {
        let rules = position.rules();
        let under = PerId::of_cards(Id::GROUND, |card| Id::or_ground(position.under(card)));
        let (over, face_down) = (under.inverse(), Mask::of(position.face_down()));
        let mut stock = [Id::GROUND; STOCK_SIZE];
        stock.iter_mut().zip(position.stock()).for_each(|(slot, card)| *slot = Id::of(card));
        let undealt = stock.into_iter().collect::<Mask>() & Mask::CARDS;
        let home_suits = Suit::ALL.into_iter().filter(|&suit| position.is_home(suit));
        let home = home_suits.fold(Mask::EMPTY, |home, suit| home | Id::of(suit.king()).suit());
        let reserves = Mask::of(position.reserves());
        let off_table = undealt | home | reserves;
        let bases = under.agreement(&PerId::filled(Id::GROUND)) - off_table;
        let built = under.agreement(&TARGETS) - Mask::KINGS - face_down.lower();
        let key = TableKey { on_target: built | home, on_ground: bases | (home & Mask::KINGS) };
        let stacks = Stacks::of(position);
        let all_columns = (1 << rules.columns()) - 1;
        let empty =
            bases.iter().fold(all_columns, |empty, base| empty & !(1 << stacks.column[base]));
        let exposed = over.agreement(&PerId::filled(Id::GROUND)) - off_table;
        let mut start =
            Layout { stacks, under, over, key, exposed, face_down, stock: undealt, home, empty };
        for base in bases.iter() {
            start.note_base(start.stacks.column[base], base);
        }
        Table {
            start,
            stock,
            reserves,
            all_columns,
            founders: if rules.empty_takes_any_card() { Mask::CARDS } else { Mask::KINGS },
            removes_suits: rules.removes_suits(),
            deal_when_stuck: rules.deal_when_stuck(),
            bases_shift: rules.bases_shift(),
        }
    }

    /// Whether an empty column takes more than kings.
    #[inline]
    pub fn empty_takes_any_card(&self) -> bool {
        self.founders == Mask::CARDS
    }

    /// The cards that are still in reserve.
    #[inline]
    pub fn reserves(&self, key: TableKey) -> Mask {
        self.reserves & key.unmoved()
    }

    /// The stock card's slot, if it is one.
    #[inline]
    pub(crate) fn slot_of(&self, card: Id) -> Option<usize> {
        self.stock.iter().position(|&stocked| stocked == card)
    }

    /// The stock cards that still lie where they fell.
    #[inline]
    fn fallen(&self, key: TableKey) -> Mask {
        let has_support = (0..STOCK_SIZE).filter(|&slot| key.field(slot) != Id::GROUND);
        has_support.map(|slot| self.stock[slot]).collect::<Mask>() & key.home_or_fallen()
    }

    /// The cards that are not where they are in a won game.
    #[inline]
    pub fn unsettled(&self, key: TableKey) -> Mask {
        let kings =
            if self.removes_suits { key.home_or_fallen() - self.fallen(key) } else { key.bases() };
        Mask::CARDS - key.built() - (kings & Mask::KINGS)
    }

    /// Whether the game is won.
    #[inline]
    pub fn is_won(&self, key: TableKey) -> bool {
        key.unmoved().is_empty() && self.unsettled(key).is_empty()
    }

    #[inline]
    pub(crate) fn face_down(&self, key: TableKey) -> Mask {
        let start = &self.start;
        start.face_down.iter().filter(|&card| key.unmoved().has(start.over[card])).collect()
    }

    /// What each card lies on.
    #[inline]
    pub(crate) fn supports(&self, key: TableKey) -> PerId<Id> {
        let fallen = self.fallen(key);
        let mut under = self.start.under.blend(&TARGETS, key.unmoved());
        key.bases().iter().for_each(|base| under[base] = Id::GROUND);
        for slot in (0..STOCK_SIZE).filter(|&slot| fallen.has(self.stock[slot])) {
            under[self.stock[slot]] = key.field(slot);
        }
        under
    }

    /// The state that a key stands for, with its columns in some order.
    pub fn layout(&self, key: TableKey) -> Layout {
        let (under, home_kings) = (self.supports(key), key.home_or_fallen() - self.fallen(key));
        let mut layout = Layout {
            stacks: Stacks::BARE,
            over: under.inverse(),
            under,
            key,
            exposed: Mask::EMPTY,
            face_down: self.face_down(key),
            stock: self.start.stock & key.unmoved(),
            home: home_kings.iter().fold(Mask::EMPTY, |home, king| home | king.suit()),
            empty: self.all_columns,
        };
        let slots = layout.slots();
        let mut other_columns = slots..;
        for base in key.bases().iter() {
            let slot = (0..slots).find(|&slot| key.field(slot) == base);
            layout.stand(base, slot.or_else(|| other_columns.next()).unwrap_or_default() as Label);
        }
        layout
    }
}

impl Layout {
    /// How many columns, from the left, the stock will fall on.
    #[inline]
    pub fn slots(&self) -> usize {
        if self.stock.is_empty() { 0 } else { STOCK_SIZE }
    }

    /// Keeps the key's fields up to date when a column gets a new base, or loses it.
    #[inline]
    pub(crate) fn note_base(&mut self, column: Label, base: Id) {
        if usize::from(column) < self.slots() {
            self.key.set_field(column.into(), base);
        }
    }

    /// Lays `card` on `support`, or on the ground of `column`, in all but `stacks`.
    #[inline]
    pub(crate) fn link(&mut self, card: Id, support: Id, column: Label) {
        self.under[card] = support;
        if support == Id::GROUND {
            self.key.set_place(card, Place::Ground);
            self.empty &= !(1 << column);
            self.note_base(column, card);
        } else {
            let place = if support == card.target() { Place::Target } else { Place::HomeOrFallen };
            self.key.set_place(card, place);
            self.over[support] = card;
            self.exposed -= support.bit();
        }
    }

    fn stand(&mut self, base: Id, column: Label) {
        self.empty &= !(1 << column);
        let (mut card, mut top, mut height) = (base, base, 0);
        while card != Id::GROUND {
            height += 1;
            (self.stacks.column[card], self.stacks.height[card]) = (column, height);
            (top, card) = (card, self.over[card]);
        }
        self.exposed |= top.bit();
    }
}
