//! Whether the loose cards could all lie somewhere at once.
//!
//! In a real position each lies on a target of its own, or is a base, or is alone in a cell. And from
//! every card in a column the way down reaches the ground. Those two are tested one after the other,
//! and not together, which can only find a seating where there is none.

use scorpion_core::{Card, CardSet};

use super::LooseGame;

/// The cards to seat, and the room that there is.
pub(super) struct Seating<'a> {
    pub(super) game: &'a LooseGame,
    pub(super) fixed: CardSet,
    pub(super) loose: CardSet,
    /// The cards that a fixed card lies on. They cannot be in a cell.
    pub(super) covered: CardSet,
    /// The cards that a loose one may lie on.
    pub(super) seats: CardSet,
    /// The cards that need nothing under them.
    pub(super) ground: CardSet,
    /// Those with no fixed base.
    pub(super) columns: usize,
}

impl Seating<'_> {
    #[inline]
    pub(super) fn exists(&self) -> bool {
        let kings = self.loose & CardSet::KINGS;
        if self.game.rules.empty_takes_any_card() {
            self.exists_with_any_bases()
        } else if kings.len() <= self.columns {
            self.exists_with_bases(kings)
        } else {
            let first_king = CardSet::KINGS.bits().trailing_zeros();
            let choices = (0..16).map(|suits| CardSet::from_bits(suits << first_king));
            choices
                .filter(|&bases| (bases - kings).is_empty() && bases.len() == self.columns)
                .any(|bases| self.exists_with_bases(bases))
        }
    }

    /// A loose card that cannot stand on the ground through a target of its own is in a cell.
    #[inline]
    fn exists_with_bases(&self, bases: CardSet) -> bool {
        let standing = self.standing(self.ground | bases);
        let fit_cells = |cards: CardSet| {
            !cards.meets(self.covered | self.fixed) && cards.len() <= self.game.rules.cell_count()
        };
        let adrift = (self.fixed | self.loose) - standing;
        fit_cells(adrift)
            && fit_cells(adrift | self.unseated(self.loose - adrift - bases, self.seats & standing))
    }

    /// A loose card with no seat takes a column or a cell. If some card does not stand on those or on
    /// the ground, it stands on one more.
    fn exists_with_any_bases(&self) -> bool {
        let room = self.columns + self.game.rules.cell_count();
        let orphans = self.loose - self.game.rules.followers_of(self.seats);
        let adrift = (self.fixed | self.loose) - self.standing(self.ground | orphans);
        orphans.len() + usize::from(!adrift.is_empty()) <= room
            && orphans.len() + self.unseated(self.loose - orphans, self.seats).len() <= room
    }

    /// These cards, and all that could be piled on them.
    #[inline]
    fn standing(&self, ground: CardSet) -> CardSet {
        let (mut standing, mut fresh) = (ground, ground);
        while !fresh.is_empty() {
            let mut next = self.game.rules.followers_of(fresh & self.seats) & self.loose;
            for card in (fresh & self.covered).iter() {
                next |= self.game.cover[card.index()] & self.fixed;
            }
            fresh = next - standing;
            standing |= fresh;
        }
        standing
    }

    /// What is left over when as many of these cards as can be have a seat each, the covered ones
    /// first. Each has some seat.
    #[inline]
    fn unseated(&self, cards: CardSet, seats: CardSet) -> CardSet {
        if self.game.rules.has_one_target() {
            return CardSet::EMPTY;
        }
        let mut matching = Matching { game: self.game, seats, free: seats, sitters: [None; 64] };
        let in_turn = (cards & self.covered).iter().chain((cards - self.covered).iter());
        in_turn.filter(|&card| !matching.seat(card, &mut CardSet::default())).collect()
    }
}

struct Matching<'a> {
    game: &'a LooseGame,
    seats: CardSet,
    free: CardSet,
    /// By seat.
    sitters: [Option<Card>; 64],
}

impl Matching<'_> {
    /// Seats a card, if need be by moving others along to seats that have not been `tried`.
    #[inline]
    fn seat(&mut self, card: Card, tried: &mut CardSet) -> bool {
        let wanted = self.game.targets[card.index()] & self.seats;
        let seat = (wanted & self.free).iter().next().or_else(|| self.vacate(wanted, tried));
        if let Some(seat) = seat {
            self.free.remove(seat);
            self.sitters[seat.index()] = Some(card);
        }
        seat.is_some()
    }

    #[inline(never)]
    fn vacate(&mut self, seats: CardSet, tried: &mut CardSet) -> Option<Card> {
        let untried = seats - *tried;
        *tried |= seats;
        untried
            .iter()
            .find(|seat| self.sitters[seat.index()].is_some_and(|it| self.seat(it, tried)))
    }
}
