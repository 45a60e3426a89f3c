//! `scorpion play`

mod advice;
mod dialogue;
mod entry;
mod farewell;
mod lines;
mod moving;
mod naming;
mod signals;
mod slip;
#[cfg(unix)]
mod terminal;

use std::hash::{BuildHasher, RandomState};
use std::io::{self, IsTerminal};
use std::ops::Range;

use anyhow::bail;
use scorpion_core::DealNumber;
use scorpion_front::game::GameInProgress;

use self::dialogue::Dialogue;
use self::farewell::Farewell;
use self::lines::Lines;
use crate::input::{PositionArgs, is_standard_input};
use crate::report;
use crate::search_args::{SearchArgs, check_strategy};
use crate::status::Status;

/// Numbers that are short to type again, and name the same deal in every version of PySolFC.
const RANDOM_DEALS: Range<u64> = 100_000..1_000_000;

const AFTER_HELP: &str = "\
It reads one entry a line, from a terminal or a pipe: moves such as 5H, KS@4 or deal; hint, undo, \
solve, review, help or quit. An empty line plays the hint. On leaving it prints the moves so far, \
as --moves reads them.

Examples:
  scorpion play                              A random deal of Scorpion
  scorpion play --deal 24 --game wasp        A deal of PySolFC
  scorpion play game.pso                     Go on with a saved game
  scorpion play table.txt                    With real cards: ?? for each hidden one
  scorpion play --deal 5 --moves played.txt  Go on from the moves that it printed";

/// Play a game at a prompt, with hints and undo
#[derive(Debug, clap::Args)]
#[command(after_help = AFTER_HELP)]
#[command(mut_arg("file", |arg| arg.help("A position as contest input, text or JSON, or a PySolFC save [default: a random deal]")))]
pub(crate) struct Args {
    /// Show the hidden cards from the start, and let hints use them
    #[arg(long)]
    peek: bool,

    #[command(flatten)]
    position: PositionArgs,

    #[command(flatten)]
    search: SearchArgs,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Status> {
    let loaded = position(&args.position)?.load()?;
    let game = GameInProgress::try_from(&loaded)?;
    let options = args.search.options();
    check_strategy(&options, game.rules())?;

    let lines = Lines::open();
    signals::catch(Farewell::of(&loaded, &game), lines.is_edited());
    Dialogue::new(game, lines, options, args.peek).run()?;
    Ok(Status::Answered)
}

/// The position that the options name, which is a random deal if they name none.
fn position(given: &PositionArgs) -> anyhow::Result<PositionArgs> {
    let (mut args, is_piped) = (given.clone(), !io::stdin().is_terminal());
    match (&args.file, args.deal) {
        (Some(file), _) if is_piped && is_standard_input(Some(file)) => {
            bail!(
                "a pipe cannot carry both the position and the entries; put the position in a file"
            )
        }
        (None, None) if args.moves.is_some() || args.rows => {
            let option =
                if args.rows { "--rows needs a FILE" } else { "--moves needs a FILE or --deal" };
            bail!("{option}; without a position the deal would be a random one")
        }
        (None, None) => {
            let choice = RandomState::new().hash_one(()) % (RANDOM_DEALS.end - RANDOM_DEALS.start);
            args.deal = Some(DealNumber::try_from(RANDOM_DEALS.start + choice)?);
            if is_piped {
                report::note("this is a random deal; a position goes in a FILE, or give --deal");
            }
        }
        _ => {}
    }
    Ok(args)
}
