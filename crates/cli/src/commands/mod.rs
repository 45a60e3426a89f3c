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

use std::ffi::OsString;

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

// Describing the options of every command would take longer than most searches do. A doc comment on
// a command's arguments, or on any that they flatten, would replace its summary here.
#[derive(Debug, clap::Subcommand)]
#[command(defer = true)]
enum Command {
    /// Decide a position and print a winning line
    Solve(solve::Args),
    /// Referee someone's answer, or verify the proof of a loss
    Check(check::Args),
    /// Print a position, as a board or in another format
    Show(show::Args),
    /// List the games, or explain the rules of one
    Games(games::Args),
    /// Run the strategies side by side, on one position, a FILE of many, or numbered deals
    Compare(compare::Args),
    /// Solve many positions or deals, and print one result a line, in order
    Batch(batch::Args),
    /// Count the wins over numbered deals, and give the win rate with its 95% interval
    Survey(survey::Args),
    /// Add up surveys of different deals
    Merge(merge::Args),
    /// Play a game at a prompt, with hints and undo
    Play(play::Args),
    /// Suggest the best move, without looking at hidden cards
    Hint(hint::Args),
    /// Find the move that lost a game
    Review(review::Args),
    /// Act as a contest's checker or input validator, or write its tests
    Judge(judge::Args),
    /// Print a shell's completion script
    Completions(completions::Args),
    /// Print the man page
    Man(man::Args),
}

impl Cli {
    /// `solve` with at most a file, as a contest runs it. The parser would take a tenth of that process.
    pub(crate) fn bare_solve(words: &[OsString]) -> Option<Cli> {
        let is_path =
            |word: &OsString| word.as_encoded_bytes().first().is_some_and(|&it| it != b'-');
        let file = match words {
            [_, solve] if solve == "solve" => None,
            [_, solve, file] if solve == "solve" && is_path(file) => Some(file.into()),
            _ => return None,
        };
        Some(Cli { command: Command::Solve(solve::Args::of(file)) })
    }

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

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;

    #[test]
    fn a_bare_solve_is_what_the_parser_would_make_of_it() {
        let words = |line: &str| Vec::from_iter(line.split(' ').map(OsString::from));
        for line in ["scorpion solve", "scorpion solve a.txt", "scorpion solve help"] {
            let parsed = Cli::try_parse_from(words(line)).ok();
            assert_eq!(format!("{:?}", Cli::bare_solve(&words(line))), format!("{parsed:?}"));
        }
        for line in [
            "scorpion",
            "scorpion show",
            "scorpion solve -h",
            "scorpion solve ",
            "scorpion solve a b",
        ] {
            assert!(Cli::bare_solve(&words(line)).is_none(), "{line}");
        }
    }
}
