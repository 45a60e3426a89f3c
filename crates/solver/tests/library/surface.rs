//! What callers may rely on, beyond the signatures.

use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

use scorpion_solver::{Limit, Options, Position, Solution, Solver, Strategy, Verdict};
use scorpion_testkit::random;

// A field of the wrong type would take these away unnoticed.
const fn is_plain<T: Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe>() {}
const fn is_send<T: Send>() {}
const _: [(); 3] = [is_plain::<Options>(), is_plain::<Solution>(), is_send::<Solver>()];

#[test]
fn the_built_in_strategies_parse_by_name() {
    for (number, name) in ["auto", "dfs", "bfs", "bidirectional", "beam", "best-first", "astar"]
        .into_iter()
        .enumerate()
    {
        assert_eq!(name.parse(), Ok(Strategy::ALL[number]));
    }
    assert_eq!(
        "own".parse::<Strategy>().unwrap_err().to_string(),
        "there is no such strategy; choose one of auto, dfs, bfs, bidirectional, beam, best-first, astar"
    );
}

#[test]
fn a_verdict_displays_as_its_name() {
    let verdicts = [Verdict::Win(Vec::new()), Verdict::Loss, Verdict::Unknown(Limit::Time)];
    assert_eq!(verdicts.map(|verdict| format!("{verdict:5}")), ["win  ", "loss ", "unknown"]);
}

#[test]
fn a_displayed_position_parses_back() {
    for rules in random::all_rules() {
        for position in (0..50).map(|seed| random::position(rules, seed)) {
            assert_eq!(position.to_string().parse::<Position>(), Ok(position));
        }
    }
}
