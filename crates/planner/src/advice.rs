//! Choosing among the best plans, by trying each card that they might turn up.

use scorpion_core::{Card, Move};

use crate::beam::{Beam, Plan};
use crate::judge::FITTED;
use crate::table::Table;

/// Plans are sought after so many first steps, with a beam of this width, and the plans that come
/// after them with one of the next.
const FIRST_STEPS: usize = 6;
const WIDTH: usize = 3;
const NEXT_WIDTH: usize = 1;
/// So many plans of one kind may compete.
const MOST_ALIKE: usize = 2;

/// The rounds of the contest, each of which looks one card further: how many plans take part, and
/// how close to the best their chances must be.
const ROUNDS: [(usize, f32); 2] = [(6, 0.08), (3, 0.015)];
/// The share that a plan's earlier figure keeps in the next, since the two err in different ways.
const KEPT_SHARE: f32 = 0.25;
/// There is no contest in a game that is as good as won.
const AS_GOOD_AS_WON: f32 = 0.99;
/// A round is given up once so many tables have been judged in all.
const MOST_JUDGED: u64 = 80_000;
/// The stock can fall in thousands of ways. The first look tries each card so often in each place.
const FALLS: usize = 4;

/// A move, and what the planner expects of it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Advice {
    /// The move. It is never a split, and a shift only ever fills one of the stock's columns from
    /// beyond them.
    pub played: Move,
    /// The chance of a win, from 0 to 1.
    pub chance: f32,
}

/// The move to make; `None` if no way is found to turn a card up or to win. The work has a bound,
/// which counts tables and not time.
pub fn advise(table: &Table) -> Option<Advice> {
    let beam = &mut Beam::new(&FITTED);
    if let Some(played) = table.obvious_move() {
        let mut settled = *table;
        settled.settle();
        return Some(Advice { played, chance: chance(beam, &settled, 1, 1).unwrap_or(0.0) });
    }
    let mut rivals = rivals(beam, table);
    for ((most, close), depth) in ROUNDS.into_iter().zip(1..) {
        let best = *rivals.first()?;
        rivals.truncate(most);
        rivals.retain(|plan| plan.chance >= best.chance - close);
        if best.chance > AS_GOOD_AS_WON || rivals.iter().all(|plan| plan.first == best.first) {
            break;
        }
        let further = rivals.iter().map(|&plan| {
            let further = chance(beam, &plan.end, depth, FALLS)?;
            Some(Plan { chance: KEPT_SHARE * plan.chance + (1.0 - KEPT_SHARE) * further, ..plan })
        });
        let Some(further) = further.collect() else { break };
        rivals = best_first(further);
    }
    let best = rivals.first()?;
    Some(Advice { played: table.first_move(best.first)?, chance: best.chance })
}

/// Plans that differ in their ends, best first.
fn rivals(beam: &mut Beam<'_>, table: &Table) -> Vec<Plan> {
    let steps = best_first(table.steps().map(|step| beam.after(table, step)).collect());
    let (mut plans, open): (Vec<Plan>, Vec<Plan>) = steps.into_iter().partition(Plan::is_whole);
    for start in open.into_iter().take(FIRST_STEPS) {
        let onward = beam.plans(&start.end, WIDTH).into_iter();
        plans.extend(onward.map(|plan| Plan { first: start.first, ..plan }));
    }
    let mut rivals: Vec<Plan> = Vec::new();
    for plan in best_first(plans) {
        let mut alike = rivals.iter().filter(|rival| rival.is_like(&plan));
        if alike.clone().count() < MOST_ALIKE
            && alike.all(|rival| rival.end.astray != plan.end.astray)
        {
            rivals.push(plan);
        }
    }
    rivals
}

fn best_first(mut plans: Vec<Plan>) -> Vec<Plan> {
    plans.sort_by(|one, other| other.chance.total_cmp(&one.chance));
    plans
}

/// The chance after so many more plans, each the best that the judge sees, averaged over the cards
/// that turn up. `None` if that takes too much work.
fn chance(beam: &mut Beam<'_>, table: &Table, depth: u32, falls: usize) -> Option<f32> {
    if beam.judged() > MOST_JUDGED {
        return None;
    }
    if table.is_won() {
        return Some(1.0);
    }
    if table.awaited() == 0 {
        return match beam.plans(table, NEXT_WIDTH).first() {
            Some(plan) if depth > 1 && plan.chance <= AS_GOOD_AS_WON => {
                chance(beam, &plan.end, depth - 1, 1)
            }
            plan => Some(plan.map_or(0.0, |plan| plan.chance)),
        };
    }
    let hidden: Vec<Card> = table.hidden().iter().collect();
    let count = hidden.len();
    let falls = if table.awaited() > 1 { falls } else { 1 };
    let mut sum = 0.0;
    for fall in 0..falls {
        for first in 0..count {
            let cards = places(first, fall, count).map(|place| hidden[place]);
            let mut shown = *table;
            shown.show(&cards[..table.awaited()]);
            sum += chance(beam, &shown, depth, 1)?;
        }
    }
    Some(sum / (falls * count) as f32)
}

/// Three places among `count`, which differ if there are so many. The two steps from the first
/// depend only on `fall`, so as `first` goes round, each of the three does.
fn places(first: usize, fall: usize, count: usize) -> [usize; 3] {
    let second = 1 + (3 * fall + 1) % (count - 1).max(1);
    let third = 1 + (5 * fall + 6) % count.saturating_sub(2).max(1);
    [0, second, third + usize::from(third >= second)].map(|step| (first + step) % count)
}
