//! Which moves keep the win in each sample, with as few solves as will do.

use std::num::NonZeroUsize;
use std::ops::Range;

use scorpion_core::{Move, Position};

use super::allowance::{Allowance, FREE_STATES};
use super::effect::after;
use super::instinct;
use super::samples::Samples;
use crate::{Error, Limit, Options, Solution, Solver, Verdict, batch};

/// How a move, or a position as it stands, fared over the samples so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Score {
    pub(super) wins: u32,
    pub(super) unknown: u32,
    /// Those of the wins that the [`instinct`] finds, if it is asked.
    pub(super) playouts: u32,
}

impl Score {
    const WIN: Score = Score { wins: 1, unknown: 0, playouts: 0 };
    const PLAYED_OUT: Score = Score { playouts: 1, ..Score::WIN };
    const UNKNOWN: Score = Score { wins: 0, unknown: 1, playouts: 0 };

    fn add(&mut self, other: Score) {
        self.wins += other.wins;
        self.unknown += other.unknown;
        self.playouts += other.playouts;
    }
}

/// The moves to weigh.
#[derive(Clone, Copy)]
pub(super) struct Candidates<'a> {
    pub(super) moves: &'a [Move],
    pub(super) are_played_out: bool,
}

/// What some samples came to.
#[derive(Debug, Default)]
pub(super) struct Tally {
    pub(super) samples: u32,
    /// The numbers of the samples that are not proved lost.
    pub(super) alive: Vec<u32>,
    /// The score of the position itself.
    pub(super) standing: Score,
    /// By the moves' places in their list. Empty until a sample is alive.
    moves: Vec<Score>,
}

impl Tally {
    pub(super) fn score(&self, place: usize) -> Score {
        self.moves.get(place).copied().unwrap_or_default()
    }

    /// Adds the samples with these numbers, or fewer if cancelled. Once the allowance is overdrawn,
    /// the tally is of no use.
    pub(super) fn add_samples(
        &mut self,
        samples: &Samples<'_>,
        numbers: Range<u32>,
        moves: Candidates<'_>,
        allowance: &Allowance,
        options: &Options,
    ) -> Result<(), Error> {
        let is_alone = options.threads == Some(NonZeroUsize::MIN) || numbers.len() == 1;
        let mut numbers = numbers.take_while(|_| !allowance.is_overdrawn());
        if is_alone {
            let mut solver =
                Solver::new(Options { threads: Some(NonZeroUsize::MIN), ..options.clone() });
            for number in numbers.take_while(|_| !options.monitor.is_cancelled()) {
                let solve = |at: &Position| solver.solve(at);
                self.add(Tally::of(number, &samples.get(number), moves, allowance, solve)?);
            }
            return Ok(());
        }
        batch(
            options,
            |most| numbers.by_ref().take(most).collect(),
            |worker, number, tallies: &mut Vec<_>| {
                // A batch's searches report to a monitor of its own.
                let count = |solution: &Solution| options.monitor.add_states(solution.states);
                let solve = |at: &Position| worker.solve(at).inspect(count);
                tallies.push(Tally::of(number, &samples.get(number), moves, allowance, solve));
            },
            |tallies| tallies.into_iter().try_for_each(|tally| tally.map(|tally| self.add(tally))),
        )
    }

    fn add(&mut self, other: Tally) {
        self.samples += other.samples;
        self.alive.extend(other.alive);
        self.standing.add(other.standing);
        self.moves.resize(self.moves.len().max(other.moves.len()), Score::default());
        self.moves.iter_mut().zip(other.moves).for_each(|(score, more)| score.add(more));
    }

    /// One sample. A lost one is lost after every move, and an undecided one is only played out.
    fn of(
        number: u32,
        sample: &Position,
        Candidates { moves, are_played_out }: Candidates<'_>,
        allowance: &Allowance,
        mut solve: impl FnMut(&Position) -> Result<Solution, Error>,
    ) -> Result<Tally, Error> {
        let mut states = 0;
        let mut verdict = |position: &Position| {
            if allowance.is_overdrawn() || states >= allowance.per_sample {
                return Ok(Verdict::Unknown(Limit::Nodes));
            }
            let solution = solve(position)?;
            states += solution.states;
            allowance.draw(solution.states.saturating_sub(FREE_STATES));
            Ok::<_, Error>(solution.verdict)
        };
        let alive = |standing, moves| Tally { samples: 1, alive: vec![number], standing, moves };
        let mut lines = match verdict(sample)? {
            Verdict::Win(line) => vec![line],
            Verdict::Loss => return Ok(Tally { samples: 1, ..Tally::default() }),
            Verdict::Unknown(_) => Vec::new(),
        };
        let mut score = |played| {
            let Some(next) = after(sample, &[played]) else { return Ok(Score::default()) };
            if are_played_out && instinct::wins(next.clone()) {
                return Ok(Score::PLAYED_OUT);
            } else if lines.is_empty() {
                return Ok(Score::UNKNOWN);
            } else if lines.iter().any(|line| vouches(line, played, &next)) {
                return Ok(Score::WIN);
            }
            Ok(match verdict(&next)? {
                Verdict::Win(rest) => {
                    lines.push([&[played], &rest[..]].concat());
                    Score::WIN
                }
                Verdict::Loss => Score::default(),
                Verdict::Unknown(_) => Score::UNKNOWN,
            })
        };
        let scores: Vec<_> =
            moves.iter().map(|&played| score(played)).collect::<Result<_, Error>>()?;
        let is_win = !lines.is_empty() || scores.contains(&Score::PLAYED_OUT);
        Ok(alive(if is_win { Score::WIN } else { Score::UNKNOWN }, scores))
    }
}

/// Whether a winning line still wins with `played` brought to its front. `next` is the position
/// after that move.
fn vouches(line: &[Move], played: Move, next: &Position) -> bool {
    let Some(place) = line.iter().position(|step| step.card() == played.card()) else {
        return false;
    };
    let mut position = next.clone();
    position.play_all(&line[..place]).is_ok()
        && position.play_all(&line[place + 1..]).is_ok()
        && position.is_won()
}
