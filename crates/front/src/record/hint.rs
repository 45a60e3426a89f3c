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
    score: Option<f64>,
    chosen_by: &'static str,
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
        let wins = hint.best.and(hint.moves.first()).map(|best| best.wins);
        let (score, whole) = match hint.chance {
            Some(thousandths) => (Some(thousandths), 1000),
            None => (wins, hint.samples.max(1)),
        };
        HintRecord {
            r#move: hint.best.map(Text),
            exact: hint.exact,
            moves: moves.collect(),
            score: score.map(|score| f64::from(score) / f64::from(whole)),
            chosen_by: hint.chosen_by.name(),
        }
    }
}
