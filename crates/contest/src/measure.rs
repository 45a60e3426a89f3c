//! Facts about a position. Each is exact, so none depends on the machine or on a search's order.

use std::num::NonZeroUsize;

use scorpion_core::{Card, Position};
use scorpion_search::chains::{Chains, Plan};
use scorpion_search::prune::circular_wait;
use scorpion_solver::{Options, Solver, Strategy, Verdict};

/// The solvers that measure positions.
pub(crate) struct Gauge {
    auto: Solver,
    sweep: Solver,
}

impl Gauge {
    pub(crate) fn new() -> Gauge {
        let mut options = Options::default();
        options.threads = Some(NonZeroUsize::MIN);
        let auto = Solver::new(options.clone());
        (options.strategy, options.prune) = (Strategy::Bfs, false);
        Gauge { auto, sweep: Solver::new(options) }
    }

    /// `None` if the solver cannot tell.
    pub(crate) fn is_win(&mut self, position: &Position) -> Option<bool> {
        match self.auto.solve(position).ok()?.verdict {
            Verdict::Win(_) => Some(true),
            Verdict::Loss => Some(false),
            Verdict::Unknown(_) => None,
        }
    }

    /// The number of positions that can be reached, up to the order of their columns.
    pub(crate) fn states(&mut self, position: &Position) -> Option<f64> {
        Some(self.sweep.solve(position).ok()?.states as f64)
    }
}

pub(crate) fn has_ring(position: &Position) -> bool {
    let plan = Plan::new(position);
    circular_wait::has_ring(&plan, &Chains::of(&plan))
}

/// A card, and those that wait for it in turn. It must not be in a ring.
pub(crate) fn chain_from(position: &Position, card: Card) -> impl Iterator<Item = Card> {
    std::iter::successors(Some(card), |&card| position.under(card)?.next_lower())
}

/// The number of ways to move a first part of every chain, which is at least that of the states.
pub(crate) fn points(position: &Position) -> f64 {
    let is_exposed = |card| position.columns().any(|column| position.exposed(column) == Some(card));
    let is_head = |&card: &Card| !position.is_placed(card) && card.target().is_none_or(is_exposed);
    Card::all()
        .filter(is_head)
        .map(|head| 1.0 + chain_from(position, head).count() as f64)
        .product()
}
