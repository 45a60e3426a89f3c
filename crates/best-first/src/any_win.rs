//! The search for any win. No state is dropped or expanded twice, so when none is waiting the position
//! is lost.

use scorpion_search::{Halt, Job, Meter, Outcome, Search, Space, SpaceSearch, Tree, search_space};

use crate::rounds::{Rounds, Waiting};

/// Expands the best state that waits at each depth, round after round.
#[derive(Debug, Default)]
pub struct BestFirst;

impl Search for BestFirst {
    fn decide(&mut self, job: &Job<'_>, meter: &mut Meter<'_>) -> Result<Outcome, Halt> {
        search_space(job, meter, BestFirst)
    }
}

impl SpaceSearch for BestFirst {
    fn search(
        self,
        space: &impl Space,
        job: &Job<'_>,
        meter: &mut Meter<'_>,
    ) -> Result<Outcome, Halt> {
        let mut tree = Tree::new(space.start(), job.memory)?;
        let (mut rounds, mut successors) = (Rounds::new(job.memory), Vec::new());
        let mut forced =
            Some(Waiting { number: 0, estimate: space.estimate(space.start()), depth: 0 });
        while let Some(parent) = forced.take().or_else(|| rounds.pop()) {
            let state = tree.state(parent.number);
            if space.is_won(state) {
                return Ok(Outcome::Win(space.line(&tree.into_path_to(parent.number))));
            }
            meter.visit()?;
            successors.clear();
            space.expand_guessing(state, parent.estimate, |next, guess| {
                successors.push((next, guess))
            });
            for &(next, estimate) in &successors {
                let Some(number) = tree.add(next, parent.number)? else { continue };
                match successors.len() {
                    1 => forced = Some(Waiting { number, estimate, ..parent }),
                    _ => rounds.push(Waiting { number, estimate, depth: parent.depth + 1 })?,
                }
            }
        }
        Ok(Outcome::Loss)
    }
}
