//! The pruning rules by name, and the strategies that use each.

use scorpion_core::notation::printable;
use scorpion_search::Pruning;

use crate::Strategy::{self, Astar, Auto, Beam, BestFirst, Bfs, Dfs};

struct Rule {
    name: &'static str,
    switch: fn(&mut Pruning) -> &mut bool,
    users: &'static [Strategy],
}

/// `auto` hands work to `best-first` only in games that have no probing.
const STATE_BY_STATE: &[Strategy] = &[Beam, BestFirst, Astar];
const DEPTH_FIRST: &[Strategy] = &[Auto, Dfs];
/// `bidirectional` plays no game that has a home or a free column.
const FORWARD: &[Strategy] = &[Auto, Dfs, Bfs, Beam, BestFirst, Astar];

const RULES: [Rule; 10] = [
    Rule { name: "circular-wait", switch: |on| &mut on.circular_wait, users: Strategy::ALL },
    Rule { name: "dead-states", switch: |on| &mut on.dead_states, users: Strategy::ALL },
    Rule { name: "safe-moves", switch: |on| &mut on.safe_moves, users: FORWARD },
    Rule { name: "probing", switch: |on| &mut on.probing, users: STATE_BY_STATE },
    Rule { name: "traps", switch: |on| &mut on.traps, users: DEPTH_FIRST },
    Rule { name: "home-at-once", switch: |on| &mut on.home_at_once, users: FORWARD },
    Rule { name: "last-column", switch: |on| &mut on.last_column, users: FORWARD },
    Rule { name: "whole-runs", switch: |on| &mut on.whole_runs, users: DEPTH_FIRST },
    Rule {
        name: "column-count",
        switch: |on| &mut on.column_count,
        users: &[Auto, Dfs, Bfs, Beam],
    },
    Rule { name: "length-bound", switch: |on| &mut on.length_bound, users: &[Bfs] },
];

/// Some of the rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct RuleSet([bool; RULES.len()]);

impl RuleSet {
    /// Adds the rule of this name, if the strategy uses it.
    pub(super) fn insert(&mut self, strategy: Strategy, name: &str) -> Result<(), String> {
        let is_used = |rule: &&Rule| rule.users.contains(&strategy);
        let cause = match RULES.iter().zip(&mut self.0).find(|(rule, _)| rule.name == name) {
            Some((rule, is_in)) if is_used(&rule) => {
                *is_in = true;
                return Ok(());
            }
            Some(_) => format!("{strategy} does not use {name}"),
            None if name.is_empty() => "name a pruning rule, as in without=dead-states".to_owned(),
            None => format!("there is no pruning rule `{:.40}`", printable(name)),
        };
        let used = Vec::from_iter(RULES.iter().filter(is_used).map(|rule| rule.name));
        Err(format!("{cause}; the rules of {strategy} are {}", used.join(", ")))
    }

    #[inline]
    pub(super) fn is_empty(self) -> bool {
        self == RuleSet::default()
    }

    pub(super) fn names(self) -> impl Iterator<Item = &'static str> {
        self.rules().map(|rule| rule.name)
    }

    #[inline]
    pub(super) fn turned_off_in(self, mut pruning: Pruning) -> Pruning {
        if !self.is_empty() {
            self.rules().for_each(|rule| *(rule.switch)(&mut pruning) = false);
        }
        pruning
    }

    fn rules(self) -> impl Iterator<Item = &'static Rule> {
        RULES.iter().zip(self.0).filter_map(|(rule, is_in)| is_in.then_some(rule))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_switch_has_the_name_of_its_field() {
        for rule in &RULES {
            let mut alone = RuleSet::default();
            alone.insert(rule.users[0], rule.name).unwrap();
            let left = format!("{:?}", alone.turned_off_in(Pruning::all(true))).replace('_', "-");
            assert!(left.contains(&format!(" {}: false", rule.name)), "{left}");
            assert_eq!(left.matches("false").count(), 1);
        }
        let all = RuleSet([true; RULES.len()]);
        assert_eq!(all.turned_off_in(Pruning::all(true)), Pruning::all(false));
    }
}
