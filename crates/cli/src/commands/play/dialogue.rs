//! The loop: read an entry, follow it, show what it did.

use std::mem::replace;

use scorpion_core::{CardSet, Move, View};
use scorpion_front::game::GameInProgress;
use scorpion_front::words::{self, count};
use scorpion_solver::Options;

use super::entry::{self, Entry, HELP};
use super::farewell::{self, Farewell};
use super::game_file::Change;
use super::keeper::Keeper;
use super::lines::{Line, Lines};
use super::signals;
use super::slip::Slip;
use crate::render::style::{BAD, FAINT, GOOD};
use crate::render::{CommandLine, board};
use crate::{output, report};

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
    named: View,
    keeper: Keeper,
}

impl Dialogue {
    pub(super) fn new(
        game: GameInProgress,
        keeper: Keeper,
        lines: Lines,
        options: Options,
        peek: bool,
    ) -> Dialogue {
        Dialogue {
            named: game.start().clone(),
            game,
            keeper,
            lines,
            options,
            peek,
            plan: Vec::new(),
        }
    }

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
        let mut outcome = say(&self.table(&format!("{FAINT}{WELCOME}{FAINT:#}\n")));
        loop {
            match outcome {
                Ok(()) | Err(Halt::Dropped) => {}
                Err(Halt::Slip(slip)) => slip.report(self.lines.number()),
                Err(Halt::Quit) => return Ok(()),
                Err(Halt::Failure(error)) => return Err(error),
            }
            outcome = self.take_entry();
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
        let line = match self.lines.read("> ")? {
            Line::Text(line) => line,
            Line::Dropped => {
                report::note("to leave, type `quit`");
                return Ok(());
            }
            Line::End => return Err(Halt::Quit),
        };
        match entry::read(&line)? {
            Entry::Enter if self.game.is_won() => Err(Halt::Quit),
            Entry::Enter => self.play_hint(),
            Entry::Comment => Ok(()),
            Entry::Turns(turns) => self.play_written(&turns),
            Entry::Hint => self.hint(),
            Entry::Undo(most) => self.undo(most),
            Entry::Redo(most) => self.redo(most),
            Entry::Review => self.review(),
            Entry::Solve => self.solve(),
            Entry::Peek => self.toggle_peek(),
            Entry::Board => self.show(""),
            Entry::Moves => self.list_legal_moves(),
            Entry::History if self.game.moves().is_empty() => say("No move has been played.\n"),
            Entry::History => say(&(farewell::listed(&self.game.turns()) + "\n")),
            Entry::Rename(wrong, right) => {
                let news = self.rename(wrong, right)?;
                self.show(&news)
            }
            Entry::Help => say(HELP),
            Entry::Quit => Err(Halt::Quit),
        }
    }

    /// The board, and under it the news, where a long column cannot push it off the screen.
    pub(super) fn show(&self, news: &str) -> Result<(), Halt> {
        say(&format!("\n{}", self.table(news)))
    }

    fn table(&self, news: &str) -> String {
        let mut heading = board::title(self.game.rules(), self.game.deal());
        if !self.game.moves().is_empty() {
            heading += &format!(", after {}", count(self.game.moves().len(), "move"));
        }
        let below = format!("{news}{}", self.standing());
        let gap = if below.is_empty() { "" } else { "\n" };
        format!("{heading}\n\n{}{gap}{below}", self.drawn(self.game.known()))
    }

    /// A board, with its hidden cards only for a player who peeks.
    pub(super) fn drawn(&self, view: &View) -> String {
        if self.peek { board::board(view, CardSet::EMPTY) } else { board::covered(view) }
    }

    fn standing(&self) -> String {
        if self.game.is_won() {
            let moves = count(self.game.moves().len(), "move");
            return format!("{GOOD}You won{GOOD:#} in {moves}. Press Enter to leave.\n");
        }
        if self.game.is_stuck() {
            let kind = if self.game.legal_moves().is_empty() { "move" } else { "useful move" };
            return format!("{BAD}No {kind} is left.{BAD:#} Try `review`, `undo` or `quit`.\n");
        }
        let news = |legal| match legal {
            Move::Home(_) => Some(format!("A suit is finished: {legal} takes it home.\n")),
            Move::Deal if self.game.rules().deal_when_stuck() => {
                Some("No card can move onto its target, so the stock may be dealt.\n".to_owned())
            }
            _ => None,
        };
        self.game.legal_moves().into_iter().filter_map(news).collect()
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
        say(if rows.is_empty() { "No move is legal.\n" } else { &rows })
    }
}

pub(super) fn say(text: &str) -> Result<(), Halt> {
    output::print_part(text).map_err(|cause| Halt::Failure(cause.into()))
}
