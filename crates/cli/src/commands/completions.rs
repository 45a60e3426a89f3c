//! `scorpion completions`

use clap::CommandFactory;
use clap_complete::Shell;

use super::Cli;
use crate::output;
use crate::status::Status;

const EXAMPLES: &str = "\
Examples:
  scorpion completions bash > ~/.local/share/bash-completion/completions/scorpion
  scorpion completions fish > ~/.config/fish/completions/scorpion.fish
  scorpion completions zsh > ~/.zfunc/_scorpion";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The shell that will read the script
    shell: Shell,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Status> {
    // The generator panics if a write fails, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "scorpion", &mut script);
    output::print(&String::from_utf8(script)?)?;
    Ok(Status::Answered)
}
