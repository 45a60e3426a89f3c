//! A deal that can be won.

use scorpion_core::{Position, Rules};
use scorpion_front::game::{GameInProgress, NoDeal};
use scorpion_solver::{Monitor, grade};
use serde::Deserialize;

use crate::fault::Fault;

/// The simple player wins at least this share of its games on an easy deal, and none on a hard one.
const EASY_GRADE: f64 = 0.5;

#[derive(Clone, Copy, Deserialize)]
#[cfg_attr(feature = "generator", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Difficulty {
    Easy,
    Hard,
    Any,
}

impl Difficulty {
    fn fits(self, position: &Position) -> bool {
        match self {
            Difficulty::Easy => grade(position) >= EASY_GRADE,
            Difficulty::Hard => grade(position) == 0.0,
            Difficulty::Any => true,
        }
    }
}

/// The first deal from this number on that is proved a win, and is as hard as was asked.
pub(crate) fn find(rules: Rules, wanted: Difficulty, from: u32) -> Result<GameInProgress, Fault> {
    let found = GameInProgress::winnable(rules, from, |it| wanted.fits(it), &Monitor::default());
    found.map_err(|cause| match cause {
        NoDeal::HardlyWon(_) => Fault::from(cause).with_help("ease the rules, or take any deal"),
        NoDeal::Unwanted(_) => Fault::from(cause).with_help("choose another difficulty"),
        _ => cause.into(),
    })
}
