//! Search without traps, for the games that have none.
//!
//! It goes on from the most promising state that is waiting, and of equals from the newest. So it
//! follows one line while that improves. Backing up move by move instead would spend its time among
//! moves that can be undone, and find lines of thousands.

use rustc_hash::FxHashSet;
use scorpion_search::{Halt, Job, Meter, Outcome, Space};

/// An index into the states that have been reached.
type Number = usize;

pub(crate) fn decide<S: Space>(
    space: &S,
    job: &Job<'_>,
    meter: &mut Meter<'_>,
) -> Result<Outcome, Halt> {
    let mut lease = job.memory.lease();
    let mut seen = FxHashSet::default();
    // Each with the one before it. The start is its own.
    let mut reached: Vec<(S::Key, Number)> = vec![(space.start(), 0)];
    // By estimate.
    let mut waiting: Vec<Vec<Number>> = vec![vec![0]];
    let mut successors = Vec::new();
    while let Some(number) = waiting.iter_mut().find_map(Vec::pop) {
        meter.visit()?;
        let (state, _) = reached[number];
        if space.is_won(state) {
            let back = std::iter::successors(Some(number), |&at| (at > 0).then(|| reached[at].1));
            let mut path: Vec<_> = back.map(|at| reached[at].0).collect();
            path.reverse();
            return Ok(Outcome::Win(space.line(&path)));
        }
        space.expand(state, |next| successors.push(next));
        for next in successors.drain(..) {
            lease.reserve_key(&mut seen)?;
            if seen.insert(next) {
                let estimate = space.estimate(next) as usize;
                waiting.resize_with(waiting.len().max(estimate + 1), Vec::new);
                lease.reserve(&mut waiting[estimate], 1)?;
                lease.reserve(&mut reached, 1)?;
                waiting[estimate].push(reached.len());
                reached.push((next, number));
            }
        }
    }
    Ok(Outcome::Loss)
}
