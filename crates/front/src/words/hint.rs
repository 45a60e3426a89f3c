//! A hint: the move to make, and how each move fared.

use std::collections::HashSet;

use scorpion_core::{Card, Move, Position, Slot, View};
use scorpion_solver::{Hint, Player, RankedMove};

use super::Tone::{Bad, Faint, Good, Unsure};
use super::{Part, Topic, Voice, action, card, count, list};

/// Wasp may have a hundred moves. So many get a row, and so many of those that can be taken back
/// are named.
const MOST_ROWS: usize = 7;
const MOST_NAMED: usize = 6;

/// The board as the hint saw it, the move to make, and how each move fared.
pub fn hint(voice: &dyn Voice, seen: &View, hint: &Hint) -> Vec<Part> {
    let mut parts = vec![Part::board(seen)];
    if seen.position().is_some_and(Position::is_won) {
        parts.push(Part::Text(voice.paint(Good, "The game is already won.") + "\n"));
        return parts;
    }
    let (listed, idle): (Vec<&RankedMove>, Vec<_>) = distinct(&hint.moves)
        .partition(|ranked| !ranked.reversible || Some(ranked.played) == hint.best);
    parts.push(Part::Text(recommendation(voice, seen, hint)));
    if !listed.is_empty() {
        parts.push(Part::Text(table(voice, seen, hint, &listed)));
    }
    if !idle.is_empty() {
        parts.push(Part::Text(passed_over(&idle)));
    }
    if !listed.is_empty() {
        parts.push(Part::Text(method(voice, seen, hint)));
    }
    parts
}

/// Of the moves that take one card to different empty columns and fare alike, only the first.
pub fn distinct(moves: &[RankedMove]) -> impl Iterator<Item = &RankedMove> {
    let mut seen = HashSet::new();
    moves.iter().filter(move |ranked| match ranked.played {
        Move::PlayTo(card, _) => seen.insert((card, ranked.wins, ranked.unknown)),
        _ => true,
    })
}

/// A line of warning where the hint knows of no win, or nothing.
pub fn warning(seen: &View, hint: &Hint) -> &'static str {
    match (hint.wins, hint.unknown) {
        _ if hint.lost && seen.position().is_some() => {
            "The game cannot be won, whatever you play.\n"
        }
        _ if hint.lost => {
            "The game cannot be won, whatever you play and however the unknown cards lie.\n"
        }
        (0, 0) => "No sample can be won, so the game is probably lost.\n",
        _ if hint.best.is_some() && hint.moves[0].wins > 0 => "",
        _ => "No move is known to keep a win.\n",
    }
}

fn recommendation(voice: &dyn Voice, seen: &View, hint: &Hint) -> String {
    let outlook = warning(seen, hint);
    let Some(best) = hint.best else {
        let why =
            if hint.moves.is_empty() { "No move is legal." } else { "No move makes progress." };
        return format!("{outlook}{}\n", voice.paint(Bad, why));
    };
    let (label, action) = (voice.paint(Good, "Hint"), action(voice, seen, best));
    format!("{outlook}{label}: {action}.\n{}{}", turns_up(voice, seen, best), plan(hint))
}

/// Why the hint need not be the move that keeps the most wins.
pub fn plan(hint: &Hint) -> String {
    let is_top = hint.moves.first().is_none_or(|best| {
        !best.reversible && hint.moves.iter().all(|it| it.reversible || it.wins <= best.wins)
    });
    if hint.chosen_by == Player::Playouts && hint.best.is_some() && !is_top {
        return "The hint did best when the samples were played out without a look at hidden cards.\n".to_owned();
    }
    let chance =
        hint.chance.filter(|_| hint.wins > 0).map(|chance| percent(chance.clamp(1, 999), 1000));
    chance.map_or_else(String::new, |chance| {
        format!("The hint begins the best plan found for a player who must guess. Estimated chance: {chance}.\n")
    })
}

/// What a move turns up, if anything, and how to tell the next hint what it was.
fn turns_up(voice: &dyn Voice, seen: &View, played: Move) -> String {
    let mut next = seen.clone();
    let what = match next.play(&played.into()) {
        Err(_) => match (played.card(), seen.setup().stock.len().min(seen.rules().fall_size())) {
            (Some(moved), _) if !is_base(seen, moved) => "a card".to_owned(),
            (_, 3) => "three cards".to_owned(),
            (_, fallen) => count(fallen, "card"),
        },
        Ok(()) => {
            let still_hidden = known_hidden(&next);
            let mut cards = known_hidden(seen);
            cards.retain(|card| !still_hidden.contains(card));
            let cards = list(cards.into_iter().map(|shown| card(voice, shown)));
            return if cards.is_empty() { cards } else { format!("That turns up {cards}.\n") };
        }
    };
    format!("That turns {what} up.{}\n", voice.advice(Topic::Naming(played)))
}

fn is_base(view: &View, card: Card) -> bool {
    view.setup().columns.iter().any(|slots| slots.first() == Some(&Slot::Up(card)))
}

/// The face-down and stock cards that are known.
fn known_hidden(view: &View) -> Vec<Card> {
    let setup = view.setup();
    let face_down = setup.columns.iter().flatten().filter(|slot| matches!(slot, Slot::Down(_)));
    face_down.map(|slot| slot.card()).chain(setup.stock.iter().copied()).flatten().collect()
}

fn table(voice: &dyn Voice, seen: &View, hint: &Hint, moves: &[&RankedMove]) -> String {
    let digits = hint.samples.to_string().len();
    let score = |ranked: &RankedMove| match (hint.samples, ranked.wins, ranked.unknown) {
        (1, 1, _) => "yes".to_owned(),
        (1, _, 0) => "no".to_owned(),
        (1, ..) => "unknown".to_owned(),
        (samples, wins, unknown) => {
            let more = if unknown > 0 { format!(", {unknown} unknown") } else { String::new() };
            format!("{:>4} {wins:>digits$} of {samples}{more}", percent(wins, samples))
        }
    };
    let (moves, rest) = moves.split_at(moves.len().min(MOST_ROWS));
    let heading = "keeps a win";
    let width = moves.iter().map(|ranked| score(ranked).len()).fold(heading.len(), usize::max);
    let mut text = voice.paint(Faint, &format!("move     {heading}")) + "\n";
    for ranked in moves {
        let (name, action) = (ranked.played.to_string(), action(voice, seen, ranked.played));
        text += &format!("{name:<8} {:<width$}  {action}\n", score(ranked));
    }
    if !rest.is_empty() {
        let (more, advice) = (count(rest.len(), "more move"), voice.advice(Topic::MoreMoves));
        text += &(voice.paint(Faint, &format!("... and {more}{advice}.")) + "\n");
    }
    text
}

/// Only none is 0%, and only all is 100%.
pub fn percent(part: u32, whole: u32) -> String {
    match (100.0 * f64::from(part) / f64::from(whole)).round() {
        0.0 if part > 0 => "<1%".to_owned(),
        100.0 if part < whole => ">99%".to_owned(),
        rounded => format!("{rounded}%"),
    }
}

fn passed_over(moves: &[&RankedMove]) -> String {
    let named = moves.iter().take(MOST_NAMED).map(|ranked| ranked.played.to_string());
    let rest = (moves.len() > MOST_NAMED).then(|| format!("{} more", moves.len() - MOST_NAMED));
    format!("Can be taken back, so neither wins nor loses: {}.\n", list(named.chain(rest)))
}

/// How the figures were found, and what they are worth.
pub fn method(voice: &dyn Voice, seen: &View, hint: &Hint) -> String {
    let hidden = seen.unknown().len();
    let is_decided = hint.unknown == 0 && hint.moves.iter().all(|ranked| ranked.unknown == 0);
    let tried = match (hint.exact, is_decided) {
        (true, _) => "all ",
        (false, true) => "a sample of ",
        (false, false) => "",
    };
    let mut text = match hidden {
        0 if hint.exact => "Every card is known, so these answers are exact.\n".to_owned(),
        0 => String::new(),
        _ => format!(
            "Tried {tried}{} of the {hidden} unknown cards.\n{}",
            count(hint.samples as usize, "arrangement"),
            if is_decided {
                "The figures are upper bounds: each was solved with every card known.\n"
            } else {
                "Wins plus unknowns are upper bounds: each was solved with every card known.\n"
            },
        ),
    };
    if !is_decided {
        text += &voice.paint(Unsure, "Some searches met a limit");
        // Beside a known win, a few undecided samples are usual and do no harm.
        if hint.moves.first().is_none_or(|best| best.wins == 0) && !voice.was_denied_memory() {
            text += &voice.advice(Topic::HintLimits);
        }
        text += ".\n";
    }
    text
}
