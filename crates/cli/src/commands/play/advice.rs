//! The entries that search: `hint`, Enter, `solve` and `review`.

use scorpion_core::Move;
use scorpion_front::game::{GameInProgress, Outlook};
use scorpion_front::words::{self, Part, Tone, Topic, Voice};
use scorpion_solver::{Hint, HintOptions, Monitor, Options, Verdict};

use super::dialogue::{Dialogue, Halt};
use super::signals;
use super::slip::Slip;
use crate::render::style::{BAD, FAINT, GOOD, UNSURE};
use crate::render::{CommandLine, board};
use crate::report;

/// The command line's voice, with the prompt's own commands in its advice.
impl Voice for Dialogue {
    fn paint(&self, tone: Tone, text: &str) -> String {
        CommandLine.paint(tone, text)
    }

    fn advice(&self, topic: Topic) -> String {
        match topic {
            Topic::Limit(_) | Topic::HintLimits => CommandLine.advice(topic),
            Topic::Peeking | Topic::Naming(_) => String::new(),
            Topic::Reason => "; after `peek`, `review` shows it".to_owned(),
            Topic::MoreMoves => "; `moves` lists them all".to_owned(),
        }
    }

    fn was_denied_memory(&self) -> bool {
        self.options.monitor.was_denied_memory()
    }
}

impl Dialogue {
    /// Runs a search. If it fails, or Ctrl-C cancels it, the game goes on.
    pub(super) fn search<T, E: Into<anyhow::Error>>(
        &mut self,
        search: impl FnOnce(&GameInProgress, &Options) -> Result<T, E>,
    ) -> Result<T, Halt> {
        // A monitor that has been cancelled stays so.
        self.options.monitor = Monitor::default();
        let Some(found) =
            signals::cancellable(&self.options.monitor, || search(&self.game, &self.options))
        else {
            self.note("the search was stopped; the game goes on")?;
            return Err(Halt::Dropped);
        };
        found.map_err(|error| Slip::new(report::explained(&error.into())).into())
    }

    fn find_hint(&mut self) -> Result<Hint, Halt> {
        let mut how = HintOptions::default();
        how.peek = self.peek;
        self.search(|game, options| game.hint(&how, options))
    }

    pub(super) fn hint(&mut self) -> Result<(), Halt> {
        let hint = self.find_hint()?;
        self.plan = Vec::from_iter(hint.best);
        self.tell_hint(&hint)
    }

    fn tell_hint(&self, hint: &Hint) -> Result<(), Halt> {
        let seen = if self.peek { self.game.known().clone() } else { self.game.seen() };
        let texts = words::hint(self, &seen, hint).into_iter().filter_map(|part| match part {
            Part::Text(text) => Some(text),
            Part::Board(..) => None,
        });
        let mut texts = Vec::from_iter(texts);
        let next = hint.best.map(|best| format!("Enter plays {best}."));
        let whole = |texts: &[String]| [texts, next.as_slice()].concat().join("\n");
        // The footnotes give way before the move and the table of chances do.
        while texts.len() > 2 && !self.fits_under_board(&whole(&texts)) {
            texts.pop();
        }
        self.tell(texts.into_iter().map(Part::Text).collect(), next)
    }

    pub(super) fn play_hint(&mut self) -> Result<(), Halt> {
        let (played, outlook) = match self.plan.last() {
            Some(&planned) => (planned, ""),
            None => {
                let hint = self.find_hint()?;
                let Some(best) = hint.best else { return self.tell_hint(&hint) };
                (best, warning(&hint))
            }
        };
        let news = self.play(played.into())?;
        self.show(&if self.game.is_stuck() { news } else { news + outlook })
    }

    pub(super) fn solve(&mut self) -> Result<(), Halt> {
        let outlook = self.search(GameInProgress::outlook)?;
        let unknown = self.game.unseen().len();
        let verdict = match outlook {
            Outlook::Win(line) => Verdict::Win(line),
            Outlook::Loss(_) => Verdict::Loss,
            Outlook::Unknown(limit) => {
                return self
                    .say(&format!("{UNSURE}UNKNOWN{UNSURE:#}: {}.\n", words::limit(self, limit)));
            }
            Outlook::SomeArrangement => {
                return self.say(&format!(
                    "{GOOD}Some arrangement{GOOD:#} of the {unknown} unknown cards can be won. A \
                     winning line needs\nevery card; `hint` gives the best move without them.\n"
                ));
            }
            Outlook::NoArrangement => {
                return self.say(&format!(
                    "{BAD}NO{BAD:#}: the game cannot be won, however the {unknown} unknown cards lie.\n"
                ));
            }
        };
        let line: &[Move] = if let Verdict::Win(line) = &verdict { line } else { &[] };
        self.plan = line.iter().rev().copied().collect();
        let position = self.game.known().position();
        let mut parts =
            position.map(|at| words::verdict(self, at, &verdict, None)).unwrap_or_default();
        parts.retain(|part| !matches!(part, Part::Board(_, marked) if marked.is_empty()));
        let next =
            (!line.is_empty()).then(|| "Enter plays this line, a move at a time.".to_owned());
        self.tell(parts, next)
    }

    pub(super) fn review(&mut self) -> Result<(), Halt> {
        let found = self.search(GameInProgress::review)?;
        let game = found.reviewed();
        let tell = if self.peek { words::review } else { words::review_without_peeking };
        let parts = tell(self, &game).map_err(Slip::new)?;
        let way_back = game.undo.filter(|&moves| moves > 0);
        self.tell(parts, way_back.map(|moves| format!("`undo {moves}` goes back there.")))
    }

    /// Prints an answer, and then what the player can do with it. If that leaves no room for the
    /// board, the board follows, with the answer's first lines.
    fn tell(&self, parts: Vec<Part>, next: Option<String>) -> Result<(), Halt> {
        let has_board = parts.iter().any(|part| matches!(part, Part::Board(..)));
        let mut drawn = Vec::from_iter(parts.into_iter().map(|part| match part {
            Part::Text(text) => text,
            Part::Board(view, marked) if marked.is_empty() => self.drawn(&view),
            Part::Board(view, marked) => board::board(&view, marked),
        }));
        let next = next.map(|next| format!("{FAINT}{next}{FAINT:#}\n"));
        let whole = Vec::from_iter(drawn.iter().chain(&next).cloned()).join("\n");
        if has_board || drawn.is_empty() || self.make_room(&whole)? {
            return self.print(&whole);
        }
        let gist = drawn.remove(0);
        self.print(&drawn.join("\n"))?;
        self.show(&(gist + &next.unwrap_or_default()))
    }
}

/// What a player who plays a hint unseen should still be told of it.
fn warning(hint: &Hint) -> &'static str {
    match (hint.lost, hint.wins, hint.unknown) {
        (true, ..) => "The game cannot be won, whatever you play. Try `review`.\n",
        (_, 0, 0) => "The game is probably lost. Try `review`.\n",
        _ => "",
    }
}
