//! The figures, from trials whose verdicts and times are made up.

use super::*;

const UNKNOWN: Claim = Claim::Unknown(Limit::Memory);
const WIN: Claim = Claim::Win(10);

fn ms(milliseconds: u64) -> Duration {
    Duration::from_millis(milliseconds)
}

/// Adds a row of claims and their milliseconds. A trial visits a state in each millisecond.
fn add(comparison: &mut Comparison, limit: Option<u64>, claims: &[(Claim, u64)]) {
    let trial = |(position, &(claim, time))| Trial {
        position,
        claim,
        states: time,
        peak_memory: time,
        time: ms(time),
    };
    let trials = Vec::from_iter(claims.iter().enumerate().map(trial));
    let seconds = trials.iter().map(|trial| trial.time.as_secs_f64()).sum();
    let entry = Entry { strategies: Vec::new(), time_limit: limit.map(ms) };
    comparison.push("row", trials, Timing::of(&[seconds]), entry);
}

fn row(limit: Option<u64>, claims: &[(Claim, u64)]) -> ComparisonRow {
    let mut comparison = Comparison::new(&[]);
    add(&mut comparison, limit, claims);
    comparison.rows.remove(0)
}

#[test]
fn a_percentile_ranks_unknown_positions_last_however_soon_they_were_given_up() {
    let percentiles = |decided: u64, unknown: usize| {
        let wins = (1..=decided).rev().map(|time| (WIN, time));
        let row = row(Some(1000), &Vec::from_iter(wins.chain(vec![(UNKNOWN, 0); unknown])));
        [row.median, row.p90, row.p99].map(|time| time.map(|time| time.as_millis()))
    };
    assert_eq!(percentiles(100, 0), [Some(50), Some(90), Some(99)]);
    assert_eq!(percentiles(99, 1), [Some(50), Some(90), Some(99)]);
    assert_eq!(percentiles(98, 2), [Some(50), Some(90), None]);
    assert_eq!(percentiles(50, 50), [Some(50), None, None]);
    assert_eq!(percentiles(49, 51), [None; 3]);
    assert_eq!(percentiles(3, 0), [Some(2), Some(3), Some(3)]);
    assert_eq!(percentiles(1, 0), [Some(1); 3]);
    assert_eq!(percentiles(0, 0), [None; 3]);
}

#[test]
fn par2_charges_twice_the_time_limit_for_any_unknown() {
    let claims = [(WIN, 100), (Claim::Loss, 300), (UNKNOWN, 7)];
    assert_eq!(row(Some(1000), &claims).par2, Some(ms(800)));
    assert_eq!(row(None, &claims).par2, None);
    assert_eq!(row(None, &claims[..2]).par2, Some(ms(200)));
    assert_eq!(row(Some(1000), &[]).par2, None);
}

#[test]
fn the_virtual_best_takes_each_position_from_the_row_that_decides_it_soonest() {
    let mut comparison = Comparison::new(&[]);
    assert_eq!(comparison.virtual_best(), None);
    let only = |it: &Comparison| Vec::from_iter(it.rows().iter().map(|row| row.only));
    add(&mut comparison, Some(500), &[(WIN, 40), (Claim::Loss, 30), (UNKNOWN, 1), (UNKNOWN, 9)]);
    assert_eq!(only(&comparison), [2]);
    let second = [(Claim::Win(14), 20), (UNKNOWN, 2), (WIN, 50), (UNKNOWN, 5)];
    add(&mut comparison, Some(950), &second);
    assert_eq!(only(&comparison), [1, 1]);

    let best = comparison.virtual_best().unwrap();
    assert_eq!((best.wins, best.losses, best.unknown, best.only), (2, 1, 1, 0));
    assert_eq!(best.decided_times(), [20, 30, 50].map(ms));
    assert_eq!((best.median, best.p90, best.par2), (Some(ms(30)), None, Some(ms(500))));
    assert_eq!((best.states, best.slowest_position, best.mean_moves), (105, 2, Some(14.0)));
    assert!((best.ratio.mean - 105.0 / 77.0).abs() < 1e-9);

    add(&mut comparison, None, &[(UNKNOWN, 1), (Claim::Loss, 90), (UNKNOWN, 1), (UNKNOWN, 1)]);
    assert_eq!(only(&comparison), [0, 1, 0]);
    assert_eq!(comparison.virtual_best().unwrap().par2, None);
}

#[test]
fn mean_moves_are_over_the_positions_that_every_row_with_a_win_won() {
    let mut comparison = Comparison::new(&[]);
    let mut means_with = |lengths: [Option<u32>; 3]| {
        add(&mut comparison, None, &lengths.map(|it| (it.map_or(UNKNOWN, Claim::Win), 1)));
        Vec::from_iter(comparison.rows().iter().map(|row| row.mean_moves))
    };
    assert_eq!(means_with([Some(10), Some(20), None]), [Some(15.0)]);
    assert_eq!(means_with([None, Some(30), Some(90)]), [Some(20.0), Some(30.0)]);
    assert_eq!(means_with([None; 3]), [Some(20.0), Some(30.0), None]);
    assert_eq!(means_with([Some(10), None, Some(10)]), [None; 4]);
}

#[test]
fn a_false_loss_is_a_disagreement() {
    let mut comparison = Comparison::new(&[]);
    add(&mut comparison, None, &[(Claim::Loss, 1), (Claim::Loss, 1)]);
    add(&mut comparison, None, &[(Claim::Loss, 1), (WIN, 1)]);
    let expected = Disagreement { position: 1, win: 1, loss: 0 };
    assert_eq!(comparison.disagreements().collect::<Vec<_>>(), [expected]);
}
