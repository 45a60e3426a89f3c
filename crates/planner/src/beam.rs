//! Plans: steps among the visible cards, as far as the next card that turns up.

use scorpion_core::CardSet;

use crate::features::Features;
use crate::judge::Judge;
use crate::table::{Step, Table};

/// A line is given up once it is judged worse than the best plan by this share of that plan's
/// chance to win or to lose, whichever is less.
const SLACK: f32 = 0.25;

/// Some steps, and where they lead.
#[derive(Clone, Copy, Debug)]
pub struct Plan {
    /// The first of the steps.
    pub first: Step,
    /// The table after the last.
    pub end: Table,
    /// The chance of a win from there.
    pub chance: f32,
}

impl Plan {
    /// Whether it goes as far as a plan can.
    pub(crate) fn is_whole(&self) -> bool {
        self.end.reveal.is_some() || self.end.is_won()
    }

    /// Whether two plans are of one kind: they turn up the same, and leave as many columns empty.
    pub(crate) fn is_like(&self, other: &Plan) -> bool {
        self.end.reveal == other.end.reveal && self.end.room() == other.end.room()
    }
}

/// A search for plans, which counts its work.
#[derive(Debug)]
pub struct Beam<'a> {
    judge: &'a Judge,
    judged: u64,
}

impl Beam<'_> {
    /// A search that goes by this judge.
    pub fn new(judge: &Judge) -> Beam<'_> {
        Beam { judge, judged: 0 }
    }

    /// The number of tables judged so far.
    pub(crate) fn judged(&self) -> u64 {
        self.judged
    }

    /// One step, and the chance after it.
    pub(crate) fn after(&mut self, table: &Table, first: Step) -> Plan {
        let mut end = *table;
        end.take(first);
        self.judged += 1;
        let chance = if end.is_won() { 1.0 } else { self.judge.judge(&Features::of(&end)).chance };
        Plan { first, end, chance }
    }

    /// The best plan of each kind, best first, or else one that wins.
    ///
    /// The search keeps the `width` best tables after each number of steps.
    pub fn plans(&mut self, table: &Table, width: usize) -> Vec<Plan> {
        let mut found: Vec<Plan> = Vec::new();
        let mut layer = vec![(None, *table)];
        let mut next: Vec<Plan> = Vec::new();
        let mut seen: Vec<CardSet> = Vec::new();
        let mut best = 0.0f32;
        while !layer.is_empty() {
            for (first, table) in layer.drain(..) {
                for step in table.steps() {
                    if let Step::Move(card) = step {
                        // The cards that have moved all but fix the table, in whatever order they did.
                        let mut astray = table.astray;
                        astray.remove(card);
                        if seen.contains(&astray) {
                            continue;
                        }
                        seen.push(astray);
                    }
                    let plan = Plan { first: first.unwrap_or(step), ..self.after(&table, step) };
                    if plan.end.is_won() {
                        return vec![plan];
                    }
                    if plan.is_whole() {
                        best = best.max(plan.chance);
                        keep_best_of_kind(&mut found, plan);
                    } else {
                        keep_among_best(&mut next, plan, width);
                    }
                }
            }
            seen.clear();
            let least = best - SLACK * best.min(1.0 - best);
            let promising = next.drain(..).filter(|plan| plan.chance >= least);
            layer.extend(promising.map(|plan| (Some(plan.first), plan.end)));
        }
        found.sort_by(|one, other| other.chance.total_cmp(&one.chance));
        found
    }
}

fn keep_best_of_kind(found: &mut Vec<Plan>, plan: Plan) {
    match found.iter_mut().find(|other| other.is_like(&plan)) {
        Some(other) if other.chance < plan.chance => *other = plan,
        Some(_) => {}
        None => found.push(plan),
    }
}

fn keep_among_best(best: &mut Vec<Plan>, plan: Plan, width: usize) {
    let place = best.partition_point(|other| other.chance >= plan.chance);
    if place < width {
        best.truncate(width - 1);
        best.insert(place, plan);
    }
}
