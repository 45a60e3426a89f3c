//! Sweeping the rest of a game of the [`table`](scorpion_search::table) model.
//!
//! A state is an *endgame* if the stock and the reserves are gone, and the length being tried leaves no
//! move to waste. Each unsettled card then moves once, as in `open`, and the states that follow are a
//! [lattice](crate::lattice). Only some cards must also wait for others: a face-down card for the one on
//! it, and a king that goes home for its suit.
//!
//! Endgames share most of their states, so sweeping them all would cost more than visiting each state.
//! A few of each layer are swept in the hope of a win, and a loss is not used.

use scorpion_search::bits::{Id, Mask};
use scorpion_search::bounds::table::without_waste;
use scorpion_search::chains::Plan;
use scorpion_search::table::{Layout, Step, Table, TableKey};
use scorpion_search::{Halt, Job, MOST_CHAIN_COLUMNS, Meter, Outcome, Vectors};

use crate::lattice::{BLOCK_STATES, Grid, Lattice, Sweep, Wait};
use crate::length_bound::Bound;

/// Setting up a sweep takes about as long as so many single states.
const SETUP_STATES: u64 = 300;

/// The sweeps under one bound, which take at most about as long as its layers.
pub(crate) struct Endgames<'a> {
    bound: &'a Bound<'a>,
    /// The states of the layers so far, and what the sweeps have cost in such states.
    earned: u64,
    spent: u64,
}

impl<'a> Endgames<'a> {
    pub(crate) fn new(bound: &'a Bound<'a>) -> Endgames<'a> {
        Endgames { bound, earned: 0, spent: SETUP_STATES }
    }

    /// A winning path of the bound's length from one of these states, to which so many moves have led.
    pub(crate) fn win_from(
        &mut self,
        layer: &[TableKey],
        played: u32,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Vec<TableKey>>, Halt> {
        let (bound, table) = (self.bound, self.bound.space.table());
        if table.all_columns.count_ones() as usize > MOST_CHAIN_COLUMNS {
            return Ok(None);
        }
        self.earned += layer.len() as u64;
        let is_endgame = |&&key: &&TableKey| {
            played + without_waste(table, key) == bound.length
                && !table.start.stock.meets(key.unmoved())
                && table.reserves(key).is_empty()
        };
        for &key in layer.iter().filter(is_endgame) {
            if self.spent > self.earned {
                break;
            }
            self.spent += 1;
            let layout = table.layout(key);
            if bound.founders(&layout, played).is_none() {
                continue;
            }
            let before = meter.states();
            if let Some(path) = sweep(table, layout, bound.job, meter)? {
                return Ok(Some(path));
            }
            self.spent += SETUP_STATES + (meter.states() - before);
        }
        Ok(None)
    }
}

/// The states along a win that wastes no move, from an endgame that has no ring.
fn sweep(
    table: &Table,
    mut layout: Layout,
    job: &Job<'_>,
    meter: &mut Meter<'_>,
) -> Result<Option<Vec<TableKey>>, Halt> {
    let grid = &Grid::new(lattice(table, &layout), Job { pool: None, ..*job }, Vectors::default())?;
    let forward = |meter: &mut Meter<'_>| Sweep::forward(grid, meter, |_| Ok(()));
    let Outcome::Win(line) = meter.in_units_of(BLOCK_STATES as u64, forward)? else {
        return Ok(None);
    };
    // To the lattice a king that is a base has no move, but it may have to go home.
    let last = table.unsettled(layout.key) & layout.key.bases() & Mask::KINGS;
    let mut path = vec![layout.key];
    for card in line.iter().filter_map(|played| played.card()).map(Id::of).chain(last.iter()) {
        let step = match (Mask::KINGS.has(card), layout.distinct_empty().next()) {
            (false, _) => Step::Build(card),
            (true, Some(column)) if !table.removes_suits => Step::Found(card, column),
            (true, _) => Step::Home(card),
        };
        table.play(&layout.clone(), step, &mut layout);
        path.push(layout.key);
    }
    Ok(Some(path))
}

fn lattice(table: &Table, layout: &Layout) -> Lattice {
    // Kings that go home take no column, so there is room for them all.
    let room = if table.removes_suits { Mask::KINGS.len() } else { layout.empty.count_ones() };
    let plan = Plan::from_supports(layout.under, room as u8);
    let mut waits = Vec::new();
    for card in plan.to_move.iter() {
        let suit = (card.suit() - card.bit()) | layout.over[card.ace()].bit();
        let awaited = layout.over[card].bit().when(layout.face_down.has(card))
            | suit.when(table.removes_suits && plan.kings.has(card));
        waits.extend((awaited & plan.to_move).iter().map(|first| Wait { first, then: card }));
    }
    Lattice::with_waits(&plan, waits)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;
    use std::num::NonZeroUsize;

    use scorpion_core::{DealNumber, Position};
    use scorpion_search::{Memory, Model, Never, Pruning, Space, TableSpace};
    use scorpion_testkit::plain::{self, Shape};
    use scorpion_testkit::random;

    use super::*;

    fn moves_left(position: &Position) -> u32 {
        let table = &Table::new(position);
        without_waste(table, table.start.key)
    }

    /// By the referee. `None` if that takes too many positions.
    fn wins_without_waste(position: &Position, seen: &mut HashSet<Shape>) -> Option<bool> {
        let left = moves_left(position);
        for (_, next) in plain::successors(position).filter(|(_, next)| moves_left(next) < left) {
            if seen.len() > 150 || seen.insert(Shape::of(&next)) && wins_without_waste(&next, seen)?
            {
                return (seen.len() <= 150).then_some(true);
            }
        }
        Some(position.is_won())
    }

    fn is_swept(position: &Position, space: &TableSpace) -> bool {
        let (pruning, memory) = (Pruning::all(false), &Memory::new(u64::MAX));
        let (beam_width, node_limit) = (NonZeroUsize::MAX, u64::MAX);
        let job =
            &Job { position, pruning, beam_width, node_limit, stop: &Never, memory, pool: None };
        let layout = space.table().layout(space.start());
        let path = sweep(space.table(), layout, job, &mut Meter::unlimited()).unwrap();
        path.inspect(|path| assert_eq!(position.replay(&space.line(path)), Ok(()), "{position:?}"))
            .is_some()
    }

    #[test]
    fn a_sweep_wins_just_the_endgames_that_the_referee_wins_without_waste() {
        let every = random::all_rules().into_iter().chain((0..400).map(random::house));
        // Lost and won, with no face-down card and with some.
        let mut counts = [[0; 2]; 2];
        for rules in every.filter(|&it| Model::of(it) == Model::Table && it.columns() <= 7) {
            for seed in 1..=6 * u64::from(random::scale()) {
                let starts = [
                    random::scrambled(rules, seed),
                    Position::deal(rules, DealNumber::ms(seed).unwrap()),
                ];
                for position in
                    starts.iter().flat_map(|start| random::game(start, seed).into_iter().step_by(5))
                {
                    let space = &TableSpace::new(&position, Pruning::all(false));
                    let has_ring = space.moves_needed(space.start()) > moves_left(&position);
                    if position.has_stock() || !position.reserves().is_empty() || has_ring {
                        continue;
                    }
                    let Some(is_win) = wins_without_waste(&position, &mut HashSet::new()) else {
                        continue;
                    };
                    assert_eq!(is_swept(&position, space), is_win, "{position:?}");
                    counts[usize::from(!position.face_down().is_empty())][usize::from(is_win)] += 1;
                }
            }
        }
        assert!(counts.as_flattened().iter().all(|&count| count >= 10), "{counts:?}");
    }
}
