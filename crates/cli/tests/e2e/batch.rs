use std::io::{BufRead, BufReader, Read, Write};

use scorpion_testkit::fixtures;
use serde_json::{Value, json};

use crate::support::{Run, command, run, run_with_input};

fn results(run: &Run) -> Vec<Value> {
    run.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Each result as its line, and the length of its winning line or else its error.
fn outline(run: &Run) -> Vec<(u64, Result<usize, String>)> {
    let outcome = |result: &Value| match result["error"].as_str() {
        Some(error) => Err(error.to_owned()),
        None => Ok(result["moves"].as_array().unwrap().len()),
    };
    results(run).iter().map(|result| (result["line"].as_u64().unwrap(), outcome(result))).collect()
}

fn sample(number: usize) -> String {
    fixtures::text(&format!("sample-{number}.txt"))
}

fn on_one_line(number: usize) -> String {
    sample(number).trim().replace('\n', " ")
}

#[test]
fn a_file_gets_its_known_verdicts_in_order_and_every_line_wins() {
    let records = fixtures::records("open.jsonl");
    let results = results(&run(&["batch", "fixtures/open.jsonl", "--threads", "4"]).exits(0));
    assert_eq!(results.len(), records.len());
    for ((result, record), line) in results.iter().zip(records).zip(1..) {
        assert_eq!(result["line"], line);
        assert_eq!(result["verdict"] == "win", record.is_win());
        match result["moves"].as_array() {
            Some(moves) => {
                let moves = moves.iter().map(|text| text.as_str().unwrap().parse().unwrap());
                record.position().replay(&Vec::from_iter(moves)).unwrap();
            }
            None => assert!(result["reason"]["kind"].is_string()),
        }
    }
}

#[test]
fn threads_change_nothing_but_the_times() {
    let on = |threads| {
        let mut results = results(&run(&["batch", "--deals", "1-400", "--threads", threads]));
        results.iter_mut().for_each(|result| result["seconds"] = Value::Null);
        results
    };
    let alone = on("1");
    assert!(alone.iter().zip(1..).all(|(result, deal)| result["deal"] == json!(deal.to_string())));
    assert_eq!((alone.len(), on("5")), (400, alone));
}

#[test]
fn only_keeps_one_verdict_and_a_hidden_unknown_still_shows_in_the_status() {
    let args = ["batch", "--deals", "1-500", "--game", "open", "--only", "win"];
    let wins = fixtures::records("open.jsonl").into_iter().take(500).filter(|deal| deal.is_win());
    let listed = results(&run(&args).exits(0));
    assert!(wins.map(|win| json!(win.deal)).eq(listed.iter().map(|win| win["deal"].clone())));
    run(&[&args[..], &["--node-limit", "1"]].concat()).exits(3).says("stayed unknown");
}

#[test]
fn a_grade_is_the_same_under_any_search() {
    let grades = |more: &[&str]| -> Vec<f64> {
        let args = [&["batch", "--deals", "1-20", "--game", "wasp", "--grade"], more].concat();
        results(&run(&args)).iter().map(|result| result["grade"].as_f64().unwrap()).collect()
    };
    let usual = grades(&[]);
    assert!(usual.contains(&0.0) && usual.iter().any(|&grade| grade > 0.0));
    assert_eq!(grades(&["--strategy", "bfs", "--node-limit", "1"]), usual);
}

#[test]
fn a_bad_line_is_reported_and_the_run_goes_on() {
    let input = [
        "not a position".to_owned(),
        on_one_line(1),
        String::new(),
        "# a comment".to_owned(),
        on_one_line(2).replace("JH", "0H"),
        "3 AS KD".to_owned(),
        "x".repeat(2 << 20),
        "24".to_owned(),
        r#"{"game": "open", "deal": "1"}"#.to_owned(),
    ];
    let run = run_with_input(&["batch"], input.join("\n")).exits(2).says("5 of 7");
    let (lines, outcomes): (Vec<_>, Vec<_>) = outline(&run).into_iter().unzip();
    assert_eq!(lines, [1, 2, 5, 6, 7, 8, 9]);
    assert_eq!((&outcomes[1], &outcomes[6]), (&Ok(10), &Ok(52)));
    let says = |index: usize, text| outcomes[index].as_ref().unwrap_err().contains(text);
    assert!(says(2, "character 3: `0H` is not a card"), "{outcomes:?}");
    assert!(says(4, "1 MB") && says(5, "a file of their own"), "{outcomes:?}");
}

#[test]
fn a_file_of_another_kind_is_named_as_such() {
    run_with_input(&["batch"], b"\x1f\x8b\x08\0\0\0\nabc\n").exits(2).says("binary");
}

#[test]
fn json_is_read_as_an_array_or_spread_over_lines() {
    let deals = |input: &str, status| {
        let results = results(&run_with_input(&["batch", "--game=wasp"], input).exits(status));
        Vec::from_iter(
            results.iter().map(|result| format!("{} {}", result["line"], result["deal"])),
        )
    };
    assert_eq!(deals(r#"[{"deal":"1"}, 2, "ms3"]"#, 0), [r#"1 "1""#, r#"1 "2""#, r#"1 "ms3""#]);
    assert_eq!(deals("# two\n{\n\"deal\": 1\n}\n{\n\"deal\": 2}", 0), [r#"2 "1""#, r#"5 "2""#]);
    assert_eq!(deals("[\n{\"dael\": 1},\n{\"deal\": 2}\n]", 2), ["2 null", r#"3 "2""#]);
    assert_eq!(deals("[\n{\"deal\": 1},\n{\"deal\" 2}\n]", 2), ["3 null"]);
    assert_eq!(
        deals("[2024-01-01] run\n```\n[1]\n```\n{\n,\n}\n[\n2\n]", 2),
        ["1 null", r#"3 "1""#, "6 null", r#"9 "2""#]
    );
    let long =
        format!("[{}2]", format!(r#"{{"deal":1,"pad":"{}"}},"#, "x".repeat(9999)).repeat(200));
    assert_eq!(deals(&long, 0).len(), 201);
    run_with_input(&["compare", "--game=open", "--strategy=dfs"], long).prints("201 positions");
}

#[test]
fn deal_numbers_need_their_game_and_a_line_each() {
    let batch = |input: &str| run_with_input(&["batch", "--game=open"], input);
    assert_eq!(outline(&batch("\"1\",\r\nms1 # again\r\n").exits(0)), [(1, Ok(52)), (2, Ok(52))]);
    assert_eq!(
        batch("1\n0\n#2\n1_000\n").exits(2).says("0 is no deal").stdout.matches("verdict").count(),
        3
    );
    batch("#24\n1\n").exits(2).says("line 1 was taken for a comment");
    batch("24,343,500").exits(2).says("one to a line");
    batch(&format!("1\n{}", sample(1))).exits(2).says("keep the two apart");
    for command in ["batch", "compare"] {
        run_with_input(&[command], "1\n2\n").exits(2).says("name it with --game");
    }
    run_with_input(&["compare", "--game=open", "--strategy=dfs"], "7\n").prints("(deal 7)");
}

#[test]
fn a_note_on_many_lines_is_given_once() {
    let deck = fixtures::text("typed/deck-order.txt").lines().last().unwrap().to_owned() + "\n";
    let run = run_with_input(&["batch"], deck.repeat(500)).exits(0).says("499 more");
    assert_eq!(run.stderr.lines().count(), 2);
}

#[test]
fn seven_line_positions_are_read_however_they_are_saved() {
    let text = sample(1) + &sample(2);
    let utf16 = format!("\u{FEFF}{}", text.replace('\n', "\r\n"));
    let forms: [(Vec<u8>, u64); 6] = [
        (text.clone().into(), 8),
        (text.trim_end().to_lowercase().replace('\n', "\r").into(), 8),
        (format!("\u{FEFF}{text}").into(), 8),
        (utf16.encode_utf16().flat_map(u16::to_le_bytes).collect(), 8),
        (format!("{}\n# next\n{}", sample(1), sample(2)).into(), 10),
        (text.replace('\n', "\n\n").into(), 15),
    ];
    for (input, second) in forms {
        let run = run_with_input(&["batch"], input).exits(0);
        assert_eq!(outline(&run), [(1, Ok(10)), (second, Ok(20))]);
    }
}

#[test]
fn a_slip_in_seven_lines_spoils_only_its_own_position() {
    let slips = [("14 KD", "l4 KD", ""), ("1 KC", "1 KX", ""), ("1 KC\n", "", "\n")];
    for (right, wrong, between) in slips {
        let input = sample(1).replace(right, wrong) + between + &sample(2);
        let outline = outline(&run_with_input(&["batch"], input).exits(2));
        assert!(matches!(outline[..], [(1, Err(_)), (8, Ok(20))]), "{outline:?}");
    }
    let cut_short = sample(1) + "2 KH QH\n0\n";
    let outline = outline(&run_with_input(&["batch"], cut_short).exits(2));
    assert!(matches!(outline[..], [(1, Ok(10)), (8, Err(_))]), "{outline:?}");
}

#[test]
fn each_position_is_answered_before_the_next_is_written() {
    for positions in [[sample(1), sample(2)], [on_one_line(1) + "\r", on_one_line(2) + "\n"]] {
        let mut child = command(&["batch"]).spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
        for position in positions {
            stdin.write_all(position.as_bytes()).unwrap();
            assert!(answers.next().unwrap().unwrap().contains(r#""verdict":"win""#));
        }
        drop(stdin);
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn csv_has_whole_rows_and_no_formulas() {
    let input = format!(
        "{}\n=1+1\n{{\"game\": \"a;=cmd\", \"deal\": \"1\"}}\n{{\"deal\": \"2\"}}",
        on_one_line(1)
    );
    let run = run_with_input(&["batch", "--format", "csv", "--grade"], input).exits(2);
    let mut table = csv::Reader::from_reader(run.stdout.as_bytes());
    let header = table.headers().unwrap().clone();
    let rows: Vec<_> = table.records().map(Result::unwrap).collect();
    let column = |name| -> Vec<&str> {
        let index = header.iter().position(|title| title == name).unwrap();
        rows.iter().map(|row| &row[index]).collect()
    };
    assert_eq!(column("verdict"), ["win", "", "", "loss"]);
    assert_eq!(column("deal"), ["", "", "", "2"]);
    assert_eq!(column("moves")[0].split(' ').count(), 10);
    assert_eq!(column("length"), ["10", "", "", ""]);
    assert!(column("error")[2].contains("a;'=cmd"));
    assert!(rows.iter().flatten().all(|cell| !cell.starts_with(['=', '+', '-', '@'])));
}

#[test]
fn csv_has_the_length_and_the_memory_that_compare_gives() {
    let search = ["--game=wasp", "--deals=1", "--strategy=beam", "--beam-width=100", "--threads=1"];
    let compared = run(&[&["compare", "--format=json"], &search[..]].concat()).exits(0).json();
    let row = &compared["strategies"][0];
    assert!(row["peak_memory"].as_u64() > Some(0));
    run(&[&["batch", "--format=csv"], &search[..]].concat())
        .prints(",states,seconds,error,length,peak_memory,deal_when_stuck\n")
        .prints(&format!(",,{},{},false\n", row["mean_moves"], row["peak_memory"]));
}

#[test]
fn csv_has_its_header_even_with_no_rows() {
    run(&["batch", "--format", "csv"]).exits(0).prints("line,deal,").says("holds no positions");
}

#[test]
fn a_closed_pipe_ends_an_endless_batch_quietly() {
    let mut child = command(&["batch", "--deals", "1-999999999999"]).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 100]).unwrap();
    assert_eq!(Run::from(child.wait_with_output().unwrap()).exits(0).stderr, "");
}

#[test]
fn what_cannot_be_a_batch_refuses_at_once() {
    run(&["batch", "no-such-file"]).refuses("no-such-file");
    run(&["batch", "fixtures", "--format", "csv"]).refuses("fixtures");
    run(&["batch", "--deals", "9-1"]).refuses("ends before it starts");
    run(&["batch", "--deals", "1-9", "--strategy", "bidirectional"]).refuses("cannot search");
}

#[test]
fn blind_games_and_certified_losses_add_up_to_those_of_a_survey() {
    let args = ["--deals=44-58", "--blind", "--player=wins", "--certify", "--node-limit=60"];
    let survey = run(&[&["survey", "--format=json"], &args[..]].concat()).json();
    let counts = [&survey["blind"]["wins"], &survey["simple"]["wins"], &survey["certified"]];
    let json = run(&[&["batch"], &args[..]].concat()).stdout;
    let csv = run(&[&["batch", "--format=csv"], &args[..]].concat()).stdout;
    assert!(csv.contains(",deal_when_stuck,blind,simple,certified\n"));
    for (at, name) in ["blind", "simple", "certified"].into_iter().enumerate() {
        let in_csv = csv.lines().filter(|row| row.split(',').nth(14 + at) == Some("true")).count();
        assert_eq!(*counts[at], in_csv, "{name}");
        assert_eq!(json.matches(&format!("\"{name}\":true")).count(), in_csv);
    }
    assert!(counts.iter().all(|&count| *count != 0), "{survey}");
}

#[test]
fn a_game_without_proofs_is_not_certified() {
    run(&["batch", "--game=yukon", "--deals=1", "--certify"]).refuses("no proofs in yukon");
    let mixed =
        "{\"game\": \"yukon\", \"deal\": \"1\"}\n{\"game\": \"scorpion\", \"deal\": \"1\"}\n";
    let answered = run_with_input(&["batch", "--certify", "--format=csv"], mixed).exits(2);
    answered.says("line 1 (there are no proofs in yukon").prints("\",,,,\n").prints(",true\n");
}
