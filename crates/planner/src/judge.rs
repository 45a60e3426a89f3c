//! The chance that a table is won, from its features: a network with two hidden layers.
//!
//! It only adds, multiplies, divides and compares, in a fixed order. IEEE 754 defines those to the
//! last bit, so every machine gives the same figure.

use std::sync::LazyLock;

use crate::features::{FEATURES, Features};
use crate::fitted;

/// The number of units in the first layer.
pub const FIRST: usize = 48;
/// The number of units in the second.
pub const SECOND: usize = 16;

/// The weights by which tables are judged.
#[derive(Clone, Debug)]
pub struct Judge {
    /// From each feature to the first layer.
    pub to_first: [[f32; FIRST]; FEATURES],
    /// From each unit of the first layer to the second.
    pub to_second: [[f32; SECOND]; FIRST],
    /// From each unit of the second layer to the logarithm of the odds.
    pub to_odds: [f32; SECOND],
}

/// What a judge makes of a table.
#[derive(Clone, Debug)]
pub struct Judgement {
    /// How active each unit of the first layer is.
    pub first: [f32; FIRST],
    /// The same for the second.
    pub second: [f32; SECOND],
    /// The chance of a win, from 0 to 1.
    pub chance: f32,
}

/// The judge that hints use.
pub(crate) static FITTED: LazyLock<Judge> = LazyLock::new(|| {
    let weight = |thousandths: i16| f32::from(thousandths) / 1000.0;
    Judge {
        to_first: fitted::TO_FIRST.map(|row| row.map(weight)),
        to_second: fitted::TO_SECOND.map(|row| row.map(weight)),
        to_odds: fitted::TO_ODDS.map(weight),
    }
});

impl Judge {
    /// Judges a table by its features.
    #[inline]
    pub fn judge(&self, features: &Features) -> Judgement {
        let rectified = |unit: f32| if unit > 0.0 { unit } else { 0.0 };
        let (mut first, mut second) = ([0.0; FIRST], [0.0; SECOND]);
        features.for_each(|feature, measure| add(&mut first, measure, &self.to_first[feature]));
        let first = first.map(rectified);
        first.iter().zip(&self.to_second).for_each(|(&unit, row)| add(&mut second, unit, row));
        let second = second.map(rectified);
        let log_odds: f32 =
            second.iter().zip(self.to_odds).map(|(unit, weight)| unit * weight).sum();
        // Squaring stands in for `exp`, whose last bits differ from one library to the next.
        let root = 1.0 - f64::from(log_odds.clamp(-14.0, 14.0)) / 256.0;
        let chance = 1.0 / (1.0 + (0..8).fold(root, |power, _| power * power));
        Judgement { first, second, chance: chance as f32 }
    }
}

/// Adds a multiple of one row to another.
#[inline]
pub fn add<const N: usize>(sums: &mut [f32; N], times: f32, row: &[f32; N]) {
    sums.iter_mut().zip(row).for_each(|(sum, weight)| *sum += times * weight);
}
