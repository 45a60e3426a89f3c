//! The legal moves of a layout, and what they do.

use scorpion_core::{Column, Move};

use super::Columns;
use super::STOCK_SIZE;
use super::key::{Place, TableKey};
use super::layout::{Layout, Table};
use crate::bits::{Id, Mask};
use crate::stacks::{Label, OFF_TABLE};

/// A move in the table model.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Step {
    /// A card onto its target.
    Build(Id),
    /// A card to an empty column.
    Found(Id, Label),
    /// A king home, with its suit.
    Home(Id),
    /// The stock dealt.
    #[default]
    Deal,
}

impl Layout {
    /// Those of `cards` that can move onto their targets.
    #[inline]
    pub fn builders(&self, cards: Mask) -> Mask {
        let wanted = cards & self.exposed.lower() & self.face_up();
        let apart = |card: Id| card.bit().when(!self.stacks.together(card, card.target()));
        wanted.iter().fold(Mask::EMPTY, |builders, card| builders | apart(card))
    }

    /// The empty columns that differ: each that the stock will fall on, and one of the rest.
    #[inline]
    pub fn distinct_empty(&self) -> impl Iterator<Item = Label> + use<> {
        let slots: Columns = (1 << self.slots()) - 1;
        let others = self.empty & !slots;
        let distinct = self.empty & slots | others & others.wrapping_neg();
        Mask::from_bits(distinct.into()).iter().map(|column| column.index() as Label)
    }
}

impl Table {
    /// The cards whose move to this empty column leads to another state.
    #[inline]
    pub fn founders_of(&self, layout: &Layout, column: Label) -> Mask {
        let (founders, bases) = (self.founders & layout.face_up(), layout.key.bases());
        if !self.bases_shift || layout.stock.is_empty() {
            return founders - bases;
        }
        let in_slots = (0..STOCK_SIZE).map(|slot| layout.key.field(slot)).collect();
        founders - (bases - in_slots).when(usize::from(column) >= layout.slots())
    }

    /// Whether the stock can be dealt.
    #[inline]
    pub fn can_deal(&self, layout: &Layout) -> bool {
        let must_wait = || self.deal_when_stuck && !layout.builders(Mask::CARDS).is_empty();
        !layout.stock.is_empty() && !must_wait()
    }

    /// The kings that can go home.
    #[inline]
    pub fn finished(&self, layout: &Layout) -> Mask {
        let is_run = |&ace: &Id| (ace.suit() - Mask::KINGS - layout.key.built()).is_empty();
        let aces = (layout.exposed & Mask::ACES & layout.key.built()).when(self.removes_suits);
        aces.iter()
            .filter(is_run)
            .fold(Mask::EMPTY, |kings, ace| kings | (ace.suit() & Mask::KINGS))
    }

    /// Overwrites `next` with the layout after a legal step.
    #[inline]
    pub fn play(&self, layout: &Layout, step: Step, next: &mut Layout) {
        *next = *layout;
        match step {
            Step::Build(card) => {
                self.carry(layout, card, card.target(), layout.stacks.column[card.target()], next)
            }
            Step::Found(card, column) => self.carry(layout, card, Id::GROUND, column, next),
            Step::Home(king) => {
                self.lift(king, next);
                next.stacks.set_carried(&layout.stacks, king, OFF_TABLE, 0);
                next.key.set_place(king, Place::HomeOrFallen);
                next.exposed -= king.ace().bit();
                next.home |= king.suit();
            }
            Step::Deal => self.deal(layout, next),
        }
    }

    #[inline]
    fn carry(&self, layout: &Layout, card: Id, support: Id, column: Label, next: &mut Layout) {
        let height = layout.stacks.height[support];
        if layout.stacks.column[card] == OFF_TABLE {
            (next.stacks.column[card], next.stacks.height[card]) = (column, height + 1);
            next.exposed |= card.bit();
        } else {
            self.lift(card, next);
            next.stacks.set_carried(&layout.stacks, card, column, height);
        }
        next.link(card, support, column);
    }

    /// Takes a card off its support.
    #[inline]
    fn lift(&self, card: Id, layout: &mut Layout) {
        let support = layout.under[card];
        if support == Id::GROUND {
            let column = layout.stacks.column[card];
            layout.empty |= 1 << column;
            layout.note_base(column, Id::GROUND);
            return;
        }
        layout.over[support] = Id::GROUND;
        layout.exposed |= support.bit();
        layout.face_down -= support.bit();
        if self.start.stock.has(card)
            && let Some(slot) = self.slot_of(card)
        {
            layout.key.set_field(slot, Id::GROUND);
        }
    }

    fn deal(&self, layout: &Layout, next: &mut Layout) {
        next.stock = Mask::EMPTY;
        next.key.on_ground |= TableKey::DEALT;
        for (slot, card) in self.stock.into_iter().enumerate() {
            let support = layout.upward_from(layout.key.field(slot)).last().unwrap_or(Id::GROUND);
            next.link(card, support, slot as Label);
            next.key.set_field(slot, if support == card.target() { Id::GROUND } else { support });
            next.stacks.column[card] = slot as Label;
            next.stacks.height[card] = layout.stacks.height[support] + 1;
            next.exposed |= card.bit();
        }
    }

    /// A step as the referee knows it.
    pub fn as_move(&self, step: Step) -> Option<Move> {
        Some(match step {
            Step::Found(card, column) if self.bases_shift => {
                Move::PlayTo(card.card()?, Column::from_index(column.into())?)
            }
            Step::Build(card) | Step::Found(card, _) => Move::Play(card.card()?),
            Step::Home(king) => Move::Home(king.card()?),
            Step::Deal => Move::Deal,
        })
    }
}
