//! Which tests there are, and their answers.

use std::num::NonZeroUsize;

use scorpion_core::{DealNumber, Game, Position};
use scorpion_solver::{Options, Proving, Solver, Verdict};

use crate::Ending::{Loss, Win};
use crate::{Kind, Maker};

/// A kind's name and a position on each line. `examples/stock.rs` breeds all but the samples.
const STOCK: &str = include_str!("stock.txt");

/// The kinds that are found from nothing, and how many of each.
const FRESH: [(Kind, usize); 11] = [
    (Kind::Won, 1),
    (Kind::OneMove, 1),
    (Kind::Stuck, 1),
    (Kind::OneColumn(Win), 2),
    (Kind::OneColumn(Loss), 1),
    (Kind::EmptyColumns(Win), 2),
    (Kind::EmptyColumns(Loss), 2),
    (Kind::KingsNoRoom, 5),
    (Kind::Win, 3),
    (Kind::Ring, 2),
    (Kind::NoRing, 6),
];

/// Real deals that thousands of random playouts miss.
const RARE_WINS: [u64; 3] = [328, 427, 690];

/// The kinds that come from the stock, and the steps of each walk: fewer where a step is dear.
const STOCKED: [(Kind, usize); 4] =
    [(Kind::Needle, 5), (Kind::Pitfall, 3), (Kind::Wide(Win), 2), (Kind::Wide(Loss), 2)];

/// A test of the contest problem.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Test {
    /// Its number and its kind, such as `33-needle`. The easy ones come first.
    pub name: String,
    /// The input.
    pub position: Position,
    /// The jury's answer, which is never unknown.
    pub verdict: Verdict,
}

/// Why there is no set.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The solver failed.
    #[error(transparent)]
    Solver(#[from] scorpion_solver::Error),
    /// It met a limit, or found no proof of a loss.
    #[error("a test got neither a line nor a proof ({0}); try another seed")]
    Undecided(scorpion_solver::Limit),
    /// The stock is damaged, or a change has lost a card.
    #[error("bug: a test of the kind {0} is no position; please report the seed")]
    NoPosition(String),
}

/// The tests for a seed, which are the same on every machine.
pub fn test_set(seed: u64) -> Result<Vec<Test>, Error> {
    let mut maker = Maker::new(seed);
    let mut drafts: Vec<_> = stock("sample").map(|sample| ("sample".to_owned(), sample)).collect();
    for (kind, count) in FRESH {
        drafts.extend((0..count).map(|_| (kind.name().to_owned(), maker.breed(kind).position())));
    }
    for number in RARE_WINS {
        let deal = DealNumber::ms(number).map(|number| Position::deal(Game::Open, number));
        drafts.push((format!("rare-win-ms{number}"), deal));
    }
    for (kind, steps) in STOCKED {
        let mut vary = |stock: Option<Position>| maker.vary(kind, &stock?, steps).position();
        drafts.extend(stock(kind.name()).map(|stock| (kind.name().to_owned(), vary(stock))));
    }
    let test = |(number, (kind, position)): (usize, (String, Option<Position>))| {
        let name = format!("{number:02}-{kind}");
        let position = position.ok_or(Error::NoPosition(kind))?;
        Ok(Test { name, verdict: jury(&position)?, position })
    };
    (1..).zip(drafts).map(test).collect()
}

/// A line that the referee has replayed, or a loss whose proof has passed the checker.
fn jury(position: &Position) -> Result<Verdict, Error> {
    let mut options = Options::default();
    options.threads = Some(NonZeroUsize::MIN);
    let mut solver = Solver::new(options);
    match solver.solve(position)?.verdict {
        Verdict::Unknown(limit) => Err(Error::Undecided(limit)),
        Verdict::Loss => match solver.prove(position)? {
            Proving::Proved(_) => Ok(Verdict::Loss),
            Proving::Unproved(limit) => Err(Error::Undecided(limit)),
        },
        win => Ok(win),
    }
}

fn stock(kind: &str) -> impl Iterator<Item = Option<Position>> {
    let lines = STOCK.lines().filter_map(|line| line.split_once(": "));
    lines.filter(move |(name, _)| *name == kind).map(|(_, position)| position.parse().ok())
}

#[cfg(test)]
mod tests {
    use scorpion_testkit::fixtures;

    use super::*;
    use crate::measure::Gauge;

    /// A walk from a position that is not of its kind might never end.
    #[test]
    fn the_stock_is_what_it_is_named() {
        assert_eq!(Vec::from_iter(stock("sample")), [1, 2].map(|at| Some(fixtures::sample(at))));
        let (mut gauge, mut checked) = (Gauge::new(), 2);
        for (kind, _) in STOCKED {
            for position in stock(kind.name()).flatten() {
                assert!(kind.strength(&position, 0.0, &mut gauge) >= Some(1.0), "{position:?}");
                checked += 1;
            }
        }
        assert_eq!(checked, STOCK.lines().count());
    }
}
