//! What stops a card in the loose game. The game itself can say whether a step is illegal with only
//! some cards known, so an obstacle is found by forgetting cards for as long as that stays so.

use scorpion_core::{Card, CardSet};

use super::walk::{Agenda, CHANGES, LooseWalk, Steps};
use crate::prune::loose_game::{Change, Stage};

/// How many cards are tried as the first of a trap, where nothing can move.
const SEEDS: usize = 4;

impl LooseWalk<'_> {
    /// Freezes whatever stops the frozen cards, until some have an untried step that is legal, and
    /// returns those steps. The rest can wait: the trap that a step leads into may be all it takes.
    pub(super) fn ways_out(&self, stage: Stage, agenda: &mut Agenda) -> Steps {
        if agenda.frozen.is_empty() {
            *agenda = self.smallest_trap(stage);
        }
        loop {
            let untried = [0, 1].map(|at| agenda.legal[at] - agenda.settled[at]);
            let unsettled = |change: Change| {
                let cards = self.game.subjects(stage, change) - agenda.settled[change as usize];
                (cards & agenda.frozen).iter().next().map(|card| (card, change))
            };
            let next = CHANGES.into_iter().rev().find_map(unsettled);
            let Some((card, change)) = next.filter(|_| untried == Steps::default()) else {
                return untried;
            };
            match self.with_obstacle(stage, agenda.frozen, card, change) {
                Some(frozen) => {
                    agenda.frozen = frozen;
                    agenda.settled[change as usize].insert(card);
                }
                None => agenda.legal[change as usize].insert(card),
            }
        }
    }

    /// The frozen cards, and a few more that keep a step from being legal, unless it is legal.
    fn with_obstacle(
        &self,
        stage: Stage,
        frozen: CardSet,
        card: Card,
        change: Change,
    ) -> Option<CardSet> {
        let game = self.game;
        let stops = |known| !game.allows(stage, known, card, change);
        if stops(frozen) {
            return Some(frozen);
        }
        let on = |cards: CardSet| {
            cards.iter().fold(CardSet::EMPTY, |all, it| all | game.cover[it.index()]) & stage.fixed
        };
        let suspects = match change {
            Change::ComesLoose => on(game.targets[card.index()]),
            Change::GoesHome => self.stubbornest_lower(stage, card).into_iter().collect(),
        };
        // Most steps are stopped by what lies close at hand.
        let guesses = [on(CardSet::of(card)), suspects, game.cards].map(|cards| cards - frozen);
        let more = guesses.into_iter().find(|&more| !more.is_empty() && stops(frozen | more))?;
        Some(forget_within(frozen | more, more, stage.fixed, &stops))
    }

    /// Of the lower cards that must go home before this one, the one that looks least likely to. It
    /// has the fewest ways out to try.
    fn stubbornest_lower(&self, stage: Stage, card: Card) -> Option<Card> {
        let lower = (CardSet::lower_in_suit(card) & self.game.cards) - stage.home;
        let covered = lower & self.game.covered_by(stage.fixed);
        [covered & self.game.face_down, covered, lower].iter().find_map(|cards| cards.iter().next())
    }

    /// Any fixed card starts a trap. Fewer cards, and above all fewer that have moved, make it hold
    /// more widely.
    fn smallest_trap(&self, stage: Stage) -> Agenda {
        let trap_of = |card| {
            let mut agenda = Agenda { frozen: CardSet::of(card), ..Agenda::default() };
            self.ways_out(stage, &mut agenda);
            agenda
        };
        let size = |trap: &Agenda| trap.frozen.len() + 2 * (trap.frozen - stage.fixed).len();
        stage.fixed.iter().take(SEEDS).map(trap_of).min_by_key(size).unwrap_or_default()
    }
}

/// Leaves as few of `part` among the `known` cards as still stop a step, by trying without each half.
/// The cards that are not `fixed` go first.
fn forget_within(
    known: CardSet,
    part: CardSet,
    fixed: CardSet,
    stops: &impl Fn(CardSet) -> bool,
) -> CardSet {
    if part.len() <= 1 {
        return known;
    }
    let is_mixed = part.meets(fixed) && !(part - fixed).is_empty();
    let first = if is_mixed { part - fixed } else { part.iter().take(part.len() / 2).collect() };
    [first, part - first].into_iter().fold(known, |known, half| match stops(known - half) {
        true => known - half,
        false => forget_within(known, half, fixed, stops),
    })
}
