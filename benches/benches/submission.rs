//! The one-file solution, built and run as a judge would, by its CPU time and its peak memory.
//!
//! With `-- breed` it also climbs towards slow positions, and prints each climb's top as a fixture.

#![allow(clippy::expect_used, reason = "a benchmark that cannot run should stop")]

use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use scorpion_benches::breeding::record;
use scorpion_benches::{Request, alone, solved};
use scorpion_contest::Layout;
use scorpion_core::notation::{Claim, strict, write_contest};
use scorpion_core::{Game, Position};
use scorpion_solver::{ReasonKind, Solver, Strategy, Verdict, explain};
use scorpion_testkit::fixtures;
use wait4::Wait4;

const SOURCE: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/../crates/contest/examples/submission.rs");

fn main() {
    let Some(request) = Request::from_args() else { return };
    let scratch = tempfile::tempdir().expect("a scratch directory");
    let mut judge = Judge::build(scratch.path());
    let mut records = fixtures::open();
    records.truncate(request.size(usize::MAX, 2));
    let mut timed: Vec<_> =
        records.iter().map(|record| judge.best_of(3, record.position())).collect();
    timed.sort_by_key(|run| std::cmp::Reverse(run.time));
    report(&format!("{} fixtures", timed.len()), &timed);

    if request.wants("breed", false) || request.is_smoke {
        let seed = std::process::id();
        println!("Breeding from seed {seed}");
        let rng = &mut ChaCha8Rng::seed_from_u64(seed.into());
        // Four climbs go on from the slowest fixtures, and one starts afresh.
        let mut starts: Vec<_> =
            timed.iter().take(4).map(|run| Layout::of(&run.position)).collect();
        starts.push(Layout::random(7, rng));
        let each = Duration::from_millis(request.size(60_000, 100));
        let tops: Vec<_> = starts.into_iter().map(|start| judge.climb(start, each, rng)).collect();
        report(&format!("{} climbs of {each:?} of CPU time", tops.len()), &tops);
    }
}

fn report(what: &str, runs: &[Run]) {
    let times = || runs.iter().map(|run| run.time.as_secs_f64() * 1e3);
    println!(
        "{what}: {:.0} ms on average, at most {:.0} ms and {:.0} MB",
        times().sum::<f64>() / runs.len() as f64,
        times().fold(0.0, f64::max),
        runs.iter().map(|run| run.bytes).max().unwrap_or(0) as f64 / 1e6
    );
}

struct Run {
    position: Position,
    verdict: Verdict,
    time: Duration,
    bytes: u64,
}

struct Judge {
    program: PathBuf,
    auto: Solver,
    /// The CPU time of all the runs so far.
    spent: Duration,
}

impl Judge {
    fn build(directory: &Path) -> Judge {
        let program = scorpion_benches::program::compile(SOURCE.as_ref(), directory);
        Judge { program, auto: Solver::new(alone(Strategy::Auto)), spent: Duration::ZERO }
    }

    /// Runs the program once, and checks its output.
    fn run(&mut self, position: Position) -> Run {
        let input = write_contest(&position.clone().into()).expect("a position of open");
        let mut command = Command::new(&self.program);
        let mut child =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().expect("it starts");
        let mut output = Vec::new();
        child.stdin.take().expect("a pipe").write_all(input.as_bytes()).expect("it reads");
        child.stdout.take().expect("a pipe").read_to_end(&mut output).expect("it writes");
        let used = child.wait4().expect("it ends").rusage;
        let answer = strict::read_output(&output, Game::Open).expect("its output is well formed");
        let verdict = solved(&mut self.auto, &position).verdict;
        if answer.claim == Claim::Win {
            position.replay(&answer.line()).expect("its line wins");
        } else {
            assert_eq!(verdict, Verdict::Loss, "{input}");
        }
        let time = used.utime + used.stime;
        self.spent += time;
        Run { position, verdict, time, bytes: used.maxrss }
    }

    /// The fastest of several runs, because a busy machine only ever slows one down.
    fn best_of(&mut self, runs: usize, position: Position) -> Run {
        (0..runs).map(|_| self.run(position.clone())).min_by_key(|run| run.time).expect("a run")
    }

    fn climb(&mut self, mut current: Layout, time: Duration, rng: &mut ChaCha8Rng) -> Run {
        let end = self.spent + time;
        let mut best = self.best_of(3, current.position().expect("a whole deck"));
        while self.spent < end {
            let changed = current.changed(rng);
            let position = changed.position().expect("a whole deck");
            if explain(&position).kind() == ReasonKind::CircularWait {
                continue;
            }
            let mut run = self.run(position);
            if run.time > best.time {
                run = self.best_of(2, run.position);
            }
            // A small step down is allowed, or the climb would end on the first plateau.
            if run.time >= best.time.mul_f64(0.95) {
                current = changed;
            }
            if run.time > best.time {
                best = run;
            }
        }
        println!("{}", record(&best.position, &best.verdict, "bred-submission"));
        // The record was picked for being slow, which a stall of the machine may have made it.
        self.best_of(5, best.position)
    }
}
