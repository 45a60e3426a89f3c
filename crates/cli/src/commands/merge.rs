//! `scorpion merge`: one survey out of several.

use std::path::PathBuf;

use anyhow::{Context, anyhow, ensure};
use scorpion_core::DealRange;
use scorpion_front::words;
use scorpion_solver::{Survey, SurveyError};

use crate::deals::Deals;
use crate::input;
use crate::report;
use crate::status::Status;
use crate::survey::file::{Loaded, Surveys};
use crate::survey::text::{self, ranges};
use crate::survey::{self, Format};

const EXAMPLES: &str = "\
Examples:
  scorpion merge shards/*.json
  scorpion merge --deals ms1-ms1000000 --format json shards/*.json > whole.json";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// Results of `survey --format json`, or checkpoints; - for standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,

    /// Fail unless the surveys cover exactly these deals, as in 1-32000 or 5,24,300-400
    #[arg(long, value_name = "LIST")]
    deals: Vec<Deals>,

    /// How to print the result
    #[arg(long, value_enum, default_value_t = Format::Text, ignore_case = true)]
    format: Format,
}

/// The surveys so far, added up.
#[derive(Default)]
struct Sum {
    whole: Option<Survey>,
    /// Where each range came from, to name the other side of an overlap.
    origins: Vec<(DealRange, String)>,
    first_name: String,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Status> {
    let wanted = Deals::joined(&args.deals).to_set()?;
    let mut sum = Sum::default();
    for path in &args.files {
        let (name, reader) = (input::name_of(Some(path)), input::open(Some(path), "surveys")?);
        let mut surveys = Surveys::new(reader);
        let mut is_first = true;
        while let Some((line, loaded)) = surveys.next().with_context(|| name.clone())? {
            sum.add(if is_first { name.clone() } else { format!("{name}:{line}") }, loaded)?;
            is_first = false;
        }
        ensure!(!is_first, "{name} is empty; if its survey did not finish, run that again");
    }
    let whole = sum.whole.context("there is nothing to merge")?;
    if !args.deals.is_empty() {
        let missing = whole.missing(&wanted.ranges());
        ensure!(missing.is_empty(), "no survey covers {}; run those deals", ranges(&missing));
        let extra = wanted.missing(&whole.deals());
        let wanted = ranges(&wanted.ranges());
        ensure!(extra.is_empty(), "the surveys go beyond {wanted}, with {}", ranges(&extra));
    }
    if let Some(gaps) = text::listed_gaps(&whole) {
        report::note(format_args!("there are gaps: {gaps}"));
    }
    survey::print(&whole, args.format)
}

impl Sum {
    fn add(&mut self, name: String, loaded: Loaded) -> anyhow::Result<()> {
        let (missing, survey) = (loaded.missing(), loaded.survey);
        if !missing.is_empty() {
            report::note(format_args!("{name} is unfinished: it lacks {}", ranges(&missing)));
        }
        if survey.reopened().len() > 0 {
            let waiting = words::count(survey.reopened().len(), "unknown deal");
            report::note(format_args!("{name} is unfinished: it has yet to retry {waiting}"));
        }
        let origins = Vec::from_iter(survey.deals().iter().map(|&range| (range, name.clone())));
        match &mut self.whole {
            None => (self.whole, self.first_name) = (Some(survey), name),
            Some(whole) => whole.merge(&survey).map_err(|error| self.refusal(&name, &error))?,
        }
        self.origins.extend(origins);
        Ok(())
    }

    fn refusal(&self, name: &str, error: &SurveyError) -> anyhow::Error {
        let (other, way_out) = match error {
            SurveyError::Overlap(shared) | SurveyError::Twins(shared) => {
                let holds =
                    |range: &DealRange| (range.first()..=range.last()).contains(&shared.first());
                let origin = self.origins.iter().find(|(range, _)| holds(range));
                (origin.map(|(_, name)| name), "the ranges must not overlap")
            }
            _ => (None, "merge each sort on its own"),
        };
        let other = other.unwrap_or(&self.first_name);
        let cause = match *error {
            SurveyError::MixedRules(ours, theirs) => {
                format!("{} are different rules", words::list([ours, theirs].map(words::in_full)))
            }
            _ => error.to_string(),
        };
        anyhow!("cannot merge {other} and {name}: {cause}; {way_out}")
    }
}
