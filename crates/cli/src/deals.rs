//! `--deals`: a list of numbers and ranges.

use std::fmt;
use std::str::FromStr;

use anyhow::anyhow;
use scorpion_core::{DealNumber, DealRange};
use scorpion_solver::DealSet;

/// Deals in the order given, repeats and all.
#[derive(Clone, Debug)]
pub(crate) struct Deals(pub(crate) Vec<DealRange>);

impl Deals {
    /// The values of a repeated option as one list.
    pub(crate) fn joined(lists: &[Deals]) -> Deals {
        Deals(lists.iter().flat_map(|list| &list.0).copied().collect())
    }

    pub(crate) fn count(&self) -> u64 {
        self.0.iter().map(|range| range.count()).fold(0, u64::saturating_add)
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = DealNumber> {
        self.0.iter().flat_map(|range| range.iter())
    }

    pub(crate) fn get(&self, mut index: u64) -> Option<DealNumber> {
        self.0.iter().find_map(|range| {
            let deal = range.get(index);
            index = index.saturating_sub(range.count());
            deal
        })
    }

    /// For a survey, whose rate a repeated deal would bias.
    pub(crate) fn to_set(&self) -> anyhow::Result<DealSet> {
        DealSet::new(&self.0).map_err(|error| anyhow!("--deals: {error}; name each deal once"))
    }
}

/// Each item has both its ends, so no comma can be taken for a separator of digits.
impl fmt::Display for Deals {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Vec::from_iter(self.0.iter().map(DealRange::to_string)).join(","))
    }
}

impl FromStr for Deals {
    type Err = String;

    fn from_str(text: &str) -> Result<Deals, String> {
        let items = Vec::from_iter(text.split(is_break).filter(|item| !item.is_empty()));
        let parse = |item: &&str| item.parse().map_err(|error| format!("`{item}`: {error}"));
        let list = items.iter().map(parse).collect::<Result<Vec<DealRange>, _>>();
        let joins_digits = text.split(',').skip(1).all(|rest| digits(rest) == 3);
        match (text.parse::<DealRange>().ok().filter(|_| joins_digits), list) {
            (Some(lone), Ok(list)) if list.len() > 1 && !is_range_in_thousands(lone, &items) => {
                let lone = spelt(&lone);
                Err(format!(
                    "this reads in two ways; write --deals {lone} if the digits belong together, \
                     or --deals {} for a list",
                    items.join(" --deals ")
                ))
            }
            (Some(lone), _) => Ok(Deals(vec![lone])),
            (None, list) if items.len() == text.split(',').count() => list.map(Deals),
            _ => Err("write numbers and ranges with one comma between, as in 5,24,300-400".into()),
        }
    }
}

/// A range for a person, to whom `5-5` is `5`.
pub(crate) fn spelt(range: &DealRange) -> String {
    if range.count() > 1 { range.to_string() } else { range.last().to_string() }
}

fn is_break(character: char) -> bool {
    character == ',' || character.is_whitespace()
}

/// The number of digits that a text starts with.
fn digits(text: &str) -> usize {
    text.chars().take_while(char::is_ascii_digit).count()
}

/// Whether the items are groups of digits as in `1-32,500`, and not as in `5,100-9000`.
fn is_range_in_thousands(lone: DealRange, items: &[&str]) -> bool {
    let mut groups = items.iter().flat_map(|item| item.split(|it: char| !it.is_ascii_digit()));
    let is_grouped = items.iter().skip(1).all(|item| digits(item) == 3);
    lone.count() > 1 && is_grouped && groups.all(|group| group.len() <= 3)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_and_lone_ranges_are_read_and_read_back() {
        for (text, meant) in [
            ("5,24,300-400", "5-5,24-24,300-400"),
            ("24, 343, 500", "24-24,343-343,500-500"),
            ("1000,2000", "1000-1000,2000-2000"),
            ("5,300-400", "5-5,300-400"),
            ("1-100,200-300", "1-100,200-300"),
            ("ms7..ms9,3,3", "ms7-ms9,3-3,3-3"),
            ("1-1,000,000", "1-1000000"),
            ("1,001-32,500", "1001-32500"),
            ("1-32 500", "1-32500"),
            ("1 - 9", "1-9"),
            ("1,000", "1000-1000"),
            ("1,000-2000", "1000-2000"),
            ("24_343", "24343-24343"),
        ] {
            for text in [text, meant] {
                assert_eq!(text.parse::<Deals>().unwrap().to_string(), meant);
            }
        }
    }

    #[test]
    fn what_reads_both_ways_or_neither_is_refused() {
        for (text, advice) in [
            ("24,343,500", "--deals 24343500 if"),
            ("24,343,500", "--deals 24 --deals 343 --deals 500 for"),
            ("1000-2000,500", "--deals 1000-2000500 if"),
            ("5,100-9000", "--deals 5 --deals 100-9000 for"),
            ("5 24", "--deals 5 --deals 24"),
            ("1\n2\n3", "--deals 123 if"),
            ("1-5 7-9", "one comma"),
            ("5,,24", "one comma"),
            ("", "one comma"),
            ("5,1-1,000", "`000`: 0 is no deal"),
            ("5,9-1", "`9-1`: the range ends"),
        ] {
            let refusal = text.parse::<Deals>().unwrap_err();
            assert!(refusal.contains(advice), "{text}: {refusal}");
        }
    }
}
