//! Which deals a survey has counted.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use scorpion_core::{DealNumber, DealRange};

use super::SurveyError;

/// Up to here, a plain number and the same number with `ms` are one deal.
const LAST_TWIN: u128 = 31_999;

/// A set of deals, as ranges that neither overlap nor touch.
#[derive(Clone, Debug, Default)]
pub(crate) struct Coverage {
    /// Each range under its last deal. In a tree, adding one moves none of the others.
    by_last: BTreeMap<DealNumber, DealRange>,
    /// The same ranges as a list, made when it is asked for.
    listed: OnceLock<Vec<DealRange>>,
    count: u64,
}

impl PartialEq for Coverage {
    fn eq(&self, other: &Coverage) -> bool {
        self.by_last == other.by_last
    }
}

impl Eq for Coverage {}

impl Coverage {
    /// The ranges in order.
    pub(crate) fn ranges(&self) -> &[DealRange] {
        self.listed.get_or_init(|| self.by_last.values().copied().collect())
    }

    pub(crate) fn count(&self) -> u64 {
        self.count
    }

    pub(crate) fn contains(&self, deal: DealNumber) -> bool {
        self.first_reaching(deal).is_some_and(|range| range.first() <= deal)
    }

    /// Adds deals, none of which may be in the set already.
    pub(crate) fn insert(&mut self, range: DealRange) -> Result<(), SurveyError> {
        self.check_fresh(range)?;
        self.count = self.count.checked_add(range.count()).ok_or(SurveyError::TooMany)?;
        self.place(range);
        Ok(())
    }

    /// Adds all the deals of another set, or after an error none.
    pub(crate) fn insert_all(&mut self, other: &Coverage) -> Result<(), SurveyError> {
        other.by_last.values().try_for_each(|&range| self.check_fresh(range))?;
        self.count = self.count.checked_add(other.count).ok_or(SurveyError::TooMany)?;
        other.by_last.values().for_each(|&range| self.place(range));
        Ok(())
    }

    fn check_fresh(&self, range: DealRange) -> Result<(), SurveyError> {
        if let Some(shared) = self.overlap(range) {
            return Err(SurveyError::Overlap(shared));
        }
        match twin(range).and_then(|twin| self.overlap(twin)) {
            Some(shared) => Err(SurveyError::Twins(shared)),
            None => Ok(()),
        }
    }

    /// Stores a fresh range, joined with those that it touches.
    fn place(&mut self, mut range: DealRange) {
        let previous = before(range.first()).and_then(|deal| self.by_last.get(&deal));
        if let Some((last, joined)) =
            previous.and_then(|&left| Some((left.last(), join(left, range)?)))
        {
            self.by_last.remove(&last);
            range = joined;
        }
        // Joined with the next range, it takes that one's entry.
        let joined = self.first_reaching(range.last()).and_then(|next| join(range, next));
        let range = joined.unwrap_or(range);
        self.by_last.insert(range.last(), range);
        self.listed.take();
    }

    /// The first and last deal of each hole between two ranges of the same kind of number.
    pub(crate) fn gaps(&self) -> impl Iterator<Item = (DealNumber, DealNumber)> {
        let pairs = self.by_last.values().zip(self.by_last.values().skip(1));
        pairs
            .filter(|(left, right)| left.first().is_ms() == right.first().is_ms())
            .filter_map(|(left, right)| Some((after(left.last())?, before(right.first())?)))
    }

    /// The parts of a range that are not in the set.
    pub(crate) fn missing(&self, wanted: DealRange) -> Vec<DealRange> {
        let mut missing = Vec::new();
        let mut from = Some(wanted.first());
        for covered in self.by_last.values().filter_map(|&range| intersection(range, wanted)) {
            missing.extend(between(from, before(covered.first())));
            from = after(covered.last());
        }
        missing.extend(between(from, Some(wanted.last())));
        missing
    }

    fn overlap(&self, range: DealRange) -> Option<DealRange> {
        intersection(self.first_reaching(range.first())?, range)
    }

    fn first_reaching(&self, deal: DealNumber) -> Option<DealRange> {
        self.by_last.range(deal..).next().map(|(_, &range)| range)
    }
}

fn number(is_ms: bool, value: u128) -> Option<DealNumber> {
    if is_ms { DealNumber::ms(value.try_into().ok()?) } else { DealNumber::new(value) }
}

fn after(deal: DealNumber) -> Option<DealNumber> {
    number(deal.is_ms(), deal.value().checked_add(1)?)
}

fn before(deal: DealNumber) -> Option<DealNumber> {
    number(deal.is_ms(), deal.value() - 1)
}

pub(crate) fn between(first: Option<DealNumber>, last: Option<DealNumber>) -> Option<DealRange> {
    DealRange::new(first?, last?).ok()
}

fn intersection(left: DealRange, right: DealRange) -> Option<DealRange> {
    DealRange::new(left.first().max(right.first()), left.last().min(right.last())).ok()
}

fn join(left: DealRange, right: DealRange) -> Option<DealRange> {
    let touch = after(left.last()) == Some(right.first());
    DealRange::new(left.first(), right.last()).ok().filter(|_| touch)
}

/// The deals of a range that also have a number of the other kind, under that number.
fn twin(range: DealRange) -> Option<DealRange> {
    let is_ms = !range.first().is_ms();
    let last = range.last().value().min(LAST_TWIN);
    between(number(is_ms, range.first().value()), number(is_ms, last))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use proptest::prelude::*;
    use scorpion_core::{Game, Position};

    use super::*;
    use crate::Survey;

    fn range(first: u128, last: u128) -> DealRange {
        between(DealNumber::new(first), DealNumber::new(last)).unwrap()
    }

    #[test]
    fn twins_end_where_the_shuffles_part() {
        let deal = |is_ms, value| Position::deal(Game::Open, number(is_ms, value).unwrap());
        assert_eq!(deal(true, LAST_TWIN), deal(false, LAST_TWIN));
        assert_ne!(deal(true, LAST_TWIN + 1), deal(false, LAST_TWIN + 1));
    }

    /// Either would make merging many shards take quadratic time.
    #[test]
    fn a_merge_neither_copies_nor_shifts_the_ranges_that_are_there() {
        let shard = |deal| {
            let mut survey = Survey::new(Game::Open);
            survey.coverage.insert(range(deal, deal)).unwrap();
            survey
        };
        let mut whole = Survey::new(Game::Open);
        let mut address_of_last = |deal| {
            whole.merge(&shard(deal)).unwrap();
            assert_eq!(whole.coverage.listed.get(), None);
            whole.coverage.by_last.values().next_back().map(std::ptr::from_ref)
        };
        let addresses = Vec::from_iter((1..=1000).rev().map(|deal| address_of_last(2 * deal)));
        let moves = addresses.windows(2).filter(|pair| pair[0] != pair[1]).count();
        assert!(moves < 100, "the last range moved in {moves} of 1000 merges");
    }

    proptest! {
        #![proptest_config(scorpion_testkit::random::seeded(256))]

        #[test]
        fn acts_as_a_set_of_deals(
            spans in prop::collection::vec((1..40u128, 0..6u128), 0..12),
            (from, length) in (1..45u128, 0..30u128),
        ) {
            let (mut coverage, mut model) = (Coverage::default(), BTreeSet::new());
            for added in spans.into_iter().map(|(first, span)| range(first, first + span)) {
                let fresh = added.iter().all(|deal| !model.contains(&deal));
                prop_assert_eq!(coverage.insert(added).is_ok(), fresh);
                model.extend(added.iter().filter(|_| fresh));
                let listed = coverage.ranges().iter().flat_map(|range| range.iter());
                prop_assert!(listed.eq(model.iter().copied()));
            }
            prop_assert_eq!(coverage.count(), model.len() as u64);
            prop_assert!(coverage.gaps().all(|(first, last)| first <= last));

            let wanted = range(from, from + length);
            let missing = coverage.missing(wanted).into_iter().flat_map(DealRange::iter);
            prop_assert!(missing.eq(wanted.iter().filter(|deal| !model.contains(deal))));
            prop_assert!(wanted.iter().all(|d| coverage.contains(d) == model.contains(&d)));
        }
    }
}
