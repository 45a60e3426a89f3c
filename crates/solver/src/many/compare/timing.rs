//! Times with their uncertainty.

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

impl Timing {
    /// Times a job whose `first` run is done. If that was short, it serves only as a warm-up.
    pub(super) fn after<E>(
        first: Duration,
        mut run_again: impl FnMut() -> Result<Duration, E>,
    ) -> Result<Timing, E> {
        if first >= LONG_ENOUGH {
            return Ok(Timing { seconds: Estimate::of(&[first.as_secs_f64()]), runs: 1 });
        }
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

/// The position that took longest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Slowest {
    pub(super) index: usize,
    pub(super) time: Duration,
}

impl Slowest {
    pub(super) fn consider(&mut self, index: usize, time: Duration) {
        if time > self.time {
            *self = Slowest { index, time };
        }
    }
}

/// Each position's best time over repeated runs. A stall only ever adds time, so the best is free
/// of stalls, where the worst of thousands of runs would be nothing else.
#[derive(Default)]
pub(super) struct BestTimes(Vec<Duration>);

impl BestTimes {
    /// Each run must give its positions in order.
    pub(super) fn record(&mut self, index: usize, time: Duration) {
        match self.0.get_mut(index) {
            Some(best) => *best = time.min(*best),
            None => self.0.push(time),
        }
    }

    /// `None` if no run was repeated.
    pub(super) fn slowest(&self) -> Option<Slowest> {
        let all = self.0.iter().enumerate().map(|(index, &time)| Slowest { index, time });
        all.max_by_key(|position| position.time)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stall_does_not_make_a_position_the_slowest() {
        let mut best = BestTimes::default();
        assert_eq!(best.slowest(), None);
        for run in [[900, 31, 20], [10, 30, 21], [11, 32, 700]] {
            for (index, micros) in run.into_iter().enumerate() {
                best.record(index, Duration::from_micros(micros));
            }
        }
        assert_eq!(best.slowest(), Some(Slowest { index: 1, time: Duration::from_micros(30) }));
    }

    #[test]
    fn a_long_run_is_not_repeated() {
        let timing = Timing::after(Duration::from_secs(2), || Err("repeated")).unwrap();
        assert_eq!((timing.seconds, timing.runs), (Estimate { mean: 2.0, deviation: None }, 1));
    }

    #[test]
    fn a_short_run_is_repeated_and_its_warm_up_left_out() {
        let again = || Ok::<_, ()>(Duration::from_millis(1));
        let timing = Timing::after(Duration::from_millis(50), again).unwrap();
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
