//! Breeds positions of `open` that make a strategy slow, and prints the worst as JSON lines.

use std::error::Error;
use std::io::Write;
use std::time::Duration;

use clap::Parser;
use scorpion_benches::breeding::{Find, Goal, breed, record};
use scorpion_solver::Strategy;

const PRINTED: usize = 10;

/// Breed positions of open that make a strategy slow, and print the worst as JSON lines
#[derive(Parser)]
struct Args {
    /// How long to breed
    #[arg(default_value = "5min", value_parser = humantime::parse_duration)]
    time: Duration,
    /// The seed of the random changes
    #[arg(default_value_t = 0)]
    seed: u64,
    /// The strategy to climb against
    #[arg(long, default_value = "auto")]
    strategy: Strategy,
    /// The positions to climb towards
    #[arg(long, default_value = "both")]
    towards: Goal,
}

fn main() -> Result<(), Box<dyn Error>> {
    let Args { time, seed, strategy, towards } = Args::parse();
    let finds = breed(strategy, towards, time, seed);
    for Find { position, solution, seconds } in finds.into_iter().take(PRINTED) {
        let record = record(&position, &solution.verdict, &format!("bred-{strategy}"));
        writeln!(std::io::stdout(), "{record}")?;
        eprintln!(
            "{} after {} states and {:.1} ms, in {:.1} MB",
            solution.verdict.name(),
            solution.states,
            seconds * 1e3,
            solution.peak_memory as f64 / 1e6
        );
    }
    Ok(())
}
