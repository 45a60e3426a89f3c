//! Taking needless moves out of a winning line.
//!
//! A move onto a card's only target is needed at least once, so waste begins with a move that names
//! a column or a cell. Each of those is left out in turn, and the referee plays what remains,
//! putting off a move until it is legal and skipping one that has become pointless.

use scorpion_core::{Card, Move, Position};
use scorpion_search::{Halt, Meter};

/// How many moves may be put off at once. More seldom helps, and makes each failure dearer.
const MOST_PUT_OFF: usize = 12;

/// What a move that is played or put off counts for on the meter.
const STEPS_PER_MOVE: u64 = 8;

/// Replaces a winning line by a shorter one where it can. The work grows with the square of the
/// line's length, so the meter may end it early; the line wins all the same.
#[inline]
pub(super) fn shorten(start: &Position, line: &mut Vec<Move>, meter: &mut Meter<'_>) {
    // Otherwise a move to an empty column is a king's only move.
    if start.rules().names_empty_columns() {
        while drop_needless_moves(start, line, meter) == Ok(true) {}
    }
}

/// One pass over the line. Says whether it found anything.
fn drop_needless_moves(
    start: &Position,
    line: &mut Vec<Move>,
    meter: &mut Meter<'_>,
) -> Result<bool, Halt> {
    let (length, mut position, mut at) = (line.len(), start.clone(), 0);
    let mut rest = Vec::with_capacity(length);
    while let Some(&played) = line.get(at) {
        if matches!(played, Move::PlayTo(..) | Move::Cell(_))
            && wins(&position, &line[at + 1..], &mut rest, meter)?
        {
            line.truncate(at);
            line.append(&mut rest);
        } else if position.play(played).is_ok() {
            at += 1;
        } else {
            break;
        }
    }
    Ok(line.len() < length)
}

/// Whether these moves win in about this order. If so, `line` holds them as they were played.
fn wins(
    start: &Position,
    moves: &[Move],
    line: &mut Vec<Move>,
    meter: &mut Meter<'_>,
) -> Result<bool, Halt> {
    let mut position = start.clone();
    let mut put_off: Vec<Move> = Vec::new();
    line.clear();
    for &next in moves {
        meter.toil(STEPS_PER_MOVE)?;
        // A card's later move supersedes one that is still put off.
        put_off.retain(|waiting| waiting.card() != next.card());
        if is_pointless(&position, next) {
            continue;
        }
        let Some(played) = play(&mut position, next) else {
            put_off.push(next);
            if put_off.len() > MOST_PUT_OFF {
                return Ok(false);
            }
            continue;
        };
        line.push(played);
        while let Some((at, played)) = put_off
            .iter()
            .enumerate()
            .find_map(|(at, &waiting)| Some((at, play(&mut position, waiting)?)))
        {
            put_off.remove(at);
            line.push(played);
        }
    }
    Ok(position.is_won())
}

fn is_pointless(position: &Position, next: Move) -> bool {
    matches!(next, Move::Play(card) if position.is_placed(card) && !position.face_down().contains(position.under(card).unwrap_or(card)))
}

/// Plays a move, to another empty column if its own is taken.
fn play(position: &mut Position, next: Move) -> Option<Move> {
    let is_taken = |card, column| {
        let fits = |exposed| position.rules().may_lie_on(card, exposed);
        position
            .exposed(column)
            .is_some_and(|it| !fits(it) || position.written(card, column) != next)
    };
    let played = match next {
        Move::PlayTo(card, column) if is_taken(card, column) => Move::PlayTo(
            card,
            position.columns().rfind(|&other| position.exposed(other).is_none())?,
        ),
        // Named alone, the card would now mean some other move.
        Move::Play(card) if !card.target().is_none_or(|it| is_exposed(position, it)) => {
            return None;
        }
        other => other,
    };
    position.play(played).ok().map(|()| played)
}

fn is_exposed(position: &Position, card: Card) -> bool {
    position.column_of(card).is_some_and(|column| position.exposed(column) == Some(card))
}

#[cfg(test)]
mod tests {
    use scorpion_core::Game;

    use super::*;
    use crate::decide::signal::Signal;
    use crate::{Options, Solver, Verdict};

    #[test]
    fn a_limit_ends_the_work_and_leaves_a_winning_line() {
        let options = Options { shorten: false, ..Options::default() };
        let mut has_cut_short = false;
        for number in 1..=20 {
            let start = Position::deal(Game::Wasp, number.to_string().parse().unwrap());
            let verdict = Solver::new(options.clone()).solve(&start).unwrap().verdict;
            let Verdict::Win(found) = verdict else { continue };
            let lengths = [0, 3, 10, u64::MAX].map(|limit| {
                let mut line = found.clone();
                shorten(&start, &mut line, &mut Meter::new(limit, &Signal::new(&options)));
                assert_eq!(start.replay(&line), Ok(()));
                line.len()
            });
            has_cut_short |= lengths[0] > lengths[3];
        }
        assert!(has_cut_short);
    }
}
