//! Decides positions of Scorpion solitaire. A win has been replayed by the referee in
//! [`scorpion_core`], a loss is proved, and anything else is unknown.
//!
//! ```
//! use scorpion_solver::{Verdict, solve};
//!
//! let position = "14 KD QD JD TD 9D 8D 7D 6D 5D 4D 3D 2D AD KH  12 AS 6C 5C 4C 3C 2C AC 6S 5S 4S 3S 2S
//!     11 KS QS JS TS 9S 8S 7S 5H 4H 3H 2H  1 KC  0  11 8H 7H 6H QC JC TC 9C 8C 7C QH JH  3 AH TH 9H";
//! let solution = solve(&position.parse()?)?;
//! assert!(matches!(solution.verdict, Verdict::Win(line) if line.len() == 10));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Solver`] takes [`Options`] and reuses its scratch space, and can back a loss with a [`Proof`].
//! [`batch()`] and [`Survey`] decide many
//! positions; [`hint()`], [`review()`], [`review_view`] and [`explain`] help a player, whose game
//! may come from a [`Save`]. An [`OwnStrategy`] searches in an order of yours, and a [`Comparison`]
//! sets it beside the built-in ones.

mod decide;
mod many;
mod player;
mod save;

pub use decide::{
    Answers, Error, Graph, Limit, Monitor, NoProofs, Node, Options, OwnStrategy,
    ParseStrategyError, ParseTunedStrategyError, Proving, SearchOver, Solution, Solver, Strategy,
    TunedStrategy, Verdict, Weight, Worker, batch, solve,
};
pub use many::{
    BlindWins, Claim, Comparison, ComparisonRow, Counts, DealSet, Disagreement, Estimate, Survey,
    SurveyError, Trial, WinRate,
};
pub use player::{
    Hint, HintOptions, Player, RankedMove, Reason, ReasonKind, Review, ReviewError, explain, grade,
    hint, play_blind, review, review_view, simple_player_wins,
};
pub use save::{Save, SaveError};
pub use scorpion_core::{
    Card, CardSet, Column, DealNumber, DealRange, Game, IllegalMove, LineError, Move, Position,
    Rank, Rules, Suit, View,
};
pub use scorpion_proof::{Proof, ReadProofError, Rejection};

/// Runs the manual's examples as tests.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/library.md")]
struct Manual;
