//! `scorpion compare`

use scorpion_testkit::fixtures;
use serde_json::{Value, json};

use crate::support::{LONG_SEARCH, Run, SAMPLE, lost_position, run, run_line, run_with_input};

/// One field of every row of a JSON result.
fn column(run: &Run, field: &str) -> Value {
    run.json()["strategies"].as_array().unwrap().iter().map(|row| row[field].clone()).collect()
}

#[test]
fn every_strategy_and_the_race_get_a_row_with_repeated_runs() {
    let run = run(&["compare", SAMPLE, "--format=json"]).exits(0);
    let names = json!(["dfs", "bfs", "bidirectional", "beam", "best-first", "astar", "race"]);
    assert_eq!(column(&run, "strategy"), names);
    assert_eq!(column(&run, "wins"), json!(vec![1; 7]));
    assert_eq!(column(&run, "mean_moves"), json!(vec![10; 7]));
    let ratios = column(&run, "ratio");
    let ratios = ratios.as_array().unwrap().iter().map(|ratio| ratio.as_f64().unwrap());
    assert_eq!(ratios.fold(f64::INFINITY, f64::min), 1.0);
}

#[test]
fn a_range_of_deals_has_the_verdicts_that_solve_gives() {
    let is_won = |deal: &u32| {
        run(&["solve", "--game=open", "--deal", &deal.to_string()]).stdout.starts_with("YES")
    };
    let wins = (1..=8).filter(is_won).count();
    let args = ["compare", "--game=open", "--deals=1-8", "--strategy=auto,dfs", "--format=json"];
    let run = run(&args).exits(0);
    assert_eq!(column(&run, "wins"), json!([wins, wins]));
    assert_eq!(column(&run, "losses"), json!([8 - wins, 8 - wins]));
}

#[test]
fn a_file_may_hold_one_position_or_many() {
    let compare =
        |input: &str| run_with_input(&["compare", "--strategy=dfs", "--format=csv"], input);
    let sample = fixtures::text("sample-1.txt");
    compare(&format!("A title\n{sample}")).exits(0).prints("\ndfs,1,0,0,");
    let many = format!("{sample}{}{sample}", lost_position());
    compare(&many).exits(0).prints("strategy,wins,losses,unknown,").prints("\ndfs,2,1,0,");
    compare("{\"deal\":\"2\"}\n{\"deal\":\"1333\"}\n").exits(0).prints("\ndfs,1,1,0,");

    compare(&sample.replace("KC", "KX")).refuses("standard input:4:3");
    compare(&format!("{sample}{}", sample.replace("KC", "KX"))).refuses("line 11");
    compare("").refuses("empty");
}

#[test]
fn a_strategy_that_cannot_search_the_game_is_left_out_with_a_note() {
    let args = ["compare", "--deal=2", "--strategy=dfs,bidirectional", "--race", "--format=json"];
    let both = run(&args).exits(0).says("bidirectional is left out");
    assert_eq!(column(&both, "strategy"), json!(["dfs", "race"]));
    run(&["compare", "--deal=2", "--strategy=bidirectional"]).refuses("cannot search");
}

#[test]
fn a_position_that_no_row_decides_is_unknown() {
    let args = [&["compare", "--strategy=bfs", "--node-limit=5"][..], &LONG_SEARCH].concat();
    run(&args).exits(3).says("1 position stayed unknown").prints("wasp, 1 position");
}

#[test]
fn markdown_is_a_table_and_nothing_else() {
    let table = run(&["compare", SAMPLE, "--strategy=dfs", "--format=markdown"]).exits(0).stdout;
    let bars: Vec<usize> = table.lines().map(|line| line.matches('|').count()).collect();
    assert_eq!(bars, [17; 3]);
}

#[test]
fn each_row_names_its_slowest_position_in_every_format() {
    // The second position takes all the states that it is allowed, and the others a handful.
    let easy = fixtures::text("sample-1.txt").replace('\n', " ");
    let input = [&easy, r#"{"game":"wasp","deal":"29"}"#, &easy].join("\n");
    let compare = |format| {
        let search = ["compare", "--strategy=dfs", "--no-prune", "--node-limit=20000"];
        run_with_input(&[&search[..], &["--format", format]].concat(), &input).exits(3)
    };
    let row = &compare("json").json()["strategies"][0];
    assert_eq!(row["slowest_position"], "line 2");
    let seconds = |field: &str| row[field].as_f64().unwrap();
    assert!(0.0 < seconds("slowest_seconds") && seconds("slowest_seconds") <= seconds("seconds"));
    compare("csv").prints(",mean_moves,slowest_seconds,slowest_position,").prints(",line 2,");
    compare("table").prints("s (line 2)\n");
    compare("markdown").prints("s (line 2)");
}

#[test]
fn too_many_deals_are_sent_to_survey() {
    run(&["compare", "--deals=1-1000001"]).refuses("scorpion survey");
}

#[test]
fn auto_has_a_row_only_where_it_is_more_than_dfs() {
    for (game, has_row) in
        [("yukon", false), ("open --no-prune", true), ("yukon --no-prune", true), ("kiev", true)]
    {
        let run = run_line(&format!("compare --deal=1 --node-limit=9 --runs=1 --game {game}"));
        assert_eq!(run.stdout.contains("\nauto "), has_row, "{game}");
        assert_eq!(run.stderr.contains("here it is dfs"), !has_row, "{game}");
    }
}

#[test]
fn a_position_gets_a_second_unless_its_time_or_its_states_are_limited() {
    for (limit, told, seconds) in [
        ("--memory-limit=1GB", "1s, 1GB", json!(1)),
        ("--time-limit=2min", "2m, 512MB", json!(120)),
        ("--node-limit=500", "500 states, 512MB", json!(null)),
    ] {
        let compare = format!("compare {SAMPLE} --strategy=dfs --runs=1 {limit}");
        run_line(&compare).exits(0).prints(&format!("\nlimits for each position: {told}\n"));
        assert_eq!(run_line(&(compare + " --format=json")).json()["time_limit_seconds"], seconds);
    }
}

#[test]
fn every_format_has_the_percentiles_and_all_but_csv_the_virtual_best() {
    let compare = |format: &str| {
        let rows = "--strategy=dfs,bfs --no-prune --node-limit=5000 --time-limit=1h --runs=2";
        run_line(&format!("compare --game=wasp --deal=2 {rows} --format={format}")).exits(0)
    };
    let run = compare("json");
    assert_eq!([column(&run, "only"), column(&run, "runs")], [json!([1, 0]), json!([2, 2])]);
    let (best, rows) = (&run.json()["virtual_best"], &run.json()["strategies"]);
    assert_eq!([&best["wins"], &best["unknown"], &rows[1]["par2_seconds"]], [1, 0, 7200]);
    for field in ["median_seconds", "p90_seconds", "p99_seconds"] {
        assert_eq!(column(&run, field), json!([rows[0]["slowest_seconds"], null]));
        assert_eq!(best[field], rows[0][field]);
    }
    let fields = ",slowest_position,median_seconds,p90_seconds,p99_seconds,par2_seconds,only\n";
    assert!(compare("csv").prints(fields).stdout.ends_with(",,,,7200.0,0\n"));
    compare("table").prints("\nvirtual best ").prints(" 7200 s ").prints("twice the time limit");
    compare("markdown").prints("\n| virtual best |");
}

#[test]
fn a_race_takes_nothing_from_what_its_own_entrants_alone_decided() {
    let rows = "--strategy=dfs,bfs --no-prune --node-limit=5000 --runs=1 --format=json";
    for (entrants, only) in [("dfs,bfs", [1, 0, 0]), ("dfs:prune=yes,bfs", [0, 0, 0])] {
        let run = run_line(&format!("compare --game=wasp --deal=2 {rows} --race={entrants}"));
        assert_eq!(column(&run, "wins"), json!([1, 0, 1]));
        assert_eq!(column(&run, "only"), json!(only));
    }
}

#[test]
fn runs_are_a_count() {
    for runs in ["0", "1.5", "1000001"] {
        run(&["compare", SAMPLE, "--runs", runs]).refuses("from 1 to 1000000");
    }
}

#[test]
fn rows_with_parameters_keep_their_spelling_and_their_order() {
    let rows = "Beam:Width=2,beam:width=1_0,dfs:prune=no,dfs,beam:width=10";
    let race = "--race=beam:width=1,dfs:without=traps";
    let run =
        run_line(&format!("compare --deal=2 --runs=1 --format=json --strategy={rows} {race}"));
    let names = json!(["Beam:Width=2", "beam:width=1_0", "dfs:prune=no", "dfs", "race"]);
    assert_eq!(column(&run, "strategy"), names);
    assert!(column(&run, "states")[2].as_u64() > column(&run, "states")[3].as_u64());

    let narrow = "compare --game=yukon --deal=9 --runs=1 --strategy=beam:width=2,beam:width=1";
    run_line(narrow).exits(3).says("raise beam's width above 2");
    // A row's name goes into CSV and plots as it is, so it must not take free text.
    for name in ["=1+1", "dfs:;=1+1", "beam:width=1;@A1", "dfs:without=<b>", "dfs:prune=no\n"] {
        run_line(&format!("compare --deal=1 --strategy={name}")).refuses("invalid value");
    }
}
