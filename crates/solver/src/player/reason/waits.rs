//! Cards that wait for each other in a ring.
//!
//! Where an empty column takes only a king, and there are no cells or foundations, two things make
//! a card wait for another:
//!
//! - A card other than a king can move only onto its target, so it waits for the card that lies
//!   directly on that target to leave.
//! - A face-down card waits for the card that lies directly on it to leave.
//!
//! In a ring of waits no card is the first to leave. Dealing only covers cards, a reserve card is
//! in no ring because it covers nothing, and a card goes home only face up and, unless it is a
//! king, from its face-up target. So the ring stays for ever, and with it a card that is out of
//! place or face down. The one harmless ring is a placed card, which waits for itself.

use scorpion_core::{Card, CardSet, Position};

use super::{Reason, ReasonKind};
use crate::player::needs;

/// A card for each card, with spare entries so that indexing needs no check.
type Table = [Option<Card>; 64];

pub(super) struct Waits {
    cover: Table,
    face_down: CardSet,
}

impl Waits {
    /// `None` in a game where a ring proves nothing.
    pub(super) fn of(position: &Position) -> Option<Waits> {
        let rules = position.rules();
        let has_way_out =
            rules.empty_takes_any_card() || rules.cell_count() > 0 || rules.builds_on_aces();
        if has_way_out || !needs::one_target(rules.description()) {
            return None;
        }
        let mut cover = [None; 64];
        for card in Card::all() {
            cover[position.under(card).map_or(Card::COUNT, Card::index)] = Some(card);
        }
        Some(Waits { cover, face_down: position.face_down() })
    }

    /// The card that lies on this one's target.
    fn blocker(&self, card: Card) -> Option<Card> {
        self.cover[card.target()?.index()]
    }

    /// The card that keeps this one face down.
    fn lid(&self, card: Card) -> Option<Card> {
        self.cover[card.index()].filter(|_| self.face_down.contains(card))
    }

    /// The shortest ring of blockers. No two cards have the same blocker, so a walk that meets an
    /// earlier walk is on no ring.
    pub(super) fn circular_wait(&self) -> Option<Reason> {
        let mut unseen = CardSet::ALL;
        let mut shortest: Option<(usize, Card)> = None;
        while let Some(first) = unseen.iter().next() {
            let (mut next, mut length) = (Some(first), 0);
            while let Some(card) = next.filter(|&card| unseen.contains(card)) {
                unseen.remove(card);
                (next, length) = (self.blocker(card), length + 1);
            }
            if next == Some(first) && length > 1 && shortest.is_none_or(|(best, _)| length < best) {
                shortest = Some((length, first));
            }
        }
        let (length, first) = shortest?;
        let mut cards = Vec::with_capacity(length);
        cards.extend(std::iter::successors(Some(first), |&card| self.blocker(card)).take(length));
        Some(Reason { cards, ..Reason::bare(ReasonKind::CircularWait) })
    }

    /// The shortest ring in which some card waits to turn up.
    pub(super) fn face_down_for_good(&self) -> Option<Reason> {
        let directly = self.face_down.iter().find_map(|down| {
            let lid = self.lid(down).filter(|lid| lid.target() == Some(down))?;
            Some(vec![down, lid])
        });
        let cards = directly.or_else(|| {
            self.face_down.iter().filter_map(|down| self.ring_through(down)).min_by_key(Vec::len)
        })?;
        let awaited = cards.iter().cycle().skip(1);
        let covered =
            cards.iter().zip(awaited).filter(|&(&card, &next)| self.lid(card) == Some(next));
        let covered = covered.map(|(&card, _)| card).collect();
        Some(Reason { cards, covered, ..Reason::bare(ReasonKind::FaceDown) })
    }

    /// The shortest ring that starts with a face-down card and its lid, found breadth first.
    fn ring_through(&self, down: Card) -> Option<Vec<Card>> {
        let mut waiter: Table = [None; 64];
        let lid = self.lid(down)?;
        waiter[lid.index()] = Some(down);
        let mut layer = CardSet::from_iter([lid]);
        while waiter[down.index()].is_none() && !layer.is_empty() {
            for card in std::mem::take(&mut layer).iter() {
                for awaited in [self.blocker(card), self.lid(card)].into_iter().flatten() {
                    if waiter[awaited.index()].is_none() {
                        waiter[awaited.index()] = Some(card);
                        layer.insert(awaited);
                    }
                }
            }
        }
        let back = |&card: &Card| waiter[card.index()].filter(|_| card != down);
        let mut ring: Vec<Card> =
            std::iter::successors(Some(waiter[down.index()]?), back).collect();
        ring.reverse();
        Some(ring)
    }
}
