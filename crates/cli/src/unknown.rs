//! What to try next when a search ends as unknown.

use std::collections::HashSet;

use humantime::format_duration;
use scorpion_core::Rules;
use scorpion_front::words::{self, Tone, Topic, Voice};
use scorpion_solver::{Limit, Options, Strategy, TunedStrategy};

use crate::render::CommandLine;
use crate::report;
use crate::search_args::spelt_bytes;

/// The command line's voice, with advice that fits the search that ran.
pub(crate) struct Adviser<'a> {
    pub(crate) options: &'a Options,
    /// `None` if there is no one game or strategy to advise on.
    pub(crate) rules: Option<Rules>,
}

impl Voice for Adviser<'_> {
    fn paint(&self, tone: Tone, text: &str) -> String {
        CommandLine.paint(tone, text)
    }

    fn advice(&self, topic: Topic) -> String {
        let usual = CommandLine.advice(topic);
        let Topic::Limit(limit) = topic else { return usual };
        let beam = self.entrants().into_iter().find(|tuned| tuned.strategy() == Strategy::Beam);
        if let (Limit::Beam, Some(width)) = (limit, beam.and_then(|beam| beam.width())) {
            return format!("; raise beam's width above {width}");
        }
        let Some(setting) = setting(self.options, limit) else { return usual };
        let handicaps = self.handicaps(limit);
        if handicaps.is_empty() {
            return format!("{usual} above {setting}");
        }
        format!("{usual} above {setting}, or leave out {}", handicaps.join(" and "))
    }

    fn was_denied_memory(&self) -> bool {
        CommandLine.was_denied_memory()
    }
}

impl Adviser<'_> {
    /// Notes that some positions stayed unknown, as `finding` tells, and then each limit they met.
    pub(crate) fn note(&self, finding: &str, limits: &HashSet<Limit>) {
        report::note(finding);
        // A denial gets its own note.
        let is_told = |&&limit: &&Limit| limit != Limit::Memory || !self.was_denied_memory();
        let mut causes =
            Vec::from_iter(limits.iter().filter(is_told).map(|&limit| words::limit(self, limit)));
        causes.sort();
        causes.into_iter().for_each(report::note);
    }

    fn entrants(&self) -> Vec<TunedStrategy> {
        let race = self.options.tuned_race();
        if race.is_empty() { vec![self.options.tuned_strategy()] } else { race }
    }

    /// The options that made the search meet this limit sooner than the default one would.
    fn handicaps(&self, limit: Limit) -> Vec<String> {
        let entrants = self.entrants();
        let runs_in_full = |strategy| {
            entrants.iter().any(|tuned| tuned.strategy() == strategy && !tuned.prunes_less())
        };
        let choice = self.rules.map(|rules| Strategy::Auto.under(rules)).and_then(|auto| {
            match self.options.race[..] {
                [] => (!runs_in_full(Strategy::Auto) && !runs_in_full(auto))
                    .then(|| format!("--strategy {}", self.options.tuned_strategy())),
                // Entrants share the cores and the memory, but each has all the states.
                [_, _, ..] if matches!(limit, Limit::Time | Limit::Memory) => {
                    Some("--race".to_owned())
                }
                _ => {
                    let lacks_turns = auto != Strategy::Dfs && !runs_in_full(Strategy::BestFirst);
                    (!runs_in_full(Strategy::Dfs) || lacks_turns).then(|| "--race".to_owned())
                }
            }
        });
        let is_unpruned = !self.options.prune && entrants.iter().any(|it| it.prune().is_none());
        choice.into_iter().chain(is_unpruned.then(|| "--no-prune".to_owned())).collect()
    }
}

/// The value of a limit, as its option takes it.
fn setting(options: &Options, limit: Limit) -> Option<String> {
    match limit {
        Limit::Time => {
            options.time_limit.map(|time| format_duration(time).to_string().replace(' ', ""))
        }
        Limit::Memory => Some(spelt_bytes(options.memory_limit)),
        Limit::Nodes => options.node_limit.map(|states| states.to_string()),
        Limit::Beam => Some(options.beam_width.to_string()),
        _ => None,
    }
}

/// Where a search will give up, as in `10s, 512MB`.
pub(crate) fn limits(options: &Options) -> String {
    let states = setting(options, Limit::Nodes).map(|states| format!("{states} states"));
    let limits = [setting(options, Limit::Time), states, setting(options, Limit::Memory)];
    Vec::from_iter(limits.into_iter().flatten()).join(", ")
}
