//! The files of `scorpion compare`: `--each` and `--plot`.

use std::fs::read_to_string;

use serde_json::{Value, json};

use crate::support::{Run, SAMPLE, Scratch, run, run_line};

const HEADER: &str = "position,strategy,verdict,length,states,seconds,peak_memory\n";
const LONG_DEAL: &str = "93500419852916506624";

fn compare(args: &str) -> Run {
    run_line(&format!("compare {args}"))
}

fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn the_records_are_what_batch_finds_and_give_the_figures_of_the_table() {
    let scratch = Scratch::new();
    let (file, deals) = (scratch.path("each.jsonl"), format!("--deals=4-6,{LONG_DEAL},65"));
    let solved = json_lines(&run(&["batch", &deals, "--strategy=dfs"]).stdout);
    for runs in ["", " --runs=1", " --runs=3"] {
        let args = format!("{deals} --strategy=dfs,beam --each={file} --format=json{runs}");
        let result = compare(&args).exits(0).json();
        let records = json_lines(&read_to_string(&file).unwrap());
        assert_eq!(records.len(), 10);
        for (record, solved) in records.iter().zip(&solved) {
            assert_eq!(record["position"], format!("deal {}", solved["deal"].as_str().unwrap()));
            assert_eq!(record["verdict"], solved["verdict"]);
            assert_eq!(record["states"], solved["states"]);
            let line = solved["moves"].as_array().filter(|_| solved["verdict"] == "win");
            assert_eq!(record["length"], json!(line.map(Vec::len)));
        }
        for (records, row) in records.chunks(5).zip(result["strategies"].as_array().unwrap()) {
            assert!(records.iter().all(|record| record["strategy"] == row["strategy"]));
            let mut times = Vec::from_iter(records.iter().filter_map(|it| it["seconds"].as_f64()));
            times.sort_by(f64::total_cmp);
            assert_eq!([&row["median_seconds"], &row["p90_seconds"]], [times[2], times[4]]);
        }
    }
}

#[test]
fn csv_records_hold_none_of_the_words_of_the_input() {
    let scratch = Scratch::new();
    let house = r#"{"deal":"1","game":"house","rules":{"name":"-SUM(A1),-2","like":"scorpion","wrap":true}}"#;
    let input = scratch.file("=1+1.txt", format!("# =2+2\n{{\"deal\":\"2\"}}\n{house}\n"));
    let file = scratch.path("each.CSV");
    compare(&format!("{input} --strategy=dfs --each={file} --runs=1")).exits(0);
    let text = read_to_string(&file).unwrap();
    assert!(text.starts_with(&format!("{HEADER}line 2,dfs,loss,,")), "{text}");
    assert!(text.contains("\nline 3,dfs,") && !text.contains(['=', '-']), "{text}");
}

#[cfg(unix)]
#[test]
fn ctrl_c_keeps_the_records_of_a_row_that_is_not_finished() {
    use crate::support::{command, interrupt};

    let scratch = Scratch::new();
    let file = scratch.path("each.csv");
    // Without pruning, the first deal is won at once and the second takes very long.
    let args = ["compare", "--game=wasp", "--deals=2,29", "--strategy=dfs", "--no-prune"];
    let mut child =
        command(&args).args(["--time-limit=1h", "--runs=1", "--each", &file]).spawn().unwrap();
    while read_to_string(&file).unwrap_or_default().lines().count() < 2 {
        assert_eq!(child.try_wait().unwrap(), None);
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    assert_eq!(interrupt(child).says("stopped after 0 of 1 rows").stdout, "");
    let text = read_to_string(&file).unwrap();
    assert!(text.starts_with(&format!("{HEADER}deal 2,dfs,win,")) && text.ends_with('\n'));
    assert_eq!(text.lines().count(), 2);
}

#[test]
fn a_file_replaces_only_one_of_its_kind_and_never_an_input() {
    let scratch = Scratch::new();
    let drawing = "<svg xmlns=\"http://www.w3.org/2000/svg\">\n</svg>\n";
    for (option, ending, other) in [
        ("--each", "csv", "deal,game\n"),
        ("--each", "jsonl", "{\"position\":\"mine\"}\n"),
        ("--plot", "svg", drawing),
    ] {
        let write = |input: &str, file: &str| {
            compare(&format!("{input} --game=open --strategy=dfs --runs=1 {option}={file}"))
        };
        let [input, kept] = [("input", "1\n2\n"), ("kept", other)]
            .map(|(name, text)| scratch.file(&format!("{name}.{ending}"), text));
        write(&input, &input).refuses("overwrite the input");
        write(&input, &kept).refuses("another kind of file");
        assert_eq!([&input, &kept].map(|file| read_to_string(file).unwrap()), ["1\n2\n", other]);
        write(&input, "-").refuses("standard output");
        write(&input, &scratch.path("new.png")).refuses("end the name");
        write(&input, &scratch.path(&format!("no/new.{ending}"))).refuses("no such directory");

        let own = scratch.path(&format!("own.{ending}"));
        write(&input, &own).exits(0);
        let first = read_to_string(&own).unwrap();
        write(&scratch.path("missing"), &own).exits(2);
        assert_eq!(read_to_string(&own).unwrap(), first);
        write(SAMPLE, &own).exits(0);
        assert_ne!(read_to_string(&own).unwrap(), first);
    }
    let both = scratch.path("both");
    compare(&format!("{SAMPLE} --each={both} --plot={both}")).refuses("a file each");
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error_that_loses_no_finished_row() {
    let scratch = Scratch::new();
    for (option, name) in [("--each", "full.jsonl"), ("--plot", "full.svg")] {
        std::os::unix::fs::symlink("/dev/full", scratch.path(name)).unwrap();
        let run = compare(&format!("{SAMPLE} --strategy=dfs {option}={}", scratch.path(name)));
        run.exits(2).says("No space left").prints("\ndfs ");
    }
}

#[test]
fn the_plot_has_a_curve_for_each_row_and_a_name_stays_text() {
    let scratch = Scratch::new();
    let file = scratch.path("plot.svg");
    let rules = scratch.file("rules.toml", "name = 'Cut &amp run'\nlike = 'wasp'\nwrap = true");
    compare(&format!("--rules={rules} --deal=1 --strategy=dfs --node-limit=1 --plot={file}"));
    let svg = read_to_string(&file).unwrap();
    assert!(svg.contains("Cut &amp;amp run") && svg.contains("\ndfs (0)\n"), "{svg}");

    compare(&format!("--game=open --deals=1-7 --strategy=dfs,beam --runs=1 --plot={file}"))
        .exits(0);
    let svg = read_to_string(&file).unwrap();
    for text in ["open, deals 1-7", "dfs (7)", "beam (7)", "virtual best (7)", "scheme:dark"] {
        assert!(svg.contains(text), "no {text} in {svg}");
    }
    let lines =
        svg.lines().filter_map(|line| line.strip_prefix("<polyline")?.split_once("points="));
    assert_eq!(lines.filter(|(_, points)| points.matches(',').count() == 7).count(), 3);
}
