//! An answer, as it was written.

use super::written::{WrittenTurn, fitted};
use crate::notation::caption::{Caption, is_exact, may_be_a_place};
use crate::notation::error::{ReadError, Span};
use crate::notation::piece::Piece;
use crate::notation::position::ReadOptions;
use crate::notation::title::skipped;
use crate::notation::variant::{ByVariant, Variant};
use crate::notation::wording::counted;
use crate::{DealNumber, Game, Move, Position, Rules, View};

/// What an answer says of its position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Claim {
    /// `YES`, or moves with no verdict above them.
    Win,
    /// `NO`.
    Loss,
    /// `UNKNOWN`.
    Unknown,
}

impl Claim {
    pub(super) fn spelt(word: Piece<'_>) -> Option<Claim> {
        match &*word.text.to_ascii_lowercase() {
            "yes" | "win" => Some(Claim::Win),
            "no" | "loss" => Some(Claim::Loss),
            "unknown" => Some(Claim::Unknown),
            _ => None,
        }
    }
}

/// Someone's answer to a position, not yet refereed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Answer {
    /// The verdict that it gives.
    pub claim: Claim,
    /// Its moves. Only a win has any.
    pub turns: Vec<WrittenTurn>,
    /// The number of moves that it states, if it states one. That may be wrong.
    pub stated_count: Option<usize>,
    /// What the user should be told, such as that a title was skipped.
    pub notes: Vec<String>,
    pub(super) subject: Subject,
}

/// What an answer tells of the position that it is for.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Subject {
    /// Without the variants.
    pub(super) game: Option<Rules>,
    /// A game that no position can be held against.
    pub(super) foreign: Option<&'static str>,
    pub(super) variants: ByVariant<Option<bool>>,
    pub(super) deal: Option<DealNumber>,
    pub(super) board: Option<View>,
    /// The line above the moves that says this, unless a result does.
    pub(super) heading: Option<Span>,
    /// That line is no plain title, so it may mean something else.
    pub(super) is_loose: bool,
}

/// The game of a list that has only the title of a house.
pub(super) const SOME_HOUSE: &str = "house rules that it does not give";

impl Answer {
    pub(in crate::notation) fn new(claim: Claim) -> Answer {
        let (turns, notes, subject) = Default::default();
        Answer { claim, turns, stated_count: None, notes, subject }
    }

    /// Adds what the titles above it say.
    pub(super) fn under(mut self, titles: Vec<Piece<'_>>) -> Answer {
        for title in titles.into_iter().map(Caption::of) {
            let is_meant =
                |game: &Game| is_exact(game) && (title.is_plain || !may_be_a_place(game));
            let game = title.games.iter().copied().find(is_meant).map(Game::rules);
            let (relative, deal) =
                if title.is_plain { (title.relative, title.deal) } else { (None, None) };
            let foreign = relative.or(title.is_house.then_some(SOME_HOUSE));
            if (game, foreign, deal, title.variants) == Default::default() {
                self.notes.push(skipped(&title));
                continue;
            }
            let (old, mentions) = (self.subject, |it| title.variants[it].map(|_| true));
            let is_doubtful = |it| mentions(it).is_some() && !title.states(it);
            self.subject = Subject {
                game: game.or(old.game),
                foreign: foreign.or(old.foreign),
                variants: ByVariant::from_fn(|it| mentions(it).or(old.variants[it])),
                deal: deal.or(old.deal),
                is_loose: old.is_loose
                    || !title.is_plain
                    || Variant::ALL.into_iter().any(is_doubtful),
                heading: Some(title.span),
                ..old
            };
        }
        self
    }

    /// Makes it an answer for these house rules, whatever its titles say.
    pub(super) fn for_house(mut self, rules: Rules, place: Span) -> Answer {
        self.subject = Subject {
            game: Some(rules),
            foreign: None,
            variants: ByVariant::from_fn(|it| self.subject.variants[it].or(Some(false))),
            heading: Some(place),
            is_loose: false,
            ..self.subject
        };
        self
    }

    /// The moves alone.
    pub fn line(&self) -> Vec<Move> {
        self.turns.iter().map(|written| written.turn.played).collect()
    }

    /// A sentence that says so, if the stated number of moves is not the number listed.
    pub fn miscount(&self) -> Option<String> {
        let stated = self.stated_count.filter(|&stated| stated != self.turns.len())?;
        let listed = counted(self.turns.len(), "move");
        Some(format!("the count is {stated}, but the list has {listed}"))
    }

    /// The options, with the rules that these moves are written for where they leave those open.
    pub fn completing(&self, mut options: ReadOptions) -> ReadOptions {
        let Subject { game, variants, is_loose: false, .. } = self.subject else { return options };
        options.game_unless_named = game.and_then(Rules::game);
        options.house_unless_named = game.filter(|rules| rules.game().is_none());
        options.unless_named = ByVariant::from_fn(|variant| variants[variant] == Some(true));
        options
    }

    /// Holds the answer against the position, and the deal that this began as. If it is written for
    /// another, a result gets a note, and a list with a heading is refused, as is any answer where
    /// one of the games has house rules.
    ///
    /// This also settles what only the table can tell, such as the column of `9H onto TS`.
    pub fn check_subject(
        &mut self,
        view: &View,
        deal: Option<DealNumber>,
    ) -> Result<(), ReadError> {
        self.turns = fitted(std::mem::take(&mut self.turns), view);
        let (subject, rules) = (&self.subject, view.rules());
        let variants = ByVariant::from_fn(|it| subject.variants[it].or(Some(it.is_in(rules))));
        let meant = variants.rules(subject.game.or(rules.game().map(Game::rules)).unwrap_or(rules));
        let seen = |view: &View| view.without_peeking().setup().columns;
        let cause = match (subject.deal.zip(deal), &subject.board) {
            _ if meant != rules && subject.is_loose => format!("rules that may not be {rules}"),
            _ if meant != rules && meant.game().or(rules.game()).is_none() => {
                "other house rules than the position has".into()
            }
            _ if meant != rules || subject.foreign.is_some() => {
                let meant = subject.foreign.map_or(meant.to_string(), String::from);
                format!("{meant}, but the position is of {rules}")
            }
            (Some((its, ours)), _) if Position::deal(rules, its) != Position::deal(rules, ours) => {
                format!("deal {its}, but the position is of deal {ours}")
            }
            (_, Some(board)) if seen(board) != seen(view) => "another board".into(),
            _ => return Ok(()),
        };
        let cause = format!("this is written for {cause}");
        if let Some(heading) = subject.heading.clone() {
            let help = "give the position that it is for, or take this line out";
            return Err(ReadError::new(cause).at(heading).with_help(help));
        } else if meant != rules && rules.game().is_none() {
            return Err(ReadError::new(cause).with_help("give the position that it is for"));
        }
        self.notes.push(cause);
        Ok(())
    }
}
