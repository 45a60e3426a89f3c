//! Starting a game: a random deal, `new` and `restart`.

use std::hash::{BuildHasher, RandomState};
use std::ops::Range;

use anyhow::anyhow;
use scorpion_core::{DealNumber, Rules};
use scorpion_front::game::{GameInProgress, NoDeal};
use scorpion_front::words::count;
use scorpion_solver::Monitor;

use super::dialogue::{Dialogue, Halt};
use super::farewell::Farewell;
use super::signals;
use super::slip::Slip;

/// Numbers that are short to type again, and name the same deal in every version of PySolFC.
const RANDOM_DEALS: Range<u32> = 100_000..1_000_000;

/// Which deals are dealt at random.
#[derive(Clone, Copy)]
pub(super) enum Dealer {
    Winnable,
    Any,
}

impl Dealer {
    pub(super) fn deal(self, rules: Rules, monitor: &Monitor) -> anyhow::Result<GameInProgress> {
        let choice = RandomState::new().hash_one(()) as u32;
        let from = RANDOM_DEALS.start + choice % (RANDOM_DEALS.end - RANDOM_DEALS.start);
        let found = match self {
            Dealer::Winnable => GameInProgress::winnable(rules, from, |_| true, monitor),
            Dealer::Any => Ok(GameInProgress::dealt(rules, DealNumber::try_from(u64::from(from))?)),
        };
        found.map_err(|cause| match cause {
            NoDeal::HardlyWon(_) => anyhow!("{cause}; `scorpion play --any` takes any deal"),
            _ => cause.into(),
        })
    }

    /// What the player is told of such a deal.
    pub(super) fn promise(self) -> &'static str {
        match self {
            Dealer::Winnable => "This deal can be won.\n",
            Dealer::Any => "This deal is a random one, and may be lost.\n",
        }
    }
}

impl Dialogue {
    /// Leaves this game as `quit` would, and deals another by the same rules.
    pub(super) fn deal_anew(&mut self) -> Result<(), Halt> {
        let dealer = self.dealer;
        let next = self.search(|game, options| dealer.deal(game.rules(), &options.monitor))?;
        let mut news = dealer.promise().to_owned();
        if self.list_moves_left()? {
            news += "The moves of the last game are listed above.\n";
        }
        let is_untouched = self.game.moves().is_empty() && self.game.undone().is_empty();
        news += &self.keeper.turn_to(&next, self.is_random && is_untouched)?;
        *signals::farewell() = Some(Farewell::of(&next, 0, self.keeper.has_file()));
        (self.named, self.game, self.is_random) = (next.start().clone(), next, true);
        self.plan.clear();
        self.show(&news)
    }

    pub(super) fn restart(&mut self) -> Result<(), Halt> {
        let played = count(self.game.moves().len(), "move");
        if !self.list_moves_left()? {
            return Err(Slip::new("the game is at its start; `new` deals another").into());
        }
        self.go_to(0)?;
        self.show(&format!(
            "Back at the start. Until you leave, `redo all` plays your {played} again.\n"
        ))
    }

    /// Prints the moves as on leaving, if there are any, since no file need hold them from now on.
    fn list_moves_left(&self) -> Result<bool, Halt> {
        let has_moves = !self.game.moves().is_empty();
        let list = signals::farewell().as_ref().filter(|_| has_moves).map(Farewell::text);
        self.print(&list.unwrap_or_default())?;
        Ok(has_moves)
    }
}
