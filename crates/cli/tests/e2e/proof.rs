use std::fs;
use std::io::Write;

use scorpion_core::Game;
use scorpion_testkit::fixtures;
use serde_json::json;

use crate::support::{Run, SAMPLE, Scratch, command, lost_position, run, run_with_input};

/// The manual's proof, of deal 343.
const PROOF: &str = "fixtures/manual/proof.txt";

/// A loss that the solver sees within this limit, and whose proof takes more.
const BEYOND_PROOF: [&str; 2] = ["--deal=22", "--node-limit=1"];

fn check_343(proof: impl AsRef<[u8]>) -> Run {
    run_with_input(&["check", "--deal=343", "--proof=-"], proof)
}

#[test]
fn a_written_proof_passes_in_every_game() {
    let scratch = Scratch::new();
    let file = scratch.file("proof", "");
    let relatives = [Game::RussianSolitaire, Game::TenAcross, Game::Kiev, Game::Chelicera];
    for game in scorpion_testkit::random::FAST_GAMES.iter().chain(&relatives) {
        let position = format!("fixtures/proofs/{game}.txt");
        let solved = run(&["solve", &position, "--proof", &file]).exits(0).says("a checked proof");
        assert_eq!(solved.stdout, "NO\n");
        run(&["check", &position, "--proof", &file]).exits(0).prints("passed the checker");
    }
    assert_eq!(fs::read_dir(scratch.path("")).unwrap().count(), 1);
}

#[test]
fn a_proof_is_for_the_position_after_the_moves_and_under_the_rule() {
    let scratch = Scratch::new();
    let (file, moves) = (scratch.path("proof"), scratch.file("moves", "deal"));
    for (deal, change) in [("1333", "--in-place"), ("5", &format!("--moves={moves}"))] {
        run(&["solve", "--deal", deal, change, "--proof", &file]).exits(0).prints("NO");
        run(&["check", "--deal", deal, change, "--proof", &file]).exits(0);
        run(&["check", "--deal", deal, "--proof", &file]).exits(1).prints("does not prove");
    }
}

#[test]
fn without_a_proof_the_file_is_left_as_it_was() {
    let scratch = Scratch::new();
    let (old, new) = (scratch.file("old", "scorpion proof 1"), scratch.path("new"));
    for file in [&old, &new] {
        let solve = |args: &[&str]| run(&[&["solve", "--proof", file], args].concat());
        solve(&[SAMPLE]).exits(0).prints("YES").says("no proof is written");
        solve(&[SAMPLE, "--node-limit=1"]).exits(3).prints("UNKNOWN").says("no proof is written");
        let lost = solve(&BEYOND_PROOF).exits(3).says("no proof is written").says("--node-limit");
        assert_eq!(lost.stdout, "NO\n");
    }
    assert_eq!(fs::read_to_string(old).unwrap(), "scorpion proof 1");
    assert_eq!(fs::read_dir(scratch.path("")).unwrap().count(), 1);
}

#[test]
fn a_loss_that_is_due_to_an_uncounted_stock_has_no_proof() {
    let scratch = Scratch::new();
    let solved = run(&["solve", "--game=rushdike", "--deal=386", "--proof", &scratch.path("new")]);
    solved.exits(3).prints("NO").says("a proof cannot count the stock");
    assert_eq!(fs::read_dir(scratch.path("")).unwrap().count(), 0);
    let survey = run(&["survey", "--game=rushdike", "--deals=386", "--certify", "--format=json"]);
    let survey = survey.exits(0).json();
    assert_eq!((&survey["losses"], &survey["certified"]), (&1.into(), &0.into()));
}

#[test]
fn a_place_that_cannot_take_the_proof_is_refused_before_the_search() {
    let scratch = Scratch::new();
    let (position, moves) = (scratch.file("position", lost_position()), scratch.file("moves", ""));
    let solve = |file: &str| run(&["solve", &position, "--moves", &moves, "--proof", file]);
    solve(&scratch.path("./position")).refuses("would overwrite the input");
    solve(&moves).refuses("would overwrite the input");
    solve("-").refuses("name a file");
    solve(&scratch.path("")).refuses("it is a directory");
    solve(&scratch.path("no/such")).refuses("no such directory");
    assert_eq!(fs::read_to_string(position).unwrap(), lost_position());
}

#[test]
fn a_proof_replaces_no_other_kind_of_file() {
    let scratch = Scratch::new();
    let save = fs::read(fixtures::path("saves/v3.2.0-wasp-1.pso")).unwrap();
    for content in [&save[..], b"scorpion proof ideas\n", b"\n", lost_position().as_bytes()] {
        let file = scratch.file("mine", content);
        run(&["solve", "--deal=343", "--proof", &file]).refuses("another kind of file");
        assert_eq!(fs::read(file).unwrap(), content);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_proof_does_not_replace_the_file_behind_a_standard_stream() {
    let scratch = Scratch::new();
    let (position, output) = (scratch.file("position", lost_position()), scratch.path("output"));
    for (file, cause) in [(&position, "overwrite the input"), (&output, "is for the result")] {
        let mut solve = command(&["solve", "--proof", file]);
        solve.stdin(fs::File::open(&position).unwrap()).stdout(fs::File::create(&output).unwrap());
        Run::from(solve.output().unwrap()).refuses(cause);
    }
    assert_eq!(fs::read_to_string(position).unwrap(), lost_position());
}

#[test]
fn a_finding_names_the_step_and_the_move() {
    let finding = |args: &[&str], status| {
        let args = [&["check", "--format=json", "--proof", PROOF], args].concat();
        let mut finding = run(&args).exits(status).json();
        finding.as_object_mut().unwrap().remove("message").unwrap();
        finding
    };
    let right = json!({"correct": true, "legal": true, "won": false, "certified": true});
    let mut wrong = json!({"correct": false, "legal": true, "won": false, "certified": false});
    // The limit would stop any search.
    assert_eq!(finding(&["--deal=343", "--node-limit=1"], 0), right);
    wrong["step"] = json!(1);
    assert_eq!(finding(&["--deal=1"], 1), wrong);
    wrong["move"] = json!("AC@empty");
    assert_eq!(finding(&["--deal=343", "--game=wasp"], 1), wrong);
}

#[test]
fn a_proof_that_is_cut_short_is_wrong_or_refused() {
    let text = fixtures::text("manual/proof.txt");
    check_343(&text).exits(0);
    check_343(&text[..text.find("4:").unwrap()]).exits(1).prints("ends before step 4");
    check_343(&text[..text.len() - 2]).refuses("this is no fact").says(":5:");
    check_343("").refuses("ends before the first step");
}

#[test]
fn what_is_no_proof_is_refused_with_its_place() {
    let refused = check_343("scorpion proof 1\n1: 9♣ \x1b[2J\x07 on 8S\n").refuses(":2:4");
    assert!(!refused.stderr.contains(['\x1b', '\x07']));
    run(&["check", "--deal=343", "--proof", SAMPLE]).refuses("this is no proof").says(SAMPLE);
    run(&["check", "--deal=343", "--proof=no-such"]).refuses("no such file");
    run(&["check", "--deal=343", "--proof=fixtures"]).refuses("directory");
    run(&["check", "--proof=-"]).refuses("only one input");
    run(&["check", "--deal=343"]).refuses("--proof");
    run(&["check", "--deal=343", "--proof", PROOF, "--answer", PROOF]).refuses("cannot be used");
}

#[test]
fn an_endless_proof_is_refused() {
    let mut child = command(&["check", "--deal=343", "--proof=-"]).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    stdin.write_all(b"scorpion proof 1\n1:").unwrap();
    while stdin.write_all(&[b' '; 1000]).is_ok() {}
    Run::from(child.wait_with_output().unwrap()).refuses("8000 bytes in a line");
}

#[test]
fn the_check_of_a_no_says_whether_it_had_a_proof() {
    let check = |args: &[&str]| {
        run_with_input(&[&["check", "--answer=-", "--format=json"], args].concat(), "NO\n")
    };
    let cases: [(&[&str], _, _, _); 4] = [
        (&["--deal=343"], 0, true, "passed the checker"),
        (&BEYOND_PROOF, 0, false, "no proof was checked"),
        (&[SAMPLE], 1, false, "the answer is NO, but"),
        (&[SAMPLE, "--node-limit=1"], 3, false, "neither proved nor refuted"),
    ];
    for (args, status, certified, words) in cases {
        assert_eq!(check(args).exits(status).prints(words).json()["certified"], certified);
    }
}
