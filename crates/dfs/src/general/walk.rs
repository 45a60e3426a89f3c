//! The [loose game](crate::prune::loose_game), step by step.

use scorpion_core::{Card, CardSet, Move};
use scorpion_search::set::Set;
use scorpion_search::{Halt, Key, Meter, member};

use crate::dead_end::{DeadEnd, Trap};
use crate::prune::loose_game::{Change, LooseGame, Stage};
use crate::walk::{Next, Visit, Walk};

member! {
    /// A card's index.
    pub(crate) struct CardName;
}

pub(super) const CHANGES: [Change; 2] = [Change::ComesLoose, Change::GoesHome];

/// What looking for a seating counts for on the meter.
const STEPS_PER_SEATING: u64 = 24;

/// Some steps: the cards of each [`Change`].
pub(super) type Steps = [CardSet; CHANGES.len()];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Step(CardName, Change);

impl Step {
    pub(super) fn new(card: Card, change: Change) -> Step {
        Step(CardName::new(card.index()), change)
    }
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Agenda {
    pub(super) frozen: CardSet,
    /// The steps that the frozen cards stop, or that lead into a trap.
    pub(super) settled: Steps,
    /// Those that have been found legal.
    pub(super) legal: Steps,
}

pub(crate) struct LooseWalk<'a> {
    pub(super) game: &'a LooseGame,
    /// Picks the order of steps that are about as good as each other.
    variant: u64,
}

impl<'a> LooseWalk<'a> {
    pub(crate) fn new(game: &'a LooseGame, variant: u64) -> LooseWalk<'a> {
        LooseWalk { game, variant }
    }

    #[inline]
    pub(super) fn noise(&self, stage: Stage, card: Card) -> u32 {
        stage.noise(self.variant << 6 | card.index() as u64)
    }

    /// Higher is better: a card goes home once nothing needs it, and otherwise as late as it takes a
    /// cell. It is good to turn a card up, or to free a column.
    fn promise(&self, stage: Stage, covered: CardSet, card: Card, change: Change) -> u32 {
        let game = self.game;
        let is_fixed = stage.fixed.contains(card);
        let has_seat = card.is_king() || !(game.targets[card.index()] - covered).is_empty();
        let is_spent = (game.rules.followers(card) - stage.home).is_empty();
        let worth = [
            (1000, change == Change::GoesHome && is_spent),
            (100, change == Change::ComesLoose && has_seat),
            (20, is_fixed && game.under[card.index()].meets(game.face_down)),
            (10, is_fixed && game.bases.contains(card)),
        ];
        self.noise(stage, card) % 32
            + worth.iter().map(|&(points, holds)| points * u32::from(holds)).sum::<u32>()
    }

    /// The most promising of these steps that is legal.
    pub(super) fn best(&self, stage: Stage, mut steps: Steps, known_legal: bool) -> Option<Step> {
        let covered = self.game.covered_by(stage.fixed);
        loop {
            let of = |change| steps[change as usize].iter().map(move |card| (card, change));
            let promise = |&(card, change): &_| self.promise(stage, covered, card, change);
            let (card, change) = CHANGES.into_iter().flat_map(of).max_by_key(promise)?;
            if known_legal || self.game.allows(stage, self.game.cards, card, change) {
                return Some(Step::new(card, change));
            }
            steps[change as usize].remove(card);
        }
    }
}

fn cards_of(names: Set<CardName>) -> CardSet {
    CardSet::from_bits(names.bits())
}

impl Walk for LooseWalk<'_> {
    type Node = Stage;
    type Key = Stage;
    type Name = CardName;
    type Step = Step;
    type Agenda = Agenda;

    fn key(&self, stage: &Stage) -> Stage {
        *stage
    }

    fn is_won(&self, stage: &Stage) -> bool {
        stage.fixed.is_empty()
    }

    fn visit(&self, _: &Stage) -> Visit {
        Visit::Once
    }

    fn first_step(&self, &stage: &Stage, _: &mut Self::Agenda) -> Option<Step> {
        self.best(stage, self.game.likely_steps(stage), false)
    }

    fn play(&self, stage: &Stage, Step(name, change): Step, next: &mut Stage) {
        let card = cards_of(name.bit());
        let home = if change == Change::GoesHome { stage.home | card } else { stage.home };
        *next = Stage { fixed: stage.fixed - card, home };
    }

    fn learn(
        &self,
        _: &Stage,
        Step(name, change): Step,
        end: DeadEnd<CardName>,
        agenda: &mut Agenda,
    ) -> bool {
        agenda.frozen |= match end {
            DeadEnd::Trapped(Trap(names)) if !names.has(name) => return false,
            DeadEnd::Trapped(Trap(names)) => cards_of(names),
            DeadEnd::Refuted | DeadEnd::Visited => self.game.cards,
        };
        agenda.settled[change as usize] |= cards_of(name.bit());
        true
    }

    fn next_step(
        &self,
        &stage: &Stage,
        agenda: &mut Agenda,
        meter: &mut Meter<'_>,
    ) -> Result<Next<Self>, Halt> {
        let ways_out = self.ways_out(stage, agenda);
        meter.toil(STEPS_PER_SEATING * self.game.seatings.take())?;
        let trap = DeadEnd::Trapped(Trap(Set::from_bits(agenda.frozen.bits())));
        Ok(self.best(stage, ways_out, true).ok_or(trap))
    }

    fn pattern(&self, Trap(names): Trap<CardName>) -> Stage {
        Stage { fixed: cards_of(names), home: cards_of(names) }
    }

    /// A card that comes loose is named alone: where it goes is left open.
    fn line(&self, steps: impl ExactSizeIterator<Item = Step>) -> Vec<Move> {
        let as_move = |Step(name, change)| {
            let card = Card::from_index(name.index())?;
            Some(if change == Change::GoesHome { Move::Home(card) } else { Move::Play(card) })
        };
        steps.filter_map(as_move).collect()
    }
}
