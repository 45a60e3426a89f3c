//! Plain search: the `pathfinding` crate on the referee's positions, with no pruning. It is given
//! what anyone would give it: a visited set, and columns that count as interchangeable.

use std::cell::Cell;
use std::hash::{BuildHasher, Hash, Hasher};
use std::rc::Rc;
use std::time::{Duration, Instant};

use pathfinding::prelude::{astar, bfs, dfs};
use rustc_hash::FxBuildHasher;
use scorpion_core::{Card, Goal, Position};
use scorpion_testkit::plain::{Shape, successors};

use crate::sweep::Answer;

/// The searches keep up to three copies of each node and hash it again as their tables grow, so it
/// is a shared pointer with its hash beside it.
#[derive(Clone)]
struct Node {
    hash: u64,
    shared: Rc<(Shape, Position)>,
}

impl Node {
    fn of(position: Position) -> Node {
        let shape = Shape::of(&position);
        Node { hash: FxBuildHasher.hash_one(&shape), shared: Rc::new((shape, position)) }
    }

    fn position(&self) -> &Position {
        &self.shared.1
    }
}

impl PartialEq for Node {
    fn eq(&self, other: &Node) -> bool {
        self.hash == other.hash && self.shared.0 == other.shared.0
    }
}

impl Eq for Node {}

impl Hash for Node {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.hash);
    }
}

/// An order of visits.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Plain {
    /// The newest state first.
    DepthFirst,
    /// The oldest state first.
    BreadthFirst,
    /// Fewest cards out of place first. In `open` that is depth first, at a higher price.
    BestFirst,
}

impl Plain {
    /// Searches a position, for as long as it takes or until the time is up.
    pub fn answer(self, position: Position, time_limit: Option<Duration>) -> Answer {
        let (started, gave_up) = (Instant::now(), Cell::new(false));
        let next = |node: &Node| {
            gave_up.set(time_limit.is_some_and(|limit| started.elapsed() > limit));
            successors(node.position()).map(|(_, next)| Node::of(next))
        };
        // Giving up counts as the goal, since nothing else ends these searches at once.
        let ends = |node: &Node| gave_up.get() || node.position().is_won();
        let start = Node::of(position);
        let path = match self {
            Plain::DepthFirst => dfs(start, next, ends),
            Plain::BreadthFirst => bfs(&start, next, ends),
            Plain::BestFirst => {
                let next = |node: &Node| next(node).map(|next| (next, 0));
                astar(&start, next, |node| astray(node.position()), ends).map(|(path, _)| path)
            }
        };
        let is_win = (!gave_up.get()).then_some(path.is_some());
        Answer { is_win, length: None, seconds: started.elapsed().as_secs_f64() }
    }
}

/// The cards out of place. Where cards go home one by one, each that has not counts once more.
fn astray(position: &Position) -> usize {
    let has_aces = position.rules().description().goal == Goal::Aces;
    let in_play = Card::all().filter(|&card| !position.home().contains(card));
    in_play.map(|card| usize::from(!position.is_placed(card)) + usize::from(has_aces)).sum()
}
