//! Win rates as confidence intervals.

/// The 97.5th percentile of the standard normal distribution.
const Z: f64 = 1.959_963_984_540_054;

/// A 95% Wilson score interval for a win rate, as fractions.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct WinRate {
    /// The low end, which counts unknown deals as losses.
    pub low: f64,
    /// The high end, which counts unknown deals as wins.
    pub high: f64,
}

impl WinRate {
    pub(crate) fn new(wins: u64, unknown: u64, deals: u64) -> WinRate {
        WinRate { low: low_end(wins, deals), high: 1.0 - low_end(deals - wins - unknown, deals) }
    }
}

fn low_end(successes: u64, trials: u64) -> f64 {
    if successes == 0 {
        return 0.0;
    }
    let (successes, trials) = (successes as f64, trials as f64);
    let spread = Z * (successes * (trials - successes) / trials + Z * Z / 4.0).sqrt();
    (successes + Z * Z / 2.0 - spread) / (trials + Z * Z)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Wilson's interval is the rates from which the count lies `Z` standard deviations away.
    #[test]
    fn each_end_meets_the_definition() {
        let deviations = |count: u64, deals: u64, rate: f64| {
            (count as f64 - rate * deals as f64) / (deals as f64 * rate * (1.0 - rate)).sqrt()
        };
        for (wins, unknown, deals) in [(1, 0, 2), (128, 0, 1000), (779, 40, 1000), (3, 1, 1 << 20)]
        {
            let rate = WinRate::new(wins, unknown, deals);
            assert!((deviations(wins, deals, rate.low) - Z).abs() < 1e-6);
            assert!((deviations(wins + unknown, deals, rate.high) + Z).abs() < 1e-6);
        }
    }

    #[test]
    fn the_extremes_are_exact() {
        assert_eq!(WinRate::new(0, 0, 50).low, 0.0);
        assert_eq!(WinRate::new(50, 0, 50).high, 1.0);
        assert_eq!(WinRate::new(0, 50, 50), WinRate { low: 0.0, high: 1.0 });
        assert_eq!(WinRate::new(0, 0, 0), WinRate { low: 0.0, high: 1.0 });
    }
}
