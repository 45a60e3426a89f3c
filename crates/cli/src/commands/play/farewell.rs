//! What is printed on leaving. `--moves` reads all of it, and its last line alone.

use std::io::{self, IsTerminal};

use scorpion_core::notation::write_game;
use scorpion_core::{Move, Turn};
use scorpion_front::game::GameInProgress;
use scorpion_front::words::count;

use crate::{output, report};

const FROM_START: &str = "These are from the game's start, for --moves.";
const UNCHANGED: &str = "The file that you opened is as it was; --save FILE keeps a game.";

/// As much of a game as tells how to go on with it.
pub(super) struct Farewell {
    title: String,
    /// The lines that give house rules, which no title can.
    house: String,
    /// The moves that a save or a game file brought.
    saved: Vec<Move>,
    is_kept: bool,
    pub(super) turns: Vec<Turn>,
}

impl Farewell {
    /// For a game whose first so many moves are those of a file.
    pub(super) fn of(game: &GameInProgress, saved: usize, is_kept: bool) -> Farewell {
        let deal = game.deal().map(|number| format!(", deal {number}")).unwrap_or_default();
        let saved = game.moves().iter().copied().take(saved).collect();
        let rules = game.rules();
        let house = if rules.game().is_some() { String::new() } else { write_game(rules) };
        Farewell { title: format!("{rules}{deal}"), house, saved, is_kept, turns: game.turns() }
    }

    /// Prints the moves. In `play | tee`, Ctrl-C ends the reader, so a person at the keyboard also
    /// gets them on standard error where that may have happened.
    pub(super) fn print(&self, is_abrupt: bool) -> io::Result<()> {
        let text = self.text();
        if is_abrupt && io::stdin().is_terminal() && !output::is_terminal() {
            report::say(text.trim_end());
        }
        output::print(&text)
    }

    pub(super) fn text(&self) -> String {
        let Farewell { title, house, .. } = self;
        let moves = Vec::from_iter(self.turns.iter().map(|it| it.played));
        if moves.is_empty() {
            return format!("\n# {title}: no move has been played.\n{house}");
        }
        let played = count(moves.len(), "move");
        let how = match self.saved.len() {
            _ if self.is_kept => FROM_START.to_owned(),
            0 => "Keep this in a file, and give it as --moves to go on.".to_owned(),
            saved if moves.starts_with(&self.saved) => format!(
                "{UNCHANGED}\n# {FROM_START}\n# To go on from the file, leave out its {saved}."
            ),
            _ => format!("{UNCHANGED}\n# {FROM_START}"),
        };
        format!("\n# {title}: {played}.\n# {how}\n{house}{}\n", listed(&self.turns))
    }
}

/// The moves on one line, with the cards that they turned up where those were `??`.
pub(super) fn listed(turns: &[Turn]) -> String {
    Vec::from_iter(turns.iter().map(ToString::to_string)).join(" ")
}
