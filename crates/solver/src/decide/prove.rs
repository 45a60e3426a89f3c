//! Proofs of losses.

use scorpion_core::{Position, Rules};
use scorpion_dfs::Prover;
use scorpion_proof::Proof;
use scorpion_search::Meter;

use super::signal::Signal;
use super::solver::{limit_met, memory_for};
use crate::{Error, Limit, Solver};

/// A game has no [proofs](Proof) of losses.
///
/// ```
/// use scorpion_solver::{Game, NoProofs};
///
/// assert!(NoProofs::check(Game::RussianSolitaire.rules()).is_ok());
/// assert!(NoProofs::check(Game::Yukon.rules()).is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there are no proofs in {0}, only in games that build down by suit")]
pub struct NoProofs(Rules);

impl NoProofs {
    /// Refuses a game that has none.
    pub fn check(rules: Rules) -> Result<(), NoProofs> {
        if Prover::serves(rules) { Ok(()) } else { Err(NoProofs(rules)) }
    }
}

/// What the search for a proof came to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Proving {
    /// The position is lost: [`Proof::check`] has accepted this.
    Proved(Proof),
    /// There is no proof to show, which says nothing of the position. With [`Limit::GaveUp`], wider
    /// limits would not help: the position can be won, or is lost through a stock that proofs do not
    /// [count](Proof::counts_the_stock), or is one of the rare losses whose proof the search cannot
    /// find or the format cannot hold.
    Unproved(Limit),
}

impl Solver {
    /// Searches for a proof that a position is lost, and checks it. Of the options only the limits
    /// count. It is quicker to [`solve`](Solver::solve) first, and to prove only losses. A game
    /// that has no [proofs](NoProofs) is an error.
    ///
    /// ```
    /// use scorpion_solver::{Game, Options, Position, Proof, Proving, Solver};
    ///
    /// let position = Position::deal(Game::Scorpion, "1".parse()?);
    /// let Proving::Proved(proof) = Solver::new(Options::default()).prove(&position)? else {
    ///     panic!("deal 1 is lost");
    /// };
    /// let stored: Proof = proof.to_string().parse()?;
    /// assert!(stored.check(&position).is_ok());
    /// assert!(stored.check(&Position::deal(Game::Scorpion, "24".parse()?)).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn prove(&mut self, position: &Position) -> Result<Proving, Error> {
        NoProofs::check(position.rules())?;
        let options = &self.options;
        let (signal, memory) = (Signal::new(options), memory_for(options));
        let meter = &mut Meter::new(options.node_limit.unwrap_or(u64::MAX), &signal);
        match self.prover.get_or_insert_default().prove(position, meter, &memory) {
            Ok(proof) => {
                proof.check(position).map_err(Error::BadProof)?;
                Ok(Proving::Proved(proof))
            }
            Err(halt) => Ok(Proving::Unproved(limit_met(halt, options, &memory))),
        }
    }
}
