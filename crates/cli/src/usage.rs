//! Reads the command line, and reports its faults.

use std::ffi::OsString;

use clap::builder::{StyledStr, Styles};
use clap::error::ContextValue;
use clap::{ArgMatches, CommandFactory, FromArgMatches};
use scorpion_core::notation::printable;

use crate::commands::{self, Cli};
use crate::status::Status;
use crate::{output, report, search_args};

/// The command to run. Otherwise an error, the help or the version has been printed.
pub(crate) fn parse() -> Result<Cli, Status> {
    let words = Vec::from_iter(std::env::args_os());
    if let Some(cli) = Cli::bare_solve(&words) {
        return Ok(cli);
    }
    let is_printable = |word: &OsString| {
        let word = word.to_string_lossy();
        printable(&word) == word
    };
    // An error may quote an argument, whose escapes could not be told from the error's own styles.
    let is_styled = words.iter().all(is_printable);
    let command = if is_styled { Cli::command() } else { Cli::command().styles(Styles::plain()) };
    let matches = commands::without_package_flags(words)
        .and_then(|words| command.try_get_matches_from(words));
    if let Some((_, command)) = matches.as_ref().ok().and_then(ArgMatches::subcommand) {
        search_args::check_beam_width(command).map_err(|error| report::failure(&error))?;
    }
    let parsed = matches.and_then(|matches| Cli::from_arg_matches(&matches));
    parsed.map_err(|outcome| {
        let is_fault = outcome.use_stderr();
        let text = if is_styled { outcome.render().ansi().to_string() } else { defused(outcome) };
        if is_fault {
            report::say(text.trim_end());
            return commands::usage_status().unwrap_or(Status::BadInput);
        }
        // A contest system would take status 0 for "accepted", if `-h` stood among a judge's paths.
        let status = commands::usage_status().filter(|_| std::env::args_os().len() > 4);
        let printed = output::print(&text).map_err(|cause| report::failure(&cause.into()));
        printed.err().or(status).unwrap_or(Status::Answered)
    })
}

/// The text of an error that has no styles, with symbols for whatever could steer a terminal.
fn defused(mut error: clap::Error) -> String {
    // Only here can a line break in an argument still be told from those of the message.
    let tip = |tip: &StyledStr| printable(&tip.ansi().to_string()).into_owned().into();
    let quoted = error.context().filter_map(|(kind, value)| match value {
        ContextValue::String(word) => Some((kind, ContextValue::String(printable(word).into()))),
        ContextValue::StyledStrs(tips) => {
            Some((kind, ContextValue::StyledStrs(tips.iter().map(tip).collect())))
        }
        _ => None,
    });
    for (kind, value) in Vec::from_iter(quoted) {
        error.insert(kind, value);
    }
    report::printable(&error.render().ansi().to_string())
}
