//! The options that name a game, or house rules.

use std::ffi::OsStr;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::ensure;
use clap::builder::{PossibleValue, TypedValueParser};
use scorpion_core::notation::{self, ReadOptions};
use scorpion_core::{Game, Rules};

use super::{Source, is_standard_input};
use crate::report;

// `--game` or `--rules`, and the variants.
#[derive(Clone, Debug, Default, clap::Args)]
pub(crate) struct GameArgs {
    /// One of those that `scorpion games` lists, such as open, wasp or yukon [default: from the
    /// input, or scorpion]
    #[arg(long, value_name = "NAME", help_heading = "Position")]
    #[arg(value_parser = GameParser, hide_possible_values = true)]
    game: Option<Game>,

    /// House rules in place of --game: a TOML file that says how the game differs from a named one
    #[arg(long = "rules", value_name = "FILE", value_hint = clap::ValueHint::FilePath)]
    #[arg(conflicts_with = "game", help_heading = "Position")]
    pub(super) house: Option<PathBuf>,

    /// Leave finished suits on the table, as Aisleriot does
    #[arg(long, help_heading = "Position")]
    in_place: bool,

    /// Deal the stock only when no card can move onto its target; most books add --in-place
    #[arg(long, help_heading = "Position")]
    deal_when_stuck: bool,
}

impl GameArgs {
    /// The rules for numbered deals.
    pub(crate) fn rules(&self) -> anyhow::Result<Rules> {
        Ok(deal_rules(&self.read_options()?))
    }

    /// These rules, changed by whatever the options say.
    pub(crate) fn laid_over(&self, rules: Rules) -> anyhow::Result<Rules> {
        let house = self.house.as_deref().map(house_rules).transpose()?;
        let named = house.or(self.game.map(Game::rules)).unwrap_or(rules);
        let waits = self.deal_when_stuck || named.deal_when_stuck() || rules.deal_when_stuck();
        let in_place = self.in_place || named.in_place() || rules.in_place();
        Ok(named.with_in_place(in_place).with_deal_when_stuck(waits))
    }

    pub(crate) fn read_options(&self) -> anyhow::Result<ReadOptions> {
        let mut options = ReadOptions::default();
        options.game = self.game;
        options.house = self.house.as_deref().map(house_rules).transpose()?;
        options.in_place = self.in_place;
        options.deal_when_stuck = self.deal_when_stuck;
        Ok(options)
    }
}

/// A person is told where a deal's number may mean other cards.
pub(super) fn deal_rules(options: &ReadOptions) -> Rules {
    if options.game == Some(Game::Wasp) && io::stderr().is_terminal() {
        report::note("for a Wasp deal of PySolFC up to version 3.2, use --game wasp-ii");
    }
    options.rules()
}

/// Reads the file of `--rules`.
pub(crate) fn house_rules(path: &Path) -> anyhow::Result<Rules> {
    ensure!(!is_standard_input(Some(path)), "--rules takes a file, not standard input");
    let game = path.to_str().and_then(|name| name.parse::<Game>().ok());
    if let Some(game) = game.filter(|_| !path.exists()) {
        anyhow::bail!("--rules takes a file; for the game of that name, write --game {game}");
    }
    let source = Source::read(Some(path), "rules")?;
    let rules = notation::decode(&source.bytes).and_then(|text| notation::read_rules(&text));
    rules.map_err(|error| source.laid_out(&error))
}

/// Takes any spelling of a game's name, and offers the usual ones to a shell's completion.
#[derive(Clone)]
pub(crate) struct GameParser;

impl TypedValueParser for GameParser {
    type Value = Game;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<Game, clap::Error> {
        let parse = |name: &str| {
            name.parse::<Game>().map_err(|error| match error.is_house() {
                true => format!("{error}; give it with --rules FILE"),
                false => format!("{error}, and so does `scorpion games`"),
            })
        };
        parse.parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(Game::ALL.iter().map(|game| PossibleValue::new(game.name()))))
    }
}
