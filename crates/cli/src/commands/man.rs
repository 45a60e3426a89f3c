//! `scorpion man`: one page that holds every command.

use std::io;

use clap::{Command, CommandFactory};
use clap_mangen::Man;
use clap_mangen::roff::{Roff, bold, roman};

use super::Cli;
use crate::output;
use crate::status::Status;

const EXAMPLES: &str = "\
Examples:
  scorpion man | man -l -
  scorpion man > ~/.local/share/man/man1/scorpion.1";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {}

pub(crate) fn run(_: &Args) -> anyhow::Result<Status> {
    let mut program = Cli::command().disable_help_subcommand(true);
    program.build();
    let man = Man::new(program.clone());
    let mut page = Vec::new();
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    page.extend(synopsis(&program).bytes());
    man.render_options_section(&mut page)?;
    let mut page = String::from_utf8(page)? + &after_help(&program, "SH");
    for command in program.get_subcommands() {
        page += &section(command)?;
    }
    output::print(&page)?;
    Ok(Status::Answered)
}

/// What would be a command's own page, with its headings a level down.
fn section(command: &Command) -> io::Result<String> {
    if command.has_subcommands() {
        return command.get_subcommands().map(section).collect();
    }
    let man = Man::new(command.clone());
    let mut body = Vec::new();
    man.render_description_section(&mut body)?;
    man.render_options_section(&mut body)?;
    let name = command.get_bin_name().unwrap_or_default().to_uppercase();
    let heading = Roff::new().control("SH", [name.as_str()]).text([bold(usage(command))]).to_roff();
    let body = String::from_utf8_lossy(&body).replace("\n.SH ", "\n.SS ");
    Ok(heading + &body + &after_help(command, "SS"))
}

/// A line for each command.
fn synopsis(program: &Command) -> String {
    let mut roff = Roff::new();
    roff.control("SH", ["SYNOPSIS"]).control("nf", []);
    for command in program.get_subcommands() {
        roff.text([roman(usage(command))]);
    }
    roff.control("fi", []).to_roff()
}

fn usage(command: &Command) -> String {
    command.clone().render_usage().to_string().replace("Usage: ", "")
}

/// The titled blocks that end a command's help, with their lines kept as they are.
fn after_help(command: &Command, heading: &str) -> String {
    let text = command.get_after_help().map(ToString::to_string).unwrap_or_default();
    let mut roff = Roff::new();
    for (title, block) in text.split("\n\n").filter_map(|block| block.split_once(":\n")) {
        roff.control(heading, [title.to_uppercase().as_str()]).control("nf", []);
        for line in block.lines() {
            roff.text([roman(line.strip_prefix("  ").unwrap_or(line))]);
        }
        roff.control("fi", []);
    }
    roff.to_roff()
}
