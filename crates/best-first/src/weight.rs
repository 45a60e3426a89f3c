//! How much longer than the shortest a line may be.

use std::fmt;

/// A factor of at least 1, in whole thousandths.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Weight(u32);

impl Weight {
    /// Only a shortest line will do.
    pub const ONE: Weight = Weight(1000);

    /// Any line will do.
    pub const MAX: Weight = Weight(u32::MAX);

    /// The weight, rounded down. `None` unless the factor is a finite number of at least 1.
    pub fn new(factor: f64) -> Option<Weight> {
        // 1.001 is a little less than that as a float.
        (factor.is_finite() && factor >= 1.0).then_some(Weight((factor * 1000.0 + 1e-6) as u32))
    }

    /// The most moves that a line may have, if none has fewer than these.
    pub(crate) fn times(self, moves: u32) -> u32 {
        u32::try_from(u64::from(moves) * u64::from(self.0) / 1000).unwrap_or(u32::MAX)
    }
}

impl Default for Weight {
    fn default() -> Weight {
        Weight::ONE
    }
}

/// The factor, as in `1.5`.
impl fmt::Display for Weight {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (f64::from(self.0) / 1000.0).fmt(f)
    }
}
