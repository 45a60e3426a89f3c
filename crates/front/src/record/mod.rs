//! Results as JSON gives them. Scripts rely on their fields.

mod hint;
mod review;
mod solution;

use std::fmt::Display;
use std::time::Duration;

pub use hint::HintRecord;
pub use review::ReviewRecord;
use serde::{Serialize, Serializer};
pub use solution::Record;

/// A time as JSON gives it. One division keeps the digits short, where `as_secs_f64` adds noise.
pub fn seconds(time: Duration) -> f64 {
    time.as_nanos() as f64 / 1e9
}

/// Serialises a value as the string that it displays.
#[derive(Debug)]
pub struct Text<T>(pub T);

impl<T: Display> Serialize for Text<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

/// Serialises values as an array of [`Text`].
#[derive(Debug)]
struct Texts<'a, T>(&'a [T]);

impl<T: Display> Serialize for Texts<'_, T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().map(Text))
    }
}
