//! Looking for a few cards that lose the loose game by themselves.
//!
//! A loss mostly hangs on a knot of some twenty cards. With all of them in play, each dead end has
//! other causes too, and the traps grow until they hold of little. So this search begins with no card
//! known. Each time that it wins, it tries the plan with all the cards, and adds those that spoil it.

use scorpion_core::{CardSet, Move};
use scorpion_search::{Halt, Memory, Meter, Outcome};

use super::walk::{Agenda, LooseWalk, Step};
use crate::known::Known;
use crate::prune::loose_game::{Change, LooseGame, Stage};
use crate::run::Run;
use crate::walk::Walk;

/// Whether some of the cards lose the game. It ends with `false` once it has a plan for them all.
pub(super) fn is_lost(
    game: &LooseGame,
    variant: u64,
    memory: &Memory,
    meter: &mut Meter<'_>,
) -> Result<bool, Halt> {
    let whole = LooseWalk::new(game, variant);
    // What is lost with few cards is lost with more, so the lessons stay.
    let (frames, known, lease) = (&mut Vec::new(), &mut Known::default(), &mut memory.lease());
    let (mut knot, mut plan) = (CardSet::EMPTY, Vec::new());
    while let Some(cards) = whole.with_spoilers(knot, &plan) {
        knot = cards;
        let part = &game.with_only(knot);
        let run = Run { walk: &LooseWalk::new(part, variant), frames, known, lease };
        match run.search(&part.start, u64::MAX, meter)? {
            Some(Outcome::Win(steps)) => plan = steps,
            outcome => return Ok(outcome.is_some()),
        }
    }
    Ok(false)
}

impl LooseWalk<'_> {
    /// A knot and some more cards, which spoil its plan or, if none does, any that is still fixed
    /// after it. `None` if the plan wins the whole game.
    fn with_spoilers(&self, knot: CardSet, plan: &[Move]) -> Option<CardSet> {
        let mut stage = self.game.start;
        let advance = |stage: &mut Stage, step| self.play(&{ *stage }, step, stage);
        for &planned in plan {
            let card = planned.card()?;
            let change =
                if planned == Move::Home(card) { Change::GoesHome } else { Change::ComesLoose };
            // Of the knot's steps only this one may be made. Other cards get out of its way.
            let mut only_this = Agenda { frozen: knot, settled: [knot; 2], ..Agenda::default() };
            only_this.settled[change as usize].remove(card);
            loop {
                let mut agenda = only_this;
                let Some(step) = self.best(stage, self.ways_out(stage, &mut agenda), true) else {
                    return Some(agenda.frozen);
                };
                advance(&mut stage, step);
                if step == Step::new(card, change) {
                    break;
                }
            }
        }
        let another = stage.fixed.iter().max_by_key(|&card| self.noise(stage, card))?;
        Some(knot | CardSet::of(another))
    }
}
