//! A generous game in which no state recurs, so that [`traps`](super::traps) can be learnt where real
//! moves can be taken back: between twins, to a cell, to an empty column.
//!
//! # The game
//!
//! A card is *fixed* while it lies where no move could have put it: on a card that is face down or not
//! its target, at a base that it could not take, or in a reserve. Any other card in play is *loose*.
//! The game forgets where the loose cards are, and asks only that there be some [`Seating`] for them
//! all. So a state is which cards are fixed and which are home, and there are two steps:
//!
//! | Step | Needs |
//! |---|---|
//! | A fixed card comes loose | It is face up, and there is a seating with it loose and its old place still taken |
//! | A card goes home alone | No fixed card lies on it, no lower card of its suit is in play, and there is a seating with nothing on it |
//! | A king goes home with its run | Down to an ace, each rank has a follower that is not fixed and bears no fixed card |
//!
//! In these columns of Yukon 8H is loose, and 7S and 8D are fixed:
//!
//! ```text
//!  ... 9C 8H      The red eights have one seat between them, so 8D cannot come loose before 7S
//!  ... 9S 7S      has. Once both have, they may lie either way on the nines, and 7S on either
//!  ... 4C 8D      eight. That is four real states, and here it is one.
//! ```
//!
//! The game is won when no card is fixed.
//!
//! # The argument
//!
//! Some cards may be left *unknown*. Such a card covers nothing and needs no seat, but stands on the
//! ground and offers one. The stock's cards always are. So is, in effect, a card at home that may come
//! back, and a king that has gone home, on which the rest of its run stays loose.
//!
//! Take any real position, and forget any cards. The way in which the others really lie is a seating.
//! A real move that takes a fixed card away, or sends a card or a king home, meets the needs above:
//! the seating is the real position just after the move, or for going home just before. Every other
//! move changes nothing here. A real win leaves no card fixed. So where this game is lost, the real one
//! is. And a step that is illegal with only some cards known is illegal wherever those lie as they do,
//! which is what a trap asks.
//!
//! A win here proves nothing, since the real cards may be unable to get from one seating to the next.
//! It is only a plan for the real search to follow. The rule keeps every win.
//!
//! It needs [`known_moves`](scorpion_search::prune::needs::known_moves).

mod seating;

use std::cell::Cell;

use scorpion_core::{Card, CardSet, Position, Rules};
use scorpion_search::Key;
use scorpion_search::general::ByCard;

use seating::Seating;

/// A state. The cards that are in neither set are loose.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Stage {
    pub(crate) fixed: CardSet,
    pub(crate) home: CardSet,
}

impl Key for Stage {
    const WORDS: usize = 2;

    #[inline]
    fn words(self) -> impl Iterator<Item = u64> {
        [self.fixed.bits(), self.home.bits()].into_iter()
    }
}

/// What a step does to its card.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Change {
    #[default]
    ComesLoose,
    GoesHome,
}

/// What no step changes.
#[derive(Clone)]
pub(crate) struct LooseGame {
    pub(crate) rules: Rules,
    pub(crate) start: Stage,
    /// Those that are known.
    pub(crate) cards: CardSet,
    pub(crate) targets: ByCard,
    /// What a card lies on while it is fixed.
    pub(crate) under: ByCard,
    /// What lies on a card at the start.
    pub(crate) cover: ByCard,
    /// These three are as at the start, too.
    pub(crate) bases: CardSet,
    pub(crate) face_down: CardSet,
    reserves: CardSet,
    /// How many seatings have been looked for, which is most of the work.
    pub(crate) seatings: Cell<u64>,
}

impl LooseGame {
    pub(crate) fn new(position: &Position) -> LooseGame {
        let (rules, face_down, reserves) =
            (position.rules(), position.face_down(), position.reserves());
        let [mut targets, mut under, mut cover] = [[CardSet::EMPTY; 64]; 3];
        let (mut fixed, mut bases) = (reserves, CardSet::EMPTY);
        for card in Card::all() {
            targets[card.index()] = rules.targets(card);
            if let Some(support) = position.under(card) {
                under[card.index()].insert(support);
                cover[support.index()].insert(card);
                if !(targets[card.index()] - face_down).contains(support) {
                    fixed.insert(card);
                }
            } else if position.column_of(card).is_some() {
                bases.insert(card);
            }
        }
        if !rules.empty_takes_any_card() {
            fixed |= bases - CardSet::KINGS;
        }
        LooseGame {
            rules,
            start: Stage { fixed, home: position.home() },
            cards: CardSet::ALL - position.stock().collect(),
            targets,
            under,
            cover,
            bases,
            face_down,
            reserves,
            seatings: Cell::new(0),
        }
    }

    /// The still more generous game in which only these cards are known.
    pub(crate) fn with_only(&self, cards: CardSet) -> LooseGame {
        let start = Stage { fixed: self.start.fixed & cards, home: self.start.home & cards };
        LooseGame { start, cards: self.cards & cards, seatings: Cell::new(0), ..self.clone() }
    }

    /// The cards that this change could ever happen to from a stage on.
    #[inline]
    pub(crate) fn subjects(&self, stage: Stage, change: Change) -> CardSet {
        match change {
            Change::ComesLoose => stage.fixed,
            Change::GoesHome if self.rules.builds_on_aces() => self.cards - stage.home,
            Change::GoesHome if self.rules.removes_suits() => {
                (self.cards & CardSet::KINGS) - stage.home
            }
            Change::GoesHome => CardSet::EMPTY,
        }
    }

    /// By change, the steps that are not illegal at a glance.
    pub(crate) fn likely_steps(&self, stage: Stage) -> [CardSet; 2] {
        let (rules, covered) = (self.rules, self.covered_by(stage.fixed));
        let mut movers = stage.fixed - (self.face_down & covered);
        if !rules.empty_takes_any_card() {
            let celled = if rules.cell_count() > 0 { movers - covered } else { CardSet::EMPTY };
            movers =
                movers & (rules.followers_of(CardSet::ALL - covered) | CardSet::KINGS | celled);
        }
        let in_play = self.cards - stage.home;
        let is_next =
            |&card: &Card| rules.removes_suits() || !in_play.meets(CardSet::lower_in_suit(card));
        let homers = self.subjects(stage, Change::GoesHome) - covered;
        [movers, homers.iter().filter(is_next).collect()]
    }

    /// The cards that these fixed ones lie on.
    #[inline]
    pub(crate) fn covered_by(&self, fixed: CardSet) -> CardSet {
        fixed.iter().fold(CardSet::EMPTY, |all, card| all | self.under[card.index()])
    }

    /// Whether a step is legal, where only some cards and its own are known.
    pub(crate) fn allows(&self, stage: Stage, known: CardSet, card: Card, change: Change) -> bool {
        let (rules, own) = (self.rules, CardSet::of(card));
        let known = known | own;
        let (fixed, home) = (stage.fixed & known, stage.home & known);
        let is_covered = fixed.meets(self.cover[card.index()]);
        let (mut freed, mut closed) = (CardSet::EMPTY, fixed & self.reserves);
        match change {
            Change::ComesLoose if is_covered && self.face_down.contains(card) => return false,
            Change::ComesLoose => freed = own,
            Change::GoesHome if is_covered => return false,
            Change::GoesHome if rules.removes_suits() => {
                return self.may_head_a_run(card, CardSet::ALL - fixed - self.covered_by(fixed));
            }
            Change::GoesHome if (known - home).meets(CardSet::lower_in_suit(card)) => return false,
            Change::GoesHome => closed |= own,
        }
        if rules.builds_on_aces() && !rules.description().back_from_home {
            closed |= home;
        }
        let covered = self.covered_by(fixed);
        self.seatings.set(self.seatings.get() + 1);
        let seating = Seating {
            game: self,
            fixed: fixed - freed,
            loose: (known - fixed - home) | freed,
            covered,
            seats: CardSet::ALL - covered - closed,
            ground: (CardSet::ALL - known)
                | home
                | ((fixed - freed) & (self.bases | self.reserves)),
            columns: rules.columns().saturating_sub((fixed & self.bases).len()),
        };
        seating.exists()
    }

    fn may_head_a_run(&self, king: Card, free: CardSet) -> bool {
        let ranks = (0..king.index() / 4).rev().map(|rank| CardSet::ACES.bits() << (4 * rank));
        let next = |upper, rank| self.rules.followers_of(upper) & free & CardSet::from_bits(rank);
        !ranks.fold(CardSet::of(king), next).is_empty()
    }
}
