//! Deal numbers, and ranges of them.

use std::fmt;
use std::str::FromStr;

/// Plain numbers from here on use the Mersenne Twister.
const FIRST_MERSENNE: u128 = 32_000;
const LAST_MICROSOFT: u128 = (1 << 33) - 1;

/// The number of a deal, as in PySolFC: `24`, `93500419852916506624` or `ms100000`.
///
/// Numbers are ordered by value, with all plain ones before all `ms` ones.
///
/// ```
/// # use scorpion_core::DealNumber;
/// assert_eq!("#0032,001".parse::<DealNumber>()?.to_string(), "32001");
/// # Ok::<(), scorpion_core::ParseDealError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct DealNumber {
    is_ms: bool,
    value: u128,
}

pub(crate) enum Generator {
    Microsoft(u64),
    Mersenne(u128),
}

impl DealNumber {
    /// The deal with this plain number. 0 is no deal.
    pub fn new(value: u128) -> Option<DealNumber> {
        (value > 0).then_some(DealNumber { is_ms: false, value })
    }

    /// The deal written `ms` and this number, from 1 to 8589934591.
    #[inline]
    pub fn ms(value: u64) -> Option<DealNumber> {
        let value = u128::from(value);
        (1..=LAST_MICROSOFT).contains(&value).then_some(DealNumber { is_ms: true, value })
    }

    /// Whether the number is written with `ms`.
    pub fn is_ms(self) -> bool {
        self.is_ms
    }

    /// The number without its prefix.
    pub fn value(self) -> u128 {
        self.value
    }

    #[inline]
    pub(crate) fn generator(self) -> Generator {
        if self.is_ms || self.value < FIRST_MERSENNE {
            Generator::Microsoft(self.value as u64)
        } else {
            Generator::Mersenne(self.value)
        }
    }
}

impl fmt::Display for DealNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", if self.is_ms { "ms" } else { "" }, self.value)
    }
}

/// The deal with this plain number.
///
/// ```
/// # use scorpion_core::{DealNumber, ParseDealError};
/// assert_eq!(DealNumber::try_from(32001), "32001".parse());
/// assert_eq!(DealNumber::try_from(0), Err(ParseDealError::Zero));
/// ```
impl TryFrom<u64> for DealNumber {
    type Error = ParseDealError;

    fn try_from(value: u64) -> Result<DealNumber, ParseDealError> {
        DealNumber::new(value.into()).ok_or(ParseDealError::Zero)
    }
}

/// Why a text is not a deal number, or not a range of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseDealError {
    /// Something other than digits and separators.
    #[error("a deal number is digits, as in 24 or 93500419852916506624, or ms and digits")]
    NotANumber,
    /// Separators that may be a decimal point or a range.
    #[error("this reads as a fraction or a range; write one deal's number as digits alone")]
    Ambiguous,
    /// The number 0.
    #[error("0 is no deal: numbers start at 1")]
    Zero,
    /// Past the last `ms` number.
    #[error("ms numbers end at ms{LAST_MICROSOFT}")]
    MsTooLarge,
    /// Past the last plain number.
    #[error("the number is too long: PySolFC's own have 20 digits")]
    TooLarge,
    /// One end has `ms` and the other has not.
    #[error("write ms on both ends of the range or on neither: they are different deals")]
    MixedRange,
    /// The range runs downward.
    #[error("the range ends before it starts")]
    Backward,
    /// The range holds more than `u64::MAX` deals.
    #[error("the range holds too many deals to count")]
    RangeTooLong,
    /// More than two ends.
    #[error("a range is written FIRST-LAST, as in 1-32000 or ms1-ms1000000")]
    NotARange,
}

/// Accepts what people paste: `#`, leading zeros and digit separators.
impl FromStr for DealNumber {
    type Err = ParseDealError;

    fn from_str(text: &str) -> Result<DealNumber, ParseDealError> {
        let text = text.trim().trim_start_matches('#').trim_start().to_ascii_lowercase();
        let (is_ms, digits) = text.strip_prefix("ms").map_or((false, &*text), |rest| (true, rest));
        let is_separator = |c: char| c.is_whitespace() || "_,.'’-".contains(c);
        let groups: Vec<&str> = digits.trim_start().split(is_separator).collect();
        if groups.iter().any(|group| group.is_empty() || !group.bytes().all(|b| b.is_ascii_digit()))
        {
            return Err(ParseDealError::NotANumber);
        }
        let short_group = groups.iter().skip(1).any(|group| group.len() < 3);
        if digits.contains(['.', ',', '-']) && short_group || digits.matches('-').count() == 1 {
            return Err(ParseDealError::Ambiguous);
        }
        match groups.concat().parse() {
            Ok(0) => Err(ParseDealError::Zero),
            Ok(value) if !is_ms || value <= LAST_MICROSOFT => Ok(DealNumber { is_ms, value }),
            _ if is_ms => Err(ParseDealError::MsTooLarge),
            _ => Err(ParseDealError::TooLarge),
        }
    }
}

/// Consecutive deal numbers, both ends included: `1-32000` or `ms1..ms1000000`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct DealRange {
    first: DealNumber,
    count: u64,
}

impl DealRange {
    /// The deals from `first` to `last`.
    pub fn new(first: DealNumber, last: DealNumber) -> Result<DealRange, ParseDealError> {
        if first.is_ms != last.is_ms {
            return Err(ParseDealError::MixedRange);
        }
        let span = last.value.checked_sub(first.value).ok_or(ParseDealError::Backward)?;
        let count = u64::try_from(span + 1).map_err(|_| ParseDealError::RangeTooLong)?;
        Ok(DealRange { first, count })
    }

    /// The first deal.
    pub fn first(self) -> DealNumber {
        self.first
    }

    /// The last deal.
    pub fn last(self) -> DealNumber {
        self.at(self.count - 1)
    }

    /// The number of deals, at least 1.
    pub fn count(self) -> u64 {
        self.count
    }

    /// The deal that comes `offset` after the first, if the range reaches it.
    #[inline]
    pub fn get(self, offset: u64) -> Option<DealNumber> {
        (offset < self.count).then(|| self.at(offset))
    }

    /// The deals in order.
    pub fn iter(self) -> impl Iterator<Item = DealNumber> + Clone {
        (0..self.count).map(move |offset| self.at(offset))
    }

    #[inline]
    fn at(self, offset: u64) -> DealNumber {
        DealNumber { value: self.first.value + u128::from(offset), ..self.first }
    }
}

impl fmt::Display for DealRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.first, self.last())
    }
}

/// A single number is a range of one.
impl FromStr for DealRange {
    type Err = ParseDealError;

    fn from_str(text: &str) -> Result<DealRange, ParseDealError> {
        let text = text.replace("..", "-");
        match text.split(['-', '–']).collect::<Vec<_>>()[..] {
            [only] => DealRange::new(only.parse()?, only.parse()?),
            [first, last] => DealRange::new(first.parse()?, last.parse()?),
            _ => Err(ParseDealError::NotARange),
        }
    }
}
