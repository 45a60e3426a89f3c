//! The lines that are shown have had needless moves taken out.

use scorpion_core::{DealNumber, Game, Position};
use scorpion_solver::{Options, Solver, Verdict};

/// Depth-first search wastes moves where an empty column takes any card.
#[test]
fn many_lines_of_wasp_get_shorter_and_none_longer() {
    let mut solvers = [false, true].map(|shorten| {
        let mut options = Options::default();
        (options.shorten, options.node_limit) = (shorten, Some(10_000));
        Solver::new(options)
    });
    let (mut wins, mut shortened) = (0, 0);
    for number in 1..=100 {
        let deal = Position::deal(Game::Wasp, DealNumber::ms(number).unwrap());
        let verdicts = solvers.each_mut().map(|solver| solver.solve(&deal).unwrap().verdict);
        if let [Verdict::Win(found), Verdict::Win(shown)] = verdicts {
            assert!(shown.len() <= found.len(), "{number}");
            wins += 1;
            shortened += usize::from(shown.len() < found.len());
        }
    }
    assert!(wins >= 50 && 2 * shortened >= wins, "{shortened} of {wins}");
}
