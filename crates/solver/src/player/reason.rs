//! Why a position is lost, in a form that a person can check against the board.
//!
//! Where an empty column takes only a king, two things make a card wait for another:
//!
//! - A card other than a king can move only onto its target, so it waits for the card that lies
//!   directly on that target to leave.
//! - A face-down card waits for the card that lies directly on it to leave.
//!
//! In a ring of waits no card is the first to leave. Dealing only covers cards, a reserve card is
//! in no ring because it covers nothing, and a card goes home only face up and, unless it is a
//! king, from its face-up target. So the ring stays for ever, and with it a card that is out of
//! place or face down. The one harmless ring is a placed card, which waits for itself.
//!
//! Where an empty column takes any card, a ring proves nothing. There, and where there is no ring,
//! the reason is a [`Deadlock`] if there is one.

use std::fmt;

use scorpion_core::{Card, CardSet, Position};

use super::deadlock::Deadlock;

/// What sort of [`Reason`] a loss has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ReasonKind {
    /// Each of the cards needs the one directly under the next, and the last needs the one under
    /// the first.
    CircularWait,
    /// The first of the cards is face down and can never turn up. The second lies on it, and
    /// waits for it by way of the others.
    FaceDown,
    /// No move is legal.
    NoMoves,
    /// None of the above. The text gives a longer argument if there is one; otherwise the solver
    /// has ruled out every line.
    Searched,
}

impl ReasonKind {
    /// `circular-wait`, `face-down`, `no-moves` or `searched`.
    pub fn name(self) -> &'static str {
        match self {
            ReasonKind::CircularWait => "circular-wait",
            ReasonKind::FaceDown => "face-down",
            ReasonKind::NoMoves => "no-moves",
            ReasonKind::Searched => "searched",
        }
    }
}

impl fmt::Display for ReasonKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Why a position is lost. It is displayed as a sentence with no full stop.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason {
    kind: ReasonKind,
    cards: Vec<Card>,
    /// Those of `cards` that wait because they are face down under the next.
    covered: CardSet,
    deadlock: Option<Deadlock>,
}

impl Reason {
    /// What sort of reason this is.
    pub fn kind(&self) -> ReasonKind {
        self.kind
    }

    /// The cards that wait for each other, in the order that [`ReasonKind`] gives; or none.
    pub fn cards(&self) -> &[Card] {
        &self.cards
    }

    /// The cards that the text shows can never move: those of [`cards`](Reason::cards), or of a
    /// longer argument. Empty if the text names none.
    pub fn stuck(&self) -> CardSet {
        self.deadlock.as_ref().map_or_else(|| self.cards.iter().copied().collect(), Deadlock::cards)
    }

    fn bare(kind: ReasonKind) -> Reason {
        Reason { kind, cards: Vec::new(), covered: CardSet::EMPTY, deadlock: None }
    }

    fn write_waits(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let awaited = self.cards.iter().cycle().skip(1);
        for (at, (&card, next)) in self.cards.iter().zip(awaited).enumerate() {
            f.write_str(if at == 0 { "" } else { "; " })?;
            match card.target().filter(|_| !self.covered.contains(card)) {
                Some(target) => write!(f, "{card} needs {target}, which lies under {next}")?,
                None => write!(f, "{card} is face down under {next}")?,
            }
        }
        Ok(())
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.kind, &self.cards[..]) {
            (ReasonKind::FaceDown, &[down, cover]) if cover.target() == Some(down) => {
                write!(
                    f,
                    "{down} can never turn up: it lies under {cover}, which can move only onto it"
                )
            }
            (ReasonKind::FaceDown, [down, ..]) => {
                write!(f, "{down} can never turn up: ")?;
                self.write_waits(f)
            }
            (ReasonKind::CircularWait, _) => self.write_waits(f),
            (ReasonKind::NoMoves, _) => f.write_str("no move is legal"),
            _ => match &self.deadlock {
                Some(deadlock) => deadlock.fmt(f),
                None => {
                    f.write_str("the solver has ruled out every line, and has no short argument")
                }
            },
        }
    }
}

/// The plainest reason for the loss of a position that a [`Solver`](crate::Solver) has proved lost.
///
/// This does not search: with no short argument at hand, it takes the caller's word for the proof.
///
/// ```
/// use scorpion_solver::{Game, Position, ReasonKind, explain};
///
/// let reason = explain(&Position::deal(Game::Scorpion, "2".parse()?));
/// assert_eq!(reason.kind(), ReasonKind::FaceDown);
/// println!("Lost: {reason}.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn explain(lost: &Position) -> Reason {
    if !lost.rules().empty_takes_any_card() {
        let waits = Waits::of(lost);
        if let Some(reason) = waits.circular_wait().or_else(|| waits.face_down_for_good()) {
            return reason;
        }
    }
    if !lost.has_stock() && lost.legal_moves().is_empty() {
        return Reason::bare(ReasonKind::NoMoves);
    }
    let deadlock = Deadlock::of(lost, CardSet::EMPTY).map(|largest| largest.trimmed());
    Reason { deadlock, ..Reason::bare(ReasonKind::Searched) }
}

/// A card for each card, with spare entries so that indexing needs no check.
type Table = [Option<Card>; 64];

struct Waits {
    cover: Table,
    face_down: CardSet,
}

impl Waits {
    fn of(position: &Position) -> Waits {
        let mut cover = [None; 64];
        for card in Card::all() {
            cover[position.under(card).map_or(Card::COUNT, Card::index)] = Some(card);
        }
        Waits { cover, face_down: position.face_down() }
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
    fn circular_wait(&self) -> Option<Reason> {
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
    fn face_down_for_good(&self) -> Option<Reason> {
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
