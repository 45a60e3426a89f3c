//! What an unknown says to try next.

use scorpion_solver::Strategy;

use crate::support::{Run, Scratch, run_line};

/// The words from the only `raise` to the end of its line.
#[track_caller]
fn advice(line: &str) -> String {
    let Run { stdout, stderr, .. } = run_line(line).exits(3);
    assert!(!stderr.contains(['\r', '\x1B']), "progress went through a pipe: {stderr:?}");
    let all = stdout + &stderr;
    let [_, advice] = Vec::from_iter(all.split("; raise "))[..] else { panic!("{line}: {all}") };
    advice.lines().next().unwrap().trim_end_matches('.').to_owned()
}

#[test]
fn every_command_names_the_limit_that_was_met_and_no_other() {
    let scratch = Scratch::new();
    let check = format!("check --deal=1 --answer={}", scratch.file("answer", "NO"));
    let commands = [
        ("solve --deal=1", true),
        ("solve --deal=1 --format=steps", true),
        ("solve --deal=1 --format=json", true),
        (&check, true),
        ("batch --deals=1-2", true),
        ("survey --deals=1-2", true),
        ("compare --deals=1-2", false),
    ];
    for (command, has_one_strategy) in commands {
        for (limits, met) in [
            ("--node-limit=10 --time-limit=1h", "--node-limit above 10"),
            ("--memory-limit=2MB --time-limit=1h", "--memory-limit above 2MB"),
            ("--time-limit=1ms --memory-limit=2GB", "--time-limit above 1ms"),
        ] {
            let line = format!("{command} --game=wasp --strategy=bfs --no-prune {limits}");
            let strategy = if has_one_strategy { "--strategy bfs and " } else { "" };
            assert_eq!(advice(&line), format!("{met}, or leave out {strategy}--no-prune"));
        }
    }
}

#[test]
fn the_strategy_that_ran_is_not_advised() {
    for game in ["wasp", "yukon", "yukon-kings"] {
        let solve = format!("solve --game={game} --deal=1 --node-limit=1");
        let auto = run_line(&format!("{solve} --format=json")).json();
        let auto = auto["strategy"].as_str().unwrap();
        for choice in ["--strategy=auto", &format!("--strategy={auto}"), "--race"] {
            assert_eq!(advice(&format!("{solve} {choice}")), "--node-limit above 1");
        }
        for other in [Strategy::Bfs, Strategy::Beam] {
            let advice = |option| advice(&format!("{solve} {option}={other}"));
            assert!(advice("--strategy").ends_with(&format!("leave out --strategy {other}")));
            assert!(advice("--race").ends_with("leave out --race"));
        }
    }
}

#[test]
fn results_stay_apart_from_the_advice() {
    let limited = "--game=yukon --node-limit=1";
    assert_eq!(run_line(&format!("solve --deal=1 {limited}")).says("raise").stdout, "UNKNOWN\n");
    for command in ["solve --deal=1", "batch --deals=1", "survey --deals=1", "compare --deals=1"] {
        run_line(&format!("{command} {limited} --format=json")).says("raise").json();
    }
}

#[test]
fn a_row_that_wins_nothing_leaves_the_others_their_mean() {
    let compare = "compare --game=wasp --deal=2 --strategy=dfs,bfs --no-prune --node-limit=5000";
    run_line(compare).exits(0).prints("over the 1 position that every row with a win won");
    let json = run_line(&format!("{compare} --format=json")).json();
    assert_eq!(json["shared_wins"], 1);
    let has_mean = |row: usize| json["strategies"][row]["mean_moves"].is_number();
    assert_eq!([has_mean(0), has_mean(1)], [true, false]);
}
