//! A review, for the person who played the game.

use scorpion_core::{Move, Position, TurnError, View};
use scorpion_solver::{Reason, Review, Verdict, explain};

use super::Tone::{Bad, Good, Unsure};
use super::verdict::{marked_board, why};
use super::{Part, Topic, Voice, action, count, limit};

/// A game, with its review.
#[derive(Clone, Copy, Debug)]
pub struct Reviewed<'a> {
    /// The position before the first move.
    pub start: &'a View,
    /// The moves that were played.
    pub moves: &'a [Move],
    /// The review of those moves from that start.
    pub review: &'a Review,
    /// How many undos lead back to the last known win.
    pub undo: Option<usize>,
}

impl Reviewed<'_> {
    fn after(&self, played: usize) -> Result<View, TurnError> {
        let mut view = self.start.clone();
        self.moves[..played].iter().try_for_each(|&played| view.play(&played.into()))?;
        Ok(view)
    }

    /// `3 moves`, as many as there are undos to the last known win.
    fn to_undo(self) -> String {
        let (undo, win) = (self.undo.unwrap_or(0), self.review.last_win.unwrap_or(0));
        match undo.saturating_sub(self.moves.len() - win) {
            0 => count(undo, "move"),
            flips => format!("{undo} moves, counting {} turned up by hand,", count(flips, "card")),
        }
    }
}

/// What the review found, with the board on which it matters.
pub fn review(voice: &dyn Voice, game: &Reviewed<'_>) -> Result<Vec<Part>, TurnError> {
    tell(voice, game, true)
}

/// A [`review`] that names no hidden card, and so gives no reason for a loss while there is one.
pub fn review_without_peeking(
    voice: &dyn Voice,
    game: &Reviewed<'_>,
) -> Result<Vec<Part>, TurnError> {
    let cover = |part| match part {
        Part::Board(view, marked) => Part::Board(Box::new(view.without_peeking()), marked),
        text => text,
    };
    Ok(tell(voice, game, false)?.into_iter().map(cover).collect())
}

fn tell(voice: &dyn Voice, game: &Reviewed<'_>, peek: bool) -> Result<Vec<Part>, TurnError> {
    let Reviewed { start, moves, review, .. } = *game;
    let finding = |tone, text| vec![Part::Text(voice.paint(tone, text) + "\n")];
    let mut parts = match (review.lost_at(), &review.start, &review.end) {
        (Some(number), ..) => blunder(voice, game, number, peek)?,
        (_, Verdict::Loss, _) => {
            let shown = match start.position() {
                Some(lost) if peek || lost.hidden().is_empty() => {
                    lost_board(voice, lost, &explain(lost))
                }
                Some(_) => vec![Part::board(start), withheld(voice)],
                None => vec![Part::board(start)],
            };
            [finding(Bad, "The game was lost before the first move."), shown].concat()
        }
        (.., Verdict::Win(_)) if start.position().is_none() => {
            finding(Good, "Some arrangement of the unknown cards can still be won.")
        }
        (.., Verdict::Win(_))
            if game.after(moves.len())?.position().is_some_and(Position::is_won) =>
        {
            finding(Good, "The game is won.")
        }
        (.., Verdict::Win(_)) => finding(Good, "The game can still be won."),
        _ => vec![Part::Text(undecided(voice, game))],
    };
    parts.extend(caveat(start).map(Part::Text));
    Ok(parts)
}

fn caveat(start: &View) -> Option<String> {
    match start.position() {
        Some(known) if known.hidden().is_empty() => None,
        Some(_) => Some("These verdicts assume that you know the hidden cards.\n".to_owned()),
        None => Some(format!(
            "{} cards are still unknown (??). Here a loss means that no arrangement of them\n\
             could be won, and a win that at least one could, with every card known.\n\
             As they really lie, the game may have been lost earlier. Name them to find out.\n",
            start.unknown().len()
        )),
    }
}

fn blunder(
    voice: &dyn Voice,
    game: &Reviewed<'_>,
    number: usize,
    peek: bool,
) -> Result<Vec<Part>, TurnError> {
    let (before, review) = (game.after(number - 1)?, game.review);
    let row = |&played: &Move| {
        format!("  {:<8} {}\n", played.to_string(), action(voice, &before, played))
    };
    let rows = |moves: &[Move]| moves.iter().map(row).collect::<String>();
    let (finding, gap, kept) = match before.position() {
        Some(_) => (format!("Move {number} lost the game."), " ", "the win"),
        None => (
            format!("After move {number}, no arrangement of the unknown cards could be won."),
            "\n",
            "a win in some arrangement",
        ),
    };
    let (finding, undo) = (voice.paint(Bad, &finding), game.to_undo());
    let mut choices = format!("You played:\n{}", row(&game.moves[number - 1]));
    if !review.instead.is_empty() {
        let instead = voice.paint(Good, "Instead");
        choices += &format!("{instead}, to keep {kept}:\n{}", rows(&review.instead));
    }
    if !review.undecided.is_empty() {
        let unknown = voice.paint(Unsure, "Unknown");
        choices += &format!("{unknown} within the limits:\n{}", rows(&review.undecided));
    }
    let mut parts = vec![
        Part::Text(format!("{finding}{gap}Undo {undo} to get back to this board:\n")),
        Part::board(&before),
        Part::Text(choices),
    ];
    if let Some(after) = game.after(number)?.position()
        && let reason = explain(after)
        && (!reason.stuck().is_empty() || reason.needs_early_deal())
    {
        if peek || after.hidden().is_empty() {
            parts.push(Part::Text(format!("After move {number}:\n")));
            parts.extend(lost_board(voice, after, &reason));
        } else {
            parts.push(withheld(voice));
        }
    }
    Ok(parts)
}

fn withheld(voice: &dyn Voice) -> Part {
    Part::Text(format!("The reason would give hidden cards away{}.\n", voice.advice(Topic::Reason)))
}

fn lost_board(voice: &dyn Voice, lost: &Position, reason: &Reason) -> Vec<Part> {
    vec![marked_board(lost, reason.stuck()), Part::Text(why(voice, reason))]
}

fn undecided(voice: &dyn Voice, game: &Reviewed<'_>) -> String {
    let (length, review) = (game.moves.len(), game.review);
    let when = |played| match played {
        0 => "at the start".to_owned(),
        _ => format!("after move {played}"),
    };
    let first = review.last_win.map_or(0, |win| win + 1);
    let last = review.first_loss.map_or(length, |loss| loss.saturating_sub(1));
    let cause = review.limit.map_or("a search was stopped".to_owned(), |met| limit(voice, met));
    let mut text = format!("{}: {cause}.\n", voice.paint(Unsure, "UNKNOWN"));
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
