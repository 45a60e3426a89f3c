//! What a contest pays for one position: the whole process of `solve`, against a Rust program that does
//! nothing. `cargo bench --bench process`.

#![allow(clippy::expect_used, reason = "a benchmark that cannot run should stop")]

use std::fs::File;
use std::process::Command;

use scorpion_benches::program::{build, compile};
use scorpion_benches::{Request, report, timed};
use scorpion_core::{Move, Position};

const SAMPLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../fixtures/sample-2.txt");

fn main() {
    let Some(request) = Request::from_args() else { return };
    let directory = tempfile::tempdir().expect("a directory");
    let source = directory.path().join("empty.rs");
    std::fs::write(&source, "fn main() {}").expect("a file");
    let (empty, solver) =
        (compile(&source, directory.path()), build(request.size("release", "dev")));
    let position: Position =
        std::fs::read_to_string(SAMPLE).expect("a file").parse().expect("a position");

    // In turns, so that both meet the same moods of the machine.
    let mut times = [Vec::new(), Vec::new()];
    for _ in 0..request.size(3000, 2) {
        for (program, times) in [&empty, &solver].into_iter().zip(&mut times) {
            let mut command = Command::new(program);
            command.arg("solve").stdin(File::open(SAMPLE).expect("a file"));
            let (output, seconds) = timed(|| command.output().expect("the program starts"));
            times.push(seconds);
            if *program == solver {
                let words = String::from_utf8(output.stdout).expect("text");
                let line =
                    words.split_whitespace().skip(2).map(|word| word.parse().expect("a move"));
                position.replay(&line.collect::<Vec<Move>>()).expect("the line wins");
            }
        }
    }
    let [empty, solver] = times.map(|mut times| {
        times.sort_by(f64::total_cmp);
        times[times.len() / 2]
    });
    println!(
        "The medians: {:.0} µs for an empty program, {:.0} µs for solve",
        empty * 1e6,
        solver * 1e6
    );
    report("solve on sample 2, against an empty program", solver / empty, 1.5, 1.2);
}
