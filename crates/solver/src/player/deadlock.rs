//! Cards of which none can be the first to move.
//!
//! Call a card *settled* if it is home, lies on its face-up target, or is a king at a base where
//! suits stay on the table. A won game has no other cards. In a *deadlock*, each of some unsettled
//! cards has an [`Obstacle`], which stands until another of them has left its place:
//!
//! ```text
//!  column 1   TC  9H  4C  TH      9H needs TH, which it would carry along unless TH or 4C leaves
//!  column 2   JH  2S              TH needs JH, which lies under 2S
//!  column 3   3S  9C              2S needs 3S, which lies under 9C
//!  column 4   5C  8H              9C needs TC, which lies under 9H
//!                                 4C needs 5C, which lies under 8H
//!                                 8H needs 9H, which lies under 4C
//! ```
//!
//! So none is the first to leave, and the game is lost. A card can leave in three ways:
//!
//! - **Onto its target.** Each obstacle of a card other than a king rules that out.
//! - **To an empty column.** There is none while the unsettled bases stay. So they belong to the
//!   obstacle of each card that an empty column would take, but for a base king, whose shift
//!   changes nothing. Where it takes any card, that also keeps the settled cards on their targets.
//! - **Home.** Only a settled card goes home without leading the way, so only a king leaves so. It
//!   waits for each unsettled card of its suit, and for the card on its ace.
//!
//! Dealing only covers cards, and a stock card falls on its target or into an empty column only
//! where it could have moved there. No obstacle depends on which unknown card is where, so a
//! deadlock holds for every arrangement of them.

use std::fmt;

use scorpion_core::{Card, CardSet, Position};

use super::needs;

/// What keeps a card from moving.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Obstacle {
    FaceDownUnder(Card),
    Needs(Card, Whereabouts),
    /// A king that is no base has no column to go to.
    NoColumn,
    /// Nor can it go home before this card has moved.
    NoColumnOrHome(Card),
    /// A base king cannot go home before this card has moved.
    NoHome(Card),
}

/// Where a target is out of reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Whereabouts {
    Under(Card),
    Reserve,
    /// In the pile that the card would take along.
    SameColumn,
    /// In one of the unknown places, all of which are face down.
    Unknown,
}

/// A card cannot move while all of `awaited` stay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Wait {
    card: Card,
    obstacle: Obstacle,
    awaited: CardSet,
}

/// Waits that await only each other's cards. It is displayed as a sentence with no full stop.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Deadlock {
    waits: Vec<Wait>,
    /// The unsettled bases, if no column is empty.
    bases: Option<CardSet>,
}

impl Deadlock {
    /// The largest deadlock that holds however the `unknown` cards change places, if there is any.
    pub(super) fn of(position: &Position, unknown: CardSet) -> Option<Deadlock> {
        if !needs::one_target(position.rules().description()) {
            return None;
        }
        let board = Board::new(position, unknown);
        let mut waits = board.waits()?;
        let mut stuck = board.unsettled;
        loop {
            waits.retain(|wait| (wait.awaited - stuck).is_empty());
            let waiting = waits.iter().map(|wait| wait.card).collect();
            if std::mem::replace(&mut stuck, waiting) == waiting {
                return (!waits.is_empty()).then_some(Deadlock { waits, bases: board.bases });
            }
        }
    }

    pub(super) fn cards(&self) -> CardSet {
        self.waits.iter().map(|wait| wait.card).collect()
    }

    /// A part that is a deadlock too, with one wait for each card: as few as can be found quickly.
    pub(super) fn trimmed(&self) -> Deadlock {
        let mut fewest: Option<Vec<Wait>> = None;
        for first in self.cards().iter() {
            let most = fewest.as_ref().map_or(Card::COUNT, |waits| waits.len() - 1);
            fewest = self.closure(first, most).or(fewest);
        }
        Deadlock { waits: fewest.unwrap_or_default(), bases: self.bases }
    }

    /// A wait for a card, and in turn for each that is awaited, unless that takes more than `most`.
    fn closure(&self, first: Card, most: usize) -> Option<Vec<Wait>> {
        let (mut waits, mut open) = (Vec::new(), vec![first]);
        let mut named = CardSet::from_iter([first]);
        while let Some(card) = open.pop() {
            let own = self.waits.iter().filter(|wait| wait.card == card);
            let wait = *own.min_by_key(|wait| (wait.awaited - named).len())?;
            open.extend((wait.awaited - named).iter());
            named = named | wait.awaited;
            if named.len() > most {
                return None;
            }
            waits.push(wait);
        }
        Some(waits)
    }
}

impl fmt::Display for Deadlock {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.bases.is_some_and(|bases| (bases - self.cards()).is_empty()) {
            f.write_str("no column can be emptied, and ")?;
        }
        f.write_str("none of these cards can be the first to move")?;
        for (at, wait) in self.waits.iter().enumerate() {
            write!(f, "{} {wait}", if at == 0 { ':' } else { ';' })?;
        }
        Ok(())
    }
}

impl fmt::Display for Wait {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ", self.card)?;
        match self.obstacle {
            Obstacle::FaceDownUnder(cover) => write!(f, "is face down under {cover}"),
            Obstacle::Needs(target, whereabouts) => {
                write!(f, "needs {target}, which ")?;
                match whereabouts {
                    Whereabouts::Under(cover) => write!(f, "lies under {cover}"),
                    Whereabouts::Reserve => f.write_str("is in a reserve"),
                    Whereabouts::SameColumn => f.write_str("is in the pile that it would carry"),
                    Whereabouts::Unknown => f.write_str("is face down"),
                }
            }
            Obstacle::NoColumn => f.write_str("needs an empty column"),
            Obstacle::NoColumnOrHome(other) => {
                write!(f, "needs an empty column, and cannot go home before {other} has moved")
            }
            Obstacle::NoHome(other) => {
                write!(f, "is a base, and cannot go home before {other} has moved")
            }
        }
    }
}

/// A position in which each unknown card stands for whichever lies in its place.
struct Board<'a> {
    position: &'a Position,
    unknown: CardSet,
    /// By card: the card that lies directly on it.
    cover: [Option<Card>; Card::COUNT],
    unsettled: CardSet,
    /// The unsettled bases, if no column is empty.
    bases: Option<CardSet>,
}

impl Board<'_> {
    fn new(position: &Position, unknown: CardSet) -> Board<'_> {
        let (mut cover, mut unsettled, mut bases) = ([None; Card::COUNT], unknown, CardSet::EMPTY);
        for card in Card::all().filter(|card| !position.is_home(card.suit())) {
            let may_stay = match position.under(card) {
                Some(under) => {
                    cover[under.index()] = Some(card);
                    !position.face_down().contains(under)
                }
                None => {
                    bases = bases | position.column_of(card).map(|_| card).into_iter().collect();
                    !position.rules().removes_suits()
                }
            };
            if !(may_stay && position.is_placed(card)) {
                unsettled.insert(card);
            }
        }
        let bases = (bases.len() == position.rules().columns()).then_some(bases & unsettled);
        Board { position, unknown, cover, unsettled, bases }
    }

    /// Every wait of every unsettled card; `None` if any card may go to an empty column now.
    fn waits(&self) -> Option<Vec<Wait>> {
        let takes_any_card = self.position.rules().empty_takes_any_card();
        let always = if takes_any_card { self.bases? } else { CardSet::EMPTY };
        let mut waits = Vec::with_capacity(2 * Card::COUNT);
        for card in self.unsettled.iter() {
            let mut add =
                |obstacle, awaited| waits.push(Wait { card, obstacle, awaited: awaited | always });
            if self.position.face_down().contains(card) {
                self.covers(card)
                    .for_each(|cover| add(Obstacle::FaceDownUnder(cover), only(cover)));
            }
            match card.target() {
                _ if self.unknown.contains(card) => {}
                Some(target) => self.ways_out_of_reach(card, target, |whereabouts, awaited| {
                    add(Obstacle::Needs(target, whereabouts), awaited);
                }),
                None => self.obstacles_of_king(card, add),
            }
        }
        Some(waits)
    }

    /// The cards that each keep this one covered while they stay: the one on it, and each further
    /// one that only face-down cards part from it. The last comes first, as it explains the most.
    fn covers(&self, card: Card) -> impl Iterator<Item = Card> {
        let is_down = |card: &Card| self.position.face_down().contains(*card);
        let next = |card: &Card| self.cover[card.index()];
        let last =
            std::iter::successors(next(&card), |cover| next(cover).filter(|_| is_down(cover)));
        let down = move |&cover: &Card| self.position.under(cover).filter(|&under| under != card);
        std::iter::successors(last.last(), down)
    }

    fn ways_out_of_reach(
        &self,
        card: Card,
        target: Card,
        mut add: impl FnMut(Whereabouts, CardSet),
    ) {
        let position = self.position;
        if self.unknown.contains(target) {
            let covers = self.unknown.iter().map(|place| self.covers(place).next());
            if let Some(covers) = covers.collect() {
                add(Whereabouts::Unknown, covers);
            }
            return;
        }
        self.covers(target).for_each(|cover| add(Whereabouts::Under(cover), only(cover)));
        if position.reserves().contains(target) {
            add(Whereabouts::Reserve, only(target));
        }
        if position.column_of(target) == position.column_of(card)
            && position.depth_of(target) > position.depth_of(card)
        {
            let down = |&above: &Card| position.under(above).filter(|&under| under != card);
            let between: CardSet = std::iter::successors(Some(target), down).collect();
            add(Whereabouts::SameColumn, between & self.unsettled);
        }
    }

    fn obstacles_of_king(&self, king: Card, mut add: impl FnMut(Obstacle, CardSet)) {
        let is_base = self.position.is_placed(king);
        let Some(bases) = (if is_base { Some(CardSet::EMPTY) } else { self.bases }) else { return };
        if !self.position.rules().removes_suits() {
            return add(Obstacle::NoColumn, bases);
        }
        let suit = std::iter::successors(king.next_lower(), |card| card.next_lower());
        let ace = suit.clone().last().filter(|&ace| !self.unknown.contains(ace));
        let astray = suit.filter(|&card| (self.unsettled - self.unknown).contains(card));
        for other in astray.chain(ace.and_then(|ace| self.cover[ace.index()])) {
            let obstacle = if is_base { Obstacle::NoHome } else { Obstacle::NoColumnOrHome };
            add(obstacle(other), bases | only(other));
        }
    }
}

fn only(card: Card) -> CardSet {
    CardSet::from_iter([card])
}
