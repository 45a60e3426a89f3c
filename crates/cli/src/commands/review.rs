//! `scorpion review`

use scorpion_front::record::ReviewRecord;
use scorpion_front::words::{self, Part, Reviewed};

use crate::input::PositionArgs;
use crate::output::Format;
use crate::progress::Progress;
use crate::render::CommandLine;
use crate::render::board::{covered, title};
use crate::search_args::SearchArgs;
use crate::status::Status;
use crate::{interrupt, output, render, report};

const AFTER_HELP: &str = "\
Examples:
  scorpion review game.pso                      A game saved by PySolFC brings its own moves
  scorpion review --deal 33 --moves played.txt  A deal, and the moves made in it
  scorpion review table.txt --moves played.txt  With real cards: ?? for each that never came up";

#[derive(Debug, clap::Args)]
#[command(after_help = AFTER_HELP)]
#[command(mut_arg("moves", |arg| arg.help("The moves to review; 5H=9C names the card that turned up")))]
pub(crate) struct Args {
    /// How to print the review
    #[arg(long, value_enum, default_value_t = Format::Text, ignore_case = true)]
    format: Format,

    /// Show the hidden cards, and the reason for a loss that names them
    #[arg(long)]
    peek: bool,

    #[command(flatten)]
    position: PositionArgs,

    #[command(flatten)]
    search: SearchArgs,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Status> {
    let loaded = args.position.load()?;
    let (start, moves) = loaded.game().map_err(|error| args.position.without_start(error))?;
    if moves.is_empty() {
        let why = match &args.position.moves {
            _ if loaded.is_save() => ": the game was saved before its first move",
            Some(_) => ": --moves lists none",
            None => "; give a PySolFC save, or --moves FILE",
        };
        report::note(format_args!("there are no moves to review{why}"));
    }
    let options = args.search.options();

    let progress = Progress::searching(&options.monitor);
    let review = scorpion_solver::review_view(&start, &moves, &options)?;
    drop(progress);
    interrupt::exit_if_interrupted();

    let undo = review.last_win.map(|win| loaded.undos_to(win));
    let game = Reviewed { start: &start, moves: &moves, review: &review, undo };
    match args.format {
        Format::Text => {
            let played = words::count(moves.len(), "move");
            let heading = format!("{}, {played} played\n", title(start.rules(), loaded.deal));
            let tell = if args.peek { words::review } else { words::review_without_peeking };
            let parts = tell(&CommandLine, &game)?.into_iter().map(|part| match part {
                Part::Board(view, marked) if !args.peek && marked.is_empty() => {
                    Part::Text(covered(&view))
                }
                part => part,
            });
            output::print(&render::page(heading, parts.collect()))?;
        }
        Format::Json => output::print_json(&ReviewRecord::of(&game))?,
    }
    Ok(if review.limit.is_some() { Status::Unknown } else { Status::Answered })
}
