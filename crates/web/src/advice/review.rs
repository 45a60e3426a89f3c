//! The move that lost the game, and the way back.

use scorpion_front::game::GameInProgress;
use scorpion_front::words;
use scorpion_solver::{Review, Verdict, explain};
use serde::Serialize;

use super::Finding;
use super::Mood::{Bad, Good, Unsure};
use super::reason::{Why, why};
use crate::board::known_hidden;
use crate::fault::Fault;
use crate::playing;
use crate::wording::{Page, Step, sentence};

#[derive(Serialize)]
#[cfg_attr(feature = "generator", derive(ts_rs::TS), ts(rename = "Review"))]
pub(crate) struct Reply {
    #[serde(flatten)]
    finding: Finding,
    /// The most moves after which the game is known to be a win, if it has gone further.
    back: Option<usize>,
    blunder: Option<Step>,
    instead: Vec<Step>,
    loss: Option<Loss>,
}

/// Why the game was lost after so many moves.
#[derive(Serialize)]
#[cfg_attr(feature = "generator", derive(ts_rs::TS))]
struct Loss {
    played: usize,
    reason: Why,
}

pub(crate) fn review(game: &GameInProgress) -> Result<Reply, Fault> {
    let review = game.review(&super::options())?.review;
    let back = review.last_win.filter(|&win| win < game.moves().len());
    let then = playing::go(game.clone(), back.unwrap_or(0))?;
    let step = |&played| Step::of(then.known(), played);
    let limit = review.limit.map(|limit| {
        sentence(&format!("some of this stayed unknown: {}", words::limit(&Page, limit)))
    });
    Ok(Reply {
        finding: finding(game, &review).with(limit),
        back,
        blunder: review.lost_at().and(then.undone().first()).map(step),
        instead: review.instead.iter().map(step).collect(),
        loss: review.first_loss.and_then(|first| loss(game, first)),
    })
}

/// The reason where the game was first lost, or else where it is now, if only that points at cards.
fn loss(game: &GameInProgress, first: usize) -> Option<Loss> {
    let explained = |played| {
        let view = playing::go(game.clone(), played).ok()?.known().clone();
        Some((played, explain(view.position()?), view))
    };
    let mut found = explained(first)?;
    if found.1.stuck().is_empty() && !found.1.needs_early_deal() {
        let now = explained(game.moves().len());
        found = now.filter(|(_, reason, _)| !reason.stuck().is_empty()).unwrap_or(found);
    }
    let (played, reason, view) = found;
    Some(Loss { played, reason: why(&view, &reason) })
}

fn finding(game: &GameInProgress, review: &Review) -> Finding {
    let unknown = game.unseen().len();
    let caveat = match unknown {
        0 if known_hidden(game.start()).is_empty() => None,
        0 => Some("This assumes that you knew the hidden cards, so luck has a part in it.".into()),
        _ => Some(format!(
            "A loss here holds however the {unknown} unknown cards lie. As they really do, the \
             game may have been lost earlier."
        )),
    };
    match (review.lost_at(), &review.start, &review.end) {
        (Some(number), ..) => {
            Finding::new(Bad, format!("Move {number} lost the game")).with(caveat)
        }
        (_, Verdict::Loss, _) => Finding::new(Bad, "The game was lost before the first move")
            .with(Some("No play could have won it.")),
        (.., Verdict::Win(_)) if game.is_won() => Finding::new(Good, "The game is won"),
        (.., Verdict::Win(_)) if unknown > 0 => {
            Finding::new(Good, "No move is known to have lost the game")
                .with(Some("Some arrangement of the unknown cards can still be won."))
        }
        (.., Verdict::Win(_)) => {
            Finding::new(Good, "No move has lost the game").with(Some("It can still be won."))
        }
        _ => Finding::new(Unsure, "Unknown")
            .with(review.last_win.map(|win| format!("It could be won after {}.", moves(win))))
            .with(review.first_loss.map(|loss| format!("It was lost after {}.", moves(loss)))),
    }
}

fn moves(played: usize) -> String {
    words::count(played, "move")
}
