//! The switches that change a game's rules, which are all read and written alike.

use std::ops::{Index, IndexMut};

use crate::Rules;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Variant {
    InPlace,
    DealWhenStuck,
}

impl Variant {
    pub(super) const ALL: [Variant; 2] = [Variant::InPlace, Variant::DealWhenStuck];

    /// Its key in text.
    pub(super) const fn key(self) -> &'static str {
        match self {
            Variant::InPlace => "in-place",
            Variant::DealWhenStuck => "deal-when-stuck",
        }
    }

    /// Its key in JSON.
    pub(super) fn field(self) -> String {
        self.key().replace('-', "_")
    }

    /// What it means, as a clause.
    pub(super) const fn meaning(self) -> &'static str {
        match self {
            Variant::InPlace => "suits stay in place",
            Variant::DealWhenStuck => "the stock waits until no card can move",
        }
    }

    pub(super) fn is_in(self, rules: Rules) -> bool {
        match self {
            Variant::InPlace => rules.in_place(),
            Variant::DealWhenStuck => rules.deal_when_stuck(),
        }
    }

    /// A house has none: its own keys say all.
    pub(super) fn of(rules: Rules) -> impl Iterator<Item = Variant> {
        Variant::ALL.into_iter().filter(move |it| rules.game().is_some() && it.is_in(rules))
    }
}

/// A value for each variant.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct ByVariant<T>([T; Variant::ALL.len()]);

impl<T> ByVariant<T> {
    pub(super) fn from_fn(value: impl FnMut(Variant) -> T) -> ByVariant<T> {
        ByVariant(Variant::ALL.map(value))
    }
}

impl ByVariant<Option<bool>> {
    /// A game with the variants that are on.
    pub(super) fn rules(self, game: Rules) -> Rules {
        game.with_in_place(self[Variant::InPlace] == Some(true))
            .with_deal_when_stuck(self[Variant::DealWhenStuck] == Some(true))
    }
}

impl<T> Index<Variant> for ByVariant<T> {
    type Output = T;

    fn index(&self, variant: Variant) -> &T {
        &self.0[variant as usize]
    }
}

impl<T> IndexMut<Variant> for ByVariant<T> {
    fn index_mut(&mut self, variant: Variant) -> &mut T {
        &mut self.0[variant as usize]
    }
}
