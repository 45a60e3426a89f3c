//! Running a survey. Counts add up in any order, so no thread ever waits for a slow deal.

use std::collections::HashSet;
use std::ops::ControlFlow;
use std::time::Instant;

use scorpion_core::{DealNumber, DealRange, Position, Rules};

use super::deal_set::between;
use super::{Counts, DealSet, Survey, SurveyError};
use crate::decide::batch::crew::{self, Supply};
use crate::{Error, Limit, NoProofs, Options, Player, Proving, Verdict, Worker};

/// What is done with each deal.
#[derive(Clone, Copy)]
struct Kind {
    rules: Rules,
    player: Option<Player>,
    is_certified: bool,
}

/// Whether deals are new to the survey, or are counted in it as unknown.
#[derive(Clone, Copy, PartialEq)]
enum Pass {
    First,
    Again,
}

/// What one chunk came to, as far as it got.
#[derive(Default)]
struct Tally {
    deals: Option<DealRange>,
    counts: Counts,
    unknown_deals: Vec<DealNumber>,
    limits: HashSet<Limit>,
    failure: Option<SurveyError>,
}

impl Survey {
    /// Solves and counts those of the deals that are not counted yet, on all threads. The options'
    /// memory limit is for all the threads together.
    ///
    /// `watch` sees the survey as it grows, many times a second. If it breaks, or the options'
    /// monitor is cancelled, the run ends early, and the survey holds the deals that were finished.
    pub fn run(
        &mut self,
        deals: DealRange,
        options: &Options,
        watch: impl FnMut(&Survey) -> ControlFlow<()>,
    ) -> Result<(), SurveyError> {
        self.run_set(&DealSet::new(&[deals])?, options, watch).map(drop)
    }

    /// As [`run`](Self::run), for any set of deals. It gives the limits that this run met.
    pub fn run_set(
        &mut self,
        deals: &DealSet,
        options: &Options,
        watch: impl FnMut(&Survey) -> ControlFlow<()>,
    ) -> Result<HashSet<Limit>, SurveyError> {
        self.work(self.missing(&deals.ranges()), Pass::First, options, watch)
    }

    /// As [`run_set`](Self::run_set), for the [reopened](Self::reopen) deals. Each keeps its place
    /// among the unknown until its new search has ended, so the survey is whole at every moment.
    /// A certified survey proves the new losses. A blind one has played these deals already.
    ///
    /// ```
    /// use std::ops::ControlFlow::Continue;
    ///
    /// use scorpion_solver::{Game, Options, Survey};
    ///
    /// let (mut survey, mut options) = (Survey::new(Game::Scorpion), Options::default());
    /// options.node_limit = Some(10);
    /// survey.run("1-50".parse()?, &options, |_| Continue(()))?;
    /// assert!(survey.counts().unknown > 0);
    /// survey.reopen(&Vec::from_iter(survey.unknown_deals()))?;
    /// survey.retry(&Options::default(), |_| Continue(()))?;
    /// assert_eq!((survey.total(), survey.counts().unknown), (50, 0));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn retry(
        &mut self,
        options: &Options,
        watch: impl FnMut(&Survey) -> ControlFlow<()>,
    ) -> Result<HashSet<Limit>, SurveyError> {
        self.check_listed(self.reopened.len())?;
        let to_do = self.reopened().filter_map(|deal| between(Some(deal), Some(deal))).collect();
        self.work(to_do, Pass::Again, options, watch)
    }

    fn work(
        &mut self,
        mut to_do: Vec<DealRange>,
        pass: Pass,
        options: &Options,
        mut watch: impl FnMut(&Survey) -> ControlFlow<()>,
    ) -> Result<HashSet<Limit>, SurveyError> {
        self.check_rules().map_err(Error::from)?;
        let Survey { rules, player, is_certified, time: time_before, .. } = *self;
        let kind = Kind { rules, player: player.filter(|_| pass == Pass::First), is_certified };
        to_do.reverse();
        let started = Instant::now();
        let mut outcome = Ok(());
        let mut going_on = true;
        let mut limits = HashSet::new();
        crew::run(
            &options.for_verdicts(),
            |most| take(&mut to_do, most as u64),
            |worker, chunk| tally(worker, kind, chunk),
            |tally| {
                self.time = time_before.saturating_add(started.elapsed());
                limits.extend(tally.iter().flat_map(|tally| &tally.limits));
                if let Err(error) = tally.map_or(Ok(()), |tally| self.count(tally, pass)) {
                    outcome = Err(error);
                }
                going_on = going_on && outcome.is_ok() && watch(self).is_continue();
                if going_on { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            },
        )?;
        outcome.map(|()| limits)
    }

    /// Refuses to certify in a game that has no proofs.
    pub fn check_rules(&self) -> Result<(), NoProofs> {
        if self.is_certified { NoProofs::check(self.rules) } else { Ok(()) }
    }

    fn count(&mut self, tally: Tally, pass: Pass) -> Result<(), SurveyError> {
        if let Some(deals) = tally.deals {
            match pass {
                Pass::First => self.coverage.insert(&[deals])?,
                Pass::Again => deals.iter().for_each(|deal| {
                    self.reopened.remove(&deal);
                    self.counts.unknown -= u64::from(self.unknown_deals.remove(&deal));
                }),
            }
            self.add(tally.counts, tally.unknown_deals);
        }
        tally.failure.map_or(Ok(()), Err)
    }
}

/// Cuts a chunk off the front of the range that comes last in the list.
fn take(to_do: &mut Vec<DealRange>, most: u64) -> Supply<DealRange> {
    let Some(range) = to_do.pop() else { return Supply::Finished };
    to_do.extend(between(range.get(most), Some(range.last())));
    Supply::Ready(between(Some(range.first()), range.get(most - 1)).unwrap_or(range))
}

fn tally(worker: &mut Worker<'_>, kind: Kind, chunk: DealRange) -> Tally {
    let mut tally = Tally::default();
    let (mut numbers, mut last_counted) = (chunk.iter(), None);
    // A `for` loop would copy each position twice, which shows in `open`.
    Position::deal_each(kind.rules, chunk).try_for_each(|position| {
        let deal = numbers.next()?;
        let counted = tally.count(worker, kind, deal, &position);
        let counted = counted.map_err(|error| tally.failure = Some(SurveyError::Deal(deal, error)));
        counted.ok()?.continue_value().map(|()| last_counted = Some(deal))
    });
    tally.deals = between(Some(chunk.first()), last_counted);
    tally
}

impl Tally {
    /// Counts a deal, or breaks and counts nothing of it if the run has been stopped.
    #[inline]
    fn count(
        &mut self,
        worker: &mut Worker<'_>,
        Kind { player, is_certified, .. }: Kind,
        deal: DealNumber,
        position: &Position,
    ) -> Result<ControlFlow<()>, Error> {
        let verdict = worker.solve(position)?.verdict;
        if let Some(player) = player.filter(|_| verdict != Verdict::Unknown(Limit::Cancelled)) {
            let Some(wins) = worker.play_blind(position, &verdict, player)? else {
                return Ok(ControlFlow::Break(()));
            };
            self.counts.blind_wins += u64::from(wins.hinted);
            self.counts.simple_wins += u64::from(wins.simple);
        }
        if is_certified && verdict == Verdict::Loss {
            match worker.prove(position)? {
                Proving::Proved(_) => self.counts.certified += 1,
                Proving::Unproved(Limit::Cancelled) => return Ok(ControlFlow::Break(())),
                Proving::Unproved(_) => {}
            }
        }
        match verdict {
            Verdict::Win(_) => self.counts.wins += 1,
            Verdict::Loss => self.counts.losses += 1,
            Verdict::Unknown(Limit::Cancelled) => return Ok(ControlFlow::Break(())),
            Verdict::Unknown(limit) => {
                self.limits.insert(limit);
                self.counts.unknown += 1;
                self.unknown_deals.push(deal);
            }
        }
        Ok(ControlFlow::Continue(()))
    }
}
