//! Which deals a survey has counted, or is to count.

use std::ops::RangeInclusive;

use rangemap::RangeInclusiveSet;
use scorpion_core::{DealNumber, DealRange};

use super::SurveyError;

/// Up to here, a plain number and the same number with `ms` are one deal.
const LAST_TWIN: u128 = 31_999;

/// Deals, none of them twice.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DealSet {
    /// The plain numbers, and those with `ms`.
    values: [RangeInclusiveSet<u128>; 2],
    count: u64,
}

impl DealSet {
    /// The deals of these ranges, which must not overlap.
    pub fn new(ranges: &[DealRange]) -> Result<DealSet, SurveyError> {
        let mut set = DealSet::default();
        ranges.iter().try_for_each(|&range| set.insert(&[range]))?;
        Ok(set)
    }

    /// The fewest ranges, in order.
    pub fn ranges(&self) -> Vec<DealRange> {
        let of = |is_ms| self.of(is_ms).iter().filter_map(move |values| range_of(is_ms, values));
        of(false).chain(of(true)).collect()
    }

    /// The number of deals.
    pub fn count(&self) -> u64 {
        self.count
    }

    /// The parts of these ranges that are not in the set.
    pub fn missing(&self, wanted: &[DealRange]) -> Vec<DealRange> {
        let mut missing = Vec::new();
        for &range in wanted {
            let (is_ms, values) = (range.first().is_ms(), values_of(range));
            missing.extend(self.of(is_ms).gaps(&values).filter_map(|gap| range_of(is_ms, &gap)));
        }
        missing
    }

    pub(super) fn contains(&self, deal: DealNumber) -> bool {
        self.of(deal.is_ms()).contains(&deal.value())
    }

    /// Adds ranges that share no deal with each other, or after an error none.
    pub(super) fn insert(&mut self, ranges: &[DealRange]) -> Result<(), SurveyError> {
        let mut count = self.count;
        for &range in ranges {
            if let Some(shared) = self.overlap(range) {
                return Err(SurveyError::Overlap(shared));
            }
            if let Some(shared) = twin(range).and_then(|twin| self.overlap(twin)) {
                return Err(SurveyError::Twins(shared));
            }
            count = count.checked_add(range.count()).ok_or(SurveyError::TooMany)?;
        }
        self.count = count;
        for &range in ranges {
            self.values[usize::from(range.first().is_ms())].insert(values_of(range));
        }
        Ok(())
    }

    /// The first and last deal of each hole between two ranges of the same kind of number.
    pub(super) fn gaps(&self) -> impl Iterator<Item = (DealNumber, DealNumber)> {
        [false, true].into_iter().flat_map(|is_ms| {
            let pairs = self.of(is_ms).iter().zip(self.of(is_ms).iter().skip(1));
            pairs.filter_map(move |(left, right)| {
                number(is_ms, left.end() + 1).zip(number(is_ms, right.start() - 1))
            })
        })
    }

    fn overlap(&self, range: DealRange) -> Option<DealRange> {
        let (is_ms, wanted) = (range.first().is_ms(), values_of(range));
        let held = self.of(is_ms).overlapping(&wanted).next()?;
        range_of(is_ms, &(*held.start().max(wanted.start())..=*held.end().min(wanted.end())))
    }

    fn of(&self, is_ms: bool) -> &RangeInclusiveSet<u128> {
        &self.values[usize::from(is_ms)]
    }
}

fn number(is_ms: bool, value: u128) -> Option<DealNumber> {
    if is_ms { DealNumber::ms(value.try_into().ok()?) } else { DealNumber::new(value) }
}

fn values_of(range: DealRange) -> RangeInclusive<u128> {
    range.first().value()..=range.last().value()
}

fn range_of(is_ms: bool, values: &RangeInclusive<u128>) -> Option<DealRange> {
    between(number(is_ms, *values.start()), number(is_ms, *values.end()))
}

pub(super) fn between(first: Option<DealNumber>, last: Option<DealNumber>) -> Option<DealRange> {
    DealRange::new(first?, last?).ok()
}

/// The deals of a range that also have a number of the other kind, under that number.
fn twin(range: DealRange) -> Option<DealRange> {
    range_of(!range.first().is_ms(), &(range.first().value()..=range.last().value().min(LAST_TWIN)))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use proptest::prelude::*;
    use scorpion_core::{Game, Position};

    use super::*;

    fn range(first: u128, last: u128) -> DealRange {
        between(DealNumber::new(first), DealNumber::new(last)).unwrap()
    }

    #[test]
    fn twins_end_where_the_shuffles_part() {
        let deal = |is_ms, value| Position::deal(Game::Open, number(is_ms, value).unwrap());
        assert_eq!(deal(true, LAST_TWIN), deal(false, LAST_TWIN));
        assert_ne!(deal(true, LAST_TWIN + 1), deal(false, LAST_TWIN + 1));
    }

    #[test]
    fn the_last_number_is_a_deal_like_any_other() {
        let [last, before] = [0, 1].map(|back| range(u128::MAX - back, u128::MAX - back));
        let both = range(u128::MAX - 1, u128::MAX);
        assert_eq!(DealSet::new(&[last]).unwrap().missing(&[both]), [before]);
        assert_eq!(DealSet::new(&[before]).unwrap().missing(&[both]), [last]);
        assert_eq!(DealSet::new(&[last, before]).unwrap().ranges(), [both]);
        assert!(DealSet::new(&[both, last]).is_err());
    }

    proptest! {
        #![proptest_config(scorpion_testkit::random::seeded(256))]

        #[test]
        fn acts_as_a_set_of_deals(
            spans in prop::collection::vec((1..40u128, 0..6u128), 0..12),
            (from, length) in (1..45u128, 0..30u128),
        ) {
            let (mut set, mut model) = (DealSet::default(), BTreeSet::new());
            for added in spans.into_iter().map(|(first, span)| range(first, first + span)) {
                let fresh = added.iter().all(|deal| !model.contains(&deal));
                prop_assert_eq!(set.insert(&[added]).is_ok(), fresh);
                model.extend(added.iter().filter(|_| fresh));
                let listed = set.ranges().into_iter().flat_map(DealRange::iter);
                prop_assert!(listed.eq(model.iter().copied()));
            }
            prop_assert_eq!(set.count(), model.len() as u64);
            prop_assert!(set.gaps().all(|(first, last)| first <= last));

            let wanted = range(from, from + length);
            let missing = set.missing(&[wanted]).into_iter().flat_map(DealRange::iter);
            prop_assert!(missing.eq(wanted.iter().filter(|deal| !model.contains(deal))));
            prop_assert!(wanted.iter().all(|d| set.contains(d) == model.contains(&d)));
        }
    }
}
