//! A review, for the person who played the game.

use scorpion_core::{CardSet, DealNumber, Move, Position, TurnError, View};
use scorpion_solver::{Review, Verdict, explain};

use super::board::{board, title};
use super::style::{BAD, GOOD, UNSURE};
use super::{steps, words};

/// A game, with its review.
pub(crate) struct Reviewed<'a> {
    pub(crate) start: &'a View,
    pub(crate) deal: Option<DealNumber>,
    pub(crate) moves: &'a [Move],
    pub(crate) review: &'a Review,
    /// How many undos lead back to the last known win.
    pub(crate) undo: Option<usize>,
}

impl Reviewed<'_> {
    fn after(&self, played: usize) -> Result<View, TurnError> {
        let mut view = self.start.clone();
        self.moves[..played].iter().try_for_each(|&played| view.play(&played.into()))?;
        Ok(view)
    }

    /// `3 moves`, as many as there are undos to the last known win.
    fn to_undo(&self) -> String {
        let (undo, win) = (self.undo.unwrap_or(0), self.review.last_win.unwrap_or(0));
        match undo.saturating_sub(self.moves.len() - win) {
            0 => words::count(undo, "move"),
            flips => {
                format!("{undo} moves, counting {} turned up by hand,", words::count(flips, "card"))
            }
        }
    }
}

/// What the review found, with the board on which it matters.
pub(crate) fn review(game: &Reviewed<'_>) -> Result<String, TurnError> {
    let Reviewed { start, deal, moves, review, .. } = *game;
    let body = match (review.lost_at(), &review.start, &review.end) {
        (Some(number), ..) => blunder(game, number)?,
        (_, Verdict::Loss, _) => {
            let shown = start.position().map_or_else(|| board(start, CardSet::EMPTY), lost_board);
            format!("{BAD}The game was lost before the first move.{BAD:#}\n\n{shown}")
        }
        (.., Verdict::Win(_)) if start.position().is_none() => {
            format!("{GOOD}Some arrangement of the unknown cards can still be won.{GOOD:#}\n")
        }
        (.., Verdict::Win(_))
            if game.after(moves.len())?.position().is_some_and(Position::is_won) =>
        {
            format!("{GOOD}The game is won.{GOOD:#}\n")
        }
        (.., Verdict::Win(_)) => format!("{GOOD}The game can still be won.{GOOD:#}\n"),
        _ => undecided(game),
    };
    let (title, played) = (title(start.rules(), deal), words::count(moves.len(), "move"));
    Ok(format!("{title}, {played} played\n\n{body}{}", caveat(start)))
}

fn caveat(start: &View) -> String {
    match start.position() {
        Some(known) if known.hidden().is_empty() => String::new(),
        Some(_) => "\nThese verdicts assume that you know the hidden cards.\n".to_owned(),
        None => format!(
            "\n{} cards are still unknown (??). Here a loss means that no arrangement of them\n\
             could be won, and a win that at least one could, with every card known.\n\
             As they really lie, the game may have been lost earlier. Name them to find out.\n",
            start.unknown().len()
        ),
    }
}

fn blunder(game: &Reviewed<'_>, number: usize) -> Result<String, TurnError> {
    let (before, review) = (game.after(number - 1)?, game.review);
    let row = |&played: &Move| {
        format!("  {:<8} {}\n", played.to_string(), words::action(&before, played))
    };
    let rows = |moves: &[Move]| moves.iter().map(row).collect::<String>();
    let (finding, kept) = match before.position() {
        Some(_) => (format!("{BAD}Move {number} lost the game.{BAD:#} "), "the win"),
        None => (
            format!(
                "{BAD}After move {number}, no arrangement of the unknown cards could be won.{BAD:#}\n"
            ),
            "a win in some arrangement",
        ),
    };
    let mut text = format!(
        "{finding}Undo {} to get back to this board:\n\n{}\nYou played:\n{}",
        game.to_undo(),
        board(&before, CardSet::EMPTY),
        row(&game.moves[number - 1]),
    );
    if !review.instead.is_empty() {
        text += &format!("{GOOD}Instead{GOOD:#}, to keep {kept}:\n{}", rows(&review.instead));
    }
    if !review.undecided.is_empty() {
        text +=
            &format!("{UNSURE}Unknown{UNSURE:#} within the limits:\n{}", rows(&review.undecided));
    }
    if let Some(after) = game.after(number)?.position()
        && !explain(after).stuck().is_empty()
    {
        text += &format!("\nAfter move {number}:\n\n{}", lost_board(after));
    }
    Ok(text)
}

fn lost_board(lost: &Position) -> String {
    let reason = explain(lost);
    format!("{}\n{}", board(&lost.clone().into(), reason.stuck()), steps::why(&reason))
}

fn undecided(game: &Reviewed<'_>) -> String {
    let (length, review) = (game.moves.len(), game.review);
    let when = |played| match played {
        0 => "at the start".to_owned(),
        _ => format!("after move {played}"),
    };
    let first = review.last_win.map_or(0, |win| win + 1);
    let last = review.first_loss.map_or(length, |loss| loss.saturating_sub(1));
    let limit = review.limit.map_or("a search was stopped", words::limit);
    let mut text = format!("{UNSURE}UNKNOWN{UNSURE:#}: {limit}.\n");
    text += &match (first, last) {
        _ if first == last => format!("The game is undecided {}.\n", when(first)),
        (0, _) => format!("The game is undecided from the start through move {last}.\n"),
        _ => format!("The game is undecided after moves {first} to {last}.\n"),
    };
    if let Some(win) = review.last_win {
        let undo = game.to_undo();
        text += &format!("It could be won {}: undo {undo} to get back there.\n", when(win));
    }
    if let Some(loss) = review.first_loss {
        text += &format!("It was lost {}.\n", when(loss));
    }
    text
}
