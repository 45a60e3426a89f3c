//! Hints that come from playing the samples out.
//!
//! The samples' wins say what a move keeps for a player who knows every card. What the
//! [`instinct`](super::instinct) wins after it says what it keeps for one who does not. The hint has the
//! most of the two together.
//!
//! A move that can be taken back is the hint if it prepares a lasting move that wins more playouts than
//! any does now. So each such hint raises the most playouts that a lasting move wins, which depends on the
//! position alone, and none can come round again. Where no lasting move wins anything,
//! a [`course`](super::course) or a [`detour`](super::detour) leads to one that does.

use std::cmp::Reverse;

use scorpion_core::{Move, Position};

use super::effect::{Effect, after, distinct_moves, is_idle, shifts_base};
use super::instinct::{self, Glance};
use super::question::Question;
use super::weigh::Tally;

/// So many preparations are played out, the best at a glance.
const MOST_PREPARATIONS: usize = 3;

/// The hint, unless no lasting move is known to keep a win. The tally is of the `lasting` moves.
pub(super) fn choose(question: &Question<'_>, lasting: &[Move], tally: &Tally) -> Option<Move> {
    let table = &question.table;
    let playouts = |path: &[Move]| {
        let alive = tally.alive.iter().take_while(|_| !question.options.monitor.is_cancelled());
        let starts = alive.filter_map(|&number| after(&question.samples.get(number), path));
        starts.map(instinct::wins).map(u32::from).sum::<u32>()
    };
    let (glance, places) = (Glance::at(table), 0..lasting.len());
    let points = |place| tally.score(place).wins + tally.score(place).playouts;
    let best = places.clone().rev().max_by_key(|&at| (points(at), glance.score(lasting[at])));
    let mut hint = lasting[best.filter(|&best| points(best) > 0)?];
    let mut most = places.map(|place| tally.score(place).playouts).max()?;
    for path in preparations(table) {
        let prepared = playouts(&path);
        if prepared > most {
            (hint, most) = (path[0], prepared);
        }
    }
    Some(hint)
}

/// Moves that can be taken back, each with the best lasting move that it makes possible or changes.
fn preparations(table: &Position) -> impl Iterator<Item = [Move; 2]> {
    let moves = distinct_moves(table);
    let glance = Glance::at(table);
    let with_sequel = |&(first, effect): &(Move, Effect)| {
        let next = after(table, &[first]).filter(|_| effect != Effect::Lasting)?;
        let is_new = |played| match played {
            Move::Deal => shifts_base(table, first),
            _ => moves.iter().all(|&(old, _)| old.card() != played.card()),
        };
        let sequels = distinct_moves(&next).into_iter();
        let sequels =
            sequels.filter(|&(played, effect)| effect == Effect::Lasting && is_new(played));
        let then = Glance::at(&next);
        let (score, second) = sequels.map(|(played, _)| (then.score(played), played)).max()?;
        Some((glance.score(first) + score, [first, second]))
    };
    let useful = moves.iter().filter(|&&(played, _)| !is_idle(table, played));
    let mut paths = Vec::from_iter(useful.filter_map(with_sequel));
    paths.sort_by_key(|&(score, _)| Reverse(score));
    paths.into_iter().map(|(_, path)| path).take(MOST_PREPARATIONS)
}
