//! Times with their uncertainty.

use std::num::NonZeroU64;
use std::time::Duration;

/// A run this long is timed well enough by itself.
const LONG_ENOUGH: Duration = Duration::from_millis(100);
/// A sample is the mean of as many runs as fill this time.
const SAMPLE: Duration = Duration::from_millis(10);
const FEWEST_SAMPLES: usize = 3;
const MOST_SAMPLES: usize = 10;

/// A measured quantity.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Estimate {
    /// The mean of the samples.
    pub mean: f64,
    /// The standard deviation of the samples, if there were several.
    pub deviation: Option<f64>,
}

impl Estimate {
    /// The ratio of a quantity to itself.
    pub(super) const ONE: Estimate = Estimate { mean: 1.0, deviation: None };

    fn of(samples: &[f64]) -> Estimate {
        let count = samples.len() as f64;
        let mean = samples.iter().sum::<f64>() / count;
        let squares: f64 = samples.iter().map(|sample| (sample - mean).powi(2)).sum();
        Estimate { mean, deviation: (count > 1.0).then(|| (squares / (count - 1.0)).sqrt()) }
    }

    /// The ratio to an independent estimate: their relative errors add in quadrature.
    pub(super) fn over(self, other: Estimate) -> Estimate {
        let mean = self.mean / other.mean;
        let spread = self.deviation.zip(other.deviation);
        let deviation = spread.map(|(own, its)| mean * (own / self.mean).hypot(its / other.mean));
        Estimate { mean, deviation }
    }
}

/// How long a run takes.
#[derive(Clone, Copy, Debug)]
pub(super) struct Timing {
    pub(super) seconds: Estimate,
    /// The runs that the estimate rests on.
    pub(super) runs: u64,
}

/// Whether a first run that took this long is left out of the timing.
pub(super) fn is_warm_up(first: Duration, wanted: Option<NonZeroU64>) -> bool {
    first < LONG_ENOUGH && wanted != Some(NonZeroU64::MIN)
}

impl Timing {
    pub(super) fn of(runs: &[f64]) -> Timing {
        Timing { seconds: Estimate::of(runs), runs: runs.len() as u64 }
    }

    /// Times a job whose `first` run is done, by the `wanted` number of runs or as many as it needs.
    pub(super) fn after<E>(
        first: Duration,
        wanted: Option<NonZeroU64>,
        mut run_again: impl FnMut() -> Result<Duration, E>,
    ) -> Result<Timing, E> {
        let mut runs = Vec::from_iter((!is_warm_up(first, wanted)).then_some(first.as_secs_f64()));
        if runs.is_empty() && wanted.is_none() {
            return Timing::sampled(run_again);
        }
        while (runs.len() as u64) < wanted.map_or(1, NonZeroU64::get) {
            runs.push(run_again()?.as_secs_f64());
        }
        Ok(Timing::of(&runs))
    }

    fn sampled<E>(mut run_again: impl FnMut() -> Result<Duration, E>) -> Result<Timing, E> {
        let (mut samples, mut runs, mut total) = (Vec::new(), 0, Duration::ZERO);
        while samples.len() < FEWEST_SAMPLES || samples.len() < MOST_SAMPLES && total < LONG_ENOUGH
        {
            let (mut repeats, mut time) = (0, Duration::ZERO);
            while time < SAMPLE {
                // A coarse clock may read zero, and the loop must still end.
                time += run_again()?.max(Duration::from_nanos(10));
                repeats += 1;
            }
            samples.push(time.as_secs_f64() / repeats as f64);
            runs += repeats;
            total += time;
        }
        Ok(Timing { seconds: Estimate::of(&samples), runs })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_wanted_runs_are_timed_and_a_warm_up_is_not_one_of_them() {
        for (first, wanted, mean) in [(4000, 3, 2.0), (50, 3, 1.0), (50, 1, 0.05)] {
            let again = || Ok::<_, ()>(Duration::from_secs(1));
            let first = Duration::from_millis(first);
            let timing = Timing::after(first, NonZeroU64::new(wanted), again).unwrap();
            assert_eq!((timing.runs, timing.seconds.mean), (wanted, mean));
        }
    }

    #[test]
    fn a_long_run_is_not_repeated() {
        let timing = Timing::after(Duration::from_secs(2), None, || Err("repeated")).unwrap();
        assert_eq!((timing.seconds, timing.runs), (Estimate { mean: 2.0, deviation: None }, 1));
    }

    #[test]
    fn a_short_run_is_repeated_and_its_warm_up_left_out() {
        let again = || Ok::<_, ()>(Duration::from_millis(1));
        let timing = Timing::after(Duration::from_millis(50), None, again).unwrap();
        assert_eq!(timing.runs, 100);
        assert!((timing.seconds.mean - 0.001).abs() < 1e-12);
    }

    #[test]
    fn a_ratio_carries_both_errors() {
        let ratio = Estimate::of(&[97.0, 100.0, 103.0]).over(Estimate::of(&[9.6, 10.0, 10.4]));
        assert!((ratio.mean - 10.0).abs() < 1e-9);
        assert!((ratio.deviation.unwrap() - 0.5).abs() < 1e-9);
    }
}
