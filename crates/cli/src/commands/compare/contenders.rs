//! Which rows a comparison has.

use anyhow::bail;
use bytesize::ByteSize;
use scorpion_core::Rules;
use scorpion_solver::{Comparison, Error, Options, Strategy, TunedStrategy};

use super::Args;
use super::field::Field;
use crate::report;
use crate::search_args::entrants;

/// A row that is still to be measured.
pub(super) struct Contender {
    pub(super) name: String,
    pub(super) options: Options,
}

/// At least one row. A strategy that cannot serve is left out with a note.
pub(super) fn choose(
    args: &Args,
    field: &Field,
    shared: &Options,
) -> anyhow::Result<Vec<Contender>> {
    let all_rules = field.rules();
    let unserved = |strategy: Strategy| -> Option<Rules> {
        all_rules.iter().copied().find(|&rules| !strategy.serves(rules))
    };

    let mut contenders = Vec::new();
    for tuned in wanted(args, &all_rules, shared) {
        let strategy = tuned.strategy();
        match unserved(strategy) {
            Some(rules) if args.strategy.len() == 1 && args.race.is_none() => {
                bail!(Error::Unsupported(strategy, rules))
            }
            Some(rules) => {
                report::note(format_args!("{tuned} is left out: it cannot search {rules}"));
            }
            None => {
                let mut options = shared.clone();
                options.set_strategy(tuned.clone());
                contenders.push(Contender { name: tuned.to_string(), options });
            }
        }
    }
    if args.race.is_some() || args.strategy.is_empty() {
        let mut options = shared.clone();
        options.set_race(entrants(args.race.as_deref().unwrap_or_default()));
        if options.race.iter().any(|&entrant| unserved(entrant).is_none()) {
            contenders.push(Contender { name: "race".to_owned(), options });
        } else {
            report::note("the race is left out: none of its entrants can search these positions");
        }
    }
    if contenders.is_empty() {
        bail!("no strategy is left to compare; leave out --strategy");
    }
    let memory = memory_for_searches(shared.memory_limit, field, contenders.len());
    contenders.iter_mut().for_each(|contender| contender.options.memory_limit = memory);
    Ok(contenders)
}

/// The strategies that were named, in their order and once each, or else all that differ.
fn wanted(args: &Args, all_rules: &[Rules], shared: &Options) -> Vec<TunedStrategy> {
    if !args.strategy.is_empty() {
        let named = args.strategy.iter().enumerate();
        let first = named.filter(|&(index, tuned)| !args.strategy[..index].contains(tuned));
        return first.map(|(_, tuned)| tuned.clone()).collect();
    }
    let strategies = if all_rules.iter().all(|&rules| shared.auto_is_dfs(rules)) {
        report::note("auto has no row of its own: here it is dfs");
        Strategy::ENTRANTS
    } else {
        Strategy::ALL
    };
    strategies.iter().map(|&strategy| strategy.into()).collect()
}

/// What the positions and their results leave of the limit, but at least half of it.
fn memory_for_searches(limit: u64, field: &Field, rows: usize) -> u64 {
    let held = field.memory() + Comparison::memory(field.len(), rows);
    if held > limit / 2 {
        report::note(format_args!(
            "the positions and their results take {}, so --memory-limit may be passed; raise it, \
             or compare fewer",
            ByteSize(held).display().si()
        ));
    }
    limit - held.min(limit / 2)
}
