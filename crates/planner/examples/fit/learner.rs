//! Moving the weights toward some lessons: Adam, on their cross-entropy.

use rand::RngExt;
use rand_chacha::ChaCha8Rng;
use scorpion_planner::{FEATURES, FIRST, Features, Judge, Judgement, SECOND, add};

/// How much is kept, at each batch, of the mean slope and of its mean square.
const MOMENTUM: f32 = 0.9;
const MEMORY: f32 = 0.998;
/// It keeps a weight that is seldom used from leaping when it is.
const LEAST_SQUARE: f32 = 1e-4;

/// The features of a table, and the chance that it should be given.
pub(crate) type Lesson = (Features, f32);

pub(crate) struct Learner {
    pub(crate) judge: Judge,
    mean: Judge,
    square: Judge,
}

impl Learner {
    pub(crate) fn new(rng: &mut ChaCha8Rng) -> Learner {
        let mut judge = filled(0.0);
        for (layer, most) in layers(&mut judge).into_iter().zip([0.2, 0.3, 0.4]) {
            layer.fill_with(|| most * (2.0 * rng.random::<f32>() - 1.0));
        }
        Learner { judge, mean: filled(0.0), square: filled(1.0) }
    }

    pub(crate) fn learn<'a>(&mut self, batch: impl Iterator<Item = &'a Lesson>, rate: f32) {
        let mut slopes = filled(0.0);
        batch.for_each(|lesson| self.add_slopes(lesson, &mut slopes));
        let [weights, slopes, means, squares] =
            [&mut self.judge, &mut slopes, &mut self.mean, &mut self.square].map(layers);
        for (((weights, slopes), means), squares) in
            weights.into_iter().zip(slopes).zip(means).zip(squares)
        {
            for (((weight, &mut slope), mean), square) in
                weights.iter_mut().zip(slopes).zip(means).zip(squares)
            {
                // The constants also keep both from fading into slow, subnormal numbers.
                *mean = MOMENTUM * *mean + (1.0 - MOMENTUM) * slope + 1e-20;
                *square = MEMORY * *square + (1.0 - MEMORY) * (slope * slope + LEAST_SQUARE);
                *weight += rate * *mean / square.sqrt();
            }
        }
    }

    fn add_slopes(&self, (features, wanted): &Lesson, slopes: &mut Judge) {
        let Judgement { first, second, chance } = self.judge.judge(features);
        let error = wanted - chance;
        let if_active = |unit: f32, slope: f32| if unit > 0.0 { slope } else { 0.0 };
        let at_second: [f32; SECOND] =
            std::array::from_fn(|unit| if_active(second[unit], error * self.judge.to_odds[unit]));
        let at_first: [f32; FIRST] = std::array::from_fn(|unit| {
            let onward = self.judge.to_second[unit].iter().zip(at_second);
            if_active(first[unit], onward.map(|(weight, slope)| weight * slope).sum())
        });
        add(&mut slopes.to_odds, error, &second);
        slopes.to_second.iter_mut().zip(first).for_each(|(row, unit)| add(row, unit, &at_second));
        features
            .for_each(|feature, measure| add(&mut slopes.to_first[feature], measure, &at_first));
    }
}

fn filled(weight: f32) -> Judge {
    Judge {
        to_first: [[weight; FIRST]; FEATURES],
        to_second: [[weight; SECOND]; FIRST],
        to_odds: [weight; SECOND],
    }
}

fn layers(judge: &mut Judge) -> [&mut [f32]; 3] {
    [judge.to_first.as_flattened_mut(), judge.to_second.as_flattened_mut(), &mut judge.to_odds]
}
