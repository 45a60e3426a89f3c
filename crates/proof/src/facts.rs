//! What a step can say, and what that means.

use scorpion_core::{Card, CardSet, Column, Goal, Position};

use crate::Rulebook;

/// Where a card is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// Directly on this card.
    On(Card),
    /// Directly on this card, which is face down.
    OnFaceDown(Card),
    /// At the base of some column.
    Base,
    /// At the base of this column.
    BaseOf(Column),
    /// Wherever a move of its own could put it: directly on its target, in a cell, on its
    /// foundation or, where `Rulebook::is_loose_as_base` says so, at a base.
    Loose,
    /// In a reserve.
    Reserve,
    /// Home.
    Home,
}

impl Place {
    /// The card that this place is directly on, if that is certain.
    pub(crate) fn support(self) -> Option<Card> {
        match self {
            Place::On(support) | Place::OnFaceDown(support) => Some(support),
            _ => None,
        }
    }

    pub(crate) fn is_base(self) -> bool {
        matches!(self, Place::Base | Place::BaseOf(_))
    }

    /// Whether a card that is here is also in the other place.
    fn implies(self, other: Place, card: Card, rules: Rulebook) -> bool {
        match other {
            Place::On(support) => self.support() == Some(support),
            Place::Base => self.is_base(),
            Place::Loose => match self {
                Place::On(under) | Place::OnFaceDown(under) => rules.target(card) == Some(under),
                Place::Base | Place::BaseOf(_) => rules.is_loose_as_base(card),
                Place::Loose => true,
                Place::Reserve => false,
                Place::Home => rules.goal == Goal::Aces,
            },
            _ => self == other,
        }
    }

    /// All that can be said of a card's place in a position. In the stock it has none.
    fn of(card: Card, position: &Position) -> Option<Place> {
        match (position.column_of(card), position.under(card)) {
            (_, Some(under)) if position.face_down().contains(under) => {
                Some(Place::OnFaceDown(under))
            }
            (_, Some(under)) => Some(Place::On(under)),
            (Some(column), None) => Some(Place::BaseOf(column)),
            _ if position.reserves().contains(card) => Some(Place::Reserve),
            _ if position.cells().contains(&Some(card)) => Some(Place::Loose),
            _ => position.home().contains(card).then_some(Place::Home),
        }
    }
}

/// The facts that last only until the stock is dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stock {
    /// How many of its cards have yet to fall: at least one.
    pub left: u8,
    /// Cards that are not face down, and bear no card but perhaps the one whose target they are.
    pub clear: CardSet,
}

/// The places of some cards. Of the others, nothing is said.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Facts {
    stated: CardSet,
    /// By card. Only the entries of the stated cards count.
    places: [Place; Card::COUNT],
    /// `None` says nothing: the stock may be dealt or not.
    pub stock: Option<Stock>,
}

impl Facts {
    /// No facts, which every position fits.
    pub const NONE: Facts =
        Facts { stated: CardSet::EMPTY, places: [Place::Loose; Card::COUNT], stock: None };

    /// Says where a card is, in place of whatever was said of it.
    #[inline]
    pub fn state(&mut self, card: Card, place: Place) {
        self.stated.insert(card);
        self.places[card.index()] = place;
    }

    pub(crate) fn place(&self, card: Card) -> Option<Place> {
        self.stated.contains(card).then(|| self.places[card.index()])
    }

    /// Each stated card, with its place.
    pub(crate) fn places(&self) -> impl Iterator<Item = (Card, Place)> {
        self.stated.iter().map(|card| (card, self.places[card.index()]))
    }

    pub(crate) fn clear(&self) -> CardSet {
        self.stock.map_or(CardSet::EMPTY, |stock| stock.clear)
    }

    /// Whether a position fits.
    pub(crate) fn hold_in(&self, position: &Position, rules: Rulebook) -> bool {
        let is_there = |(card, place): (Card, Place)| {
            Place::of(card, position).is_some_and(|real| real.implies(place, card, rules))
        };
        let is_clear = |card: Card| {
            let covers = |other: Card| position.under(other) == Some(card);
            let is_covered =
                Card::all().any(|other| covers(other) && rules.target(other) != Some(card));
            !position.face_down().contains(card) && !is_covered
        };
        self.places().all(is_there)
            && self.stock.is_none_or(|stock| usize::from(stock.left) == position.stock().count())
            && self.clear().iter().all(is_clear)
    }

    /// Whether every position that fits these facts fits the others too.
    pub(crate) fn imply(&self, others: &Facts, rules: Rulebook) -> bool {
        let follows = |(card, wanted): (Card, Place)| {
            self.place(card)
                .is_some_and(|known| known == wanted || known.implies(wanted, card, rules))
        };
        let left = |facts: &Facts| facts.stock.map(|stock| stock.left);
        (others.stock.is_none() || left(self) == left(others))
            && (others.clear() - self.clear()).is_empty()
            && others.places().all(follows)
    }

    /// Whether no position that fits is won.
    pub(crate) fn rule_out_a_win(&self, rules: Rulebook) -> bool {
        let is_astray = |(card, place): (Card, Place)| match place {
            Place::Home => false,
            Place::Loose => rules.goal == Goal::WholeSuits,
            _ if rules.goal != Goal::InPlace => true,
            Place::On(support) => card.target() != Some(support),
            Place::Base | Place::BaseOf(_) => !card.is_king(),
            Place::OnFaceDown(_) | Place::Reserve => true,
        };
        self.stock.is_some() || self.places().any(is_astray)
    }
}
