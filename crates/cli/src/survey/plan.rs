//! What a checkpoint belongs to, besides its game and rule.

use std::num::NonZeroUsize;

use scorpion_front::record::seconds;
use scorpion_solver::{DealSet, Options, Strategy, TunedStrategy};
use serde::{Deserialize, Serialize};

use crate::deals::Deals;
use crate::search_args::spelt_bytes;

/// No layer can be this wide, and a JSON reader that uses doubles may round a larger number.
const BOUNDLESS_WIDTH: u64 = 1 << 53;

const FIRST_ENTRANTS: [&str; 4] = ["dfs", "bfs", "bidirectional", "beam"];

/// All the deals, and every option that can turn a verdict into `unknown`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Plan {
    deals: String,
    /// With its parameters, so that a release without them sees another strategy.
    strategy: String,
    race: Vec<String>,
    beam_width: u64,
    /// Whether `beam_width` caps the beam. Older checkpoints do not say.
    #[serde(skip_serializing_if = "Option::is_none")]
    beam_capped: Option<bool>,
    prune: bool,
    /// In seconds.
    time_limit: Option<f64>,
    node_limit: Option<u64>,
    /// In bytes.
    memory_limit: u64,
}

impl Plan {
    pub(crate) fn new(deals: &DealSet, options: &Options) -> Plan {
        let cap = Some(options.beam_width).filter(|&width| width != NonZeroUsize::MAX);
        let cap = cap.map(|width| width.get() as u64).filter(|&width| width < BOUNDLESS_WIDTH);
        Plan {
            deals: Deals(deals.ranges()).to_string(),
            strategy: options.tuned_strategy().canonical_name(),
            race: options.tuned_race().iter().map(TunedStrategy::canonical_name).collect(),
            beam_width: cap.unwrap_or_default(),
            beam_capped: Some(cap.is_some()),
            prune: options.prune,
            time_limit: options.time_limit.map(seconds),
            node_limit: options.node_limit,
            memory_limit: options.memory_limit,
        }
    }

    /// All the deals, unless they are damaged.
    pub(crate) fn deals(&self) -> Option<Deals> {
        self.deals.parse().ok()
    }

    /// Takes the deals of a run that has all of this plan's, and perhaps more.
    pub(crate) fn extend_to(&mut self, run: &Plan) {
        let wider = run.deals().and_then(|deals| deals.to_set().ok());
        if wider.zip(self.deals()).is_some_and(|(wider, deals)| wider.missing(&deals.0).is_empty())
        {
            self.deals.clone_from(&run.deals);
        }
    }

    /// Fills in `beam_capped`. Checkpoints that lack it hold a width of 1000 whether or not that
    /// was given, so there the run that resumes one decides. So it does where the race may be
    /// a bare `--race` from before `best-first` entered.
    pub(crate) fn migrated(&self, run: &Plan) -> Plan {
        let inferred = match self.beam_width {
            1000 => run.beam_capped,
            width => Some(width < BOUNDLESS_WIDTH),
        };
        let all = Strategy::ENTRANTS.iter().map(|entrant| entrant.name());
        let is_full_race = self.race == FIRST_ENTRANTS && run.race.iter().eq(all);
        let race = if is_full_race { &run.race } else { &self.race }.clone();
        Plan { beam_capped: self.beam_capped.or(inferred), race, ..self.clone() }
    }

    /// Each setting as the command line gives it, as in `--node-limit 100` or `no --node-limit`.
    pub(crate) fn settings(&self) -> [String; 8] {
        let optional = |flag: &str, value: Option<String>| match value {
            Some(value) => format!("{flag}{value}"),
            None => format!("no {}", flag.trim_end_matches([' ', '='])),
        };
        let entrants = self.race.iter().chain([&self.strategy]);
        let has_beam = (entrants.filter_map(|name| name.parse::<TunedStrategy>().ok()))
            .any(|tuned| tuned.strategy() == Strategy::Beam && tuned.width().is_none());
        let is_capped = has_beam && self.beam_capped == Some(true);
        [
            format!("--deals {}", self.deals),
            format!("--strategy {}", self.strategy),
            optional("--race=", (!self.race.is_empty()).then(|| self.race.join(","))),
            optional("--beam-width ", is_capped.then(|| self.beam_width.to_string())),
            if self.prune { "pruning" } else { "--no-prune" }.to_owned(),
            optional("--time-limit ", self.time_limit.map(|seconds| format!("{seconds}s"))),
            optional("--node-limit ", self.node_limit.map(|limit| limit.to_string())),
            format!("--memory-limit {}", spelt_bytes(self.memory_limit)),
        ]
    }
}
