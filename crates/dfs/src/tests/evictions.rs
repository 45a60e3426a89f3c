//! Searches that learn more traps than the store holds.

use scorpion_search::chains::Plan;
use scorpion_search::{Outcome, Pruning};
use scorpion_testkit::fixtures;

use super::run;
use crate::chains::ChainWalk;
use crate::known::Known;

#[test]
fn hard_wins_are_found_after_traps_have_been_evicted() {
    let mut filled = 0;
    for record in fixtures::hard().iter().filter(|record| record.kind == "hard-win") {
        let position = &record.position();
        let ahead = Plan::new(position);
        for plan in [&ahead, &ahead.reversed()] {
            let walk = &ChainWalk::new(plan, position, Pruning::all(true)).unwrap();
            let mut known = Known::default();
            match run(walk, &walk.start, 100_000, &mut Vec::new(), &mut known) {
                Some(Outcome::Win(line)) => assert_eq!(position.replay(&line), Ok(())),
                Some(Outcome::Loss) => panic!("a win was called lost: {position:?}"),
                None => continue,
            }
            filled += usize::from(known.store(None).is_full());
        }
    }
    assert!(filled >= 3, "{filled}");
}
