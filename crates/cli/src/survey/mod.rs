//! Surveys as files and as text: what `survey` and `merge` share.

pub(crate) mod checkpoint;
pub(crate) mod file;
pub(crate) mod plan;
pub(crate) mod retry;
pub(crate) mod text;

use scorpion_solver::Survey;

use crate::output;
use crate::status::Status;

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
pub(crate) enum Format {
    /// For a person
    Text,
    /// One line, which merge reads
    Json,
}

/// Prints a survey as a command's result.
pub(crate) fn print(survey: &Survey, format: Format) -> anyhow::Result<Status> {
    match format {
        Format::Text => output::print(&text::render(survey))?,
        Format::Json => output::print_json(&file::Stored::new(survey, None))?,
    }
    Ok(if survey.counts().unknown > 0 { Status::Unknown } else { Status::Answered })
}
