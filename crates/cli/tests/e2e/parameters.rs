//! Strategies with parameters, as in `beam:width=16`.

use std::fs;

use crate::support::{SAMPLE, Scratch, run, run_line};

#[test]
fn results_name_the_strategy_as_it_was_spelt() {
    let spelt = "beam:prune=no:width=1_000";
    for choice in ["--strategy", "--race"] {
        let result = run_line(&format!("solve {SAMPLE} {choice}={spelt} --format=json")).json();
        assert_eq!((&result["verdict"], &result["strategy"]), (&"win".into(), &spelt.into()));
    }
    run_line(&format!("solve {SAMPLE} --race={spelt} --format=steps"))
        .prints(&format!("{spelt} won the race"));
    run_line(&format!("batch {SAMPLE} --strategy={spelt} --format=csv")).prints(spelt);
    run_line(&format!("hint {SAMPLE} --strategy={spelt}")).exits(0);
    let auto = run_line(&format!("solve {SAMPLE} --strategy=auto:prune=no --format=json")).json();
    assert_eq!(auto["strategy"], "dfs");
}

#[test]
fn a_faulty_spelling_is_refused_with_what_is_valid() {
    for (option, advice) in [
        ("--strategy=deep:prune=no", "bidirectional"),
        ("--strategy=dfs:width=2", "width is for beam; dfs takes prune=yes"),
        ("--race=dfs,bfs:without=traps", "bfs does not use traps"),
        ("--race=auto:prune=no", "possible values: dfs"),
        ("--strategy=dfs:\x1b[2J", "no parameter `␛[2j`"),
    ] {
        run(&["solve", SAMPLE, option]).refuses(advice);
    }
    run_line("solve --race dfs,beam:width=2").refuses("write --race=dfs,beam:width=2");
}

#[test]
fn the_help_and_the_completions_list_the_names() {
    run_line("solve --help").prints("beam:width=16").prints("bidirectional");
    run_line("completions bash").prints("auto dfs bfs bidirectional beam");
}

#[test]
fn the_advice_after_an_unknown_names_the_parameter() {
    let solve = |options| run_line(&format!("solve --game=wasp --deal=29 {options}")).exits(3);
    solve("--strategy=beam:width=1:without=column-count --beam-width=9")
        .says("raise beam's width above 1\n");
    solve("--strategy=dfs:prune=no --node-limit=9").says("leave out --strategy dfs:prune=no\n");
    solve("--strategy=dfs:prune=yes --no-prune --node-limit=1").says("--node-limit above 1\n");
}

#[test]
fn a_checkpoint_keeps_the_parameters_however_they_are_spelt() {
    let scratch = Scratch::new();
    for (option, key) in [("--strategy", "strategy"), ("--race", "race")] {
        let checkpoint = scratch.path(key);
        let survey = |spelling| {
            run_line(&format!("survey --deals=1-3 --checkpoint={checkpoint} {option}={spelling}"))
        };
        survey("dfs:without=traps:prune=yes").exits(0);
        let stored = fs::read_to_string(&checkpoint).unwrap();
        assert!(stored.contains(r#""dfs:prune=yes:without=traps""#), "{stored}");
        survey("DFS:prune=yes:without=traps").exits(0).says("3 of 3");
        survey("dfs").refuses("dfs:prune=yes:without=traps, and this run has");
    }
}
