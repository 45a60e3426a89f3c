//! Cards, moves and the like as JSON strings.

use std::fmt::Display;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// A value that travels as the text that it displays and parses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Spelt<T>(pub(crate) T);

/// Each of some values, spelt.
pub(crate) fn all<T>(values: impl IntoIterator<Item = T>) -> Vec<Spelt<T>> {
    values.into_iter().map(Spelt).collect()
}

impl<T: Display> Serialize for Spelt<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

impl<'de, T: FromStr<Err: Display>> Deserialize<'de> for Spelt<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Spelt<T>, D::Error> {
        String::deserialize(deserializer)?.parse().map(Spelt).map_err(de::Error::custom)
    }
}
