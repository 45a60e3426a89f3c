//! Proofs of losses.

use scorpion_core::Position;
use scorpion_proof::Proof;
use scorpion_search::Meter;

use super::signal::Signal;
use super::solver::{limit_met, memory_for};
use crate::{Error, Limit, Service, Solver};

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
    /// that has no [proofs](Service::Proofs) is an error.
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
        Service::Proofs.check(position.rules())?;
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
