//! Each pruning rule proves losses sooner than a search without it.

use scorpion_bfs::Bfs;
use scorpion_bidir_beam::{Beam, Bidirectional};
use scorpion_core::{Game, Position};
use scorpion_dfs::Dfs;
use scorpion_search::{Never, Outcome, Pruning, Search};
use scorpion_testkit::fixtures;

use crate::cases::cases;
use crate::support::{NONE, run};

fn saves_states(search: &mut dyn Search, position: &Position, rule: Pruning) -> bool {
    let [with, without] = [rule, NONE].map(|pruning| run(search, position, pruning, &Never));
    with.outcome == Ok(Outcome::Loss) && with.states < without.states
}

#[test]
fn each_rule_alone_shortens_the_proof_of_some_loss() {
    let shortens = |search: &mut dyn Search, game: Game, rule| {
        let mut losses = cases(game.into()).iter().filter(|case| !case.is_win).take(100);
        assert!(losses.any(|case| saves_states(search, &case.position, rule)), "{game}: {rule:?}");
    };
    let dfs = &mut Dfs::default();
    let dead_states = Pruning { dead_states: true, ..NONE };
    shortens(&mut Bfs, Game::Open, dead_states);
    shortens(&mut Beam, Game::Open, Pruning { probing: true, ..NONE });
    shortens(dfs, Game::Scorpion, dead_states);
    shortens(&mut Bfs, Game::Scorpion, Pruning { safe_moves: true, ..NONE });
    shortens(dfs, Game::Wasp, Pruning { column_count: true, ..NONE });
    for game in [Game::Open, Game::Scorpion, Game::Wasp] {
        shortens(dfs, game, Pruning { traps: true, ..NONE });
    }
}

#[test]
fn a_circular_wait_is_lost_before_any_state_is_visited() {
    // 5H lies on the target of 8H, and 8H on that of 5H.
    let ring =
        fixtures::drawn(Game::Open, "KC-AC / KD-AD / KS-AS / KH-9H 5H-AH / 6H 8H 7H / /", "");
    let searches: [&mut dyn Search; 4] =
        [&mut Dfs::default(), &mut Bfs, &mut Beam, &mut Bidirectional];
    for search in searches {
        let report = run(search, &ring, Pruning { circular_wait: true, ..NONE }, &Never);
        assert_eq!((report.outcome, report.states), (Ok(Outcome::Loss), 0));
        assert!(run(search, &ring, NONE, &Never).states > 0);
    }
}
