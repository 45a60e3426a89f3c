//! The loop: read an entry, follow it, show what it did.

use std::cell::Cell;
use std::mem::replace;

use scorpion_core::{Move, View};
use scorpion_front::game::GameInProgress;
use scorpion_front::words;
use scorpion_solver::Options;

use super::entry::{self, Entry};
use super::farewell::{self, Farewell};
use super::game_file::Change;
use super::keeper::Keeper;
use super::lines::{Line, Lines};
use super::signals;
use super::slip::Slip;
use super::starting::Dealer;
use crate::render::CommandLine;
use crate::render::style::FAINT;
use crate::report;

const WELCOME: &str = "Type a move such as 5H, or `help`. Enter plays the hint.";

/// Why an entry was not followed to its end.
pub(super) enum Halt {
    Slip(Slip),
    /// The player has called it off, and has been told so.
    Dropped,
    Quit,
    Failure(anyhow::Error),
}

impl From<Slip> for Halt {
    fn from(slip: Slip) -> Halt {
        Halt::Slip(slip)
    }
}

impl From<anyhow::Error> for Halt {
    fn from(error: anyhow::Error) -> Halt {
        Halt::Failure(error)
    }
}

pub(super) struct Dialogue {
    pub(super) game: GameInProgress,
    pub(super) lines: Lines,
    pub(super) options: Options,
    pub(super) peek: bool,
    /// The moves that Enter plays, the next one last: a hint that was shown, or a winning line.
    pub(super) plan: Vec<Move>,
    /// The start with its named cards, as it was at the last change.
    pub(super) named: View,
    pub(super) keeper: Keeper,
    pub(super) dealer: Dealer,
    /// Whether the dealer chose this game.
    pub(super) is_random: bool,
    /// The terminal's rows from the top of the last board down.
    pub(super) rows_in_use: Cell<usize>,
}

impl Dialogue {
    /// Goes on until the player leaves. The moves are printed whatever has ended it.
    pub(super) fn run(mut self) -> anyhow::Result<()> {
        let outcome = self.converse();
        if self.keeper.is_last_game() && !self.game.is_won() {
            report::note("`scorpion play --resume` goes on with this game");
        }
        let printed = signals::farewell().take().map_or(Ok(()), |it| it.print(outcome.is_err()));
        outcome.and(printed.map_err(Into::into))
    }

    fn converse(&mut self) -> anyhow::Result<()> {
        let promise = if self.is_random { self.dealer.promise() } else { "" };
        let mut outcome = self.show_first(&format!("{promise}{FAINT}{WELCOME}{FAINT:#}\n"));
        loop {
            outcome = match outcome {
                Ok(()) | Err(Halt::Dropped) => self.take_entry(),
                Err(Halt::Slip(slip)) => self.explain(&slip),
                Err(Halt::Quit) => return Ok(()),
                Err(Halt::Failure(error)) => return Err(error),
            };
        }
    }

    /// Must follow each change of the game, before that is shown. It takes no longer in a long
    /// game, unless a card has got a name, which may show in any turn.
    pub(super) fn has_changed(&mut self) -> Result<(), Halt> {
        let is_renamed = replace(&mut self.named, self.game.start().clone()) != self.named;
        let Some(Farewell { turns, .. }) = &mut *signals::farewell() else { return Ok(()) };
        let kept = if is_renamed { 0 } else { turns.len().min(self.game.moves().len()) };
        let dropped = turns.split_off(kept);
        turns.extend(self.game.turns_after(kept));
        let added = &turns[kept..];
        let tells_cards = dropped.iter().chain(added).any(|turn| !turn.turned_up.is_empty());
        let change = match &*dropped {
            _ if is_renamed || tells_cards => Change::Other,
            [] => Change::Added(added),
            _ => Change::Dropped(&dropped),
        };
        Ok(self.keeper.follow(&self.game, &change)?)
    }

    fn take_entry(&mut self) -> Result<(), Halt> {
        let line = match self.ask("> ")? {
            Line::Text(line) => line,
            Line::Dropped => return self.note("to leave, type `quit`"),
            Line::End => return Err(Halt::Quit),
        };
        match entry::read(&line)? {
            Entry::Enter if self.game.is_won() => Err(Halt::Quit),
            Entry::Enter => self.play_hint(),
            Entry::Comment => self.say(""),
            Entry::Turns(list) => self.play_written(*list),
            Entry::Finish => self.finish(),
            Entry::Restart => self.restart(),
            Entry::New => self.deal_anew(),
            Entry::Hint => self.hint(),
            Entry::Undo(most) => self.undo(most),
            Entry::Redo(most) => self.redo(most),
            Entry::Review => self.review(),
            Entry::Solve => self.solve(),
            Entry::Peek => self.toggle_peek(),
            Entry::Board => self.show(""),
            Entry::Moves => self.list_legal_moves(),
            Entry::History if self.game.moves().is_empty() => {
                self.say("No move has been played.\n")
            }
            Entry::History => self.say(&(farewell::listed(&self.game.turns()) + "\n")),
            Entry::Rename(wrong, right) => {
                let news = self.rename(wrong, right)?;
                self.show(&news)
            }
            Entry::Help => self.say(&entry::help(self.game.rules())),
            Entry::Quit => Err(Halt::Quit),
        }
    }

    fn toggle_peek(&mut self) -> Result<(), Halt> {
        self.peek = !self.peek;
        self.plan.clear();
        self.show(match (self.peek, self.game.unseen().is_empty()) {
            (true, true) => "Hidden cards are shown, and hints use them, until you `peek` again.\n",
            (true, false) => {
                "Those hidden cards that are known are shown, and hints use them, until you\n\
                 `peek` again. A ?? is a card that you have not named.\n"
            }
            (false, _) => "Hidden cards are covered again, and hints do not use them.\n",
        })
    }

    fn list_legal_moves(&self) -> Result<(), Halt> {
        let row = |played: Move| {
            let action = words::action(&CommandLine, self.game.known(), played);
            format!("{:<8} {action}\n", played.to_string())
        };
        let rows: String = self.game.legal_moves().into_iter().map(row).collect();
        self.say(if rows.is_empty() { "No move is legal.\n" } else { &rows })
    }
}
