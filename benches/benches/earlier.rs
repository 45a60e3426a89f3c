//! This build's speed against an earlier one's, taken by turns. That shows changes which are too small for the
//! ratio to plain search.
//!
//! `SCORPION_EARLIER=path/to/scorpion cargo bench --bench earlier`.

#![allow(clippy::expect_used, reason = "a benchmark that cannot run should stop")]

use std::path::{Path, PathBuf};
use std::process::Command;

use scorpion_benches::program::build;
use scorpion_benches::{Request, report, timed};

/// Some deals under one strategy, on one thread.
struct Task {
    /// `batch` shortens its lines and prints them, and `survey` does not.
    command: &'static str,
    game: &'static str,
    strategy: &'static str,
    deals: &'static str,
    must: f64,
    aim: f64,
}

const OPEN: Task = Task {
    command: "survey",
    game: "open",
    strategy: "auto",
    deals: "ms1-ms1000000",
    must: 1.5,
    aim: 3.0,
};
const SWEEP: Task = Task { strategy: "bfs", deals: "ms1-ms3000", must: 1.3, ..OPEN };
const WASP: Task = Task { game: "wasp", deals: "ms1-ms100000", aim: 4.0, ..OPEN };

const TASKS: [Task; 7] = [
    OPEN,
    Task { deals: "100001-600000", ..OPEN },
    SWEEP,
    Task { strategy: "bidirectional", ..SWEEP },
    Task { strategy: "beam", deals: "ms1-ms30000", ..SWEEP },
    WASP,
    Task { command: "batch", ..WASP },
];

fn main() {
    let Some(request) = Request::from_args() else { return };
    let program = build(request.size("release", "dev"));
    let earlier = std::env::var_os("SCORPION_EARLIER").map(PathBuf::from);
    let earlier = earlier.or_else(|| request.is_smoke.then(|| program.clone()));
    let earlier = earlier.expect("SCORPION_EARLIER names the earlier program");
    for task in TASKS {
        let task = Task { deals: request.size(task.deals, "ms1-ms3"), ..task };
        let mut best = [f64::INFINITY; 2];
        for _ in 0..request.size(5, 1) {
            let [before, now] = [&earlier, &program].map(|program| task.run(program));
            assert_eq!(before.0, now.0, "the verdicts differ");
            best = [best[0].min(before.1), best[1].min(now.1)];
        }
        let Task { command, game, strategy, deals, must, aim } = task;
        report(&format!("{command} of {game} {deals}, {strategy}"), best[0] / best[1], must, aim);
    }
}

impl Task {
    /// The verdict of each deal, or else their counts, and the seconds that they took.
    fn run(&self, program: &Path) -> (Vec<String>, f64) {
        let mut command = Command::new(program);
        command.args([self.command, "--game", self.game, "--strategy", self.strategy]);
        command.args(["--deals", self.deals, "--threads=1", "--format=json"]);
        let (output, seconds) = timed(|| command.output().expect("the program starts"));
        assert!(output.status.success(), "{command:?} ended with {}", output.status);
        let verdicts = |record: serde_json::Result<serde_json::Value>| {
            let record = record.expect("a record");
            let told = Vec::from_iter(
                ["verdict", "wins", "losses"].iter().filter_map(|key| record.get(key)),
            );
            assert!(!told.is_empty(), "{record} has no verdict");
            format!("{told:?}")
        };
        let records = serde_json::Deserializer::from_slice(&output.stdout).into_iter();
        (records.map(verdicts).collect(), seconds)
    }
}
