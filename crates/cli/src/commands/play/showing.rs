//! The board and the messages under it. At a terminal the board stays on the screen.

use console::Term;
use scorpion_core::{Build, Move, Setup, View};
use scorpion_front::words::count;

use super::dialogue::{Dialogue, Halt};
use super::lines::Line;
use super::slip::Slip;
use crate::render::board;
use crate::render::folded::{Room, folded};
use crate::render::style::{BAD, GOOD};
use crate::{output, report};

/// Earlier lines of news go above a board that they would crowd.
const MOST_NEWS: usize = 4;

/// The terminal above its prompt, if the output goes to one that tells its size.
fn screen() -> Option<Room> {
    let (rows, width) = Term::stdout().size_checked()?;
    Some(Room { rows: usize::from(rows).checked_sub(1)?, width: usize::from(width).max(1) })
}

impl Dialogue {
    /// The board after an empty line, and under it the news.
    pub(super) fn show(&self, news: &str) -> Result<(), Halt> {
        self.print("\n")?;
        self.show_first(news)
    }

    pub(super) fn show_first(&self, news: &str) -> Result<(), Halt> {
        let below = format!("{news}{}", self.standing());
        let gap = if below.is_empty() { "" } else { "\n" };
        let whole = format!("{}\n{}{gap}{below}", self.heading(), self.drawn(self.game.known()));
        let Some(screen) = screen().filter(|screen| !screen.holds(&whole)) else {
            return self.print_board(&whole);
        };
        let cut = below.rmatch_indices('\n').nth(MOST_NEWS).map_or(0, |(at, _)| at + 1);
        let (earlier, last) = below.split_at(cut);
        self.print(earlier)?;
        self.print_board(&(self.folded(screen.less(last)) + last))
    }

    /// Prints a message, with the board above it if both fit.
    pub(super) fn say(&self, text: &str) -> Result<(), Halt> {
        self.make_room(text)?;
        self.print(text)
    }

    pub(super) fn note(&self, text: &str) -> Result<(), Halt> {
        self.on_standard_error(&format!("note: {text}"), || report::note(text))
    }

    pub(super) fn explain(&self, slip: &Slip) -> Result<(), Halt> {
        self.on_standard_error(&slip.plain(), || slip.report(self.lines.number()))
    }

    fn on_standard_error(&self, text: &str, write: impl FnOnce()) -> Result<(), Halt> {
        self.make_room(text)?;
        self.count_rows(text);
        write();
        Ok(())
    }

    pub(super) fn ask(&mut self, prompt: &str) -> Result<Line, Halt> {
        let line = self.lines.read(prompt)?;
        let typed = if let Line::Text(text) = &line { text.as_str() } else { "" };
        self.count_rows(&format!("{prompt}{typed}"));
        Ok(line)
    }

    /// Draws the board again if a message would push it off the screen. False if the message is too
    /// long for both to be seen.
    pub(super) fn make_room(&self, text: &str) -> Result<bool, Halt> {
        let Some(room) = screen().map(|screen| screen.less(text)) else { return Ok(true) };
        if self.rows_in_use.get() <= room.rows {
            return Ok(true);
        }
        let board = self.folded(room);
        if room.holds(&board) {
            self.print("\n")?;
            self.print_board(&board)?;
        }
        Ok(room.holds(&board))
    }

    pub(super) fn fits_under_board(&self, text: &str) -> bool {
        screen().map(|screen| screen.less(text)).is_none_or(|room| room.holds(&self.folded(room)))
    }

    pub(super) fn print(&self, text: &str) -> Result<(), Halt> {
        self.count_rows(text);
        output::print_part(text).map_err(|cause| Halt::Failure(cause.into()))
    }

    fn print_board(&self, text: &str) -> Result<(), Halt> {
        self.rows_in_use.set(0);
        self.print(text)
    }

    fn count_rows(&self, text: &str) {
        let added = screen().map_or(0, |screen| screen.height(text));
        self.rows_in_use.set(self.rows_in_use.get() + added);
    }

    fn heading(&self) -> String {
        let title = board::title(self.game.rules(), self.game.deal());
        match self.game.moves().len() {
            0 => format!("{title}\n"),
            played => format!("{title}, after {}\n", count(played, "move")),
        }
    }

    /// A position with its hidden cards only for a player who peeks.
    fn visible(&self, view: &View) -> Setup {
        if self.peek { view.setup() } else { board::without_hidden_cards(view) }
    }

    pub(super) fn drawn(&self, view: &View) -> String {
        board::unmarked(&self.visible(view))
    }

    fn folded(&self, room: Room) -> String {
        let heading = self.heading();
        let board = folded(&self.visible(self.game.known()), room.less(&heading));
        heading + &board
    }

    fn standing(&self) -> String {
        if self.game.is_won() {
            let moves = count(self.game.moves().len(), "move");
            return format!(
                "{GOOD}You won{GOOD:#} in {moves}. Press Enter to leave, or type `new`.\n"
            );
        }
        if self.game.is_stuck() {
            let kind = if self.game.legal_moves().is_empty() { "move" } else { "useful move" };
            return format!(
                "{BAD}No {kind} is left.{BAD:#} Try `review`, `undo`, `restart` or `new`.\n"
            );
        }
        let rules = self.game.rules();
        let run = if rules.description().build == Build::Suit { "suit" } else { "run" };
        let news = |legal| match legal {
            Move::Home(_) if rules.removes_suits() => {
                Some(format!("A {run} is finished: {legal} takes it home.\n"))
            }
            Move::Deal if rules.deal_when_stuck() => {
                Some("No card can move onto its target, so the stock may be dealt.\n".to_owned())
            }
            _ => None,
        };
        let finish = self.game.finishing().map(|_| "`finish` plays the rest.\n".to_owned());
        self.game.legal_moves().into_iter().filter_map(news).chain(finish).collect()
    }
}
