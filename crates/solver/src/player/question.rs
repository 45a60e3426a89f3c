//! What a hint is asked: the samples, and the work that may go into them.

use std::num::NonZeroU32;

use scorpion_core::{Move, Position, View};
use scorpion_planner::Table;
use scorpion_search::Model;

use super::allowance::{Allowance, within_allowance};
use super::effect::{Effect, distinct_moves};
use super::hint::HintOptions;
use super::kind::Player;
use super::planned;
use super::samples::Samples;
use super::weigh::{Candidates, Tally};
use crate::{Error, Options};

/// By default there are so many samples, doubled up to the most while fewer than enough of them
/// are alive: lost samples are cheap, and tell no move from another.
const FIRST_SAMPLES: u32 = 128;
const MOST_SAMPLES: u32 = 512;
const ENOUGH_ALIVE: usize = 32;

/// With no node limit given, a solve may visit its sample's share of so many states, or the least.
const SHARED_STATES: u64 = 5_000_000;
const LEAST_STATES: u64 = 20_000;

/// Beside a plan the figures hardly bear on the move, so the default limit is only so many states.
/// The solves of one sample together get so many times the limit.
const STATES_BESIDE_PLAN: u64 = 500;
const LIMITS_PER_SAMPLE: u64 = 4;

/// In the general model a solve takes a hundred times as long. So there are fewer samples, they share
/// fewer states, and the solves of one sample together get only about the limit.
const SLOW_SAMPLES: u32 = 64;
const SLOW_SHARED_STATES: u64 = 250_000;
const SLOW_LEAST_STATES: u64 = 2_000;

pub(super) struct Question<'a> {
    pub(super) samples: Samples<'a>,
    /// The number of samples, before any doubling.
    pub(super) count: u32,
    is_count_fixed: bool,
    /// Whether the game needs the general model.
    pub(super) is_slow: bool,
    /// The limit of a solve that the hint cannot do without. It is high if there is nothing to guess.
    pub(super) patient_limit: u64,
    /// Whether the choice goes by playouts too.
    pub(super) plays_out: bool,
    /// Any of the samples: what is legal, and with what effect, is the same in each.
    pub(super) table: Position,
    /// What the planner sees, if the choice is the planner's.
    pub(super) planner: Option<Table>,
    /// The options for each solve.
    pub(super) options: Options,
}

impl<'a> Question<'a> {
    pub(super) fn new(view: &'a View, how: &HintOptions, options: &Options) -> Question<'a> {
        let is_slow = Model::of(view.rules()) == Model::General;
        let usual = if is_slow { SLOW_SAMPLES } else { FIRST_SAMPLES };
        let asked = how.samples.map_or(usual, NonZeroU32::get);
        let samples = Samples::new(view, asked, how.seed);
        let count = samples.exact_count().unwrap_or(asked);
        let planner = planned::table_for(how.player, view);
        let default_limit = match planner {
            Some(_) => STATES_BESIDE_PLAN,
            None if is_slow => (SLOW_SHARED_STATES / u64::from(count)).max(SLOW_LEAST_STATES),
            None => (SHARED_STATES / u64::from(count)).max(LEAST_STATES),
        };
        let node_limit = options.node_limit.or(Some(default_limit));
        // With nothing to guess, a win is worth waiting for.
        let patient_limit = if view.unknown().len() < 2 { SHARED_STATES } else { default_limit };
        Question {
            count,
            is_count_fixed: how.samples.is_some() || samples.exact_count().is_some(),
            is_slow,
            patient_limit: options.node_limit.unwrap_or(patient_limit),
            plays_out: count > 1 && how.player.under(view.rules()) == Player::Playouts,
            table: samples.get(0),
            samples,
            planner,
            options: Options { node_limit, ..options.for_verdicts() },
        }
    }

    fn limit(&self) -> u64 {
        self.options.node_limit.unwrap_or(u64::MAX)
    }

    /// The lasting moves, with one of each set of twins.
    pub(super) fn lasting_moves(&self) -> Vec<Move> {
        let is_lasting = |(played, effect)| (effect == Effect::Lasting).then_some(played);
        distinct_moves(&self.table).into_iter().filter_map(is_lasting).collect()
    }

    /// Weighs the lasting moves well enough to choose by, and gives an allowance for
    /// [detours](super::detour), if the game is one for them.
    pub(super) fn weigh(&self, lasting: &[Move]) -> Result<(Tally, Option<Allowance>), Error> {
        // Where a move can be taken back, the number of samples must be the same on both sides.
        let may_grow = !self.is_count_fixed && lasting.len() == distinct_moves(&self.table).len();
        let lasting = Candidates { moves: lasting, are_played_out: self.plays_out };
        let weigh = |limit, allowance: &Allowance| {
            let options = &Options { node_limit: Some(limit), ..self.options.clone() };
            let (mut tally, mut drawn) = (Tally::default(), self.count);
            tally.add_samples(&self.samples, 0..drawn, lasting, allowance, options)?;
            while may_grow && drawn < MOST_SAMPLES && tally.alive.len() < ENOUGH_ALIVE {
                tally.add_samples(&self.samples, drawn..2 * drawn, lasting, allowance, options)?;
                drawn *= 2;
            }
            Ok(tally)
        };
        if self.is_slow {
            // The allowance stays small, so at most one solve of a sample takes long.
            let allowance = Allowance::for_each_sample(self.limit());
            return Ok((weigh(self.patient_limit, &allowance)?, None));
        }
        let (tally, rest) =
            within_allowance(self.limit(), self.count.div_ceil(FIRST_SAMPLES), weigh)?;
        Ok((tally, Some(rest)))
    }

    /// Weighs the lasting moves in their order, within a few limits' worth of states a sample.
    pub(super) fn weigh_briefly(&self, lasting: &[Move]) -> Result<Tally, Error> {
        let allowance = Allowance::for_each_sample(self.limit().saturating_mul(LIMITS_PER_SAMPLE));
        let (mut tally, lasting) =
            (Tally::default(), Candidates { moves: lasting, are_played_out: false });
        tally.add_samples(&self.samples, 0..self.count, lasting, &allowance, &self.options)?;
        Ok(tally)
    }
}
