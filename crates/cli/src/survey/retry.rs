//! The finished survey that `--retry-unknown` starts from. Its file is only ever read.

use std::path::Path;

use anyhow::{Context, bail, ensure};
use scorpion_solver::Survey;

use super::file::{Loaded, Surveys};
use super::text::ranges;
use crate::{disk, input};

/// The survey in a file, with all its unknown deals reopened.
pub(crate) fn reopen(path: &Path, checkpoint: Option<&Path>) -> anyhow::Result<Survey> {
    let name = input::name_of(Some(path));
    ensure!(
        !checkpoint.is_some_and(|checkpoint| disk::is_same(path, checkpoint)),
        "the checkpoint would overwrite {name}; give --checkpoint a new file"
    );
    ensure!(
        !disk::is_same(path, Path::new("/dev/stdout")),
        "the output goes to {name} itself; send it to a new file"
    );
    let mut surveys = Surveys::new(input::open(Some(path), "a survey")?);
    let mut next = || surveys.next().with_context(|| name.clone());
    let Some((_, loaded)) = next()? else {
        bail!("{name} is empty; if its survey did not finish, run that again");
    };
    ensure!(next()?.is_none(), "{name} holds several surveys; add them up with `scorpion merge`");
    let missing = loaded.missing();
    ensure!(
        missing.is_empty(),
        "{name} is unfinished: it lacks {}; first run its own command to the end",
        ranges(&missing)
    );
    let Loaded { mut survey, .. } = loaded;
    let unknown = Vec::from_iter(survey.unknown_deals());
    survey.reopen(&unknown).with_context(|| format!("cannot retry {name}"))?;
    Ok(survey)
}
