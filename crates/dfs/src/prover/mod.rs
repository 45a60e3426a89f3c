//! The search that writes down why a position is lost.
//!
//! It shares no code with the walks, so that a proof is a second opinion.
//!
//! It learns traps as they do, but each is a step of a proof: it states every fact that it leans
//! on, and uses no other pruning rule. Nothing here need be trusted, since `scorpion-proof` checks
//! the result.
//!
//! The search plays a slightly more generous game than the real one, in which no state can recur:
//! see `state`. It follows the most promising moves to a dead end, and freezes the few cards that
//! keep each other from moving there. On the way back, a state that is in the same trap needs no step
//! of its own. Any other freezes the trap's cards and the one that it moved, then whatever stops
//! those (`obstacles`, `room`), and tries the moves that are left. `deal` does the same for the stock.

mod deal;
mod key;
mod obstacles;
mod order;
mod record;
mod room;
mod search;
mod start;
mod state;
mod trap;

use scorpion_core::{Position, Rules};
use scorpion_proof::{Proof, Rulebook};
use scorpion_search::{Halt, Memory, Meter};

use key::{LONG, SHORT_STOCK};
use record::Record;
use search::Search;
use start::Start;

/// Makes proofs, and keeps its scratch space from one to the next.
#[derive(Default)]
pub struct Prover {
    record: Record<1>,
    long_record: Record<LONG>,
}

impl Prover {
    /// Whether there are proofs in a game. The search needs just what its checker does.
    pub fn serves(rules: Rules) -> bool {
        Rulebook::of(rules).is_some()
    }

    /// A proof that the position is lost, not yet checked. [`Halt::GaveUp`] if the generous game can
    /// be won, as it can whenever the real one can, or if the proof is too large for its format.
    pub fn prove(
        &mut self,
        position: &Position,
        meter: &mut Meter<'_>,
        memory: &Memory,
    ) -> Result<Proof, Halt> {
        let rulebook = Rulebook::of(position.rules()).ok_or(Halt::Unsupported)?;
        let start = &Start::new(position, rulebook);
        if start.stock.len() as usize <= SHORT_STOCK {
            prove_with(&mut self.record, start, meter, memory)
        } else {
            prove_with(&mut self.long_record, start, meter, memory)
        }
    }
}

fn prove_with<const N: usize>(
    record: &mut Record<N>,
    start: &Start,
    meter: &mut Meter<'_>,
    memory: &Memory,
) -> Result<Proof, Halt> {
    let lease = &mut memory.lease();
    let first = Search { start, record, meter, lease }.run();
    let proof = first.and_then(|first| record.proof(start, first, lease));
    record.reset();
    proof
}
