//! A plan's chains as the axes of a lattice.

use std::ops::Range;

use scorpion_core::Move;

use super::Direction;
use scorpion_search::MOST_CHAIN_COLUMNS;
use scorpion_search::bits::Id;
use scorpion_search::chains::{Chains, Plan, Turn};
use scorpion_search::per_id::{Per, PerId};
use scorpion_search::set::{Set, member};

/// A chain starts at a king, or at the card that wants one of the seven exposed cards.
pub(super) const MOST_CHAINS: usize = 4 + MOST_CHAIN_COLUMNS;

/// A state: by chain, how many of its cards have moved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Point(pub(super) [u8; MOST_CHAINS]);

member! {
    /// A card's *step*: its place in the row that a plan's chains make when laid end to end.
    pub(super) struct ChainStep;
}

impl ChainStep {
    /// The step of a card that never moves, and of the ground.
    pub(super) const NONE: ChainStep = ChainStep(63);
}

pub(super) type Steps = Set<ChainStep>;

/// Two cards that can move only in this order, whatever their chains allow.
#[derive(Clone, Copy)]
pub(crate) struct Wait {
    pub(crate) first: Id,
    pub(crate) then: Id,
}

/// A plan's chains, laid end to end.
#[derive(Clone)]
pub(crate) struct Lattice {
    pub(super) plan: Plan,
    /// The steps of each chain.
    pub(super) chains: Vec<Range<usize>>,
    pub(super) card: Per<ChainStep, Id>,
    pub(super) step_of: PerId<ChainStep>,
    pub(super) waits: Vec<Wait>,
}

impl Lattice {
    pub(super) fn of(plan: &Plan) -> Lattice {
        Lattice::with_waits(plan, Vec::new())
    }

    pub(crate) fn with_waits(plan: &Plan, waits: Vec<Wait>) -> Lattice {
        let found = Chains::of(plan);
        let (mut card, mut step_of) = (Per::filled(Id::GROUND), PerId::filled(ChainStep::NONE));
        let (mut chains, mut steps) = (Vec::with_capacity(MOST_CHAINS), 0);
        for mut turn in found.heads.iter() {
            let first = steps;
            while turn != Turn::NONE {
                card[ChainStep::new(steps)] = found.card[turn];
                step_of[found.card[turn]] = ChainStep::new(steps);
                (steps, turn) = (steps + 1, found.follower[turn]);
            }
            chains.push(first..steps);
        }
        Lattice { plan: plan.clone(), chains, card, step_of, waits }
    }

    pub(super) fn steps(&self) -> usize {
        self.chains.last().map_or(0, |chain| chain.end)
    }

    /// By chain: the number of values that its cursor takes.
    pub(super) fn sizes(&self) -> impl Iterator<Item = usize> {
        self.chains.iter().map(|chain| chain.len() + 1)
    }

    pub(super) fn points(&self) -> usize {
        self.sizes().product()
    }

    /// The steps of a chain, as a set.
    pub(super) fn steps_of(&self, chain: usize) -> Steps {
        Steps::from_bits((1 << self.chains[chain].end) - (1 << self.chains[chain].start))
    }

    /// The point from which a sweep in this direction starts.
    pub(super) fn corner(&self, direction: Direction) -> Point {
        let mut corner = Point::default();
        if direction == Direction::Backward {
            for (cursor, chain) in corner.0.iter_mut().zip(&self.chains) {
                *cursor = chain.len() as u8;
            }
        }
        corner
    }

    /// The points next to one in a direction, each with the move that lies between the two.
    pub(super) fn neighbours(
        &self,
        point: Point,
        direction: Direction,
    ) -> impl Iterator<Item = (Point, Move)> {
        self.chains.iter().enumerate().filter_map(move |(at, chain)| {
            let mut next = point;
            next.0[at] = match direction {
                Direction::Forward => point.0[at] + 1,
                Direction::Backward => point.0[at].checked_sub(1)?,
            };
            let step = chain.clone().nth(point.0[at].min(next.0[at]).into())?;
            Some((next, Move::Play(self.card[ChainStep::new(step)].card()?)))
        })
    }
}
