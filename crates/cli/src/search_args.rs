//! The options that every searching command shares.

use std::ffi::OsStr;
use std::num::NonZeroUsize;
use std::time::Duration;

use anyhow::ensure;
use bytesize::ByteSize;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Arg, ArgMatches, Command};
use scorpion_core::Rules;
use scorpion_solver::{Error, Options, Strategy, TunedStrategy};

use crate::{interrupt, resources};

pub(crate) const STRATEGY_HEADING: &str = "Strategy";
const LIMITS_HEADING: &str = "Limits";
const MOST_THREADS: usize = 1024;
const TIME_FOR_SHORTEST: Duration = Duration::from_secs(10);

// Which strategy searches, how, and within which limits.
#[derive(Clone, Debug, Default, clap::Args)]
#[group(skip)]
pub(crate) struct SearchArgs {
    /// How to search. A name may have parameters, as in beam:width=16, astar:weight=1.5,
    /// dfs:prune=no or dfs:without=traps
    #[arg(long, value_name = "NAME", default_value_t, help_heading = STRATEGY_HEADING)]
    #[arg(value_parser = strategy_parser(Strategy::ALL), ignore_case = true)]
    strategy: TunedStrategy,

    /// Run all the strategies at once, or those listed, and take the first verdict
    #[arg(long, value_name = "LIST", conflicts_with = "strategy", help_heading = STRATEGY_HEADING)]
    #[arg(num_args = 0..=1, require_equals = true, value_delimiter = ',')]
    #[arg(value_parser = strategy_parser(Strategy::ENTRANTS), ignore_case = true)]
    race: Option<Vec<TunedStrategy>>,

    #[command(flatten)]
    tuning: TuningArgs,
}

impl SearchArgs {
    /// The solver's options, with the monitor that Ctrl-C cancels.
    pub(crate) fn options(&self) -> Options {
        let mut options = self.tuning.options();
        options.set_strategy(self.strategy.clone());
        options.set_race(self.race.as_deref().map(entrants).unwrap_or_default());
        options
    }

    /// Whether the user has set any limit on a search.
    pub(crate) fn sets_a_limit(&self) -> bool {
        let LimitArgs { time_limit, memory_limit, node_limit, threads: _ } = self.tuning.limits;
        time_limit.is_some() || memory_limit.is_some() || node_limit.is_some()
    }
}

// Whether to go on after a win.
#[derive(Clone, Copy, Debug, Default, clap::Args)]
#[group(skip)]
pub(crate) struct ShortestArgs {
    /// Shorten a winning line until it is proved the shortest, for 10s unless time or states are limited
    #[arg(long = "shortest")]
    pub(crate) is_on: bool,
}

impl ShortestArgs {
    pub(crate) fn applied_to(self, mut options: Options) -> Options {
        options.shortest = self.is_on;
        if self.is_on && options.node_limit.is_none() {
            options.time_limit.get_or_insert(TIME_FOR_SHORTEST);
        }
        options
    }
}

// All of `SearchArgs` but the choice of strategy.
#[derive(Clone, Debug, Default, clap::Args)]
#[group(skip)]
pub(crate) struct TuningArgs {
    /// The most states that beam keeps in a layer [default: it widens until it decides]
    #[arg(long, value_name = "N", value_parser = parse_size, help_heading = STRATEGY_HEADING)]
    beam_width: Option<NonZeroUsize>,

    /// Turn the pruning rules off: slower, and no verdict changes
    #[arg(long, help_heading = STRATEGY_HEADING)]
    no_prune: bool,

    #[command(flatten)]
    limits: LimitArgs,
}

impl TuningArgs {
    pub(crate) fn options(&self) -> Options {
        let mut options = self.limits.options();
        options.beam_width = self.beam_width.unwrap_or(options.beam_width);
        options.prune = !self.no_prune;
        options
    }
}

// Limits and threads.
#[derive(Clone, Debug, Default, clap::Args)]
#[group(skip)]
pub(crate) struct LimitArgs {
    /// Give up on a position after this long, as in 500ms, 10s or 2min
    #[arg(long, value_name = "TIME", value_parser = parse_time, help_heading = LIMITS_HEADING)]
    time_limit: Option<Duration>,

    /// Keep the whole process under this size, as in 2GB [default: 512MB]
    #[arg(long, value_name = "SIZE", value_parser = parse_bytes, help_heading = LIMITS_HEADING)]
    memory_limit: Option<u64>,

    /// Give up on a position after visiting this many states
    #[arg(long, value_name = "N", value_parser = parse_count, help_heading = LIMITS_HEADING)]
    node_limit: Option<u64>,

    /// The number of threads [default: one on each core]
    #[arg(long, value_name = "N", value_parser = parse_threads, help_heading = LIMITS_HEADING)]
    threads: Option<NonZeroUsize>,
}

impl LimitArgs {
    /// The options, with a note if their memory limit cannot be kept.
    pub(crate) fn options(&self) -> Options {
        let mut options = Options::default();
        options.time_limit = self.time_limit;
        options.node_limit = self.node_limit;
        options.memory_limit = self.memory_limit.unwrap_or(options.memory_limit);
        resources::note_if_too_small(options.memory_limit);
        options.threads = self.threads;
        options.monitor = interrupt::monitor();
        options
    }
}

/// The entrants that `--race` names. With no list, all of them.
pub(crate) fn entrants(listed: &[TunedStrategy]) -> Vec<TunedStrategy> {
    match listed {
        [] => Strategy::ENTRANTS.iter().copied().map(TunedStrategy::from).collect(),
        _ => listed.to_vec(),
    }
}

/// Refuses, before any work, a strategy or a race that cannot search the game.
pub(crate) fn check_strategy(options: &Options, rules: Rules) -> Result<(), Error> {
    let entrants = if options.race.is_empty() { &[options.strategy][..] } else { &options.race };
    match entrants {
        [first, ..] if !entrants.iter().any(|entrant| entrant.serves(rules)) => {
            Err(Error::Unsupported(*first, rules))
        }
        _ => Ok(()),
    }
}

/// Refuses a width that nothing would use. It reads the matches, so as to cover every command.
pub(crate) fn check_beam_width(command: &ArgMatches) -> anyhow::Result<()> {
    let has_beam = |option| {
        let mut listed = command.try_get_many::<TunedStrategy>(option).ok()??;
        Some(listed.len() == 0 || listed.any(|tuned| tuned.strategy() == Strategy::Beam))
    };
    // Only in `compare` has --strategy no default, and there all of them run without it.
    let runs_beam = has_beam("strategy").unwrap_or(true) || has_beam("race").unwrap_or(false);
    ensure!(
        runs_beam || !command.try_contains_id("beam_width").unwrap_or(false),
        "--beam-width is for the strategy beam, which does not run here; leave it out, or name \
         beam in --strategy or --race"
    );
    Ok(())
}

pub(crate) fn strategy_parser(choices: &'static [Strategy]) -> StrategyParser {
    StrategyParser(PossibleValuesParser::new(choices.iter().map(|choice| choice.name())))
}

/// Reads a strategy with its parameters. The help and the completions get the names alone.
#[derive(Clone)]
pub(crate) struct StrategyParser(PossibleValuesParser);

impl TypedValueParser for StrategyParser {
    type Value = TunedStrategy;

    fn parse_ref(
        &self,
        command: &Command,
        option: Option<&Arg>,
        value: &OsStr,
    ) -> Result<TunedStrategy, clap::Error> {
        let name = value.to_str().and_then(|text| text.split(':').next());
        self.0.parse_ref(command, option, name.map_or(value, OsStr::new))?;
        str::parse::<TunedStrategy>.parse_ref(command, option, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        self.0.possible_values()
    }
}

fn parse_time(text: &str) -> Result<Duration, &'static str> {
    // Nobody gives a position weeks, months or years, and whoever writes 1M means a minute.
    let is_calendar =
        |unit: &str| ["w", "M", "mo", "y"].iter().any(|start| unit.starts_with(start));
    let has_calendar_unit =
        text.split(|character: char| !character.is_alphabetic()).any(is_calendar);
    match humantime::parse_duration(text) {
        Ok(Duration::ZERO) => Err("that leaves no time; give more, or leave the option out"),
        Ok(time) if !has_calendar_unit => Ok(time),
        _ => Err("write a number and its unit, ms, s, min, h or d, as in 500ms, 10s or 2min"),
    }
}

fn parse_bytes(text: &str) -> Result<u64, &'static str> {
    match text.parse::<ByteSize>() {
        Ok(size) if size < ByteSize::mb(1) => Err("that is under 1MB; write it as in 512MB or 2GB"),
        // A bare number is kilobytes to `ulimit`, megabytes to Slurm and bytes to others.
        Ok(size) if text.ends_with(char::is_alphabetic) => Ok(size.as_u64()),
        _ => Err("write a number and its unit, as in 512MB or 2GB"),
    }
}

/// A size as `--memory-limit` takes it.
pub(crate) fn spelt_bytes(bytes: u64) -> String {
    let units = [
        ("GB", bytesize::GB),
        ("MB", bytesize::MB),
        ("GiB", bytesize::GIB),
        ("MiB", bytesize::MIB),
    ];
    let (unit, size) =
        units.into_iter().find(|unit| bytes.is_multiple_of(unit.1)).unwrap_or(("B", 1));
    format!("{}{unit}", bytes / size)
}

fn parse_count(text: &str) -> Result<u64, &'static str> {
    let count = text.replace('_', "").parse().ok().filter(|&count| count > 0);
    count.ok_or("write a whole number from 1 up, as in 1000000 or 1_000_000")
}

fn parse_size(text: &str) -> Result<NonZeroUsize, &'static str> {
    usize::try_from(parse_count(text)?).ok().and_then(NonZeroUsize::new).ok_or("that is too large")
}

fn parse_threads(text: &str) -> Result<NonZeroUsize, String> {
    let threads = parse_size(text).ok().filter(|threads| threads.get() <= MOST_THREADS);
    threads.ok_or(format!("write a number from 1 to {MOST_THREADS}"))
}
