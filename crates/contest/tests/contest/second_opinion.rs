//! The one-file solution against the engine, with which it shares no code.

use scorpion_core::notation::{Claim, strict, write_contest};
use scorpion_core::{Game, Position};
use scorpion_solver::{Verdict, solve};
use scorpion_testkit::fixtures;

use crate::submission;

#[track_caller]
pub(crate) fn agrees(position: &Position, verdict: &Verdict) {
    let input = write_contest(&position.clone().into()).unwrap();
    let output = submission::answer(&input).unwrap();
    let answer = strict::read_output(output.as_bytes(), Game::Open).unwrap();
    assert_eq!(answer.claim == Claim::Win, *verdict != Verdict::Loss, "{input}");
    if answer.claim == Claim::Win {
        assert_eq!(position.replay(&answer.line()), Ok(()), "{input}");
    }
}

fn agrees_with_auto(positions: impl Iterator<Item = Position>) {
    positions.for_each(|position| agrees(&position, &solve(&position).unwrap().verdict));
}

#[test]
fn it_agrees_with_auto_on_some_fixtures() {
    let records = fixtures::records("open.jsonl");
    agrees_with_auto(records.iter().step_by(30).map(|record| record.position()));
}

#[test]
#[ignore = "takes 15 seconds"]
fn it_agrees_with_auto_on_every_fixture() {
    agrees_with_auto(fixtures::open().iter().map(|record| record.position()));
    agrees_with_auto([1, 2].map(fixtures::sample).into_iter());
}

#[test]
fn line_breaks_carry_no_meaning() {
    let sample = fixtures::text("sample-2.txt");
    let answer = submission::answer(&sample).unwrap();
    assert!(answer.starts_with("YES\n20\n"), "{answer}");
    for other in [" ", "\r\n"] {
        assert_eq!(submission::answer(&sample.replace('\n', other)).unwrap(), answer);
    }
}

#[test]
fn an_invalid_input_gets_no_answer() {
    let sample = fixtures::text("sample-1.txt");
    for (good, bad) in [("KC", "KD"), ("1 KC", "0"), ("KC", "K♣"), ("KC", "K"), ("3 AH", "4 AH")]
    {
        assert_eq!(submission::answer(&sample.replace(good, bad)), None, "{bad}");
    }
    assert_eq!(submission::answer(""), None);
}
