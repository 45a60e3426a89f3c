//! Positions whose verdicts were found by other searches than ours.

use std::num::NonZeroUsize;

use scorpion_core::{Card, DealNumber, Game, Position, Rank, Setup, Slot, Suit};
use scorpion_solver::{Options, Solver, Strategy, Verdict};
use scorpion_testkit::fixtures::{self, Record};

use crate::support::{alone, every_way, slice};

/// Solves the records, checks each verdict, and counts those that stayed unknown: wins and losses.
fn unknown<'a>(options: Options, records: impl IntoIterator<Item = &'a Record>) -> (usize, usize) {
    let mut solver = Solver::new(options);
    let (mut wins, mut losses) = (0, 0);
    for record in records {
        let position = record.position();
        match solver.solve(&position).unwrap().verdict {
            Verdict::Win(line) => {
                assert!(record.is_win() && position.replay(&line).is_ok(), "{position:?}")
            }
            Verdict::Loss => assert!(!record.is_win(), "{position:?}"),
            Verdict::Unknown(_) if record.is_win() => wins += 1,
            Verdict::Unknown(_) => losses += 1,
        }
    }
    (wins, losses)
}

fn all_records() -> Vec<Record> {
    let others = ["open.jsonl", "family.jsonl", "deal-when-stuck.jsonl", "near-traps.jsonl"];
    others.into_iter().flat_map(fixtures::records).chain(fixtures::hard()).collect()
}

#[test]
fn auto_and_the_race_decide_every_record() {
    let mut race = Options::default();
    race.race = Strategy::ENTRANTS.to_vec();
    assert_eq!(unknown(Options::default(), &all_records()), (0, 0));
    assert_eq!(unknown(race, all_records().iter().step_by(3)), (0, 0));
}

fn check_every_strategy(choose: fn(Vec<Record>) -> Vec<Record>, family_nodes: u64) {
    let [open, family] = ["open.jsonl", "family.jsonl"].map(fixtures::records).map(choose);
    for mut options in every_way() {
        assert_eq!(unknown(options.clone(), &open), (0, 0), "{options:?}");
        if options.strategy != Strategy::Bidirectional {
            options.node_limit = Some(family_nodes);
            let (wins, losses) = unknown(options.clone(), &family);
            // Those that owe a shortest line are expected to run out, on the long wins and in Wasp.
            let least = match options.strategy {
                Strategy::Bfs | Strategy::Astar => 50,
                _ => 90,
            };
            let decided = 100 * (family.len() - wins - losses) / family.len();
            assert!(decided >= least, "{decided}%: {options:?}");
        }
    }
}

#[test]
fn every_strategy_is_right_on_a_share_of_the_records() {
    check_every_strategy(|all| all.into_iter().step_by(53).collect(), 10_000);
}

#[test]
#[ignore = "takes minutes"]
fn every_strategy_is_right_on_all_the_records() {
    check_every_strategy(slice, 30_000);
}

#[test]
fn every_strategy_decides_the_hard_positions() {
    // In `open`, `astar` is `best-first`.
    for options in every_way().into_iter().filter(|it| it.strategy != Strategy::Astar) {
        assert_eq!(unknown(options.clone(), &fixtures::hard()), (0, 0), "{options:?}");
    }
}

/// The unpruned sweeps share no rule with `dfs`.
#[test]
#[ignore = "takes minutes"]
fn unpruned_sweeps_agree_with_dfs() {
    let mut dfs = Solver::new(alone(Strategy::Dfs));
    let mut sweeps = [Strategy::Bfs, Strategy::Bidirectional].map(|strategy| {
        let mut options = alone(strategy);
        options.prune = false;
        Solver::new(options)
    });
    let deals =
        (1..=20_000).map(|number| Position::deal(Game::Open, DealNumber::ms(number).unwrap()));
    for position in slice(deals.chain(fixtures::hard().iter().map(Record::position))) {
        let expected = dfs.solve(&position).unwrap().verdict.name();
        assert_ne!(expected, "unknown");
        for sweep in &mut sweeps {
            assert_eq!(sweep.solve(&position).unwrap().verdict.name(), expected, "{position:?}");
        }
    }
}

fn open_position(columns: Vec<Vec<Card>>) -> Position {
    let mut setup = Setup::new(Game::Open);
    setup.columns =
        columns.into_iter().map(|cards| cards.into_iter().map(Slot::Up).collect()).collect();
    setup.columns.resize(7, Vec::new());
    fixtures::known(&setup)
}

#[test]
fn the_samples_and_the_extreme_shapes_take_their_known_lengths() {
    let suits = Suit::ALL
        .map(|suit| Rank::all().rev().map(|rank| Card::new(rank, suit)).collect::<Vec<_>>());
    let mut jack_under_queen = suits.concat();
    jack_under_queen.swap(1, 2);
    let cases = [
        (fixtures::sample(1), Some(10)),
        (fixtures::sample(2), Some(20)),
        (open_position(suits.to_vec()), Some(0)),
        (open_position(vec![suits.concat()]), Some(3)),
        (open_position(vec![Card::all().collect()]), Some(52)),
        (open_position(vec![jack_under_queen]), None),
    ];
    for (options, threads) in
        every_way().into_iter().flat_map(|options| [(options.clone(), 1), (options, 2)])
    {
        let mut options = options;
        options.threads = NonZeroUsize::new(threads);
        let mut solver = Solver::new(options);
        for (position, length) in &cases {
            match solver.solve(position).unwrap().verdict {
                Verdict::Win(line) => assert_eq!(Some(line.len()), *length),
                other => assert_eq!((other, None), (Verdict::Loss, *length)),
            }
        }
    }
}

#[test]
fn lines_do_not_depend_on_the_number_of_threads() {
    let large = fixtures::hard().into_iter().filter(|record| record.kind == "wide").take(3);
    for position in large
        .map(|record| record.position())
        .chain([Position::deal(Game::Scorpion, "5".parse().unwrap())])
    {
        for &strategy in Strategy::ALL.iter().filter(|strategy| strategy.serves(position.rules())) {
            let [one, three] = [1, 3].map(|threads| {
                let mut options = alone(strategy);
                options.threads = NonZeroUsize::new(threads);
                let solution = Solver::new(options).solve(&position).unwrap();
                (solution.verdict, solution.states)
            });
            assert_eq!(one, three, "{strategy}");
        }
    }
}
