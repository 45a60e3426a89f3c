//! What `survey` and `batch` add to the bare solver, and how they and `merge` scale: ratios within
//! one run.
//!
//! It times the built program, start-up and printing included, with its output discarded.
//! Arguments name the games to measure, `merge`, or `compare` for the memory of `compare --each`.

#![allow(clippy::expect_used, reason = "a benchmark that cannot run should stop")]

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use scorpion_benches::program::build;
use scorpion_benches::{Request, solved};
use scorpion_core::{DealNumber, Game, Position};
use scorpion_solver::{Options, Solver};
use scorpion_testkit::random::FAST_GAMES;

/// Without it, the hardest deal of a range would set both its time and its memory.
const NODE_LIMIT: u64 = 20_000;

struct Bench {
    program: PathBuf,
    /// The bare solver's time is at least this, so that start-up is no large part of a run.
    least_seconds: f64,
    rounds: usize,
}

fn main() {
    let Some(request) = Request::from_args() else { return };
    let bench = if request.is_smoke {
        Bench { program: build("dev"), least_seconds: 0.005, rounds: 1 }
    } else {
        Bench { program: build("release"), least_seconds: 1.0, rounds: 5 }
    };
    let usual = [Game::Open, Game::Scorpion, Game::Wasp];
    for game in FAST_GAMES {
        if request.wants(game.name(), usual.contains(game)) {
            bench.measure(*game);
        }
    }
    if request.wants("merge", true) {
        bench.measure_merge(request.size(20_000, 20));
    }
    if request.wants("compare", true) {
        bench.measure_compare(request.size(100_000, 50));
    }
}

impl Bench {
    fn measure(&self, game: Game) {
        let mut deals = 100;
        while bare_solver(game, deals) < self.least_seconds {
            deals *= 2;
        }
        let survey = |threads| self.command(&["survey"], game, deals, threads);
        let batch = |format| self.command(&["batch", "--format", format], game, deals, 1);
        // Taking turns and keeping the best of each leaves out what else the machine was doing.
        let mut best = [f64::INFINITY; 5];
        for _ in 0..self.rounds {
            let [one, two, json, csv] =
                [survey(1), survey(2), batch("json"), batch("csv")].map(time);
            let round = [bare_solver(game, deals), one, two, json, csv];
            best = std::array::from_fn(|index| best[index].min(round[index]));
        }
        let [bare, one, two, json, csv] = best;
        println!(
            "\n{game}, ms1-ms{deals}: the bare solver takes {:.2} µs a deal",
            bare * 1e6 / deals as f64
        );
        report("survey on one thread / bare solver", one / bare, 0.0, 1.2);
        report("survey on one thread / on two", one / two, 1.8, f64::INFINITY);
        report("batch as JSON / survey", json / one, 0.0, 3.0);
        report("batch as CSV / survey", csv / one, 0.0, 3.0);

        for name in ["survey", "batch"] {
            let [(few_time, few_memory), (many_time, many_memory)] =
                [deals, deals * 10].map(|deals| watch(self.command(&[name], game, deals, 2)));
            report(&format!("{name}, ten times the deals: time"), many_time / few_time, 0.0, 12.0);
            if let Some((few, many)) = few_memory.zip(many_memory) {
                let label =
                    format!("{name}, ten times the deals: memory ({few:.1} MB, {many:.1} MB)");
                report(&label, many / few, 0.0, 1.2);
            }
        }
    }

    fn measure_merge(&self, shards: u64) {
        let file = Path::new(env!("CARGO_TARGET_TMPDIR")).join("shards.jsonl");
        let [few, many] = [shards, shards * 10].map(|shards| {
            std::fs::write(&file, shards_with_gaps(shards)).expect("the shards can be written");
            let merge = |_| {
                let mut command = Command::new(&self.program);
                command.arg("merge").arg(&file).stdout(Stdio::null()).stderr(Stdio::null());
                time(command)
            };
            (0..self.rounds).map(merge).fold(f64::INFINITY, f64::min)
        });
        println!("\nmerge takes {:.0} ms for {shards} shards with gaps", few * 1e3);
        report("merge, ten times the shards: time", many / few, 0.0, 15.0);
    }

    fn measure_compare(&self, deals: u64) {
        let file = Path::new(env!("CARGO_TARGET_TMPDIR")).join("each.csv");
        let mut command = Command::new(&self.program);
        command.args(["compare", "--game=open", "--strategy=dfs", "--threads=1", "--each"]);
        command.arg(&file).arg(format!("--deals=ms1-ms{deals}")).stdout(Stdio::null());
        let (seconds, memory) = watch(command);

        let records = std::fs::read_to_string(&file).expect("the records can be read");
        assert_eq!(records.lines().count() as u64, deals + 1);
        let mut solver = Solver::new(Options::default());
        for (record, deal) in records.lines().skip(1).zip((1..).filter_map(DealNumber::ms)) {
            let verdict = solved(&mut solver, &Position::deal(Game::Open, deal)).verdict;
            assert!(record.starts_with(&format!("deal {deal},dfs,{verdict},")), "{record}");
        }
        println!("\ncompare --each takes {seconds:.2} s for {deals} deals of open under dfs");
        memory.into_iter().for_each(|memory| report("its peak memory in MB", memory, 0.0, 100.0));
    }

    fn command(&self, args: &[&str], game: Game, deals: u64, threads: usize) -> Command {
        let mut command = Command::new(&self.program);
        command.args(args).args(["--game", game.name(), "--deals", &format!("ms1-ms{deals}")]);
        command.args(["--threads", &threads.to_string(), "--node-limit", &NODE_LIMIT.to_string()]);
        command.stdout(Stdio::null()).stderr(Stdio::null());
        command
    }
}

/// Surveys of every other deal, last first, so that each goes in front of all the others.
fn shards_with_gaps(shards: u64) -> String {
    let shard = |index| {
        let survey = serde_json::json!({
            "format": 1, "game": "open", "in_place": false, "deals": [format!("ms{}", 2 * index)],
            "wins": 0, "losses": 1, "unknown": 0, "unknown_deals": [], "seconds": 0,
        });
        format!("{survey}\n")
    };
    (1..=shards).rev().map(shard).collect()
}

fn report(label: &str, ratio: f64, least: f64, most: f64) {
    let target = if least > 0.0 { format!("at least {least}") } else { format!("at most {most}") };
    let outcome = if (least..=most).contains(&ratio) { "met" } else { "MISSED" };
    println!("  {label:<56} {ratio:>6.2}   {target}: {outcome}");
}

fn bare_solver(game: Game, deals: u64) -> f64 {
    let mut options = Options::default();
    options.threads = Some(NonZeroUsize::MIN);
    options.shorten = false;
    options.node_limit = Some(NODE_LIMIT);
    let mut solver = Solver::new(options);
    let started = Instant::now();
    for deal in (1..=deals).filter_map(DealNumber::ms) {
        std::hint::black_box(solver.solve(&Position::deal(game, deal)).expect("a solution"));
    }
    started.elapsed().as_secs_f64()
}

fn time(mut command: Command) -> f64 {
    let started = Instant::now();
    let status = command.status().expect("the program starts");
    assert!(matches!(status.code(), Some(0 | 3)), "{command:?} ended with {status}");
    started.elapsed().as_secs_f64()
}

/// The time of a run, and its peak memory in MB where the system tells it as Linux does.
fn watch(mut command: Command) -> (f64, Option<f64>) {
    let started = Instant::now();
    let mut child = command.spawn().expect("the program starts");
    let mut peak = None;
    let status = loop {
        peak = peak_memory(child.id()).or(peak);
        match child.try_wait().expect("the program can be waited for") {
            Some(status) => break status,
            None => std::thread::sleep(Duration::from_millis(5)),
        }
    };
    assert!(matches!(status.code(), Some(0 | 3)), "{command:?} ended with {status}");
    (started.elapsed().as_secs_f64(), peak)
}

fn peak_memory(process: u32) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    let kibibytes: f64 = line.split_whitespace().next()?.parse().ok()?;
    Some(kibibytes * 1024.0 / 1e6)
}
