//! Breadth-first search from the position and from the won game at once.

use scorpion_bfs::lattice::{Direction, Grid, Sweep, search_grid};
use scorpion_core::Rules;
use scorpion_search::chains::Plan;
use scorpion_search::{Halt, Job, Meter, Outcome, Search};

/// A side waits while its frontier has more than this many times the blocks of the other's.
const MOST_LEAD: usize = 2;

/// Sweeps from both ends until the frontiers are the same number of moves into the game. They then
/// share a state, or there is no win.
#[derive(Debug, Default)]
pub struct Bidirectional;

impl Bidirectional {
    /// Whether these rules have a sound backward search. With hidden cards, removal or a stock,
    /// a state does not tell which moves can have led to it.
    pub fn serves(rules: Rules) -> bool {
        Plan::fits(rules)
    }
}

impl Search for Bidirectional {
    fn decide(&mut self, job: &Job<'_>, meter: &mut Meter<'_>) -> Result<Outcome, Halt> {
        if !Bidirectional::serves(job.position.rules()) {
            return Err(Halt::Unsupported);
        }
        search_grid(job, |grid| {
            if grid.ends_in_win() {
                return from_both_ends(grid, meter);
            }
            // A ring that no rule has refuted. The backward side has no start in this lattice.
            Sweep::forward(grid, meter, |_| Ok(()))
        })
    }
}

/// The sides advance in rounds, so that where they meet does not depend on the threads. Each cuts its
/// layer into parts, and a thread that has finished its own side helps the other.
fn from_both_ends(grid: &Grid<'_>, meter: &mut Meter<'_>) -> Result<Outcome, Halt> {
    let mut forward = Sweep::new(grid, Direction::Forward)?;
    let mut backward = Sweep::new(grid, Direction::Backward)?;
    meter.visit_many(forward.states() + backward.states())?;
    loop {
        let gap = grid.depth() - forward.depth() - backward.depth();
        let (ahead, behind) = (forward.blocks(), backward.blocks());
        if gap == 0 || ahead == 0 || behind == 0 {
            break;
        }
        let states = if gap == 1 || ahead.max(behind) > MOST_LEAD * ahead.min(behind) {
            if ahead <= behind { forward.advance()? } else { backward.advance()? }
        } else if grid.is_parallel() {
            let (ahead, behind) = rayon::join(|| forward.advance(), || backward.advance());
            ahead? + behind?
        } else {
            forward.advance()? + backward.advance()?
        };
        meter.visit_many(states)?;
    }
    Ok(match forward.meeting(&backward) {
        Some(meeting) => Outcome::Win([forward.line(meeting), backward.line(meeting)].concat()),
        None => Outcome::Loss,
    })
}
