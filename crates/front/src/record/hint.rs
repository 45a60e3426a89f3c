//! The result of a hint.

use scorpion_core::Move;
use scorpion_solver::Hint;
use serde::Serialize;

use super::Text;

/// A hint, with every move ranked.
#[derive(Debug, Serialize)]
pub struct HintRecord {
    r#move: Option<Text<Move>>,
    exact: bool,
    moves: Vec<MoveRecord>,
}

#[derive(Debug, Serialize)]
struct MoveRecord {
    r#move: Text<Move>,
    wins: u32,
    unknown: u32,
    samples: u32,
    reversible: bool,
}

impl HintRecord {
    /// The record of a hint.
    pub fn of(hint: &Hint) -> HintRecord {
        let moves = hint.moves.iter().map(|ranked| MoveRecord {
            r#move: Text(ranked.played),
            wins: ranked.wins,
            unknown: ranked.unknown,
            samples: hint.samples,
            reversible: ranked.reversible,
        });
        HintRecord { r#move: hint.best.map(Text), exact: hint.exact, moves: moves.collect() }
    }
}
