//! Real proofs: every loss gets one, and none passes for a position that can be won.

#![cfg(test)]

mod draft;
mod forgeries;
mod limits;
mod losses;

use scorpion_solver::{Options, Position, Proof, Proving, Solver, Verdict};

fn solver(node_limit: u64) -> Solver {
    let mut options = Options::default();
    (options.node_limit, options.shorten) = (Some(node_limit), false);
    Solver::new(options)
}

/// The proof that is found, if any. One that fails the checker fails the test.
fn proof_of(solver: &mut Solver, position: &Position) -> Option<Proof> {
    match solver.prove(position).unwrap_or_else(|error| panic!("{error}: {position:?}")) {
        Proving::Proved(proof) => Some(proof),
        Proving::Unproved(_) => None,
    }
}

/// Whether the referee has replayed a winning line.
fn is_win(solver: &mut Solver, position: &Position) -> bool {
    matches!(solver.solve(position).unwrap().verdict, Verdict::Win(_))
}
