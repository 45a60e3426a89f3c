//! Whatever `show` and `steps` print reads back with no option, under all the rules.

use std::io::Write;

use proptest::prelude::*;
use scorpion_core::notation::{self, ReadOptions, read_answer, read_position, write_json};
use scorpion_core::{Game, Position, View};
use scorpion_testkit::random::{all_rules, position, seeded};

use crate::support::{Run, command, run_with_input};

/// What the program prints of a position, with and without colour.
fn printed(args: &[&str], view: &View) -> [String; 2] {
    ["NO_COLOR", "CLICOLOR_FORCE"].map(|variable| {
        let mut child = command(args).env(variable, "1").spawn().unwrap();
        child.stdin.take().unwrap().write_all(write_json(view).as_bytes()).unwrap();
        Run::from(child.wait_with_output().unwrap()).stdout
    })
}

#[track_caller]
fn assert_reads_as(text: &str, view: &View) {
    let reading = read_position(text.as_bytes(), &ReadOptions::default());
    assert_eq!(reading.map(|reading| reading.view).as_ref(), Ok(view), "{text}");
}

/// Under each of the rules, a deal or a game in progress.
fn positions(seed: u64) -> impl Iterator<Item = Position> {
    all_rules().into_iter().zip(seed..).map(|(rules, seed)| match seed % 5 {
        0 => Position::deal(rules, seed.max(1).to_string().parse().unwrap()),
        _ => position(rules, seed),
    })
}

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn whatever_show_prints_is_the_same_position(seed: u32, is_blind: bool) {
        for view in positions(seed.into()).map(View::from) {
            let view = if is_blind { view.without_peeking() } else { view };
            let contest = (view.rules().game() == Some(Game::Open)).then_some("contest");
            for format in ["board", "text", "json"].into_iter().chain(contest) {
                for text in printed(&["show", "--format", format], &view) {
                    assert_reads_as(&text, &view);
                }
            }
        }
    }

    #[test]
    fn steps_are_the_same_position_and_the_same_answer(seed: u32) {
        for view in positions(seed.into()).map(View::from) {
            let solve = |format| ["solve", "--node-limit=20000", "--format", format];
            let plain = run_with_input(&solve("plain"), write_json(&view)).stdout;
            let plain = read_answer(plain.as_bytes()).unwrap();
            for steps in printed(&solve("steps"), &view) {
                assert_reads_as(&steps, &view);
                let answer = read_answer(steps.as_bytes()).expect(&steps);
                prop_assert_eq!(answer.claim, plain.claim);
                let mut checked = answer.clone();
prop_assert_eq!(checked.check_subject(&view, None), Ok(()));
prop_assert_eq!((answer.miscount(), &checked), (None, &answer));

                let below_verdict = steps.split_once("lies on it.").map_or("", |(_, rest)| rest);
                let moves = notation::read_moves(below_verdict.as_bytes()).unwrap();
                prop_assert_eq!(moves.line(), answer.line());
                prop_assert_eq!(moves.turns.len(), plain.turns.len());
                // The steps name each card that turns up, so they serve a player who sees none.
                let (mut told, mut expected) = (view.without_peeking(), view.clone());
                for (step, played) in moves.turns.iter().zip(&plain.turns) {
                    prop_assert_eq!(step.misfit(&told), None);
                    told.play(&step.turn).unwrap();
                    expected.play(&played.turn).unwrap();
                    prop_assert_eq!(&told, &expected.without_peeking());
                }
            }
        }
    }
}
