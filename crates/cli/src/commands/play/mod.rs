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
mod placing;
mod showing;
mod signals;
mod slip;
mod starting;
#[cfg(unix)]
mod terminal;

use std::cell::Cell;
use std::io::{self, IsTerminal};
use std::path::PathBuf;

use anyhow::bail;
use scorpion_front::game::GameInProgress;
use scorpion_front::input::Loaded;

use self::dialogue::Dialogue;
use self::farewell::Farewell;
use self::keeper::Keeper;
use self::lines::Lines;
use self::starting::Dealer;
use crate::input::{PositionArgs, is_standard_input};
use crate::progress::Progress;
use crate::search_args::{SearchArgs, check_strategy};
use crate::status::Status;
use crate::{interrupt, report};

const AFTER_HELP: &str = "\
It reads one entry a line, from a terminal or a pipe: moves such as 5H, KS@4 or deal; hint, undo, \
solve, review, finish, restart, new, help or quit. An empty line plays the hint. On leaving it prints \
the moves so far, as --moves reads them.

Examples:
  scorpion play                              A deal of Scorpion that can be won
  scorpion play --game yukon --any           Any deal of Yukon, winnable or not
  scorpion play --deal 24 --game wasp        A deal of PySolFC
  scorpion play --resume                     Go on with the last game played at a terminal
  scorpion play --deal 5 --save game.txt     Keep the game in a file
  scorpion play game.txt --save game.txt     Go on with that one
  scorpion play game.pso                     Go on with a game that PySolFC saved
  scorpion play table.txt                    With real cards: ?? for each hidden one
  scorpion play --deal 5 --moves played.txt  Go on from the moves that it printed";

#[derive(Debug, clap::Args)]
#[command(after_help = AFTER_HELP)]
#[command(mut_arg("file", |arg| arg.help("A position as contest input, text or JSON, or a PySolFC save [default: a winnable deal]")))]
pub(crate) struct Args {
    /// Deal at random, winnable or not; `new` then does so too
    #[arg(long)]
    any: bool,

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
    let dealer = if args.any { Dealer::Any } else { Dealer::Winnable };
    let loaded = position(&args.position, args.resume)?.map(|it| it.load()).transpose()?;
    let game = match &loaded {
        Some(loaded) => GameInProgress::try_from(loaded)?,
        None => {
            let (rules, monitor) = (args.position.rules.rules()?, interrupt::monitor());
            let _progress = Progress::searching(&monitor);
            dealer.deal(rules, &monitor)?
        }
    };
    let options = args.search.options();
    check_strategy(&options, game.rules())?;

    let keeper = Keeper::open(args.save.as_deref(), &game)?;
    let lines = Lines::open();
    let saved = loaded.as_ref().map_or(0, Loaded::saved_turns);
    signals::catch(Farewell::of(&game, saved, keeper.has_file() || args.resume), lines.is_edited());
    Dialogue {
        named: game.start().clone(),
        game,
        lines,
        options,
        peek: args.peek,
        plan: Vec::new(),
        keeper,
        dealer,
        is_random: loaded.is_none(),
        rows_in_use: Cell::new(0),
    }
    .run()?;
    Ok(Status::Answered)
}

/// The position that the options name, if any.
fn position(given: &PositionArgs, resume: bool) -> anyhow::Result<Option<PositionArgs>> {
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
            if is_piped {
                report::note("this is a random deal; a position goes in a FILE, or give --deal");
            }
            return Ok(None);
        }
        _ => {}
    }
    Ok(Some(args))
}
