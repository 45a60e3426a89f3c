//! Proofs that a position is lost, and their checker. `docs/proofs.md` defines the format.
//!
//! This crate is internal to Scorpion, and may change in any release. Programs use
//! `scorpion-solver`.
//!
//! # Why an accepted proof means a loss
//!
//! A proof is a list of steps. A step states some [`Facts`] about where cards lie, and a position
//! *fits* it if they are all true there. [`Proof::check`] makes sure that
//!
//! 1. the position fits the first step,
//! 2. no position that fits a step is won, and
//! 3. each legal move from a position that fits a step leads to one that fits a step.
//!
//! By 1 and 3, every position that play can reach fits a step. By 2, none of them is won.
//!
//! Only 3 takes thought. Most moves change none of a step's facts, and so stay in that step. `moves`
//! lists the others, leaves out those that the facts forbid, and works out what is known after each.
//! The step names the step that this must imply, so nothing is searched for.
//!
//! The deal counts as a move for each card here, with nothing played between them. A step
//! that does not count the stock need not look at it: a card that falls had no place, and takes none
//! from another.
//!
//! To trust a proof, read this file, `rules`, `facts`, `board` and `moves`. A fault in `text` could
//! only produce other steps than were written, and those would be checked just the same.

mod board;
mod facts;
mod moves;
mod rejection;
mod rules;
#[cfg(test)]
mod tests;
mod text;

use scorpion_core::{Position, Rules};

use board::Board;
pub use facts::{Facts, Place, Stock};
pub use moves::Exit;
use rejection::Flaw;
pub use rejection::Rejection;
pub use rules::{Counted, Rulebook};
pub use text::ReadProofError;

/// A claim that a position is lost, in a form that [`check`](Proof::check) can verify without a
/// search. `Display` writes it as text, and [`read`](Proof::read) and `FromStr` read that.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proof {
    steps: Vec<Step>,
}

/// Some facts, and where the moves that change them lead.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// What is true of the positions that fit the step.
    pub facts: Facts,
    /// Moves, each with the index of the step that fits after it.
    pub exits: Vec<(Exit, u32)>,
}

impl Step {
    /// The step that is named for a move.
    fn after(&self, exit: Exit) -> Option<usize> {
        let named = |wanted| self.exits.iter().find(|&&(listed, _)| listed == wanted);
        named(exit).or_else(|| named(exit.in_general())).map(|&(_, next)| next as usize)
    }
}

/// A proof of these steps, unless it would be too large to read back. It is not checked yet.
pub fn assemble(steps: Vec<Step>) -> Option<Proof> {
    text::is_within_limits(&steps).then_some(Proof { steps })
}

impl Proof {
    /// The number of steps.
    pub fn steps(&self) -> usize {
        self.steps.len()
    }

    /// Whether a proof under these rules can count the stock card by card. If not, it must hold
    /// wherever the stock's cards fall, and a loss that the stock causes has none.
    pub fn counts_the_stock(rules: Rules) -> bool {
        Rulebook::of(rules).is_some_and(|rules| rules.counted.is_some())
    }

    /// Checks that this proves the position lost, under the position's own rules. Under rules
    /// that the format is not argued for, no proof does.
    pub fn check(&self, position: &Position) -> Result<(), Rejection> {
        let Some(rules) = Rulebook::of(position.rules()) else {
            return Err(Rejection { step: 0, flaw: Flaw::OtherRules });
        };
        if !self.steps.first().is_some_and(|first| first.facts.hold_in(position, rules)) {
            return Err(Rejection { step: 0, flaw: Flaw::OtherPosition });
        }
        for (at, step) in self.steps.iter().enumerate() {
            if step.facts.stock.is_some() && rules.counted.is_none() {
                return Err(Rejection { step: at, flaw: Flaw::OtherStock });
            }
            if !step.facts.rule_out_a_win(rules) {
                return Err(Rejection { step: at, flaw: Flaw::MayBeWon });
            }
            let is_caught = |exit: Exit, after: &Facts| {
                let next = self.steps.get(step.after(exit).unwrap_or(at));
                next.is_some_and(|next| after.imply(&next.facts, rules))
                    || after.imply(&step.facts, rules)
            };
            if let Err(exit) = Board::new(&step.facts, position, rules).each_change(is_caught) {
                let flaw = match step.after(exit) {
                    Some(next) if next >= self.steps.len() => Flaw::NoSuchStep(exit, next),
                    next => Flaw::Escape(exit, next),
                };
                return Err(Rejection { step: at, flaw });
            }
        }
        Ok(())
    }
}
