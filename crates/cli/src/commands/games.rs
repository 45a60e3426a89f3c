//! `scorpion games`

use std::path::PathBuf;

use anyhow::bail;
use scorpion_core::{Game, Rules, RulesFile, notation};
use scorpion_front::words::{self, Rule};
use serde::Serialize;

use crate::render::style::STRONG;
use crate::status::Status;
use crate::{input, output};

const EXAMPLES: &str = "\
Examples:
  scorpion games
  scorpion games yukon
  scorpion games wasp --format rules > house.toml    A rules file to edit, for --rules
  scorpion games --rules house.toml                  What that file says, in words";

const SCREEN_WIDTH: usize = 80;
/// Room for the longest topic, and a gap.
const MARGIN: usize = 10;

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The game to explain [default: list them all]
    #[arg(value_name = "NAME", value_parser = input::GameParser, hide_possible_values = true)]
    game: Option<Game>,

    /// Explain the house rules in this file, in place of NAME
    #[arg(long, value_name = "FILE", value_hint = clap::ValueHint::FilePath)]
    #[arg(conflicts_with = "game")]
    rules: Option<PathBuf>,

    /// How to print the games
    #[arg(long, default_value = "text", ignore_case = true)]
    format: Format,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Format {
    /// A table of the games, or one game's rules in words
    Text,
    /// A list with an object for each game
    Json,
    /// A whole rules file, which --rules reads
    Rules,
}

/// A game in JSON. Scripts rely on its fields.
#[derive(Serialize)]
struct Listed {
    game: &'static str,
    title: &'static str,
    other_titles: &'static [&'static str],
    pysolfc: Option<u32>,
    rules: RulesFile,
    explanation: String,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Status> {
    let house = args.rules.as_deref().map(input::house_rules).transpose()?;
    let all = || Game::ALL.iter().map(|game| game.rules());
    match (args.format, house.or(args.game.map(Game::rules))) {
        (Format::Text, None) => output::print(&table(all()))?,
        (Format::Text, Some(rules)) => output::print(&explanation(rules))?,
        (Format::Json, None) => output::print_json(&Vec::from_iter(all().map(listed)))?,
        (Format::Json, Some(rules)) => output::print_json(&[listed(rules)])?,
        (Format::Rules, None) => {
            bail!(
                "a rules file holds one game; name it, as in `scorpion games wasp --format rules`"
            )
        }
        (Format::Rules, Some(rules)) => output::print(&notation::write_rules(&rules.whole_file()))?,
    }
    Ok(Status::Answered)
}

fn listed(rules: Rules) -> Listed {
    Listed {
        game: rules.name(),
        title: rules.title(),
        other_titles: rules.game().map_or(&[], Game::other_titles),
        pysolfc: rules.game().and_then(Game::in_pysolfc).map(|(number, _)| number),
        rules: rules.whole_file(),
        explanation: Vec::from_iter(words::rules(rules).into_iter().map(|it| it.text)).join("\n"),
    }
}

fn table(games: impl Iterator<Item = Rules>) -> String {
    let width = Game::ALL.iter().map(|game| game.name().len()).max().unwrap_or_default();
    let line = |name: &str, goal: &str, rest: &str| format!("{name:width$}  {goal:13}  {rest}\n");
    let rows = games.map(|rules| {
        let (goal, rest): (Vec<Rule>, Vec<Rule>) =
            words::rules(rules).into_iter().partition(|rule| rule.topic == "goal");
        line(rules.name(), &briefly(goal), &briefly(rest))
    });
    let heading = line("game", "goal", "building, and more");
    format!(
        "{STRONG}{}{STRONG:#}\n{}\n`scorpion games NAME` explains one.\n",
        heading.trim_end(),
        String::from_iter(rows)
    )
}

fn briefly(rules: Vec<Rule>) -> String {
    Vec::from_iter(rules.into_iter().map(|rule| rule.brief).filter(|it| !it.is_empty())).join("; ")
}

fn explanation(rules: Rules) -> String {
    let Listed { title, other_titles, pysolfc, .. } = listed(rules);
    let mut text = format!("{STRONG}{title}{STRONG:#}");
    if !other_titles.is_empty() {
        text += &format!(", also called {}", words::list(other_titles));
    }
    text.extend(pysolfc.map(|number| format!(" (game {number} in PySolFC)")));
    text += "\n\n";
    for Rule { topic, text: sentences, .. } in words::rules(rules) {
        let mut line = format!("{topic:MARGIN$}");
        for word in sentences.split(' ') {
            if line.len() + word.len() > SCREEN_WIDTH {
                text.extend([line.trim_end(), "\n"]);
                line = " ".repeat(MARGIN);
            }
            line.extend([word, " "]);
        }
        text.extend([line.trim_end(), "\n"]);
    }
    text
}
