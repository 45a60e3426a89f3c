//! KPat's Yukon solver, on the very same deals as `auto`.

use std::io::ErrorKind;
use std::process::Command;

use scorpion_benches::Request;
use scorpion_benches::sweep::{Answer, Sweep};
use scorpion_core::notation;
use scorpion_solver::Strategy;

use crate::{against, deals, sweep};

/// KPat shuffles as our low deal numbers do, but it deals row by row.
const RULES: &str = r#"
name = "Yukon as KPat deals it"
like = "yukon"
deal = ["1 <2-7>", "2 <3-7>", "2-3 <4-7>", "2-4 <5-7>", "2-5 <6-7>", "2-6 <7>", "3-7", "4-7", "5-7", "6-7", "7"]
"#;
const YUKON_IN_KPAT: &str = "10";
const COUNT: u128 = 300;

pub(crate) fn compare(request: &Request) {
    let rules = notation::read_rules(RULES).expect("a rules file");
    let count = deals(request, rules, COUNT).count();
    let Some(kpat) = run_kpat(count) else {
        return println!(
            "  skipped: kpat is neither on PATH nor in /usr/games; install it to compare"
        );
    };
    println!("  KPat's deals 1-{count}; it has no time limit, and gives whole milliseconds");
    println!("    KPat {kpat}");
    let late = kpat.answers.iter().filter(|it| it.is_win.is_some() && it.seconds > 1.0);
    println!("      {} of its verdicts took over a second", late.count());
    let (auto, _) = sweep(request, rules, COUNT, Strategy::Auto);
    println!("    auto {auto}\n      KPat {}", against(&kpat, &auto));
    let both = kpat.answers.iter().zip(&auto.answers);
    let same = both.filter(|(kpat, auto)| kpat.is_win.is_some() && kpat.is_win == auto.is_win);
    println!("  both gave the same verdict on {} deals", same.count());
    // Our lines have been replayed, so these would be KPat's errors.
    println!("  won here, but lost to KPat: {:?}", auto.refutes(&kpat));
    assert_eq!(kpat.refutes(&auto), [0; 0], "KPat wins these deals, which auto calls lost");
}

/// `None` if it is not installed.
fn run_kpat(count: usize) -> Option<Sweep> {
    let home = tempfile::tempdir().expect("a directory for KPat's settings");
    let run = |program| {
        let mut kpat = Command::new(program);
        kpat.args(["--solve", YUKON_IN_KPAT, "--start", "1", "--end", &count.to_string()]);
        match kpat.env("QT_QPA_PLATFORM", "offscreen").env("HOME", home.path()).output() {
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            output => Some(output.expect("KPat starts")),
        }
    };
    let output = ["kpat", "/usr/games/kpat"].into_iter().find_map(run)?;
    let answers =
        Vec::from_iter(String::from_utf8_lossy(&output.stdout).lines().filter_map(answer));
    assert_eq!(answers.len(), count, "KPat did not answer every deal: {output:?}");
    Some(Sweep { answers })
}

/// Reads a line such as `12 won (97 ms)`.
fn answer(line: &str) -> Option<Answer> {
    let [_, verdict, time, "ms)"] = Vec::from_iter(line.split(' '))[..] else { return None };
    let is_win = match verdict {
        "won" => Some(true),
        "lost" => Some(false),
        "unknown" => None,
        _ => return None,
    };
    let milliseconds: f64 = time.strip_prefix('(')?.parse().ok()?;
    Some(Answer { is_win, length: None, seconds: milliseconds / 1e3 })
}
