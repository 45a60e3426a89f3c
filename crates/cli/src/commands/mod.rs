//! The commands. Each has a file with its `Args` and a `run`.

mod batch;
mod check;
mod compare;
mod completions;
mod games;
mod hint;
mod judge;
mod man;
mod merge;
mod play;
mod review;
mod show;
mod solve;
mod survey;

pub(crate) use judge::{usage_status, without_package_flags};

use crate::status::Status;

const AFTER_HELP: &str = "\
Examples:
  scorpion solve position.txt           Decide a position and print a winning line
  scorpion solve --deal 24 --game wasp  The same for a deal of PySolFC
  scorpion games                        The games that it knows
  scorpion help solve                   All the options of a command

Exit status:
  0    answered, win or loss alike
  1    check found the answer wrong, or compare found strategies that disagree
  2    bad input or usage, or the output could not be written
  3    something stayed unknown
  130  interrupted by Ctrl-C, as a shell reports it";

/// A solver for Scorpion solitaire and its family: every win is replayed, every loss proved
#[derive(Debug, clap::Parser)]
#[command(name = "scorpion", bin_name = "scorpion", version, after_help = AFTER_HELP)]
#[command(max_term_width = 100)]
pub(crate) struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Debug, clap::Subcommand)]
enum Command {
    Solve(solve::Args),
    Check(check::Args),
    Show(show::Args),
    Games(games::Args),
    Compare(compare::Args),
    Batch(batch::Args),
    Survey(survey::Args),
    Merge(merge::Args),
    Play(play::Args),
    Hint(hint::Args),
    Review(review::Args),
    Judge(judge::Args),
    Completions(completions::Args),
    Man(man::Args),
}

impl Cli {
    pub(crate) fn run(self) -> anyhow::Result<Status> {
        match self.command {
            Command::Solve(args) => solve::run(&args),
            Command::Check(args) => check::run(&args),
            Command::Show(args) => show::run(&args),
            Command::Games(args) => games::run(&args),
            Command::Compare(args) => compare::run(&args),
            Command::Batch(args) => batch::run(&args),
            Command::Survey(args) => survey::run(&args),
            Command::Merge(args) => merge::run(&args),
            Command::Play(args) => play::run(&args),
            Command::Hint(args) => hint::run(&args),
            Command::Review(args) => review::run(&args),
            Command::Judge(args) => Ok(judge::run(&args)),
            Command::Completions(args) => completions::run(&args),
            Command::Man(args) => man::run(&args),
        }
    }
}
