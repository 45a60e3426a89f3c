//! Cards of which none can be the first to move.
//!
//! Call a card *settled* if it is home, lies on the face-up next higher card of its suit, or is a
//! king at a base where suits stay on the table. A game is won only if each other card leaves its place.
//! In a *deadlock*, each of some unsettled cards has an [`Obstacle`], which stands until another of
//! them has left:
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
//! So none is the first to leave, and the game is lost. A card can leave in four ways:
//!
//! - **Onto its target.** Each obstacle of a card that has one rules that out.
//! - **To an empty column.** There is none while the unsettled bases stay. So they belong to the
//!   obstacle of each card that an empty column would take, but for a base king, whose shift
//!   changes nothing. Where it takes any card, that also keeps the settled cards on their targets.
//! - **To a cell.** There is none while the cells are full and their cards stay. So those belong to
//!   every obstacle.
//! - **Home.** That is ruled out by any one of its *holders*. On foundations these are the lower
//!   cards of its suit, and the cards that lie on those or on it. Where whole suits go, only a king
//!   leads the way, and they are the unsettled cards of its suit and the card on its ace.
//!
//! Where a king may go on its ace, a base king needs an obstacle too, but its staying loses nothing.
//! A card that comes back from home covers only its target, which no other card wants.
//!
//! Dealing only covers cards, and a stock card falls on its target or into an empty column only
//! where it could have moved there. No obstacle depends on which unknown card is where, so a
//! deadlock holds for every arrangement of them.

use scorpion_core::{Card, CardSet, Goal, Position};

use super::needs;

/// What keeps a card from moving to another column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Obstacle {
    FaceDownUnder(Card),
    Needs(Card, Whereabouts),
    /// A king that is no base has no column to go to.
    NoColumn,
    /// A base king gains nothing by going to one.
    IsBase,
}

/// Where a target is out of reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Whereabouts {
    Under(Card),
    Reserve,
    Cell,
    /// In the pile that the card would take along.
    SameColumn,
    /// In one of the unknown places, all of which are face down.
    Unknown,
}

/// A card cannot move while all of `awaited` stay, and one of `holders`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Wait {
    pub(super) card: Card,
    pub(super) obstacle: Obstacle,
    pub(super) awaited: CardSet,
    /// `None` if it cannot go home anyway.
    pub(super) holders: Option<CardSet>,
}

/// Waits that await only each other's cards.
pub(super) struct Deadlock {
    pub(super) waits: Vec<Wait>,
    /// Those of their cards that a win must move: at least one.
    pub(super) astray: CardSet,
    /// The unsettled bases, if no column is empty.
    pub(super) bases: Option<CardSet>,
}

impl Deadlock {
    /// The largest deadlock that holds however the `unknown` cards change places, if there is any.
    /// Only a game that [has players](needs::has_players) may have unknown cards.
    pub(super) fn of(position: &Position, unknown: CardSet) -> Option<Deadlock> {
        if !needs::one_target(position.rules().description()) {
            return None;
        }
        let board = Board::new(position, unknown);
        let mut waits = board.waits()?;
        let mut stuck = board.unsettled;
        loop {
            waits.retain(|wait| {
                (wait.awaited - stuck).is_empty()
                    && wait.holders.is_none_or(|holders| !(holders & stuck).is_empty())
            });
            let waiting = waits.iter().map(|wait| wait.card).collect();
            if std::mem::replace(&mut stuck, waiting) == waiting {
                let astray = stuck & board.astray;
                return (!astray.is_empty()).then_some(Deadlock {
                    waits,
                    astray,
                    bases: board.bases,
                });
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
    /// The unsettled cards, but for the base kings of a game that is won in place.
    astray: CardSet,
    unsettled: CardSet,
    /// The unsettled bases, if no column is empty.
    bases: Option<CardSet>,
}

impl Board<'_> {
    fn new(position: &Position, unknown: CardSet) -> Board<'_> {
        let rules = position.rules();
        let (mut cover, mut astray, mut bases) = ([None; Card::COUNT], unknown, CardSet::EMPTY);
        for card in (CardSet::ALL - position.home()).iter() {
            let may_stay = match position.under(card) {
                Some(under) => {
                    cover[under.index()] = Some(card);
                    !position.face_down().contains(under)
                }
                None => {
                    bases |= position.column_of(card).map(|_| card).into_iter().collect();
                    rules.description().goal == Goal::InPlace
                }
            };
            if !(may_stay && position.is_placed(card)) {
                astray.insert(card);
            }
        }
        let unsettled = if rules.description().wrap { astray | bases } else { astray };
        let bases = (bases.len() == rules.columns()).then_some(bases & unsettled);
        Board { position, unknown, cover, astray, unsettled, bases }
    }

    /// Every wait of every unsettled card; `None` if any card may go to a column or a cell now.
    fn waits(&self) -> Option<Vec<Wait>> {
        let (position, rules) = (self.position, self.position.rules());
        let in_cells: CardSet = position.cells().iter().copied().collect::<Option<_>>()?;
        let always = if rules.empty_takes_any_card() { in_cells | self.bases? } else { in_cells };
        let mut waits = Vec::with_capacity(2 * Card::COUNT);
        for card in self.unsettled.iter() {
            let mut add = |obstacle, awaited, holders| {
                waits.push(Wait { card, obstacle, awaited: awaited | always, holders });
            };
            if position.face_down().contains(card) {
                self.covers(card).for_each(|it| add(Obstacle::FaceDownUnder(it), only(it), None));
            }
            let wants_column = card.is_king() && !position.is_placed(card);
            let bases = if wants_column { self.bases } else { Some(CardSet::EMPTY) };
            let Some(bases) = bases.filter(|_| !self.unknown.contains(card)) else { continue };
            let holders = self.holders(card);
            match rules.targets(card).iter().next() {
                Some(target) => self.ways_out_of_reach(card, target, |whereabouts, awaited| {
                    add(Obstacle::Needs(target, whereabouts), awaited | bases, holders);
                }),
                None if wants_column => add(Obstacle::NoColumn, bases, holders),
                None => add(Obstacle::IsBase, bases, holders),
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
        } else if position.cells().contains(&Some(target)) {
            add(Whereabouts::Cell, only(target));
        }
        if position.column_of(target) == position.column_of(card)
            && position.depth_of(target) > position.depth_of(card)
        {
            let down = |&above: &Card| position.under(above).filter(|&under| under != card);
            let between: CardSet = std::iter::successors(Some(target), down).collect();
            add(Whereabouts::SameColumn, between & self.unsettled);
        }
    }

    /// The cards that each keep this one from leading the way home, if it ever could.
    fn holders(&self, card: Card) -> Option<CardSet> {
        let lower = std::iter::successors(card.next_lower(), |card| card.next_lower());
        let covers: CardSet = match self.position.rules().description().goal {
            Goal::Aces => lower.clone().chain([card]).flat_map(|it| self.covers(it)).collect(),
            Goal::WholeSuits if card.is_king() => {
                let ace = lower.clone().last().filter(|&ace| !self.unknown.contains(ace));
                ace.and_then(|ace| self.cover[ace.index()]).into_iter().collect()
            }
            Goal::WholeSuits | Goal::InPlace => return None,
        };
        Some(covers | (lower.collect::<CardSet>() - self.unknown))
    }
}

fn only(card: Card) -> CardSet {
    CardSet::from_iter([card])
}
