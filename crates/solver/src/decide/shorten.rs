//! Taking needless moves out of a winning line.
//!
//! Each move that might be waste is left out in turn, or replaced by a later move of the same card,
//! which is how a card stops shuttling between twins. The referee plays what remains, putting off a
//! move until it is legal and skipping one that has become pointless.

use scorpion_core::{Card, CardSet, Column, Move, Position};
use scorpion_search::{Halt, Meter};

/// How many moves may be put off at once. More seldom helps, and makes each failure dearer.
const MOST_PUT_OFF: usize = 12;

/// What a move that is played or put off counts for on the meter.
const STEPS_PER_MOVE: u64 = 8;

/// A move, its card, and the card that it covers. That says what was meant once the columns have changed.
#[derive(Clone, Copy)]
struct Step {
    played: Move,
    card: Option<Card>,
    onto: Option<Card>,
}

/// Replaces a winning line by a shorter one where it can. The work grows with the square of the
/// line's length, so the meter may end it early; the line wins all the same.
#[inline]
pub(super) fn shorten(start: &Position, line: &mut Vec<Move>, meter: &mut Meter<'_>) {
    // Otherwise each card has one move, and needs it.
    if start.rules().names_empty_columns() {
        let mut position = start.clone();
        let step = |&played: &Move| {
            let onto = match played {
                Move::Play(card) => card.target(),
                Move::PlayTo(_, column) => position.exposed(column),
                _ => None,
            };
            // A line that fails is left for the caller's replay to report.
            position.play(played).ok().map(|()| Step { played, card: played.card(), onto })
        };
        let Some(mut steps): Option<Vec<Step>> = line.iter().map(step).collect() else { return };
        let mut end = line.len();
        while let Ok(Some(changed)) = drop_needless_moves(start, &mut steps, end, meter) {
            end = changed;
        }
        *line = steps.iter().map(|step| step.played).collect();
    }
}

/// One pass over the line, as far as `end` unless it changes the line before that. Tells where it last did:
/// the moves after that place have been tried as they now stand.
fn drop_needless_moves(
    start: &Position,
    line: &mut Vec<Step>,
    end: usize,
    meter: &mut Meter<'_>,
) -> Result<Option<usize>, Halt> {
    let (mut position, mut at, mut changed) = (start.clone(), 0, None);
    let (mut rest, moved_twice) = (Vec::new(), moved_twice(line));
    while let Some(&step) = line.get(at).filter(|_| at < end || changed.is_some()) {
        let later = &line[at + 1..];
        let next_of = |card| {
            let later = if moved_twice.contains(card) { later } else { &[] };
            later.iter().find(|it| it.card == Some(card))
        };
        let is_shorter = match step.card {
            Some(card) if may_be_waste(&position, step, card, || next_of(card).is_some()) => {
                let next_of_card = next_of(card);
                let sooner = next_of_card.filter(|it| it.onto.is_some() && it.onto != step.onto);
                wins(&position, None, later, &mut rest, meter)?
                    || sooner.is_some()
                        && wins(&position, sooner.copied(), later, &mut rest, meter)?
                        && rest.len() <= later.len()
            }
            _ => false,
        };
        if is_shorter {
            line.truncate(at);
            line.append(&mut rest);
            changed = Some(at);
        } else if position.play(step.played).is_ok() {
            at += 1;
        } else {
            break;
        }
    }
    Ok(changed)
}

fn moved_twice(line: &[Step]) -> CardSet {
    let (mut once, mut twice) = (CardSet::EMPTY, CardSet::EMPTY);
    for card in line.iter().filter_map(|step| step.card) {
        twice |= once & CardSet::of(card);
        once.insert(card);
    }
    twice
}

/// A card must go home. And if it is not placed it must move, so its last move is needed.
#[inline]
fn may_be_waste(
    position: &Position,
    step: Step,
    card: Card,
    moves_again: impl Fn() -> bool,
) -> bool {
    match step {
        Step { played: Move::Home(_), .. } => position.rules().description().back_from_home,
        Step { onto: None, .. } => true,
        _ => moves_again() || card.is_king() || position.is_placed(card),
    }
}

/// Whether these moves win in about this order, after `first` if there is one. If so, `line` holds
/// them as they were played.
fn wins(
    start: &Position,
    first: Option<Step>,
    steps: &[Step],
    line: &mut Vec<Step>,
    meter: &mut Meter<'_>,
) -> Result<bool, Halt> {
    let mut position = start.clone();
    let mut put_off: Vec<Step> = Vec::with_capacity(MOST_PUT_OFF + 1);
    line.clear();
    if let Some(first) = first {
        let Some(played) = play(&mut position, first) else { return Ok(false) };
        line.push(played);
    }
    for &next in steps {
        meter.toil(STEPS_PER_MOVE)?;
        // A card's later move supersedes one that is still put off.
        if let Some(at) = put_off.iter().position(|it| it.card == next.card) {
            put_off.remove(at);
        }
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

#[inline]
fn is_pointless(position: &Position, next: Step) -> bool {
    match (next.played, next.card.zip(next.onto)) {
        (_, Some((card, onto))) => {
            position.under(card) == Some(onto) && !position.face_down().contains(onto)
        }
        (Move::Home(card), _) => position.home().contains(card),
        (Move::Cell(card), _) => position.cells().contains(&Some(card)),
        _ => false,
    }
}

/// Plays a move: to another empty column if its own is taken, or to a twin of the card that was meant.
#[inline]
fn play(position: &mut Position, step: Step) -> Option<Step> {
    let (card, column) = match (step.played, step.onto) {
        (Move::Play(card) | Move::PlayTo(card, _), Some(onto)) => {
            (card, open_column(position, onto).or_else(|| twin_column(position, card, onto))?)
        }
        (Move::PlayTo(card, column), None) if position.exposed(column).is_none() => (card, column),
        (Move::PlayTo(card, _), None) => {
            (card, position.columns().rfind(|&other| position.exposed(other).is_none())?)
        }
        (played, _) => return position.play(played).ok().map(|()| step),
    };
    let step =
        Step { played: position.written(card, column), onto: position.exposed(column), ..step };
    position.play(step.played).ok().map(|()| step)
}

/// The column in which a card is exposed.
#[inline]
fn open_column(position: &Position, card: Card) -> Option<Column> {
    position.column_of(card).filter(|&column| position.exposed(column) == Some(card))
}

/// A column that another of a card's targets tops, unless the card lies on one already.
#[inline]
fn twin_column(position: &Position, card: Card, onto: Card) -> Option<Column> {
    let targets = position.rules().targets(card) - position.face_down();
    let is_elsewhere = |&column: &Column| position.column_of(card) != Some(column);
    let lies_on_one = || position.under(card).is_some_and(|under| targets.contains(under));
    let twins = (targets - CardSet::of(onto)).iter();
    twins
        .filter_map(|twin| open_column(position, twin))
        .find(is_elsewhere)
        .filter(|_| !lies_on_one())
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
