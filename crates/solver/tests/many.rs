//! Batches and surveys: order, stopping, memory and merging.

#![allow(clippy::unwrap_used, reason = "a failure should fail the test")]

use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering::SeqCst};
use std::sync::{Mutex, mpsc};
use std::time::Duration;

use scorpion_core::{DealNumber, DealRange, Game, Position};
use scorpion_solver::{
    Counts, Error, HintOptions, Limit, Options, Solver, Strategy, Survey, SurveyError, Verdict,
    batch, play_blind, simple_player_wins,
};

fn on_threads(threads: usize) -> Options {
    let mut options = Options::default();
    options.threads = NonZeroUsize::new(threads);
    options
}

fn range(text: &str) -> DealRange {
    text.parse().unwrap()
}

fn run(mut survey: Survey, deals: &str, options: &Options) -> Survey {
    survey.run(range(deals), options, |_| ControlFlow::Continue(())).unwrap();
    survey
}

/// All of a survey but its time.
fn figures(survey: &Survey) -> (Vec<DealRange>, Counts, Vec<DealNumber>) {
    (survey.deals(), survey.counts(), survey.unknown_deals().collect())
}

#[test]
fn a_survey_counts_what_the_solver_says_on_any_number_of_threads() {
    let mut options = on_threads(1);
    options.node_limit = Some(60);
    let mut solver = Solver::new(options.clone());
    let (mut counts, mut unknown) = (Counts::default(), Vec::new());
    for deal in range("1-600").iter() {
        match solver.solve(&Position::deal(Game::Scorpion, deal)).unwrap().verdict {
            Verdict::Win(_) => counts.wins += 1,
            Verdict::Loss => counts.losses += 1,
            Verdict::Unknown(_) => unknown.push(deal),
        }
    }
    counts.unknown = unknown.len() as u64;
    assert!(counts.wins > 0 && counts.losses > 0 && counts.unknown > 0, "{counts:?}");
    for threads in [1, 2, 7] {
        options.threads = NonZeroUsize::new(threads);
        let survey = run(Survey::new(Game::Scorpion), "1-600", &options);
        assert_eq!(figures(&survey), (vec![range("1-600")], counts, unknown.clone()));
    }
}

#[test]
fn a_position_that_outgrows_its_share_gets_all_the_memory() {
    let mut options = on_threads(1);
    (options.strategy, options.prune) = (Strategy::Dfs, false);
    let solve_within = |memory_limit, deal| {
        let mut options = options.clone();
        options.memory_limit = memory_limit;
        Solver::new(options).solve(&Position::deal(Game::Open, deal)).unwrap().verdict
    };
    let too_little = Verdict::Unknown(Limit::Memory);
    let needs_more_than_a_share = |&deal: &DealNumber| {
        solve_within(8_000_000, deal) == too_little && solve_within(48_000_000, deal) != too_little
    };
    let deal = range("1-100").iter().find(needs_more_than_a_share).unwrap();

    (options.memory_limit, options.threads) = (48_000_000, NonZeroUsize::new(6));
    let survey = run(Survey::new(Game::Open), &deal.to_string(), &options);
    assert_eq!((survey.total(), survey.counts().unknown), (1, 0));
}

#[test]
fn a_survey_that_is_stopped_again_and_again_ends_as_an_unbroken_one() {
    let unbroken = run(Survey::new(Game::Scorpion), "1-1500", &on_threads(1));
    let mut survey = Survey::new(Game::Scorpion);
    let mut runs = 0;
    while survey.total() < 1500 {
        let (options, enough) = (on_threads(3), survey.total() + 20);
        let watch = |survey: &Survey| {
            if survey.total() >= enough {
                options.monitor.cancel();
            }
            ControlFlow::Continue(())
        };
        survey.run(range("1-1500"), &options, watch).unwrap();
        runs += 1;
    }
    assert!(runs > 1);
    assert_eq!(figures(&survey), figures(&unbroken));
}

#[test]
fn a_cancelled_search_is_not_counted() {
    // Unpruned, this deal has far more states than a search can visit before it is stopped.
    let mut options = on_threads(1);
    (options.strategy, options.prune) = (Strategy::Bfs, false);
    let mut survey = Survey::new(Game::Wasp);
    survey.run(range("1"), &options, |_| ControlFlow::Break(())).unwrap();
    assert_eq!((survey.total(), survey.counts()), (0, Counts::default()));
}

#[test]
fn a_blind_survey_counts_the_games_of_both_players() {
    let deals = || range("1-60").iter().map(|deal| Position::deal(Game::Scorpion, deal));
    let by_hints = |deal: &Position| {
        play_blind(deal, &HintOptions::default(), &Options::default()).unwrap() == Some(true)
    };
    let counts = run(
        Survey::blind_by(Game::Scorpion, scorpion_solver::Player::Wins),
        "1-60",
        &on_threads(2),
    )
    .counts();
    assert_eq!(counts.blind_wins, deals().filter(by_hints).count() as u64);
    assert_eq!(counts.simple_wins, deals().filter(simple_player_wins).count() as u64);
    assert!(counts.blind_wins > 0);
}

#[test]
fn a_refused_merge_changes_nothing() {
    let shard = |deals| run(Survey::new(Game::Open), deals, &on_threads(1));
    let mut whole = shard("50-60");
    let before = whole.clone();
    let mut two_ranges = shard("1-10");
    two_ranges.merge(&shard("60-70")).unwrap();
    assert!(matches!(whole.merge(&two_ranges), Err(SurveyError::Overlap(r)) if r == range("60")));
    assert_eq!(whole, before);
}

#[test]
fn the_list_of_unknown_deals_keeps_the_first_hundred_thousand() {
    let mut survey = Survey::new(Game::Open);
    for deals in [range("60001-120000"), range("1-60000")] {
        let mut counts = Counts::default();
        counts.unknown = deals.count();
        survey.restore(&[deals], counts, &Vec::from_iter(deals.iter()), Duration::ZERO).unwrap();
    }
    assert_eq!(survey.counts().unknown, 120_000);
    assert!(survey.unknown_deals().eq(range("1-100000").iter()));
}

#[test]
fn behind_a_slow_input_a_batch_goes_on_but_only_so_far() {
    const INPUTS: u64 = 1_000_000;
    let mut options = on_threads(2);
    options.memory_limit = 16_000_000;
    let (release, released) = mpsc::channel();
    let released = Mutex::new(released);
    let answered = AtomicU64::new(0);
    let mut inputs = 0..INPUTS;
    let (mut delivered, mut last_seen, mut stalled_at) = (0, 0, None);
    batch(
        &options,
        |most| inputs.by_ref().take(most).collect(),
        |_, input, answers: &mut Vec<u64>| {
            if input == 0 {
                released.lock().unwrap().recv().unwrap()
            }
            answered.fetch_add(1, SeqCst);
            answers.push(input);
        },
        |answers| {
            // The first input is let go once the other thread has done much, and then stood still.
            let seen = answered.load(SeqCst);
            if stalled_at.is_none() && seen > 20_000 && seen == last_seen {
                stalled_at = Some(seen);
                release.send(()).unwrap();
            }
            last_seen = seen;
            assert!(answers.iter().copied().eq(delivered..delivered + answers.len() as u64));
            delivered += answers.len() as u64;
            Ok::<(), Error>(())
        },
    )
    .unwrap();
    assert_eq!(delivered, INPUTS);
    assert!(stalled_at.unwrap() < INPUTS / 10, "{stalled_at:?}");
}

#[test]
fn a_failed_delivery_ends_an_endless_batch_and_leaves_the_monitor_alone() {
    let options = on_threads(3);
    let outcome = batch(
        &options,
        |most| vec![(); most],
        |_, (), answers: &mut Vec<u8>| answers.push(0),
        |_| Err(SurveyError::TooMany),
    );
    assert!(matches!(outcome, Err(SurveyError::TooMany)));
    assert!(!options.monitor.is_cancelled());
}
