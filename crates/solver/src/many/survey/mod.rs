//! Counting wins over ranges of deals.

mod deal_set;
mod rate;
mod run;

use std::collections::BTreeSet;
use std::time::Duration;

use scorpion_core::{DealNumber, DealRange, Rules};
use scorpion_search::Model;

pub use deal_set::DealSet;
pub use rate::WinRate;

use crate::{Error, Player};

/// The most unknown deals that a survey lists, so that its size has a bound.
const MOST_LISTED: usize = 100_000;
const STATES_FOR_A_DEAL: u64 = 1_000_000;

/// How many deals of a [`Survey`] came to what.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counts {
    /// The deals that a player who knows every card can win.
    pub wins: u64,
    /// The deals that nobody can win.
    pub losses: u64,
    /// The deals on which the search met a limit.
    pub unknown: u64,
    /// In a blind survey, the deals won by following hints.
    pub blind_wins: u64,
    /// In a blind survey, the deals that the simple player won.
    pub simple_wins: u64,
    /// In a certified survey, the losses whose proof was checked.
    pub certified: u64,
}

impl Counts {
    fn add(&mut self, other: Counts) {
        self.wins += other.wins;
        self.losses += other.losses;
        self.unknown += other.unknown;
        self.blind_wins += other.blind_wins;
        self.simple_wins += other.simple_wins;
        self.certified += other.certified;
    }
}

/// Why a survey cannot be run, restored or merged.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum SurveyError {
    /// These deals are in both.
    #[error("deals {0} would be counted twice")]
    Overlap(DealRange),
    /// These deals are in both, once with `ms` and once without.
    #[error("deals {0} would be counted twice: below 32000, ms makes no difference to a deal")]
    Twins(DealRange),
    /// The two are of different games, or of different variants of one.
    #[error("{0} and {1} are different rules")]
    MixedRules(Rules, Rules),
    /// Only one of the two is blind.
    #[error("a blind survey and an ordinary one count different things")]
    MixedKinds,
    /// The counts do not fit the deals or each other.
    #[error("{0}")]
    Inconsistent(&'static str),
    /// There are more than `u64::MAX` deals in all.
    #[error("there are too many deals to count")]
    TooMany,
    /// The solver failed on this deal.
    #[error("deal {0}: {1}")]
    Deal(DealNumber, Error),
    /// The solver could not start.
    #[error(transparent)]
    Solver(#[from] Error),
    /// The two are blind, and their hints were not chosen alike.
    #[error("`{0}` and `{1}` are different players")]
    MixedPlayers(Player, Player),
    /// There are this many unknown deals, which is more than a survey lists.
    #[error(
        "only the first {MOST_LISTED} of its {0} unknown deals are listed; retry its parts one by \
         one, or survey the deals anew with higher limits"
    )]
    Unlisted(u64),
}

/// The verdicts of a set of deals, counted. It always tells exactly which deals it has counted,
/// so one that was stopped can be stored, carried on or merged.
///
/// ```
/// use std::ops::ControlFlow;
///
/// use scorpion_solver::{Game, Options, Survey};
///
/// let mut survey = Survey::new(Game::Scorpion);
/// survey.run("1-3".parse()?, &Options::default(), |_| ControlFlow::Continue(()))?;
/// assert_eq!(survey.counts().losses, 3);
/// assert!(survey.win_rate().high < 0.6);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Survey {
    rules: Rules,
    /// Whose hints are followed, in a blind survey.
    player: Option<Player>,
    is_certified: bool,
    coverage: DealSet,
    counts: Counts,
    unknown_deals: BTreeSet<DealNumber>,
    /// The unknown deals that wait for another try.
    reopened: BTreeSet<DealNumber>,
    time: Duration,
}

impl Survey {
    /// A survey of no deals yet.
    pub fn new(rules: impl Into<Rules>) -> Survey {
        Survey {
            rules: rules.into(),
            player: None,
            is_certified: false,
            coverage: DealSet::default(),
            counts: Counts::default(),
            unknown_deals: BTreeSet::new(),
            reopened: BTreeSet::new(),
            time: Duration::ZERO,
        }
    }

    /// A [node limit](crate::Options::node_limit) for a survey that is given no limit, if the game
    /// needs one. Outside the fast models, a few deals would fill the memory and take all the time.
    pub fn usual_node_limit(rules: Rules) -> Option<u64> {
        (Model::of(rules) == Model::General).then_some(STATES_FOR_A_DEAL)
    }

    /// A survey that also has each deal played without seeing the hidden cards: once by following
    /// this player's hints, and once by the simple player.
    pub fn blind_by(rules: impl Into<Rules>, player: Player) -> Survey {
        let rules = rules.into();
        Survey { player: Some(player.under(rules)), ..Survey::new(rules) }
    }

    /// The same survey, which from now on [proves](crate::Solver::prove) each loss that it counts.
    /// A proof has the options' limits afresh, and a loss with none is counted all the same.
    #[must_use]
    pub fn certified(self) -> Survey {
        Survey { is_certified: true, ..self }
    }

    /// Adds the stored figures of an earlier survey of the same kind, if they fit together.
    pub fn restore(
        &mut self,
        deals: &[DealRange],
        counts: Counts,
        unknown_deals: &[DealNumber],
        time: Duration,
    ) -> Result<(), SurveyError> {
        let coverage = DealSet::new(deals)?;
        let listed: BTreeSet<DealNumber> = unknown_deals.iter().copied().collect();
        let not_lost = counts.wins.checked_add(counts.unknown);
        let most_played = if self.is_blind() { not_lost } else { Some(0) };
        let fault =
            if not_lost.and_then(|sum| sum.checked_add(counts.losses)) != Some(coverage.count()) {
                "the wins, losses and unknowns do not add up to the number of deals"
            } else if listed.len() as u64 != counts.unknown.min(MOST_LISTED as u64) {
                "the list of unknown deals does not match their number"
            } else if !listed.iter().all(|&deal| coverage.contains(deal)) {
                "an unknown deal is not among the deals"
            } else if Some(counts.blind_wins.max(counts.simple_wins)) > most_played {
                "more games were won blind than can be won at all"
            } else if counts.certified > if self.is_certified { counts.losses } else { 0 } {
                "more losses are certified than can have been checked"
            } else {
                let (unknown_deals, reopened) = (listed, BTreeSet::new());
                return self.merge(&Survey {
                    coverage,
                    counts,
                    unknown_deals,
                    reopened,
                    time,
                    ..*self
                });
            };
        Err(SurveyError::Inconsistent(fault))
    }

    /// Adds another survey of the same rules, kind and player, and of other deals. After an error, this
    /// one is as it was. The sum is certified if either is, and counts the proofs of both.
    pub fn merge(&mut self, other: &Survey) -> Result<(), SurveyError> {
        if self.rules != other.rules {
            return Err(SurveyError::MixedRules(self.rules, other.rules));
        }
        match (self.player, other.player) {
            (ours, theirs) if ours == theirs => {}
            (Some(ours), Some(theirs)) => return Err(SurveyError::MixedPlayers(ours, theirs)),
            _ => return Err(SurveyError::MixedKinds),
        }
        self.coverage.insert(&other.deals())?;
        self.is_certified |= other.is_certified;
        self.add(other.counts, other.unknown_deals());
        self.time = self.time.saturating_add(other.time);
        Ok(())
    }

    /// Has these unknown deals wait for a [`retry`](Survey::retry). Until then they count as unknown.
    pub fn reopen(&mut self, deals: &[DealNumber]) -> Result<(), SurveyError> {
        if !deals.iter().all(|deal| self.unknown_deals.contains(deal)) {
            return Err(SurveyError::Inconsistent("a deal to retry is not among the unknown"));
        }
        self.check_listed(deals.len())?;
        self.reopened.extend(deals);
        Ok(())
    }

    /// A list that was cut short could not be filled up again after some of its deals were decided.
    fn check_listed(&self, to_retry: usize) -> Result<(), SurveyError> {
        let is_cut = self.counts.unknown > self.unknown_deals.len() as u64;
        if is_cut && to_retry > 0 {
            Err(SurveyError::Unlisted(self.counts.unknown))
        } else {
            Ok(())
        }
    }

    fn add(&mut self, counts: Counts, unknown_deals: impl IntoIterator<Item = DealNumber>) {
        self.counts.add(counts);
        for deal in unknown_deals {
            self.unknown_deals.insert(deal);
            // Keeping the lowest makes the list the same in whatever order the deals come.
            if self.unknown_deals.len() > MOST_LISTED {
                self.unknown_deals.pop_last();
            }
        }
    }

    /// The rules that the deals are played by.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Whether this is a [blind](Survey::blind_by) survey.
    pub fn is_blind(&self) -> bool {
        self.player.is_some()
    }

    /// In a blind survey, whose hints are followed. In a game for which the planner makes no plans
    /// it is the one that [`Player::Planner`] plays as, since the moves are the same.
    pub fn player(&self) -> Option<Player> {
        self.player
    }

    /// Whether this is a [certified](Survey::certified) survey.
    pub fn is_certified(&self) -> bool {
        self.is_certified
    }

    /// The deals counted, as the fewest ranges, in order.
    pub fn deals(&self) -> Vec<DealRange> {
        self.coverage.ranges()
    }

    /// The number of deals counted.
    pub fn total(&self) -> u64 {
        self.coverage.count()
    }

    /// Whether this deal is counted.
    pub fn has(&self, deal: DealNumber) -> bool {
        self.coverage.contains(deal)
    }

    /// The first and last deal of each hole between the ranges of [`deals`](Survey::deals).
    pub fn gaps(&self) -> impl Iterator<Item = (DealNumber, DealNumber)> {
        self.coverage.gaps()
    }

    /// The parts of these ranges that are not counted yet.
    pub fn missing(&self, deals: &[DealRange]) -> Vec<DealRange> {
        self.coverage.missing(deals)
    }

    /// What the deals came to.
    pub fn counts(&self) -> Counts {
        self.counts
    }

    /// The unknown deals in order; if there are more than 100,000, the first so many.
    pub fn unknown_deals(&self) -> impl ExactSizeIterator<Item = DealNumber> + Clone {
        self.unknown_deals.iter().copied()
    }

    /// The unknown deals that were [reopened](Survey::reopen) and are not retried yet, in order.
    pub fn reopened(&self) -> impl ExactSizeIterator<Item = DealNumber> + Clone {
        self.reopened.iter().copied()
    }

    /// The wall-clock time of all the runs that went into this survey.
    pub fn time(&self) -> Duration {
        self.time
    }

    /// The share of deals that a player who knows every card can win.
    pub fn win_rate(&self) -> WinRate {
        WinRate::new(self.counts.wins, self.counts.unknown, self.total())
    }

    /// In a blind survey, the share of deals won by following hints.
    pub fn blind_rate(&self) -> Option<WinRate> {
        self.is_blind().then(|| WinRate::new(self.counts.blind_wins, 0, self.total()))
    }

    /// In a blind survey, the share of deals that the simple player wins.
    pub fn simple_rate(&self) -> Option<WinRate> {
        self.is_blind().then(|| WinRate::new(self.counts.simple_wins, 0, self.total()))
    }
}
