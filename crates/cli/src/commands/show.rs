//! `scorpion show`

use anyhow::anyhow;
use scorpion_core::{CardSet, notation};
use scorpion_front::input::{Loaded, NoStart};

use crate::input::PositionArgs;
use crate::render::board::{board, heading};
use crate::status::Status;
use crate::{output, report};

const EXAMPLES: &str = "\
Examples:
  scorpion show --deal 24 --game wasp
  scorpion show saved.pso --format text > position.txt
  scorpion show saved.pso --format moves > played.txt
  scorpion show position.txt --moves played.txt      The board after those moves
  scorpion show --deal 7 --game open --format contest > test.in";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// How to print the position [default: board on a terminal, else text]
    #[arg(long, ignore_case = true)]
    format: Option<Format>,

    #[command(flatten)]
    position: PositionArgs,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Format {
    /// As the cards lie on the table
    Board,
    /// One column a line, base first
    Text,
    /// The contest's input, which holds only the game open
    Contest,
    /// One line of JSON
    Json,
    /// The moves of a save and of --moves, as a list that --moves reads
    Moves,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Status> {
    let loaded = args.position.load()?;
    let view = &loaded.view;
    let default = if output::is_terminal() { Format::Board } else { Format::Text };
    let text = match args.format.unwrap_or(default) {
        Format::Board => format!("{}\n{}", heading(&loaded), board(view, CardSet::EMPTY)),
        Format::Text => notation::write_text(view),
        Format::Contest => notation::write_contest(view)
            .map_err(|cause| anyhow!("{cause}; use --format text or --format json"))?,
        Format::Json => notation::write_json(view),
        Format::Moves => moves(&loaded).map_err(|error| args.position.without_start(error))?,
    };
    output::print(&format!("{}\n", text.trim_end()))?;
    Ok(Status::Answered)
}

fn moves(loaded: &Loaded) -> Result<String, NoStart> {
    // A save whose history is lost must not pass for one with no moves.
    loaded.start()?;
    if loaded.turns.is_empty() {
        report::note("no move has been played");
    }
    Ok(loaded.turns.iter().map(|turn| format!("{turn}\n")).collect())
}
