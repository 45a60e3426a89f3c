//! The program as users run it: one module for each command.
//!
//! Every `console` block in `README.md` and `docs/` is a test too; `transcripts.rs` tells how to
//! write one. To bring them all up to date:
//!
//! ```sh
//! TRYCMD=overwrite cargo test -p scorpion --test e2e transcripts
//! ```

#![allow(
    clippy::expect_used,
    clippy::panic,
    clippy::unwrap_used,
    reason = "a failure should fail the test"
)]

mod batch;
mod cases;
mod certify;
mod check;
mod compare;
mod compare_files;
mod deal_when_stuck;
mod deals;
mod games;
mod hint;
mod house;
mod input;
mod judge;
mod merge;
mod parameters;
mod play;
#[cfg(target_os = "linux")]
mod play_files;
#[cfg(target_os = "linux")]
mod play_keys;
mod players;
mod program;
mod proof;
mod read_back;
#[cfg(target_os = "linux")]
mod resources;
mod retry;
mod review;
mod shortest;
mod show;
mod solve;
mod support;
mod survey;
#[cfg(target_os = "linux")]
mod terminal;
mod transcripts;
mod typed;
mod unknown;
mod unserved;
