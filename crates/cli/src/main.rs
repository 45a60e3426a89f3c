//! The `scorpion` program: arguments in, rendering out.

#![deny(clippy::print_stdout, clippy::print_stderr, reason = "they panic on a closed pipe")]

mod allocator;
mod commands;
mod deals;
mod disk;
mod input;
mod interrupt;
mod many;
#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod maths;
mod output;
mod progress;
mod proof;
mod render;
mod report;
mod resources;
mod screen;
mod search_args;
mod status;
mod survey;
mod unknown;
mod usage;

use std::process::ExitCode;

fn main() -> ExitCode {
    allocator::return_large_blocks();
    let status = match usage::parse() {
        Ok(cli) => cli.run().unwrap_or_else(|error| report::failure(&error)),
        Err(status) => status,
    };
    interrupt::exit_if_interrupted();
    resources::note_if_denied_memory();
    status.into()
}
