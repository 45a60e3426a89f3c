//! `solve --shortest` and `batch --shortest`

use serde_json::json;

use crate::support::run;

#[test]
fn each_format_says_whether_the_line_is_the_shortest() {
    let solve =
        |more: &[&str]| run(&[&["solve", "--deal=65", "--shortest"], more].concat()).exits(0);
    let result = solve(&["--format=json"]).json();
    let length = result["moves"].as_array().unwrap().len();
    assert_eq!((&result["lower_bound"], &result["shortest"]), (&json!(length), &json!(true)));
    let said = format!("{length} moves, the shortest");
    solve(&["--format=steps"]).prints(&said);
    let plain = solve(&[]).says(&said);
    assert!(
        plain.stdout.starts_with(&format!("YES\n{length}\n")) && plain.stdout.lines().count() == 3
    );
}

#[test]
fn a_limit_leaves_a_line_and_a_lower_bound() {
    let yukon = ["solve", "--game=yukon", "--deal=1", "--shortest", "--node-limit=2000"];
    let result = run(&[&yukon[..], &["--format=json"]].concat()).exits(0).json();
    let (length, bound) = (result["moves"].as_array().unwrap().len(), &result["lower_bound"]);
    assert_eq!(result["shortest"], false);
    run(&yukon).exits(0).says(&format!("{length} moves; none has fewer than {bound}"));
}

#[test]
fn only_a_win_under_the_option_has_a_bound() {
    for args in [["--deal=2", "--shortest"], ["--deal=5", "--strategy=astar"]] {
        let result = run(&[&["solve", "--format=json"][..], &args].concat()).exits(0).json();
        assert!(result.get("lower_bound").is_none() && result.get("shortest").is_none());
    }
}

#[test]
fn a_batch_adds_two_columns_at_the_end() {
    let table = run(&["batch", "--deals=2,5", "--shortest", "--format=csv"]).exits(0).stdout;
    let [header, lost, won] = table.lines().collect::<Vec<_>>()[..] else { panic!("{table}") };
    let length = won.split(',').nth(4).unwrap().split(' ').count();
    assert!(header.ends_with(",lower_bound,shortest") && lost.ends_with(",false,,"), "{table}");
    assert!(won.ends_with(&format!(",{length},true")), "{table}");
}

#[cfg(target_os = "linux")]
#[test]
fn ctrl_c_leaves_the_best_line_so_far() {
    use crate::support::{command, interrupt};

    let args = ["solve", "--game=yukon", "--deal=1", "--shortest", "--time-limit=1h"];
    let mut child = command(&args).spawn().unwrap();
    let stat = format!("/proc/{}/stat", child.id());
    // A first line takes far less than 20 ticks of the processor, however busy the machine is.
    let ticks = || {
        let stat = std::fs::read_to_string(&stat).unwrap();
        stat.split(' ').nth(13).unwrap().parse::<u64>().unwrap()
    };
    while ticks() < 20 {
        assert_eq!(child.try_wait().unwrap(), None);
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    interrupt(child).prints("YES\n").says("; none has fewer than");
}
