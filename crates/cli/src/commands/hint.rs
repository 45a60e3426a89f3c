//! `scorpion hint`

use std::num::NonZeroU32;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use scorpion_front::record::HintRecord;
use scorpion_front::words;
use scorpion_solver::{HintOptions, Player};

use crate::input::PositionArgs;
use crate::output::Format;
use crate::progress::Progress;
use crate::render::CommandLine;
use crate::render::board::title;
use crate::search_args::SearchArgs;
use crate::status::Status;
use crate::{interrupt, output, render};

const MOST_SAMPLES: u32 = 10_000_000;

const AFTER_HELP: &str = "\
Each sample is an arrangement of the hidden cards, solved with every card known, so the figures are \
upper bounds. The limits are for each solve; without --node-limit there is a small default one.

Examples:
  scorpion hint --deal 33                     The first move of a deal
  scorpion hint game.pso                      The next move of a game saved by PySolFC
  scorpion hint table.txt --moves played.txt  With real cards: ?? for each hidden one";

#[derive(Debug, clap::Args)]
#[command(after_help = AFTER_HELP)]
pub(crate) struct Args {
    /// Use the face-down and stock cards that the input names
    #[arg(long)]
    peek: bool,

    /// How many arrangements of the hidden cards to try [default: 64 to 512]
    #[arg(long, value_name = "N", value_parser = parse_samples)]
    samples: Option<NonZeroU32>,

    /// The seed from which samples are drawn
    #[arg(long, value_name = "N", default_value_t = HintOptions::default().seed)]
    seed: u64,

    /// Who chooses the move: the planner serves the Wasps, and elsewhere leaves it to another
    #[arg(long, value_name = "NAME", value_parser = player_parser(), ignore_case = true, default_value_t)]
    player: Player,

    /// How to print the hint
    #[arg(long, value_enum, default_value_t = Format::Text, ignore_case = true)]
    format: Format,

    #[command(flatten)]
    position: PositionArgs,

    #[command(flatten)]
    search: SearchArgs,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Status> {
    let loaded = args.position.load()?;
    let seen = if args.peek { loaded.view } else { loaded.view.without_peeking() };
    let mut how = HintOptions::default();
    (how.peek, how.samples, how.seed) = (args.peek, args.samples, args.seed);
    how.player = args.player;
    let options = args.search.options();

    let progress = Progress::searching(&options.monitor);
    let hint = scorpion_solver::hint(&seen, &how, &options)?;
    drop(progress);
    interrupt::exit_if_interrupted();

    match args.format {
        Format::Text => {
            let heading = title(seen.rules(), loaded.deal) + "\n";
            output::print(&render::page(heading, words::hint(&CommandLine, &seen, &hint)))?;
        }
        Format::Json => output::print_json(&HintRecord::of(&hint))?,
    }
    // A few undecided samples still leave an answer, so long as some other shows a win.
    let is_unknown = hint.moves.first().is_some_and(|best| best.wins == 0 && best.unknown > 0);
    Ok(if is_unknown { Status::Unknown } else { Status::Answered })
}

pub(super) fn player_parser() -> impl TypedValueParser<Value = Player> {
    PossibleValuesParser::new(Player::ALL.iter().map(|player| player.name())).map(|name| {
        let mut players = Player::ALL.iter().copied();
        players.find(|player| player.name().eq_ignore_ascii_case(&name)).unwrap_or_default()
    })
}

fn parse_samples(text: &str) -> Result<NonZeroU32, String> {
    let samples = text.replace('_', "").parse::<NonZeroU32>().ok();
    samples
        .filter(|samples| samples.get() <= MOST_SAMPLES)
        .ok_or(format!("write a number from 1 to {MOST_SAMPLES}"))
}
