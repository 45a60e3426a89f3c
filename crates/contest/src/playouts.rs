//! The exact chance that a game played without looking ahead is won.

use rustc_hash::FxHashMap;
use scorpion_core::Position;
use scorpion_search::bits::{Id, Mask};
use scorpion_search::chains::Plan;
use scorpion_search::{ChainSpace, Pruning, Space};

/// A chance that takes more states to work out is not worth the time.
const MOST_STATES: usize = 3_000;

/// How a player picks among the legal moves. What is left open is drawn evenly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Habit {
    Any,
    /// Any, but then that chain for as long as it can move.
    Runs,
    /// One whose chain has the most cards left.
    Longest,
    /// One whose chain has the fewest.
    Shortest,
}

/// The chance of a win. If it is more than `enough`, the figure may be any that lies between the
/// two. `None` if it is too much work.
pub(crate) fn chance(position: &Position, habit: Habit, enough: f64) -> Option<f64> {
    let plan = Plan::new(position);
    // These rules drop only states that are lost. The others would change the player's choices.
    let pruning = Pruning { circular_wait: true, dead_states: true, ..Pruning::all(false) };
    let Some(space) = ChainSpace::new(&plan, pruning) else { return Some(0.0) };
    let start = space.start();
    Player { plan, space, habit, known: FxHashMap::default() }.chance(start, None, enough)
}

struct Player {
    plan: Plan,
    space: ChainSpace,
    habit: Habit,
    known: FxHashMap<u64, f64>,
}

impl Player {
    fn chance(&mut self, to_move: Mask, last: Option<Id>, enough: f64) -> Option<f64> {
        if to_move.is_empty() {
            return Some(1.0);
        }
        let mut legal = Mask::EMPTY;
        self.space.expand(to_move, |next| legal |= to_move - next);
        let run = last.filter(|_| self.habit == Habit::Runs).and_then(|last| self.follower(last));
        if let Some(card) = run.filter(|&card| legal.has(card)) {
            return self.chance(to_move - card.bit(), Some(card), enough);
        }
        if let Some(&chance) = self.known.get(&to_move.bits()) {
            return Some(chance);
        }
        let (choices, mut chance) = (self.choices(legal), 0.0);
        for card in choices.iter() {
            let (ways, lacking) = (f64::from(choices.len()), enough - chance);
            chance += self.chance(to_move - card.bit(), Some(card), lacking * ways)? / ways;
            if chance > enough {
                return Some(chance);
            }
        }
        self.known.insert(to_move.bits(), chance);
        (self.known.len() <= MOST_STATES).then_some(chance)
    }

    fn choices(&self, legal: Mask) -> Mask {
        let length = |card| std::iter::successors(Some(card), |&card| self.follower(card)).count();
        let wanted = match self.habit {
            Habit::Any | Habit::Runs => return legal,
            Habit::Longest => legal.iter().map(length).max(),
            Habit::Shortest => legal.iter().map(length).min(),
        };
        legal.iter().filter(|&card| Some(length(card)) == wanted).collect()
    }

    /// The card whose target this one's move uncovers.
    fn follower(&self, card: Id) -> Option<Id> {
        self.plan.old[card].card()?.next_lower().map(Id::of)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use scorpion_core::Move;
    use scorpion_testkit::fixtures;
    use scorpion_testkit::plain::{Shape, successors};

    use super::*;
    use crate::measure::chain_from;

    /// The same on the referee's positions, with no pruning.
    fn plainly(position: &Position, habit: Habit, known: &mut HashMap<Shape, f64>) -> f64 {
        if let Some(&chance) = known.get(&Shape::of(position)) {
            return chance;
        }
        let chain = |played| match played {
            Move::Play(card) => chain_from(position, card).map(Move::Play).collect(),
            _ => Vec::new(),
        };
        let mut choices: Vec<_> = successors(position).map(|(by, to)| (chain(by), to)).collect();
        let lengths: Vec<usize> = choices.iter().map(|(chain, _)| chain.len()).collect();
        choices.retain(|(chain, _)| match habit {
            Habit::Any | Habit::Runs => true,
            Habit::Longest => lengths.iter().all(|&other| other <= chain.len()),
            Habit::Shortest => lengths.iter().all(|&other| other >= chain.len()),
        });
        let (count, mut chance) = (choices.len() as f64, f64::from(position.is_won()));
        for (chain, mut next) in choices {
            if habit == Habit::Runs {
                let _ = next.play_all(&chain[1..]);
            }
            chance += plainly(&next, habit, known) / count;
        }
        known.insert(Shape::of(position), chance);
        chance
    }

    #[test]
    fn the_chances_are_those_of_the_referees_game() {
        let records = fixtures::records("open.jsonl");
        let positions = records.iter().filter(|record| record.is_win()).map(|win| win.position());
        let mut doubtful = 0;
        for position in positions.filter(|small| crate::measure::points(small) < 2000.0).take(150) {
            for habit in [Habit::Any, Habit::Runs, Habit::Longest, Habit::Shortest] {
                let expected = plainly(&position, habit, &mut HashMap::new());
                let found = chance(&position, habit, 1.5).unwrap();
                let cut = chance(&position, habit, expected / 3.0).unwrap();
                assert!(expected / 3.0 <= cut && cut <= found, "{habit:?} {position:?}");
                assert!((found - expected).abs() <= 1e-9 * expected, "{habit:?} {position:?}");
                doubtful += usize::from(found < 0.99);
            }
        }
        assert!(doubtful >= 40, "{doubtful}");
    }
}
