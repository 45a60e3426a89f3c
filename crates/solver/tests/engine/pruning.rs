//! Each pruning rule, alone and with the others, in each game in which it is on.

use std::any::TypeId;

use scorpion_best_first::BestFirst;
use scorpion_bfs::Bfs;
use scorpion_bidir_beam::{Beam, Bidirectional};
use scorpion_core::{DealNumber, Game, Position, Rules};
use scorpion_dfs::Dfs;
use scorpion_search::prune::column_count;
use scorpion_search::prune::dead_layouts;
use scorpion_search::table::Table;
use scorpion_search::{
    Halt, Job, Layers, Meter, Never, Outcome, Pruning, Search, Space, SpaceSearch, search_space,
};
use scorpion_solver::{Options, Solver};
use scorpion_testkit::random::{self, all_rules};
use scorpion_testkit::{fixtures, plain};

use crate::cases::{Case, PLAIN_LIMIT, cases};
use crate::support::{ALL, NONE, run, run_within};

/// Holds a strategy against unpruned search on every `nth` case. So that the test cannot pass idly,
/// the strategy must decide a good share of the wins and of the losses, and the rules under test
/// must change some search.
fn agrees<S: Search + Default + 'static>(games: &[Rules], pruning: Pruning, nth: usize) {
    let mut search = S::default();
    for &rules in games {
        let (mut wins, mut losses, mut has_pruned) = (0, 0, pruning == NONE);
        // With any card to an empty column, layers are too wide to reach more than the nearest wins.
        let is_wide = rules.empty_takes_any_card() && TypeId::of::<S>() == TypeId::of::<Bfs>();
        let near_wins = (0..if is_wide { 60 * u64::from(random::scale()) } else { 0 })
            .map(|seed| random::near_end(rules, seed));
        let chosen: Vec<_> = (cases(rules).iter().step_by(nth))
            .map(|Case { position, is_win, .. }| (position.clone(), *is_win))
            .chain(near_wins.filter(|position| !position.is_won()).map(|position| (position, true)))
            .collect();
        for (position, is_win) in &chosen {
            let report = run(&mut search, position, pruning, &Never);
            match &report.outcome {
                Ok(Outcome::Win(line)) => {
                    assert_eq!(position.replay(line), Ok(()), "{position:?}");
                    assert!(is_win, "a win was called lost: {position:?}");
                    wins += 1;
                }
                Ok(Outcome::Loss) => {
                    assert!(!is_win, "a win was called lost: {position:?}");
                    losses += 1;
                }
                Err(_) => {}
            }
            has_pruned = has_pruned || run(&mut search, position, NONE, &Never) != report;
        }
        let of = |is_win| chosen.iter().filter(|case| case.1 == is_win).count();
        assert!(wins * if is_wide { 10 } else { 2 } >= of(true), "{rules}: {wins} wins");
        assert!(losses * 2 >= of(false), "{rules}: {losses} losses");
        assert!(has_pruned, "{rules}");
    }
}

/// Visits all that the rules of the chains model leave, state by state. Of the strategies only a
/// beam's last pass applies them so, and it drops states besides.
#[derive(Default)]
struct SingleStates;

impl Search for SingleStates {
    fn decide(&mut self, job: &Job<'_>, meter: &mut Meter<'_>) -> Result<Outcome, Halt> {
        search_space(job, meter, SingleStates)
    }
}

impl SpaceSearch for SingleStates {
    fn search(
        self,
        space: &impl Space,
        job: &Job<'_>,
        meter: &mut Meter<'_>,
    ) -> Result<Outcome, Halt> {
        let mut layers = Layers::new(space, job, 0);
        while let Some(&state) = layers.frontier().first() {
            if space.is_won(state) {
                return Ok(Outcome::Win(space.line(&layers.path_to(state))));
            }
            layers.advance(meter)?;
        }
        Ok(Outcome::Loss)
    }
}

fn open() -> [Rules; 1] {
    [Game::Open.into()]
}

fn games_where(holds: impl Fn(Rules) -> bool) -> Vec<Rules> {
    all_rules().into_iter().filter(|&rules| holds(rules)).collect()
}

fn wasps() -> Vec<Rules> {
    games_where(Rules::empty_takes_any_card)
}

#[test]
fn no_rules() {
    agrees::<Dfs>(&all_rules(), NONE, 1);
    agrees::<Bfs>(&all_rules(), NONE, 3);
    agrees::<Bidirectional>(&open(), NONE, 1);
}

#[test]
fn circular_wait() {
    agrees::<Dfs>(&open(), Pruning { circular_wait: true, ..NONE }, 1);
}

#[test]
fn safe_moves() {
    agrees::<SingleStates>(&open(), Pruning { safe_moves: true, ..NONE }, 1);
}

#[test]
fn safe_builds() {
    let games = games_where(|rules| rules.hides_cards() && !rules.empty_takes_any_card());
    agrees::<Bfs>(&games, Pruning { safe_moves: true, ..NONE }, 1);
}

#[test]
fn dead_states() {
    let pruning = Pruning { dead_states: true, ..NONE };
    agrees::<SingleStates>(&open(), pruning, 1);
    agrees::<Bfs>(&all_rules(), pruning, 3);
    agrees::<Dfs>(&games_where(Rules::hides_cards), pruning, 1);
}

#[test]
fn probing() {
    agrees::<SingleStates>(&open(), Pruning { probing: true, ..NONE }, 1);
}

#[test]
fn traps() {
    agrees::<Dfs>(&all_rules(), Pruning { traps: true, ..NONE }, 1);
}

#[test]
fn home_at_once() {
    let games = games_where(Rules::removes_suits);
    agrees::<Bfs>(&games, Pruning { home_at_once: true, ..NONE }, 1);
}

#[test]
fn last_column() {
    agrees::<Dfs>(&wasps(), Pruning { last_column: true, ..NONE }, 1);
    agrees::<Bfs>(&wasps(), Pruning { last_column: true, ..NONE }, 1);
}

#[test]
fn whole_runs() {
    agrees::<Dfs>(&wasps(), Pruning { whole_runs: true, ..NONE }, 1);
    agrees::<Dfs>(&wasps(), Pruning { whole_runs: true, traps: true, ..NONE }, 1);
}

#[test]
fn column_count() {
    agrees::<Dfs>(&wasps(), Pruning { column_count: true, ..NONE }, 1);
}

#[test]
fn length_bound() {
    let games = games_where(|rules| rules.stock_size() > 0);
    agrees::<Bfs>(&games, Pruning { length_bound: true, ..NONE }, 3);
}

#[test]
fn all_rules_together() {
    agrees::<Dfs>(&all_rules(), ALL, 1);
    agrees::<Beam>(&all_rules(), ALL, 3);
    agrees::<BestFirst>(&all_rules(), ALL, 3);
    agrees::<Bidirectional>(&open(), ALL, 1);
    agrees::<SingleStates>(&open(), ALL, 1);
}

/// No rule may lean on another. The recorded wins are those that slightly wrong traps would miss.
#[test]
fn all_rules_but_one() {
    let wins: Vec<_> =
        fixtures::records("near-traps.jsonl").iter().map(|record| record.position()).collect();
    for pruning in [
        ALL,
        Pruning { dead_states: false, ..ALL },
        Pruning { safe_moves: false, ..ALL },
        Pruning { traps: false, ..ALL },
        Pruning { home_at_once: false, ..ALL },
        Pruning { last_column: false, ..ALL },
        Pruning { column_count: false, ..ALL },
        Pruning { whole_runs: false, ..ALL },
    ] {
        agrees::<Dfs>(&all_rules(), pruning, 1);
        for position in &wins {
            let outcome = run(&mut Dfs::default(), position, pruning, &Never).outcome;
            assert!(!matches!(outcome, Ok(Outcome::Loss)), "{pruning:?}: {position:?}");
        }
    }
}

/// Depth-first search asks these two rules only now and then, so here they are asked directly.
#[test]
fn no_win_is_called_dead() {
    let assert_alive = |position: &Position| {
        let table = &Table::new(position);
        assert!(!dead_layouts::is_dead(table, &table.start), "{position:?}");
        let lacks_columns = column_count::is_dead(table, &table.start, &mut Meter::unlimited());
        assert_eq!(lacks_columns, Ok(false), "{position:?}");
    };
    let wins = all_rules().into_iter().flat_map(cases).filter(|case| case.is_win);
    wins.for_each(|case| assert_alive(&case.position));
    for record in fixtures::records("family.jsonl").iter().filter(|record| record.is_win()) {
        let mut position = record.position();
        for played in record.moves() {
            assert_alive(&position);
            position.play(played).unwrap();
        }
    }
}

#[test]
fn bfs_lines_are_shortest() {
    for rules in all_rules() {
        let mut compared = 0;
        let wins = cases(rules).iter().filter(|case| case.is_win).map(|case| case.position.clone());
        for position in wins.step_by(2).chain((0..60).map(|seed| random::near_end(rules, seed))) {
            let position = &position;
            if let Some(shortest) = plain::shortest(position, PLAIN_LIMIT)
                && let Ok(outcome) = run(&mut Bfs, position, ALL, &Never).outcome
            {
                let is_shortest = matches!(&outcome, Outcome::Win(line) if line.len() == shortest);
                assert!(is_shortest, "{position:?}: {outcome:?}, not {shortest} moves");
                compared += 1;
            }
        }
        assert!(compared >= 8, "{rules}: {compared}");
    }
}

/// Only whole deals come to a sweep of their endgames. `Thrift` shares no search with `bfs`.
#[test]
fn so_they_are_in_whole_deals() {
    for rules in games_where(|rules| rules.stock_size() > 0 && !rules.empty_takes_any_card()) {
        let mut options = Options::default();
        options.shortest = true;
        let mut shortest = Solver::new(options);
        let deals = (1..).map(|number| Position::deal(rules, DealNumber::ms(number).unwrap()));
        let wins = deals.filter(|deal| {
            matches!(run(&mut Dfs::default(), deal, ALL, &Never).outcome, Ok(Outcome::Win(_)))
        });
        let mut compared = 0;
        for deal in wins.take(8 * random::scale() as usize) {
            let Ok(outcome) = run_within(15_000, &mut Bfs, &deal, ALL, &Never).outcome else {
                continue;
            };
            let Outcome::Win(line) = outcome else { panic!("a win was called lost: {deal:?}") };
            assert_eq!(deal.replay(&line), Ok(()));
            assert_eq!(shortest.solve(&deal).unwrap().lower_bound, Some(line.len()), "{deal:?}");
            compared += 1;
        }
        assert!(compared >= 3, "{rules}: {compared}");
    }
}

/// Whole deals are too large for unpruned search, but it is there that the stock's fall decides.
/// Where learning proves a loss, two searches that learn nothing must find no win.
#[test]
fn losses_of_whole_deals_stand_without_learning() {
    let only_dead_states = Pruning { dead_states: true, ..NONE };
    for rules in games_where(|rules| rules.stock_size() > 0) {
        let (mut learnt, mut confirmed) = (0, 0);
        for number in 1..=1500 * u64::from(random::scale()) {
            let position = Position::deal(rules, DealNumber::ms(number * 1009).unwrap());
            let report = run(&mut Dfs::default(), &position, ALL, &Never);
            if matches!(report.outcome, Ok(Outcome::Loss)) && report.states > 0 {
                let by = |search: &mut dyn Search| {
                    run_within(30_000, search, &position, only_dead_states, &Never).outcome
                };
                let other = by(&mut Dfs::default()).or_else(|_| by(&mut Beam));
                assert!(!matches!(other, Ok(Outcome::Win(_))), "{position:?}");
                learnt += 1;
                confirmed += usize::from(other.is_ok());
            }
        }
        // Where any card can take an empty column, most of these searches cannot finish.
        let one_in = if rules.empty_takes_any_card() { 8 } else { 3 };
        assert!(learnt >= 10 && one_in * confirmed >= learnt, "{rules}: {confirmed} of {learnt}");
    }
}
