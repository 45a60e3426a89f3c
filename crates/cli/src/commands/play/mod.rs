//! `scorpion play`

mod advice;
mod dialogue;
mod entry;
mod farewell;
mod game_file;
mod keeper;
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
use std::path::PathBuf;

use anyhow::bail;
use scorpion_core::DealNumber;
use scorpion_front::game::GameInProgress;

use self::dialogue::Dialogue;
use self::farewell::Farewell;
use self::keeper::Keeper;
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
  scorpion play --resume                     Go on with the last game played at a terminal
  scorpion play --deal 5 --save game.txt     Keep the game in a file
  scorpion play game.txt --save game.txt     Go on with that one
  scorpion play game.pso                     Go on with a game that PySolFC saved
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

    /// Keep the game in this file, which is whole after every move
    #[arg(long, value_name = "FILE", value_hint = clap::ValueHint::FilePath)]
    save: Option<PathBuf>,

    /// Go on with the last game that was played at a terminal
    #[arg(long, conflicts_with_all = ["file", "deal", "rows", "moves", "GameArgs"])]
    resume: bool,

    #[command(flatten)]
    position: PositionArgs,

    #[command(flatten)]
    search: SearchArgs,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Status> {
    let loaded = position(&args.position, args.resume)?.load()?;
    let game = GameInProgress::try_from(&loaded)?;
    let options = args.search.options();
    check_strategy(&options, game.rules())?;

    let keeper = Keeper::open(args.save.as_deref(), &game)?;
    let lines = Lines::open();
    let is_kept = args.save.is_some() || args.resume;
    signals::catch(Farewell::of(&loaded, &game, is_kept), lines.is_edited());
    Dialogue::new(game, keeper, lines, options, args.peek).run()?;
    Ok(Status::Answered)
}

/// The position that the options name, which is a random deal if they name none.
fn position(given: &PositionArgs, resume: bool) -> anyhow::Result<PositionArgs> {
    let (mut args, is_piped) = (given.clone(), !io::stdin().is_terminal());
    match (&args.file, args.deal) {
        _ if resume => {
            let last = args.file.insert(keeper::last_game()?);
            if !last.exists() {
                let name = last.display();
                bail!("there is no game to resume in {name}; start one with `scorpion play`");
            }
        }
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
