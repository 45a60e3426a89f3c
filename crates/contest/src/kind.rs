//! The kinds of test, and what a position must show to be of one.

use scorpion_core::{Card, Position};

use crate::columns::is_win_with;
use crate::measure::{self, Gauge};
use crate::pitfall;
use crate::playouts::{Habit, chance};

/// The most that a random playout may have, of winning a needle.
const NEEDLE_CHANCE: f64 = 1e-9;
const WIDE_STATES: f64 = 10e6;

/// A kind of test. `docs/contests.md` tells what each is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Already won.
    Won,
    /// Won by one move.
    OneMove,
    /// Lost, with no legal move.
    Stuck,
    /// All the cards in one column.
    OneColumn(Ending),
    /// Two to five empty columns.
    EmptyColumns(Ending),
    /// Lost, but won with an eighth column.
    KingsNoRoom,
    /// Any win.
    Win,
    /// Lost by a ring.
    Ring,
    /// Lost with no ring, however many columns the kings may have.
    NoRing,
    /// A win that play without looking ahead all but never finds.
    Needle,
    /// A win whose wrong first moves each lead to over a million states.
    Pitfall,
    /// Ten million states, and no ring.
    Wide(Ending),
}

/// How a position ends. A loss has no ring.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// It can be won.
    Win,
    /// It is lost.
    Loss,
}

impl Kind {
    /// The word in the names of its tests.
    pub fn name(self) -> &'static str {
        match self {
            Kind::Won => "won",
            Kind::OneMove => "one-move",
            Kind::Stuck => "stuck",
            Kind::OneColumn(Ending::Win) => "one-column-win",
            Kind::OneColumn(Ending::Loss) => "one-column-loss",
            Kind::EmptyColumns(Ending::Win) => "empty-columns-win",
            Kind::EmptyColumns(Ending::Loss) => "empty-columns-loss",
            Kind::KingsNoRoom => "kings-no-room",
            Kind::Win => "random-win",
            Kind::Ring => "ring",
            Kind::NoRing => "no-ring",
            Kind::Needle => "needle",
            Kind::Pitfall => "pitfall",
            Kind::Wide(Ending::Win) => "wide-win",
            Kind::Wide(Ending::Loss) => "wide-loss",
        }
    }

    /// At least 1 just if the position is of this kind. Below that, more is nearer. The work may
    /// stop once that is clearly under `least`, and give `None` or any figure under it.
    ///
    /// It takes only sums, products and quotients, which every machine rounds alike.
    pub(crate) fn strength(
        self,
        position: &Position,
        least: f64,
        gauge: &mut Gauge,
    ) -> Option<f64> {
        let is_win = gauge.is_win(position)?;
        let ends = |ending| is_win == (ending == Ending::Win) && !measure::has_ring(position);
        let empty = position.columns().filter(|&column| position.height(column) == 0).count();
        let unplaced = Card::all().filter(|&card| !position.is_placed(card)).count();
        let holds = match self {
            Kind::Won => unplaced == 0,
            Kind::OneMove => is_win && unplaced == 1,
            Kind::Stuck if !is_win => return Some(1.0 / (1 + position.legal_moves().len()) as f64),
            Kind::OneColumn(ending) => ends(ending) && empty == 6,
            Kind::EmptyColumns(ending) => ends(ending) && (2..=5).contains(&empty),
            Kind::KingsNoRoom => ends(Ending::Loss) && is_win_with(8, position)?,
            Kind::Win => is_win,
            Kind::Ring => measure::has_ring(position),
            Kind::NoRing => ends(Ending::Loss) && !is_win_with(11, position)?,
            // If the chance is too much work, a smaller position is nearer.
            Kind::Needle if is_win => {
                return needle(position, least).or(Some(1e-60 / measure::points(position)));
            }
            Kind::Pitfall if is_win => return pitfall::strength(position, least, gauge),
            Kind::Wide(ending) if ends(ending) => return wide(position, gauge),
            Kind::Stuck | Kind::Needle | Kind::Pitfall | Kind::Wide(_) => false,
        };
        holds.then_some(1.0)
    }
}

/// How much of what is wanted is there, up to 1.
pub(crate) fn part(found: f64, wanted: f64) -> f64 {
    (found / wanted).min(1.0)
}

fn needle(position: &Position, least: f64) -> Option<f64> {
    let is_won = |habit| Some(chance(position, habit, 0.0)? > 0.0);
    let is_greedy_win = is_won(Habit::Longest)? || is_won(Habit::Shortest)?;
    let mut strength = if is_greedy_win { 0.01 } else { 1.0 };
    let wanted = strength * NEEDLE_CHANCE;
    for habit in [Habit::Runs, Habit::Any] {
        if strength >= least {
            strength = f64::min(strength, wanted / chance(position, habit, wanted / least)?);
        }
    }
    Some(strength)
}

fn wide(position: &Position, gauge: &mut Gauge) -> Option<f64> {
    // Few positions have a state at over a quarter of their points, and this takes no search.
    let room = part(measure::points(position), 4.0 * WIDE_STATES);
    Some(if room < 1.0 { room * 1e-60 } else { gauge.states(position)? / WIDE_STATES })
}
