//! The set of tests, and the one-file solution. `.ci/contest` runs the ignored tests too.

#![allow(clippy::unwrap_used, reason = "a failure should fail the test")]

mod bounds;
mod second_opinion;
mod set;
#[allow(dead_code, reason = "its `main` is not run here")]
#[path = "../../examples/submission.rs"]
mod submission;
mod wrong;
