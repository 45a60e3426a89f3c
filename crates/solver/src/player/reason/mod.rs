//! Why a position is lost, in a form that a person can check against the board.
//!
//! The plainest reason is a ring of [`Waits`]. Where any card may leave for an empty column, a cell
//! or its foundation, a ring proves nothing. There, and where there is no ring, the reason is a
//! [`Deadlock`] if there is one. Both hold whenever the stock is dealt, so a stock that must wait is
//! to blame only without either.
//! Each says what it [needs](super::needs) of the rules. The other reasons hold in any game.

mod argument;
mod early_deal;
mod waits;

use std::fmt;

use scorpion_core::{Card, CardSet, Position, Stock};

use self::argument::Argument;
use self::early_deal::wins_with_early_deal;
use self::waits::Waits;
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
    deadlock: Option<Argument>,
    needs_early_deal: bool,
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
        self.deadlock.as_ref().map_or_else(|| self.cards.iter().copied().collect(), Argument::cards)
    }

    /// Whether the game is known to be lost only because the stock must wait.
    pub fn needs_early_deal(&self) -> bool {
        self.needs_early_deal
    }

    fn bare(kind: ReasonKind) -> Reason {
        Reason {
            kind,
            cards: Vec::new(),
            covered: CardSet::EMPTY,
            deadlock: None,
            needs_early_deal: false,
        }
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
            _ if self.needs_early_deal => f.write_str(
                "the stock must wait until no card can move, and that alone loses the game: \
                 it could be won if the stock might be dealt at any time",
            ),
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
/// With no short argument at hand, it takes the caller's word for the proof. It searches only if
/// the stock must wait, and briefly, to tell whether [that is to blame](Reason::needs_early_deal).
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
    if let Some(waits) = Waits::of(lost)
        && let Some(reason) = waits.circular_wait().or_else(|| waits.face_down_for_good())
    {
        return reason;
    }
    // Any other stock can be dealt if nothing else moves.
    let may_be_stuck = !lost.has_stock() || lost.rules().description().stock == Stock::IntoSpaces;
    if may_be_stuck && lost.legal_moves().is_empty() {
        return Reason::bare(ReasonKind::NoMoves);
    }
    let deadlock = Deadlock::of(lost, CardSet::EMPTY).map(|largest| Argument::of(&largest, lost));
    let needs_early_deal = deadlock.is_none() && wins_with_early_deal(lost);
    Reason { deadlock, needs_early_deal, ..Reason::bare(ReasonKind::Searched) }
}
